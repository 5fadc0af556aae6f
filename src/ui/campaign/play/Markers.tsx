import type { VNode } from 'preact';
import { squareName, type Chart, type Side } from '../../../campaign/chart';
import { fleetName, isAnchored, isReal } from '../../../campaign/fleet';
import type { Unit } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { memo } from '../../parts/memo';
import { carried } from '../chart/geometry';
import { counter } from '../chart/tokens';
import type { Selection } from './selection';

interface Props {
  chart: Chart;
  side: Side;
  at: number;
  name: string;
  kind: 'fleet' | 'anchored' | 'dummy';
  units: number;
  inHand: boolean;
}

function drawMarker({ chart, side, at, name, kind, units, inHand }: Props): VNode {
  const more = `${units > 1 ? `, ${units} units` : ''}${kind === 'anchored' ? ', at anchor' : ''}`;
  return (
    <div class="carrier" style={carried(chart, at)}>
      <button
        class={`pin token side-${side}`}
        aria-label={`Marker at ${squareName(chart, at)}: ${name}${more}`}
        aria-pressed={inHand}
        data-square={at}
      >
        {counter(side, kind)}
        {units > 1 && <span class="tally before:content-[attr(data-count)]" data-count={units} />}
      </button>
    </div>
  );
}

/** A tap changes one or two markers among dozens, so the rest are not drawn again. */
const Marker = memo(drawMarker);

const kindOf = (marker: readonly Unit[]): Props['kind'] =>
  !marker.some(isReal) ? 'dummy' : isAnchored(marker) ? 'anchored' : 'fleet';

/** A side's own counters. */
export function Markers({ view, selection }: { view: View; selection: Selection }): VNode {
  return (
    <div class="overlay">
      {[...selection.markers].map(([at, marker]) => (
        <Marker
          key={marker[0]?.id}
          chart={view.chart}
          side={view.side}
          at={at}
          name={fleetName(marker)}
          kind={kindOf(marker)}
          units={marker.length}
          inHand={at === selection.at}
        />
      ))}
    </div>
  );
}
