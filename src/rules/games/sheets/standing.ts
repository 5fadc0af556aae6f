// How a ship stands now, by the parts that need formulas.
import { armament, battery, inches } from '../../../ships/guns';
import { gunsByCalibre, totalGuns } from '../../../ships/gun-groups';
import { BATTERIES, type Battery } from '../../../ships/ship';
import { atOpening, type BattleState, type Unit } from '../../battle/state';
import { gunsLeft, mountStates, type MountState } from '../../mechanics/mounts';
import type { RuleBook } from '../../tables/book';
import type { Part, PartOf } from './definition';
import { startOf } from './figures';
import { ROUND } from './formula/evaluate';
import { FormulaFault, orFault } from './formula/read';
import { layoutOf } from './layout';
import { gunRules, limitOf, speedOf, valueOf } from './reading';
import { rating } from './state';
import { digits } from './words';

type Steps = PartOf<'steps'>;

/** With so many boxes of its track marked: as many as are now, unless given. Throws a `FormulaFault`. */
export function stepAt(unit: Unit, book: RuleBook, steps: Steps, marked?: number): number {
  const track = layoutOf(book).parts.get(steps.track);
  const [boxes, gone] = track ? [limitOf(unit, track), marked ?? valueOf(unit, track)] : [0, 0];
  const share = boxes > 0 ? gone / boxes : 0;
  const figure = (text = ''): number => {
    const worked = startOf(book, unit.ship).formula(text);
    if (worked instanceof FormulaFault) throw worked;
    return worked.value;
  };
  const { by, sets, values, round } = steps;
  if (by !== 'proportion') {
    const place = ROUND.down(by === 'box' ? gone : share * values.length);
    return figure(values[Math.min(place, values.length - 1)]);
  }
  const full = sets === 'speed' ? rating(unit, 'full knots') : figure(sets === 'number' ? steps.full : `ship.${sets}`);
  return gone === 0 ? full : Math.min(full, ROUND[round](full * (1 - share)));
}

/** As she stands. Steps cannot leave her guns that have been knocked out. Throws a `FormulaFault`. */
export function stepNow(unit: Unit, book: RuleBook, steps: Steps): number {
  const mounts = unit.ship.mounts.filter((mount) => steps.sets === `${mount.battery} guns`);
  const sound = mounts.reduce((sum, mount) => sum + gunsLeft(unit, mount), 0);
  return Math.min(stepAt(unit, book, steps), sound < totalGuns(mounts) ? sound : Infinity);
}

/** The least that any steps leave her of something. Those with a fault are among her troubles. */
export function leftOf(unit: Unit, book: RuleBook, sets: Steps['sets'], marked?: number): number | undefined {
  const values = layoutOf(book)
    .kinds.steps.filter((steps) => steps.sets === sets)
    .map((steps) => orFault(() => stepAt(unit, book, steps, marked)))
    .filter((value) => typeof value === 'number');
  return values.length > 0 ? Math.min(...values) : undefined;
}

export const positionOf = (
  unit: Unit,
  setting: PartOf<'setting'>,
): PartOf<'setting'>['positions'][number] | undefined => setting.positions[valueOf(unit, setting)];

/** In knots. A setting takes its share of what damage has left her. */
export function speedNow(unit: Unit, book: RuleBook): number {
  const shares = layoutOf(book).kinds.setting.map((setting) => positionOf(unit, setting)?.speed ?? 100);
  const knots = speedOf(unit, book, leftOf(unit, book, 'speed'));
  return Math.round(knots * Math.min(100, ...shares)) / 100;
}

export const isSlowed = (unit: Unit, book: RuleBook): boolean =>
  speedOf(unit, book, leftOf(unit, book, 'speed')) < (leftOf(unit, book, 'speed', 0) ?? rating(unit, 'full knots'));

export interface Reading {
  part: PartOf<'number' | 'steps' | 'setting'>;
  label: string;
  value: number;
  /** What it was before any damage. */
  full?: number;
  text: string;
  /** It rests on a figure that nobody has given, or cannot be worked out. */
  missing: boolean;
  fault?: string;
}

function readingOf(unit: Unit, book: RuleBook, part: Part): Reading | undefined {
  const { label } = part;
  if (part.kind === 'setting') {
    const { value = 0, label: text = '' } = positionOf(unit, part) ?? {};
    return { part, label, value, text, missing: false };
  }
  if (part.kind === 'number') {
    const { value, missing, fault, blank } = startOf(book, unit.ship).figure(part);
    return { part, label, value, text: blank ? '?' : digits(value), missing: !!fault || missing.length > 0, fault };
  }
  if (part.kind !== 'steps') return undefined;
  const both = orFault(() => ({ value: stepNow(unit, book, part), full: stepAt(unit, book, part, 0) }));
  if (both instanceof FormulaFault) return { part, label, value: 0, text: '?', missing: true, fault: both.message };
  // As with a track of no boxes, what she never had is left off her sheet.
  return both.full || both.value ? { part, label, ...both, text: digits(both.value), missing: false } : undefined;
}

export const readingsOf = (unit: Unit, book: RuleBook): Reading[] =>
  layoutOf(book).definition.parts.flatMap((part) => readingOf(unit, book, part) ?? []);

/** Her guns of one battery and calibre. */
export interface Weapon {
  id: string;
  /** "9 × 6 in". */
  label: string;
  /** Those that may fire, which include any lost in this turn. */
  guns: number;
  /** In inches. */
  calibre: number;
  ready: boolean;
  mounts: MountState[];
}

function weaponsIn(state: BattleState, unit: Unit, which: Battery, now: boolean): Weapon[] {
  const { book } = state;
  const all = mountStates(gunRules(book), state, unit).filter(({ mount }) => mount.battery === which);
  const left = (her: Unit): number => Math.floor(leftOf(her, book, `${which} guns`) ?? Infinity);
  // What the steps take comes off her lightest guns first.
  let allowed = Math.max(0, left(unit), now ? 0 : left(atOpening(state, unit)));
  return gunsByCalibre(battery(unit.ship, which)).map(({ calibreMm }) => {
    const mounts = all.filter(({ mount }) => mount.calibreMm === calibreMm);
    const sound = mounts.reduce((sum, one) => sum + (now ? one.guns : one.firing), 0);
    const [guns, calibre] = [Math.min(allowed, sound), inches(calibreMm)];
    allowed -= guns;
    const ready = guns > 0 && mounts.some((one) => one.ready);
    const label = armament([{ guns, calibreMm }], unit.ship);
    return { id: `${which} ${calibreMm}`, label, guns, calibre, ready, mounts };
  });
}

export const weaponsOf = (state: BattleState, unit: Unit): Weapon[] =>
  BATTERIES.flatMap((which) => weaponsIn(state, unit, which, false));

export const gunsInAction = (state: BattleState, unit: Unit): number =>
  BATTERIES.flatMap((which) => weaponsIn(state, unit, which, true)).reduce((sum, { guns }) => sum + guns, 0);

/** The first that she has not been through in this turn. */
export const nextPhase = (unit: Unit, book: RuleBook): PartOf<'phase'> | undefined =>
  layoutOf(book).kinds.phase.find((phase) => !valueOf(unit, phase));
