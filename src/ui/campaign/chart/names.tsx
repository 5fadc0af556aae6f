import type { ComponentChildren } from 'preact';
import { isWater, seaAt, type Chart } from '../../../campaign/chart';
import type { Weather } from '../../../campaign/tables';
import { weatherWords } from '../../../campaign/words/phrases';
import { coastOf } from './Engraving';
import { allSquares, centreOf, WIDE, type Point } from './geometry';

/** Something printed on the chart. */
export interface Name {
  kind: 'port' | 'cartouche' | 'sea' | 'country' | 'degrees';
  look: string;
  words: ComponentChildren;
  /** Where its middle may go, best first. All in pixels, with `zoom` of them to one of the chart's units. */
  spots(size: Point, zoom: number): Iterable<Point>;
}

const BEARINGS = { south: [0, 1], north: [0, -1], east: [1, 0], west: [-1, 0] } as const;
/** From the middle of a port: clear of its own sign, of a counter, and of a counter's badges. */
const CLEARANCES = [13, 21, 24, 29];
/** A sea's name strays no further than this many squares from its place. */
const STRAY = 3;

function beside([x, y]: Point, first: keyof typeof BEARINGS): Name['spots'] {
  const bearings = new Set([BEARINGS[first], ...Object.values(BEARINGS)]);
  return ([width, height], zoom) =>
    // Squarely on a side if it can be, or else slid along one.
    [0, -0.4, 0.4].flatMap((slide) =>
      [...bearings].flatMap(([east, south]) =>
        CLEARANCES.map((clear): Point => [
          x * zoom + (east ? east * (clear + width / 2) : slide * width),
          y * zoom + (south ? south * (clear + height / 2) : slide * 2 * height),
        ]),
      ),
    );
}

const among = (places: readonly Point[]): Name['spots'] =>
  function* (_, zoom) {
    for (const [x, y] of places) yield [x * zoom, y * zoom];
  };

const about = ([x, y]: Point, step: number): Point[] =>
  [0, -step, step].flatMap((south) => [0, -step, step].map((east): Point => [x + east, y + south]));

/** Places on a sea's own water, nearest first to where its name belongs. */
function onSea(chart: Chart, sea: number, label: Point | undefined): Point[] {
  const own = allSquares(chart).filter((at) => isWater(chart, at) && seaAt(chart, at) === sea);
  const centres = own.map((at) => centreOf(chart, at));
  const mean = (axis: 0 | 1): number => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  const [x, y] = label ?? [mean(0), mean(1)];
  const off = (place: Point): number => Math.hypot(place[0] - x, place[1] - y);
  const reach = Math.min(...centres.map(off)) + STRAY * WIDE;
  const places = centres.filter((centre) => off(centre) <= reach).flatMap((centre) => about(centre, WIDE / 4));
  const nearest = places.map((place) => ({ place, by: off(place) })).sort((a, b) => a.by - b.by);
  return [...(label ? [label] : []), ...nearest.map(({ place }) => place)];
}

/** All that a chart has to say, in the order in which it gets room. */
export function namesOn(chart: Chart, title: string, weather: readonly Weather[] | undefined): Name[] {
  const coast = coastOf(chart);
  const ports = chart.ports.map(({ at, name, owner }): Name => ({
    kind: 'port',
    look: `font-bold text-(--side) side-${owner}`,
    words: name,
    spots: beside(centreOf(chart, at), coast?.ports[name] ?? 'south'),
  }));
  const seas = chart.seas.map(({ name, label }, sea): Name => ({
    kind: 'sea',
    look: 'text-sea',
    words: (
      <>
        <span class="ship-name block tracking-wide">{name}</span>
        {weather?.[sea] && weatherWords(weather[sea])}
      </>
    ),
    spots: among(onSea(chart, sea, label)),
  }));
  if (!coast) return [...ports, ...seas];
  const cartouche: Name = {
    kind: 'cartouche',
    look: 'cartouche',
    words: (
      <>
        <span class="title block max-w-[124px] truncate">{title.split(',')[0]}</span>
        <span class="block">{chart.miles} miles</span>
        <span class="block">a square</span>
      </>
    ),
    spots: among(about(coast.cartouche, WIDE / 4)),
  };
  const degrees = (words: string, place: Point): Name => ({
    kind: 'degrees',
    look: 'text-soft',
    words,
    spots: among([place]),
  });
  return [
    ...ports,
    cartouche,
    ...seas,
    ...coast.countries.map(([words, at]): Name => ({
      kind: 'country',
      look: 'country',
      words,
      spots: among(about(at, WIDE / 4)),
    })),
    ...coast.meridians.map(([east, x]) => degrees(`${east}°E`, [x, 0])),
    ...coast.parallels.map(([north, y]) => degrees(`${north}°N`, [0, y])),
  ];
}
