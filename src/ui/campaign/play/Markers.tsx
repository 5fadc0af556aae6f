import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { squareName } from '../../../campaign/chart';
import { fleetName, isAnchored, isReal } from '../../../campaign/fleet';
import type { MapUnit } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { say } from '../../../campaign/words';
import { pinned } from '../chart/geometry';
import { counter } from '../chart/tokens';
import type { Selection } from './selection';

/** All that a counter shows. An order changes none of it. */
interface Face {
  id: string | undefined;
  at: number;
  name: string;
  kind: 'dummy' | 'anchored' | 'fleet';
  count: number;
}

const faceOf = (at: number, marker: readonly MapUnit[]): Face => ({
  id: marker[0]?.id,
  at,
  name: say(fleetName(marker)),
  kind: !marker.some(isReal) ? 'dummy' : isAnchored(marker) ? 'anchored' : 'fleet',
  count: marker.length,
});

function drawMarker({ chart, side }: View, { id, at, name, kind, count }: Face, inHand: boolean): VNode {
  const more = `${count > 1 ? `, ${count} units` : ''}${kind === 'anchored' ? ', at anchor' : ''}`;
  return (
    <button
      key={id}
      class={`pin token side-${side}`}
      style={pinned(chart, at)}
      aria-label={`Marker at ${squareName(chart, at)}: ${name}${more}`}
      aria-pressed={inHand}
      data-square={at}
    >
      {counter(side, kind)}
      {count > 1 && <span class="tally" data-count={count} />}
    </button>
  );
}

interface Drawn {
  marker: readonly MapUnit[];
  face: Face;
  inHand: boolean;
  button: VNode;
}

const same = <T,>(a: readonly T[], b: readonly T[]): boolean =>
  a === b || (a.length === b.length && a.every((item, place) => item === b[place]));

/** A side's own counters. A tap changes few or none among dozens, and Preact passes over what it has seen. */
export function Markers({ view, selection }: { view: View; selection: Selection }): VNode {
  const { current: drawn } = useRef(new Map<number, Drawn>());
  const all = useRef<{ buttons: VNode[]; overlay: VNode }>(null);
  const buttons: VNode[] = [];
  selection.markers.forEach((marker, at) => {
    const [was, inHand] = [drawn.get(at), at === selection.at];
    if (was?.inHand === inHand && same(was.marker, marker)) return void buttons.push(was.button);
    const face = faceOf(at, marker);
    const alike = was?.inHand === inHand && same(Object.values(was.face), Object.values(face));
    const button = alike ? was.button : drawMarker(view, face, inHand);
    drawn.set(at, { marker, face, inHand, button });
    buttons.push(button);
  });
  if (!all.current || !same(all.current.buttons, buttons))
    all.current = { buttons, overlay: <div class="overlay">{buttons}</div> };
  return all.current.overlay;
}
