import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { placeName } from '../../../campaign/chart';
import { scoutsAt } from '../../../campaign/inspection';
import type { CampaignProps } from '../controller';

/** An enemy port that a ship of this side has reached. With `folded`, the ships are listed only when asked for. */
export function Inspection({
  controller,
  view,
  at,
  folded,
  after,
}: CampaignProps & { at: number; folded?: boolean; after?(): void }): VNode {
  const [asked, setAsked] = useState(false);
  const place = placeName(view.chart, at);
  const ships = scoutsAt(view.units, at);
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
          <button
            class="btn px-2 text-sm"
            onClick={() => controller.ask({ act: 'inspect', args: { at, ship: id } }, after)}
          >
            Inspect with {ship.name}
          </button>
        ))}
      </div>
    </div>
  );
}
