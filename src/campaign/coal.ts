import type { RuleBook } from '../rules/tables/book';
import { nearestPort, portAt, type Chart, type Side } from './chart';
import type { MapUnit } from './state';
import { bunkerDays, type Bunker } from './tables';
import { isLarge, type Vessel } from './vessel';
import type { CampaignNote } from './words';

export const MAX_COAL = 99;
export const withinLimits = (coal: number): number => Math.max(-MAX_COAL, Math.min(MAX_COAL, coal));

/** What a day costs. */
export const BURN = { anchored: 0, steaming: 1, double: 3 } as const;

const steamingShips = (ships: readonly Vessel[]): Vessel[] => ships.filter((vessel) => !vessel.towedBy);

/** A squadron has the coal of its lowest ship, tows aside. */
export const coalOf = (ships: readonly Vessel[]): number =>
  Math.min(...steamingShips(ships).map((vessel) => vessel.coal));

/** Notes a move's cost. A day costs as much as its dearest move. */
export const burning = (ships: readonly Vessel[], cost: number): Vessel[] =>
  ships.map((vessel) => (vessel.towedBy || vessel.burnt >= cost ? vessel : { ...vessel, burnt: cost }));

export const paying = (ships: readonly Vessel[]): Vessel[] =>
  ships.map((vessel) => (vessel.burnt ? { ...vessel, coal: vessel.coal - vessel.burnt, burnt: 0 } : vessel));

/** With record cards: whether a squadron has yet to pay for a day that has ended. */
export const owesCoal = (unit: MapUnit, day: number): boolean =>
  day > 0 && unit.ships.length > 0 && unit.paid?.[day] === undefined;

/** Her bunkers and coal as another type of ship. What she has burnt stays burnt. */
export function coalAs(vessel: Vessel, bunker: Bunker, book: RuleBook): Pick<Vessel, 'bunker' | 'coal'> {
  const burnt = Math.max(0, bunkerDays(book, vessel.bunker) - vessel.coal);
  return { bunker, coal: withinLimits(Math.floor((bunkerDays(book, bunker) - burnt) * 2) / 2) };
}

/** One move's coaling. */
export function coaled(vessel: Vessel, book: RuleBook): Vessel {
  const full = bunkerDays(book, vessel.bunker);
  return { ...vessel, coal: Math.min(full, Math.max(0, vessel.coal) + (isLarge(vessel) ? full / 2 : full)) };
}

/** The ships that colliers serve in one move, emptiest first: one large ship or two smaller to a collier. */
export function servedBy(colliers: number, ships: readonly Vessel[], book: RuleBook): Vessel[] {
  const wanting = ships.filter((vessel) => !vessel.collier && vessel.coal < bunkerDays(book, vessel.bunker));
  let berths = colliers * 2;
  return wanting
    .sort((a, b) => a.coal - b.coal)
    .filter((vessel) => {
      const takes = isLarge(vessel) ? 2 : 1;
      if (takes > berths) return false;
      berths -= takes;
      return true;
    });
}

export const portCoals = (chart: Chart, side: Side, at: number): boolean =>
  [side, 'neutral'].includes(portAt(chart, at)?.owner ?? '');

/** The colliers that lie at anchor in a marker. */
export const colliersIn = (marker: readonly MapUnit[]): number =>
  marker.flatMap((unit) => (unit.activity === 'steaming' ? [] : unit.ships)).filter((vessel) => vessel.collier).length;

/** At two squares a day. */
export function wayHome(chart: Chart, side: Side, at: number): { port: string; days: number } | undefined {
  const haven = nearestPort(chart, side, at);
  return haven && { port: haven.port.name, days: Math.ceil(haven.squares / 2) };
}

/** Why a unit should think twice about a move along `path`, which may be empty. `movesLeft` are still to come today. */
export function coalWarning(
  chart: Chart,
  unit: MapUnit,
  path: readonly number[],
  movesLeft: number,
): CampaignNote | undefined {
  if (unit.ships.length === 0) return undefined;
  const idle = path.length === 0 && unit.activity !== 'steaming';
  const cost = path.length > 1 ? BURN.double : BURN[idle ? 'anchored' : 'steaming'];
  const left = Math.min(...steamingShips(unit.ships).map(({ coal, burnt }) => coal - Math.max(burnt, cost)));
  const haven = nearestPort(chart, unit.side, path.at(-1) ?? unit.at);
  const days = Math.ceil(Math.max(0, (haven?.squares ?? 0) - movesLeft) / 2);
  if (left < 0) return { code: coalOf(unit.ships) > 0 ? 'coal runs out' : 'no coal left', squadron: unit.name };
  if (!haven || left >= days) return undefined;
  return { code: 'far from coal', squadron: unit.name, left, days, port: haven.port.name };
}
