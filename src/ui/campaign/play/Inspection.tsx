import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { enemyOf, placeName, portAt } from '../../../campaign/chart';
import { shipsOf } from '../../../campaign/fleet';
import type { View } from '../../../campaign/view';
import type { DeskProps } from '../desk';

/** Not where an enemy lies outside the port: that one must be searched for. */
export const mayInspect = ({ chart, side, shared, encounters }: View, at: number): boolean =>
  portAt(chart, at)?.owner === enemyOf(side) && !shared.includes(at) && !encounters.some((met) => met.at === at);

/** An enemy port that a ship of this side has reached. With `folded`, the ships are listed only when asked for. */
export function Inspection({
  desk,
  view,
  at,
  folded,
  after,
}: DeskProps & { at: number; folded?: boolean; after?(): void }): VNode {
  const [asked, setAsked] = useState(false);
  const place = placeName(view.chart, at);
  const ships = shipsOf(view.units.filter((unit) => unit.at === at || unit.wake?.includes(at)));
  if (folded && !asked)
    return (
      <button class="btn" onClick={() => setAsked(true)}>
        Inspect {place}
      </button>
    );
  return (
    <div role="group" aria-label={`Inspect ${place}`}>
      <p class="mb-1 text-sm">To learn every ship in {place}, name one of yours to the enemy.</p>
      <div class="buttons gap-1">
        {ships.map(({ id, ship }) => (
          <button class="btn px-2 text-sm" onClick={() => desk.do('inspect', { at, ship: id }, after)}>
            Inspect with {ship.name}
          </button>
        ))}
      </div>
    </div>
  );
}
