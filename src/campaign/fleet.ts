import { verbatim, type JournalNote } from '../journal/note';
import { groupBy } from '../rules/group-by';
import { portAt, seaAt, terrainAt, type Chart, type Side } from './chart';
import type { Action, MapUnit } from './state';
import { FAIR, type Weather } from './tables';
import { isCruiser, type Vessel } from './vessel';
import type { CampaignNote } from './words';

export const isDummy = (unit: MapUnit): boolean => unit.ships.length === 0;
export const isReal = (unit: MapUnit): boolean => unit.ships.length > 0;
export const shipsOf = (units: readonly MapUnit[]): Vessel[] => units.flatMap((unit) => unit.ships);

/** Each side gets one dummy for three real squadrons, rounded up. */
export const dummiesFor = (squadrons: number): number => Math.ceil(squadrons / 3);

/** One side's units, by square. */
export const markersOf = (units: readonly MapUnit[]): Map<number, MapUnit[]> => groupBy(units, (unit) => unit.at);

export function fleetName(units: readonly MapUnit[]): CampaignNote {
  const names = units.filter(isReal).map((unit) => unit.name);
  const [first] = names;
  if (first === undefined) return { code: 'dummies', count: units.length };
  return names.length > 2 ? { code: 'many squadrons', first, others: names.length - 1 } : { code: 'squadrons', names };
}

export const isAnchored = (marker: readonly MapUnit[]): boolean =>
  !marker.some((unit) => unit.activity === 'steaming' && isReal(unit)) && marker.some(isReal);

/** Out of reach of an enemy in the same square. A dummy carried into port is not on the map at all. */
export function isInside(chart: Chart, unit: MapUnit): boolean {
  const port = portAt(chart, unit.at);
  if (!port) return false;
  return isDummy(unit) || (port.owner === unit.side && unit.activity !== 'steaming' && !unit.outside);
}

/** The dummies that would be left alone in a port when part of a marker goes, and so go too. */
export function strandedBy(chart: Chart, marker: readonly MapUnit[], going: readonly MapUnit[]): MapUnit[] {
  const staying = marker.filter((unit) => !going.includes(unit) && !unit.order);
  return portAt(chart, going[0]?.at ?? -1) && !staying.some(isReal) ? staying : [];
}

export const hasSailed = (unit: MapUnit): boolean => unit.wake !== undefined;
const isUsed = (unit: MapUnit): boolean => hasSailed(unit) || unit.order !== undefined;

/** Markers are counted where they began the move, so a fleet that splits is still one. */
export function picksOf(units: readonly MapUnit[], looks: number): { all: number; left: number } {
  const markers = [...groupBy(units, (unit) => unit.wake?.[0] ?? unit.at).values()];
  const idle = markers.filter((marker) => !marker.some(isUsed));
  const free = idle.filter((marker) => !isAnchored(marker)).length;
  return { all: markers.length - idle.length + free, left: free - looks };
}

/** One ship at least stays with the squadron. */
export const mostDetached = (unit: MapUnit): number =>
  Math.max(0, Math.min(unit.ships.filter(isCruiser).length, unit.ships.length - 1));

export const detachedIn = (unit: MapUnit): number => Math.min(unit.detached, mostDetached(unit));

const detachedFrom = (unit: MapUnit): Vessel[] => unit.ships.filter(isCruiser).toReversed().slice(0, detachedIn(unit));

/** The parts of a fleet that may make contact. All squadrons in close order are one part. */
export function partsOf(units: readonly MapUnit[]): (CampaignNote | JournalNote)[] {
  const squadrons = units.filter(isReal);
  const close = squadrons.filter((unit) => !unit.spread);
  return [
    ...(close.length > 0 ? [fleetName(close)] : []),
    ...squadrons.filter((unit) => unit.spread).map((unit) => verbatim(unit.name)),
    ...squadrons.flatMap(detachedFrom).map((vessel) => verbatim(vessel.ship.name)),
  ];
}

/** Before the limit on what counts. */
export const screenOf = (units: readonly MapUnit[]): number => Math.max(0, partsOf(units).length - 1);

export const weatherAt = (known: { chart: Chart; weather: readonly Weather[] }, at: number): Weather =>
  known.weather[seaAt(known.chart, at)] ?? FAIR;

export function whyNotAnchor(
  known: { chart: Chart; weather: readonly Weather[] },
  at: number,
): CampaignNote | undefined {
  const terrain = terrainAt(known.chart, at);
  if (terrain === 'open sea') return { code: 'too deep' };
  if (terrain === 'coastal' && weatherAt(known, at).sea === 'rough') return { code: 'too rough' };
  return undefined;
}

export const actionAt = (actions: readonly Action[], at: number): Action | undefined =>
  actions.find((action) => action.at === at && action.status !== 'over');

export const unitsOf = (units: readonly MapUnit[], side: Side): MapUnit[] => units.filter((unit) => unit.side === side);
