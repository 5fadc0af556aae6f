import { armamentOf } from '../../../admiral/firepower';
import { logOf } from '../../../journal/log';
import { inWords } from '../../../journal/step';
import { commanderOf } from '../../../rules/battle/admirals';
import type { Battle } from '../../../rules/battle/battle';
import { isAct } from '../../../rules/battle/common-acts';
import { unitOf } from '../../../rules/battle/state';
import { sheetOf } from '../../../rules/battle/sheet';
import { hasFired, shotsOf, torpedoTargets } from '../../../rules/plot/fire';
import { PLOTTED } from '../../../rules/plot/game';
import { hasMoved } from '../../../rules/plot/moves';
import { plural } from '../../../rules/words';
import { cardIn } from '../results';

export const TOPICS = ['Moving', 'Firing', 'The deck', 'Flooding', 'Damage control'] as const;

export interface Tip {
  topic: (typeof TOPICS)[number] | 'Torpedoes';
  text: string;
  /** The card that it speaks of. */
  card?: number;
}

const { read } = sheetOf<'rate'>();

/** Enough of the log for two turns of a duel. */
const LINES_READ = 24;

/** What the first duel could teach at this moment, in the order of teaching. Each ends with what to tap. */
export function tipsFor(battle: Battle): Tip[] {
  const { state, rules, steps } = battle;
  const { gunnery } = PLOTTED.combined;
  const own = state.fleet.find((unit) => !commanderOf(state, unit));
  const enemy = state.fleet.find((unit) => unit.side !== own?.side);
  if (!own || !enemy) return [];
  const [name, foe, moving] = [own.ship.name, enemy.ship.name, state.phase === 'move'];
  const [shot] = moving || hasFired(state, own) ? [] : shotsOf(gunnery, state, own);
  const next = moving ? 'Steer, then tap Moved.' : shot ? 'Now tap Fire.' : 'Tap End turn.';
  const recent = logOf(battle, Math.max(0, steps.length - LINES_READ)).map(({ line, step }) => ({
    line,
    step: inWords(step, rules.say),
  }));
  const reach = armamentOf(gunnery, state.book, own.ship).reach;
  const tips: Tip[] = [];

  if (moving)
    tips.push({
      topic: 'Moving',
      text: hasMoved(state, own)
        ? 'Port and Stbd turn her. Her guns hit hardest to the side, where the tint is deep. Then tap Moved.'
        : state.turn === 1
          ? `You command ${name}, already leaking from a lucky shell. Tap a blue hex to steer her towards ${foe}, and then tap Moved.`
          : `Her guns reach ${reach} hexes, and throw more dice the closer she is. Turn her side to ${foe}. ${next}`,
    });
  if (shot)
    tips.push({
      topic: 'Firing',
      text: `Tap Fire to roll ${plural(shot.dice, 'die', 'dice')} at ${foe}. A 5 costs her a point of flotation and starts a fire. A 6 draws a card.`,
    });

  const drawn = recent.findLast(({ step }) => step.turn >= state.turn - Number(moving) && cardIn(step));
  if (drawn) {
    const struck = unitOf(state, drawn.line.fact.ship)?.ship.name;
    const text = `A 6 on ${struck} drew a card, which says what was hit. ${drawn.step.told[0]?.text ?? ''} ${next}`;
    tips.push({ topic: 'The deck', text, card: cardIn(drawn.step) });
  }

  const holed = [own, enemy].find((unit) => read(unit, 'rate') > 0);
  if (holed && moving && state.turn > 1)
    tips.push({
      topic: 'Flooding',
      text: `${holed.ship.name} is holed. Until the leak is stopped, water takes ${plural(read(holed, 'rate'), 'point')} of her flotation each turn. ${next}`,
    });

  const told = recent.findLast(({ line, step }) => isAct(line.fact, 'moved') && step.turn === state.turn)?.step.told;
  const repair = told?.find(({ ship }) => ship === own.id);
  if (repair && state.turn > 1)
    tips.push({
      topic: 'Damage control',
      text: `After each move her crew roll to put out fires and cut the leak’s rate. ${repair.text} ${next}`,
    });

  if (!moving && torpedoTargets(gunnery, state, own).length > 0)
    tips.push({
      topic: 'Torpedoes',
      text: `${foe} is close enough. Tap Launch to fire a tube: each has one shot. ${next}`,
    });
  if (!moving && !shot)
    tips.push({
      topic: 'Firing',
      text: hasFired(state, own)
        ? `Both sides fire at once. Sink ${foe} before dark, and undo any tap that you regret. ${next}`
        : `No gun of hers can reach ${foe}. Next turn, steer closer and turn her side to the enemy. ${next}`,
    });
  return tips;
}
