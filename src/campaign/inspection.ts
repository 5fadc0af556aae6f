import { enemyOf, portAt, type Chart, type Side } from './chart';
import { shipsOf } from './fleet';
import type { Unit } from './state';
import type { Vessel } from './vessel';

/** The ships that lie in a square, or have passed through it in this move. */
export const scoutsAt = (units: readonly Unit[], at: number): Vessel[] =>
  shipsOf(units.filter((unit) => unit.at === at || unit.wake?.includes(at)));

interface Known {
  chart: Chart;
  shared: readonly number[];
  encounters: readonly { at: number }[];
}

export function whyNotInspect({ chart, shared, encounters }: Known, side: Side, at: number): string | undefined {
  if (portAt(chart, at)?.owner !== enemyOf(side)) return 'That ship has not passed an enemy port.';
  const guarded = shared.includes(at) || encounters.some((met) => met.at === at);
  return guarded ? 'An enemy lies outside that port, and must be searched for.' : undefined;
}
