import { enemyOf, portAt, type Chart, type Side } from './chart';
import { shipsOf } from './fleet';
import type { MapUnit } from './state';
import type { Vessel } from './vessel';
import type { CampaignNote } from './words';

/** The ships that lie in a square, or have passed through it in this move. */
export const scoutsAt = (units: readonly MapUnit[], at: number): Vessel[] =>
  shipsOf(units.filter((unit) => unit.at === at || unit.wake?.includes(at)));

interface Surroundings {
  chart: Chart;
  shared: readonly number[];
  encounters: readonly { at: number }[];
}

export function whyNotInspect(
  { chart, shared, encounters }: Surroundings,
  side: Side,
  at: number,
): CampaignNote | undefined {
  if (portAt(chart, at)?.owner !== enemyOf(side)) return { code: 'no port passed' };
  const guarded = shared.includes(at) || encounters.some((met) => met.at === at);
  return guarded ? { code: 'port guarded' } : undefined;
}
