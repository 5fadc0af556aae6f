import type { VNode } from 'preact';
import type { Chart, Side } from '../../../campaign/chart';
import { ANCHOR } from './Engraving';
import { centreOf, pair, pinned, type Point } from './geometry';

const WARSHIP = 'M9.5 25h25l-3 5h-20zM14 25v-3h3v-6h2.5v6h2v-6h2.5v6h2v-10h1v10h3v1h4v1h-4v1z';

type CounterKind = 'fleet' | 'anchored' | 'dummy' | 'unknown';

/**
 * Red's counters are round and Black's square, so that colour is never the only sign. They use no transform or clip,
 * each of which a browser goes through again in every frame.
 */
function drawCounter(side: Side, kind: CounterKind): VNode {
  const hollow = kind === 'dummy' || kind === 'unknown';
  const ink = hollow ? 'var(--side)' : 'var(--device)';
  const shape = (grow: number, paint: object): VNode =>
    side === 'red' ? (
      <circle cx="22" cy="22" r={16 + grow} {...paint} />
    ) : (
      <rect x={7 - grow} y={7 - grow} width={30 + 2 * grow} height={30 + 2 * grow} rx="4" {...paint} />
    );
  return (
    <svg viewBox="0 0 44 44" aria-hidden="true" class={`size-[44px] overflow-visible side-${side}`}>
      {shape(2.5, { fill: 'var(--color-sheet)', stroke: 'var(--side)', 'stroke-width': hollow ? 0 : 1 })}
      {shape(0, {
        fill: hollow ? 'none' : 'var(--face)',
        stroke: 'var(--side)',
        'stroke-width': hollow ? 2 : 1,
        'stroke-dasharray': kind === 'dummy' ? '4 3' : undefined,
      })}
      {kind === 'anchored' && <path d={`M22 31${ANCHOR}`} fill="none" stroke={ink} stroke-width="2.5" />}
      {(kind === 'fleet' || kind === 'dummy') && <path d={WARSHIP} fill={ink} />}
      {kind === 'unknown' && (
        <text x="22" y="30" text-anchor="middle" font-size="22" font-weight="800" fill={ink}>
          ?
        </text>
      )}
    </svg>
  );
}

const drawn: Record<string, VNode> = {};

/** Each kind is drawn once, and Preact passes over what it has seen. A large chart has dozens, redrawn at every tap. */
export const counter = (side: Side, kind: CounterKind): VNode => (drawn[`${side} ${kind}`] ??= drawCounter(side, kind));

interface WakesProps {
  chart: Chart;
  side: Side;
  /** Each is the squares that it passes through. */
  tracks: readonly (readonly number[])[];
  kind: 'order' | 'wake' | 'dummy';
  /** Sets them aside a little, so that two tracks through one square both show. */
  shift?: number;
}

function arrowhead(points: readonly Point[]): string {
  const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = points.slice(-2);
  const turn = Math.atan2(y - fromY, x - fromX);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const corner = (ahead: number, abeam: number): string =>
    pair([x + ahead * cos - abeam * sin, y + ahead * sin + abeam * cos]);
  return `M${corner(12, 0)}L${corner(-14, -14)}L${corner(-14, 14)}z`;
}

type Strokes = Record<'line' | 'arrow' | 'dot', string>;

/** Worked out as each order is given, and then ready for the wakes of a whole fleet. */
const strokes = new WeakMap<Chart, Map<string, Strokes>>();

function strokesOf(chart: Chart, squares: readonly number[], shift: number): Strokes {
  const points = squares.map((at) => centreOf(chart, at)).map(([x, y]): Point => [x + shift, y + shift]);
  const pairs = points.map(pair);
  return { line: `M${pairs.join('L')}`, arrow: arrowhead(points), dot: `M${pairs[0]}h0` };
}

/** Tracks through squares, all in one path, since a browser is slow to lay out many. An order has an arrowhead. */
export function Wakes({ chart, side, tracks, kind, shift = 0 }: WakesProps): VNode | null {
  const known = strokes.get(chart) ?? new Map<string, Strokes>();
  strokes.set(chart, known);
  let [lines, ends] = ['', ''];
  for (const squares of tracks) {
    if (squares.length < 2) continue;
    const key = `${shift} ${squares.join()}`;
    let track = known.get(key);
    if (!track) known.set(key, (track = strokesOf(chart, squares, shift)));
    lines += track.line;
    ends += kind === 'order' ? track.arrow : track.dot;
  }
  if (!lines) return null;
  return (
    <g class={`side-${side}`} stroke="var(--side)" stroke-width={kind === 'order' ? 8 : 5}>
      <path d={lines} stroke-dasharray={kind === 'dummy' ? '2 12' : undefined} />
      <path d={ends} fill="var(--side)" stroke-width={kind === 'order' ? undefined : 14} />
    </g>
  );
}

/** Crossed swords. They stand aside for a counter, unless they are `alone` in their square. */
export function BattleMark({
  chart,
  at,
  label,
  alone,
}: {
  chart: Chart;
  at: number;
  label: string;
  alone?: boolean;
}): VNode {
  return (
    <span role="img" aria-label={label} class="pin token pointer-events-none" style={pinned(chart, at)}>
      <svg
        viewBox="-12 -12 24 24"
        class={`size-[24px] ${alone ? '' : 'battle-beside'}`}
        stroke="var(--color-flame)"
        stroke-width="2"
      >
        <circle r="11" fill="var(--color-sheet)" stroke-width="1.5" />
        <path d="M-6 6 6-6M6 6-6-6M-6 2l4 4M6 2 2 6" stroke-linecap="round" />
      </svg>
    </span>
  );
}
