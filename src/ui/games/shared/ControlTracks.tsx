import type { VNode } from 'preact';
import { sheetOf } from '../../../rules/battle/sheet';
import type { Unit } from '../../../rules/battle/state';
import { TrackRow } from './TrackRow';

const { read, rating } = sheetOf<'fire' | 'water' | 'rate', 'fireBoxes'>();

export const burning = (unit: Unit): number => read(unit, 'fire') / Math.max(1, rating(unit, 'fireBoxes'));

/** Fire and water aboard, side by side. */
export function ControlTracks({
  unit,
  floodingBoxes,
  shared,
}: {
  unit: Unit;
  floodingBoxes: number;
  shared?: boolean;
}): VNode {
  const [fire, water, rate] = [read(unit, 'fire'), read(unit, 'water'), read(unit, 'rate')];
  return (
    <div class="flex flex-wrap gap-x-3">
      <TrackRow label="Fire" value={fire} max={rating(unit, 'fireBoxes')} runs={[[fire, 'fire']]} />
      <TrackRow
        label="Flooding"
        value={water}
        max={floodingBoxes}
        runs={[[water, 'water']]}
        after={shared ? '' : undefined}
        text={`${water} aboard, rate ${rate}`}
      />
    </div>
  );
}
