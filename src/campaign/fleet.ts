import { groupBy } from '../rules/group-by';
import { portAt, seaAt, terrainAt, type Chart, type Side } from './chart';
import type { Action, Unit } from './state';
import { FAIR, type Weather } from './tables';
import { isCruiser, type Vessel } from './vessel';

export const isDummy = (unit: Unit): boolean => unit.ships.length === 0;
export const isReal = (unit: Unit): boolean => unit.ships.length > 0;
export const shipsOf = (units: readonly Unit[]): Vessel[] => units.flatMap((unit) => unit.ships);

/** Each side gets one dummy for three real squadrons, rounded up. */
export const dummiesFor = (squadrons: number): number => Math.ceil(squadrons / 3);

/** One side's units, by square. */
export const markersOf = (units: readonly Unit[]): Map<number, Unit[]> => groupBy(units, (unit) => unit.at);

export function fleetName(units: readonly Unit[]): string {
  const [first, ...rest] = units.filter(isReal);
  if (!first) return units.length > 1 ? `${units.length} dummies` : 'Dummy';
  return rest.length > 0
    ? `${first.name} and ${rest.length > 1 ? `${rest.length} others` : rest[0]?.name}`
    : first.name;
}

export const isAnchored = (marker: readonly Unit[]): boolean =>
  !marker.some((unit) => unit.activity === 'steaming' && isReal(unit)) && marker.some(isReal);

/** Out of reach of an enemy in the same square. A dummy carried into port is not on the map at all. */
export function isInside(chart: Chart, unit: Unit): boolean {
  const port = portAt(chart, unit.at);
  if (!port) return false;
  return isDummy(unit) || (port.owner === unit.side && unit.activity !== 'steaming' && !unit.outside);
}

/** The dummies that would be left alone in a port when part of a marker goes, and so go too. */
export function strandedBy(chart: Chart, marker: readonly Unit[], going: readonly Unit[]): Unit[] {
  const staying = marker.filter((unit) => !going.includes(unit) && !unit.order);
  return portAt(chart, going[0]?.at ?? -1) && !staying.some(isReal) ? staying : [];
}

export const hasSailed = (unit: Unit): boolean => unit.wake !== undefined;
const isUsed = (unit: Unit): boolean => hasSailed(unit) || unit.order !== undefined;

/** Markers are counted where they began the move, so a fleet that splits is still one. */
export function picksOf(units: readonly Unit[], looks: number): { all: number; left: number } {
  const markers = [...groupBy(units, (unit) => unit.wake?.[0] ?? unit.at).values()];
  const idle = markers.filter((marker) => !marker.some(isUsed));
  const free = idle.filter((marker) => !isAnchored(marker)).length;
  return { all: markers.length - idle.length + free, left: free - looks };
}

/** One ship at least stays with the squadron. */
export const mostDetached = (unit: Unit): number =>
  Math.max(0, Math.min(unit.ships.filter(isCruiser).length, unit.ships.length - 1));

export const detachedIn = (unit: Unit): number => Math.min(unit.detached, mostDetached(unit));

const detachedFrom = (unit: Unit): Vessel[] => unit.ships.filter(isCruiser).toReversed().slice(0, detachedIn(unit));

/** The parts of a fleet that may make contact. All squadrons in close order are one part. */
export function partsOf(units: readonly Unit[]): string[] {
  const squadrons = units.filter(isReal);
  const close = squadrons.filter((unit) => !unit.spread);
  return [
    ...(close.length > 0 ? [fleetName(close)] : []),
    ...squadrons.filter((unit) => unit.spread).map((unit) => unit.name),
    ...squadrons.flatMap(detachedFrom).map((vessel) => vessel.ship.name),
  ];
}

/** Before the limit on what counts. */
export const screenOf = (units: readonly Unit[]): number => Math.max(0, partsOf(units).length - 1);

export const weatherAt = (known: { chart: Chart; weather: readonly Weather[] }, at: number): Weather =>
  known.weather[seaAt(known.chart, at)] ?? FAIR;

export function whyNotAnchor(known: { chart: Chart; weather: readonly Weather[] }, at: number): string | undefined {
  const terrain = terrainAt(known.chart, at);
  if (terrain === 'open sea') return 'The open sea is too deep to anchor in.';
  if (terrain === 'coastal' && weatherAt(known, at).sea === 'rough') return 'It is too rough to anchor outside a port.';
  return undefined;
}

export const actionAt = (actions: readonly Action[], at: number): Action | undefined =>
  actions.find((action) => action.at === at && action.status !== 'over');

export const unitsOf = (units: readonly Unit[], side: Side): Unit[] => units.filter((unit) => unit.side === side);
