import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { squareName } from '../../../campaign/chart';
import { fleetName, isAnchored, isReal } from '../../../campaign/fleet';
import type { Unit } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { pinned } from '../chart/geometry';
import { counter } from '../chart/tokens';
import type { Selection } from './selection';

function drawMarker({ chart, side }: View, at: number, marker: readonly Unit[], inHand: boolean): VNode {
  const kind = !marker.some(isReal) ? 'dummy' : isAnchored(marker) ? 'anchored' : 'fleet';
  const more = `${marker.length > 1 ? `, ${marker.length} units` : ''}${kind === 'anchored' ? ', at anchor' : ''}`;
  return (
    <button
      key={marker[0]?.id}
      class={`pin token side-${side}`}
      style={pinned(chart, at)}
      aria-label={`Marker at ${squareName(chart, at)}: ${fleetName(marker)}${more}`}
      aria-pressed={inHand}
      data-square={at}
    >
      {counter(side, kind)}
      {marker.length > 1 && <span class="tally before:content-[attr(data-count)]" data-count={marker.length} />}
    </button>
  );
}

interface Drawn {
  marker: readonly Unit[];
  inHand: boolean;
  button: VNode;
}

const same = (a: readonly Unit[], b: readonly Unit[]): boolean =>
  a === b || (a.length === b.length && a.every((unit, place) => unit === b[place]));

/** A side's own counters. A tap changes one or two among dozens, and Preact passes over those that it has seen. */
export function Markers({ view, selection }: { view: View; selection: Selection }): VNode {
  const { current: drawn } = useRef(new Map<number, Drawn>());
  const buttons: VNode[] = [];
  selection.markers.forEach((marker, at) => {
    const [was, inHand] = [drawn.get(at), at === selection.at];
    const now =
      was?.inHand === inHand && same(was.marker, marker)
        ? was
        : { marker, inHand, button: drawMarker(view, at, marker, inHand) };
    drawn.set(at, now);
    buttons.push(now.button);
  });
  return <div class="overlay">{buttons}</div>;
}
