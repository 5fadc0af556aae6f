import * as v from 'valibot';
import { between, text } from '../../../ships/ship';
import { act, type FactOf, type Titles } from '../../battle/act';
import { anySheet } from '../../battle/sheet';
import { unitOf, type BattleState, type Unit } from '../../battle/state';
import { targetName } from '../../battle/targets';
import { groupBy } from '../../group-by';
import { discharge, mountKey, stillFights } from '../../mechanics/mounts';
import type { Effect } from '../../tables/table';
import { actsWith, strike } from './acts';
import { isDrawn, keyOf, MAX_BOXES, type Part, type PartOf } from './definition';
import { endTurnWith } from './end-turn';
import { asksForTally, isAnswered } from './formula/names';
import { asks, asksOf } from './formula/places';
import { keyFor } from './formula/read';
import { fullBlowOn, unaimed, type Aimed, type FullPlay } from './full-effects';
import { effectWords, layoutOf, namedEffects } from './layout';
import { PressSchema, valueOfAnswer, type Press } from './questions';
import { fate, gunRules, valueOf } from './reading';
import { weaponsOf, type Weapon } from './standing';
import { write } from './state';
import { boxesTelling, effectTelling, markTelling, pressTelling } from './telling';
import { TITLES } from './titles';
import { effectId } from './verbs';
import { digits } from './words';

const GONE = { code: 'not on sheet' } as const;

/** Its guns have fired for this turn. Only a sheet with mounts minds if they fire again. */
function fireWeapon(play: FullPlay, label: string, id: string | undefined): Weapon {
  const { umpire, state, book } = play;
  const unit = play.ship();
  const weapon = weaponsOf(state, unit).find((each) => each.id === id) ?? umpire.refuse({ code: 'no answer', label });
  const [first] = weapon.mounts;
  const reloads = layoutOf(book).kinds.mounts.some(({ battery }) => battery === first?.mount.battery);
  if (weapon.guns === 0) umpire.warn({ code: 'weapon out', label: `${weapon.calibre} in` });
  else if (first && reloads && !weapon.ready) umpire.warn({ code: 'mount was loading', mount: first.mount.name });
  const firing = weapon.mounts.filter((one) => one.firing > 0);
  if (reloads) discharge(gunRules(book), play, unit, firing);
  else for (const { mount } of firing) anySheet.write(unit, mountKey('loading', mount), 1);
  return weapon;
}

function hear(play: FullPlay, part: Part, args: Press): Aimed {
  const aimed = unaimed();
  for (const question of asksOf(part)) {
    const { id, label, ask } = question;
    if (ask === 'weapon') aimed.weapon = fireWeapon(play, label, args.weapon);
    else if (ask === 'target') aimed.target = { unit: unitOf(play.state, args.target), given: args.given };
    else {
      const value = valueOfAnswer(question, args.answers?.[id]) ?? play.umpire.refuse({ code: 'no answer', label });
      aimed.answers.set(keyFor(label), value);
    }
  }
  return aimed;
}

/** Calls what it did, and lands that on a target that has a sheet here. */
function shoot(play: FullPlay, { label }: Part, { hits, thrown }: Aimed, target: string | undefined): void {
  const called = [...groupBy(hits, ({ deed, by }) => `${deed.do} ${by}`).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ deed, by }) => ({
      code: 'sheet called' as const,
      label: deed.verb === 'roll' || (deed.verb === 'add' && by) ? deed.part.label : deed.label,
      by,
      count: alike.length,
    })),
  );
  const told = { code: 'sheet shot', label, target: targetName(play.state, target), hits: called };
  play.umpire.tell({ code: 'thrown', target, faces: [], hitOn: [], ...thrown, hits: called, told });
  const landed = new Map<string, number>();
  for (const { deed, by } of hits) {
    landed.set(deed.do, (landed.get(deed.do) ?? 0) + 1);
    play.hit(target, `${deed.do} ${landed.get(deed.do)}`, { act: 'hit', args: { do: deed.do, ...(by && { by }) } });
  }
}

function press(play: FullPlay, args: Press): void {
  const { umpire, state, book } = play;
  const layout = layoutOf(book);
  const part = layout.parts.get(args.part);
  if (!part || !(isDrawn(part) || part.kind === 'test' || part.kind === 'button')) return umpire.refuse(GONE);
  const { label } = part;
  const unit = play.ship();
  const aimed = hear(play, part, args);
  if (asksOf(part).length > 0) unit.asked = { ...unit.asked, [`press ${part.id}`]: { turn: state.turn, args } };
  const effects = part.kind === 'button' ? part.effects : [{ do: effectId('roll', part) }];
  if (part.kind === 'button') umpire.show({ code: 'button', label, effects: namedEffects(effects, layout) });
  const blow = fullBlowOn(play, unit, '', aimed);
  if (aimed.target) {
    play.attack(args.target);
    if (!stillFights(gunRules(book), state, unit)) play.voidDeed({ code: 'was out of action' });
    // Only the target means anything to a sheet.
    unit.aim = { range: 1, bearing: 'starboard', target: args.target ?? '' };
    blow.land(() => blow.inflict(effects));
  } else strike(play, blow, () => blow.inflict(effects));
  // What could not be worked out is flagged, and must not be called a miss.
  if (umpire.step.missing.length > 0 || (aimed.faulty && aimed.hits.length === 0)) return;
  if (aimed.target) shoot(play, part, aimed, args.target);
  else if (effects.length > 0 && umpire.step.told.length === 0) umpire.tell({ code: 'nothing came', label });
}

/** Takes her through each of these that she has not been through. */
function goThrough(play: FullPlay, unit: Unit, phases: readonly PartOf<'phase'>[]): void {
  for (const phase of phases) {
    if (valueOf(unit, phase)) continue;
    write(unit, keyOf(phase), 1);
    if (fate(unit, play.book) !== 'sunk')
      fullBlowOn(play, unit, `${unit.id} ${phase.id} `).land((blow) => blow.inflict(phase.effects));
  }
}

/** Each ship keeps her own place among the phases, so that no player waits for another. */
function advance(play: FullPlay, id: string): void {
  const { umpire, fact } = play;
  const phases = layoutOf(play.book).kinds.phase;
  const phase = phases.find((each) => each.id === id) ?? umpire.refuse(GONE);
  const { label } = phase;
  play.eachShip(
    (unit) => (fact.ship ?? unit.id) === unit.id && !valueOf(unit, phase),
    (unit) => goThrough(play, unit, phases.slice(0, phases.indexOf(phase) + 1)),
  );
  if (play.touched.size === 0) umpire.refuse({ code: 'phase past', label });
  if (umpire.step.told.length === 0 && umpire.step.missing.length === 0) umpire.tell({ code: 'phase done', label });
}

const runDown = endTurnWith(fullBlowOn);

/** No phase is skipped: those that are left come first. */
export function endTurn(play: FullPlay): void {
  const phases = layoutOf(play.book).kinds.phase;
  play.eachShip(
    () => phases.length > 0,
    (unit) => {
      goThrough(play, unit, phases);
      for (const phase of phases) write(unit, keyOf(phase), 0);
    },
  );
  runDown(play);
}

const COMMON = actsWith(fullBlowOn);

export const FULL_ACTS = {
  ...COMMON,
  mark: {
    ...COMMON.mark,
    telling: {
      more: (effect: Effect, { book }: BattleState) => ({
        ...markTelling(book, effect.do),
        ...boxesTelling(book, effect),
      }),
    },
  },
  result: {
    ...COMMON.result,
    telling: {
      more: ({ part }: { part: string }, { book }: BattleState) => markTelling(book, effectId('roll', { id: part })),
    },
  },
  press: act(PressSchema, press, {
    at: ({ target }) => target,
    more: ({ part }, { book }) => pressTelling(book, part),
  }),
  /** What another ship's press did to her. */
  hit: act(
    v.object({ do: text(80), by: v.optional(between(0, MAX_BOXES)) }),
    (play: FullPlay, effect) => strike(play, fullBlowOn(play, play.ship()), (blow) => blow.inflict([effect])),
    { more: (effect, { book }) => ({ ...effectTelling(book, effect.do), ...boxesTelling(book, effect) }) },
  ),
  phase: act(v.object({ part: text(20) }), (play: FullPlay, { part }) => advance(play, part)),
};
export type FullFact = FactOf<typeof FULL_ACTS>;

export const FULL_TITLES: Titles<typeof FULL_ACTS> = {
  ...TITLES,
  press(args, state) {
    const part = layoutOf(state.book).parts.get(args.part);
    const bare = part && asksOf(part).length === 1 && asksForTally(state.book, part);
    const answers = (part ? asksOf(part) : []).filter(isAnswered).flatMap((question) => {
      const answer = args.answers?.[question.id];
      if (answer === undefined) return [];
      if (question.ask === 'choice') return question.options[answer]?.label ?? [];
      return question.label === part?.label || bare ? digits(answer) : `${question.label} ${digits(answer)}`;
    });
    const target = part && asks(part, 'target') && targetName(state, args.target);
    return [`${TITLES.press(args, state)}${target ? ` at ${target}` : ''}`, ...answers].join(', ');
  },
  hit: (effect, { book }) => effectWords([effect], layoutOf(book)),
  phase: ({ part }, { book }) => layoutOf(book).parts.get(part)?.label ?? 'A phase since removed',
};
