import type { VNode } from 'preact';
import { squareName, type Chart } from '../../../campaign/chart';
import { pinned } from './geometry';
import type { Layout } from './layout';

/** A square that the marker in hand may be sent to. */
export interface Target {
  at: number;
  double: boolean;
  /** Of coal. */
  short: boolean;
}

/** The side of a button, in pixels. */
const THUMB = 44;
/** The size of a slip that has room for nothing but its warning. */
const WARNING = [13, 15];

/** A press leaves the focus on the marker. A browser is slow to remove a button that has it. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

function press(event: KeyboardEvent): void {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  event.preventDefault();
  (event.target as HTMLElement).click();
}

interface Props {
  chart: Chart;
  targets: readonly Target[];
  names: Layout['squares'];
}

/**
 * Eighteen come and go with each tap, so each is one element: its padding leaves just a slip for the square's name. It is
 * no `button`, whose release a browser draws in a frame of its own before the order is saved.
 */
export function Targets({ chart, targets, names }: Props): VNode {
  // It stays when empty. Otherwise the markers would become the last child, and a browser would restyle them all.
  return (
    <div class="overlay" onMouseDown={keepFocus} onKeyDown={press}>
      {targets.map(({ at, double, short }) => {
        const name = names.find((square) => square.at === at);
        const [width, height] = name?.size ?? (short ? WARNING : [0, 0]);
        const [top, beside] = [(THUMB - height) / 2 + (name?.nudge ?? 0), (THUMB - width) / 2];
        return (
          <div
            key={at}
            role="button"
            tabIndex={0}
            class={short ? 'pin token target short' : 'pin token target'}
            style={{ ...pinned(chart, at), padding: `${top}px ${beside}px ${THUMB - height - top}px` }}
            aria-label={`Move to ${squareName(chart, at)}${double ? ', a double move' : ''}${short ? ', short of coal' : ''}`}
            data-square={at}
          >
            {(name || short) && `${name ? squareName(chart, at) : ''}${short ? '!' : ''}`}
          </div>
        );
      })}
    </div>
  );
}
