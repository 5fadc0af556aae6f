import { expect } from 'vitest';
import { add } from '../../../src/journal/entry';
import { logOf } from '../../../src/journal/log';
import { resolve } from '../../../src/journal/tap';
import { OPTION_KINDS, optionsOf } from '../../../src/rules/battle/options';
import { seededDie } from '../table';

/** Tries every option of every ship at a `table()`, which it leaves as it was. Gives the kinds that it met. */
export function checkOptions(played): string[] {
  const { battle, state } = played;
  const die = seededDie(played.entries.length);
  return OPTION_KINDS.filter((kind) => {
    const options = state.fleet.flatMap((unit) => optionsOf(battle.rules.game, state, unit, kind));
    for (const { fact, dice } of options) {
      const outcome = resolve(battle, [add(fact)], { id: 'option', at: 0 }, die);
      const steps = 'refused' in outcome ? [] : logOf(outcome.replay, battle.steps.length).map(({ step }) => step);
      const faults = 'refused' in outcome ? [outcome.refused] : steps.flatMap(({ warnings }) => warnings);
      expect(faults, JSON.stringify(fact)).toEqual([]);
      const rolled = steps[0].working.flatMap((item) => ('roll' in item ? [item.roll.count] : []));
      if (dice) expect(rolled, JSON.stringify(fact)).toEqual(dice.map(({ count }) => count));
    }
    return options.length > 0;
  });
}
