import { HEADINGS, stepFrom, type Chart } from '../../../campaign/chart';

export type Point = readonly [x: number, y: number];

/** A square is 100 wide. */
export const WIDE = 100;
const PITCH = 86.6;
const TOP = 57.7;

/** Clockwise from north, so that corners n and n + 1 bound the edge on heading n. */
const CORNERS: Record<Chart['shape'], readonly Point[]> = {
  // prettier-ignore
  hexes: [[0, -57.7], [50, -28.9], [50, 28.9], [0, 57.7], [-50, 28.9], [-50, -28.9]],
  // prettier-ignore
  squares: [[0, -43.3], [50, -43.3], [50, 43.3], [0, 43.3], [-50, 43.3], [-50, -43.3]],
};

export const sizeOf = ({ columns, rows }: Chart): Point => [(columns + 0.5) * WIDE, (rows - 1) * PITCH + 2 * TOP];

export function centreOf({ columns }: Chart, at: number): Point {
  const row = Math.floor(at / columns);
  return [((at % columns) + 0.5 + (row % 2) / 2) * WIDE, TOP + row * PITCH];
}

const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

export function squareAt(chart: Chart, [x, y]: Point): number {
  const inRow = (row: number): number =>
    row * chart.columns + within(Math.floor(x / WIDE - (row % 2) / 2), chart.columns);
  const rows = (y - TOP) / PITCH;
  if (chart.shape === 'squares') return inRow(within(Math.round(rows), chart.rows));
  const above = inRow(within(Math.floor(rows), chart.rows));
  const below = inRow(within(Math.ceil(rows), chart.rows));
  const distance = (at: number): number => Math.hypot(centreOf(chart, at)[0] - x, centreOf(chart, at)[1] - y);
  return distance(above) <= distance(below) ? above : below;
}

export const pair = ([x, y]: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

function cornersOf(chart: Chart, at: number): string[] {
  const [x, y] = centreOf(chart, at);
  return CORNERS[chart.shape].map(([east, south]) => pair([x + east, y + south]));
}

/** From a square's middle, round its edge. */
const ringOf = (corners: readonly Point[]): string =>
  `m${corners.map(([x, y], at) => pair([x - (corners[at - 1]?.[0] ?? 0), y - (corners[at - 1]?.[1] ?? 0)])).join(' ')}z`;
const RINGS = { hexes: ringOf(CORNERS.hexes), squares: ringOf(CORNERS.squares) };

export const outlineOf = (chart: Chart, squares: Iterable<number>): string =>
  [...squares].map((at) => `M${pair(centreOf(chart, at))}${RINGS[chart.shape]}`).join('');

export const allSquares = (chart: Chart): number[] => Array.from(chart.ground, (_, at) => at);

/** The edges, as a path, for which `wanted` holds of a square and its neighbour. */
export function edgesOf(chart: Chart, wanted: (at: number, next: number | undefined) => boolean): string {
  let path = '';
  for (const at of allSquares(chart)) {
    let corners: string[] | undefined;
    HEADINGS.forEach((heading, edge) => {
      if (!wanted(at, stepFrom(chart, at, heading))) return;
      corners ??= cornersOf(chart, at);
      path += `M${corners[edge]}L${corners[(edge + 1) % 6]}`;
    });
  }
  return path;
}

/** Places an element over the chart, at any zoom. */
export function pinned(chart: Chart, where: number | Point): { left: string; top: string } {
  const [x, y] = typeof where === 'number' ? centreOf(chart, where) : where;
  const [width, height] = sizeOf(chart);
  return { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` };
}

/** Rows go in pairs, since every other one is set in. */
const SPARE = 2;

/** The ground with its edge squares repeated outwards, so that land runs off the paper. Drawn with `shift`, it lines up. */
export function bled(chart: Chart): { wider: Chart; shift: Point } {
  const [columns, rows] = [chart.columns + 2 * SPARE, chart.rows + 2 * SPARE];
  const ground = Array.from({ length: columns * rows }, (_, at) => {
    const row = within(Math.floor(at / columns) - SPARE, chart.rows);
    return chart.ground[row * chart.columns + within((at % columns) - SPARE, chart.columns)];
  }).join('');
  return { wider: { ...chart, columns, rows, ground, ports: [] }, shift: [-SPARE * WIDE, -SPARE * PITCH] };
}
