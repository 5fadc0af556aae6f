import { inches } from '../../../ships/guns';
import type { Battery } from '../../../ships/ship';
import type { BattleState, Unit } from '../../battle/state';
import { numberIn } from '../../tables/table';
import { tidy } from '../../words';
import { speedOf } from '../sheets/reading';
import { flying, rowsFor, windAndSea, type Flying } from './conditions';
import type { JutlandShared } from './shared';
import { read } from './sheet';
import { isOn, lostPenalty, says } from './tables';
import { hasDirector, isCarrier, isSmall, typeOf } from './types';

export type JutlandState = BattleState<JutlandShared>;

/** What one calibre of a ship's guns suffers. Penalties fall on the firer. */
export interface GunModifier {
  battery: Battery;
  inches: number;
  small: boolean;
  directed: boolean;
  mayFire: boolean;
  byWind: number;
  bySea: number;
  worstOnly: boolean;
  /** For an old battleship. Null is a penalty of unknown size, which comes on top of `penalty`. */
  byAge: number | null;
  penalty: number;
}

export function gunModifiers(unit: Unit, { book, shared }: JutlandState): GunModifier[] {
  const { wind, sea } = rowsFor(shared.conditions, book);
  const type = typeOf(unit, book);
  const byAge = type === 'old battleship' ? lostPenalty(book, 'old') : 0;
  const bySea = numberIn(sea, isSmall(unit, book) ? 'small' : 'other');
  const worstOnly = isOn(book, 'worstOnly');
  const calibres = new Map(unit.ship.mounts.map((mount) => [`${mount.battery} ${inches(mount.calibreMm)}`, mount]));
  return [...calibres.values()].map(({ battery, calibreMm }) => {
    const small = shared.smallGuns.includes(inches(calibreMm));
    const directed = battery === 'main' && hasDirector(type);
    const byWind = numberIn(wind, small ? 'small' : 'other');
    const mayFire = directed || !says(sea, 'guns', 'directed only');
    const penalty = windAndSea(byWind, bySea, book) + (byAge ?? 0);
    return { battery, inches: inches(calibreMm), small, directed, mayFire, byWind, bySea, worstOnly, byAge, penalty };
  });
}

/** Her penalty, or nothing if she may not fire them. */
export function torpedoPenalty({ book, shared }: JutlandState): number | undefined {
  const { sea } = rowsFor(shared.conditions, book);
  return says(sea, 'torpedoes', 'no') ? undefined : numberIn(sea, 'torpedo');
}

export function halvedBySea(unit: Unit, { book, shared }: JutlandState): boolean {
  const { sea } = rowsFor(shared.conditions, book);
  return says(sea, 'speed', 'all ships') || (says(sea, 'speed', 'small ships') && isSmall(unit, book));
}

/** After damage and the sea. */
export const knotsOf = (unit: Unit, state: JutlandState): number =>
  tidy(speedOf(unit, state.book) / (halvedBySea(unit, state) ? 2 : 1));

/** Only what falls on this ship. */
export interface Modifiers {
  guns: GunModifier[];
  /** None if she has no tubes, and missing if she may not fire them. */
  torpedoes?: number;
  /** For being off station. Null is a penalty of unknown size. */
  apart?: number | null;
  air?: Flying;
}

export function modifiers(unit: Unit, state: JutlandState): Modifiers {
  const { book, shared } = state;
  return {
    guns: gunModifiers(unit, state),
    torpedoes: unit.ship.tubes > 0 ? torpedoPenalty(state) : 0,
    apart: read(unit, 'jutland apart') ? lostPenalty(book, 'apart') : undefined,
    air: isCarrier(typeOf(unit, book)) ? flying(shared.conditions, book) : undefined,
  };
}
