import { portAt, squareName, type Chart } from '../../../campaign/chart';
import { coastOf } from './Engraving';
import { centreOf, sizeOf, WIDE, type Point } from './geometry';
import type { Name } from './names';
import { overlaps, Room, type Box } from './room';

/** With fewer pixels to a square than this, markers shrink and only the seas are named. */
export const FAR = 36;
const SHRUNK = 0.62;

/** What each thing pinned to a square covers, about the square's middle. */
const COVERS = {
  sign: [-10, -10, 10, 10],
  counter: [-19, -19, 19, 19],
  'two counters': [-22, -20, 22, 20],
  tally: [5, -22, 22, -5],
  'enemy beside': [3, 3, 27, 27],
  battle: [-27, -27, -3, -3],
} satisfies Record<string, Box>;
export type Mark = readonly [at: number, kind: keyof typeof COVERS];

/** From the middle of the compass rose to its ring, in the chart's units. */
const ROSE = 66;
/** Pixels by which a square's name may give way and still be in its square. */
const NUDGES = [0, -5, 5, -9, 9, -13, 13];

export interface Scene {
  chart: Chart;
  /** Pixels to a square. */
  scale: number;
  marks: readonly Mark[];
  /** Squares whose names are wanted. One that would leave a marker `short` of coal gets a “!” too. */
  named: readonly { at: number; short: boolean }[];
}

export interface Layout {
  /** For each name, in order. Nothing where there is no room for it. */
  names: (Box | undefined)[];
  /** `nudge` is how far the name stands below the middle of its square. */
  squares: { at: number; size: Point; nudge: number }[];
}

/** Finds each name a place clear of the markers and of the other names. What it gives then fits in the squares' names. */
export function placeNames(
  { chart, scale, marks }: Omit<Scene, 'named'>,
  names: readonly Name[],
  sizes: readonly Point[],
): (named: Scene['named']) => Layout {
  const [zoom, far] = [scale / WIDE, scale < FAR];
  const pixels = ([x, y]: Point): Point => [x * zoom, y * zoom];
  const around = ([x, y]: Point, [left, top, right, bottom]: Box, by: number): Box => [
    x + left * by,
    y + top * by,
    x + right * by,
    y + bottom * by,
  ];
  const pins = [...chart.ports.map(({ at }): Mark => [at, 'sign']), ...marks].map(([at, kind]) =>
    around(pixels(centreOf(chart, at)), COVERS[kind], far ? SHRUNK : 1),
  );
  const rose = coastOf(chart)?.rose;
  const paper = pixels(sizeOf(chart));
  const room = new Room(paper, rose ? [...pins, around(pixels(rose), [-1, -1, 1, 1], ROSE * zoom)] : pins);
  const boxes = names.map(({ kind, spots }, index) => {
    const size = sizes[index];
    return size && (!far || kind === 'sea') ? room.take(size, spots(size, zoom)) : undefined;
  });

  // Squares' names come and go with each tap, so nothing moves for them: they give way to ports, and hide the rest.
  const fixed = [...pins, ...boxes.flatMap((box, index) => (box && names[index]?.kind === 'port' ? [box] : []))];
  return (named) => {
    const between = new Room(paper, fixed);
    const squares = (far ? [] : named).flatMap(({ at, short }) => {
      const [x, y] = pixels(centreOf(chart, at));
      const size: Point = [9 * squareName(chart, at).length + (short ? 8 : 5), 15];
      const spots = NUDGES.map((nudge): Point => [x, y + nudge]);
      const box = portAt(chart, at) ? undefined : between.take(size, spots);
      return box ? [{ at, size, nudge: Math.round((box[1] + box[3]) / 2 - y), box }] : [];
    });
    const clear = (box: Box): boolean => !squares.some((square) => overlaps(box, square.box));
    return { names: boxes.map((box) => (box && clear(box) ? box : undefined)), squares };
  };
}
