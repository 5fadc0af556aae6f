import { offsetOf, TermsSchema, type ScenarioTerms, type Station } from '../../ships/scenarios/terms';
import * as v from 'valibot';
import type { Fact } from '../../journal/entry';
import type { Setup } from '../battle/battle';
import { isAct } from '../battle/common-acts';
import type { Joining } from '../battle/joining';
import type { Place, Sea } from '../battle/state';
import { groupBy } from '../group-by';
import type { PlotFact } from './acts';
import { ahead, centreOf, distance, hexAt, type Hex, type Point } from './hex';
import { hexIn } from './sea';

type Waters = ScenarioTerms['sea'];

const COLUMN_WIDTH = Math.sqrt(3) / 2;
/** In the open sea the fleets begin so far apart, and close at an angle. */
const OPENING_RANGE = 8;
const BETWEEN_COLUMNS = 2;

const middleOf = ({ columns, rows }: Pick<Sea, 'columns' | 'rows'>): Point => centreOf(hexIn(columns >> 1, rows >> 1));

/** A point so many hexes east and north of the middle of the sea. */
export function pointOn(sea: Pick<Sea, 'columns' | 'rows'>, [east, north]: readonly [number, number]): Point {
  const [x, y] = middleOf(sea);
  return [x + east, y - north];
}

const sizeOf = ({ width, height }: Pick<Waters, 'width' | 'height'>): Pick<Sea, 'columns' | 'rows'> => ({
  columns: Math.round(width / COLUMN_WIDTH),
  rows: height,
});

/** The range between two leaders as hexes are counted, which may be more than a ruler makes it. */
export function hexesApart(waters: Waters, from: Station, to: Station): number {
  const hexOf = (station: Station): Hex => hexAt(pointOn(sizeOf(waters), offsetOf(station)));
  return distance(hexOf(from), hexOf(to));
}

function seaFor(waters: Pick<Waters, 'width' | 'height' | 'land'>): Sea {
  const size = sizeOf(waters);
  const discs = waters.land.map((disc) => ({ ...disc, centre: pointOn(size, offsetOf(disc)) }));
  const found = { land: [] as Hex[], shoal: [] as Hex[] };
  for (let column = 0; column < size.columns; column++)
    for (let row = 0; row < size.rows; row++) {
      const [x, y] = centreOf(hexIn(column, row));
      const over = discs.filter(({ centre, radius }) => Math.hypot(x - centre[0], y - centre[1]) <= radius);
      if (over[0]) found[over.some(({ kind }) => kind === 'land') ? 'land' : 'shoal'].push(hexIn(column, row));
    }
  return { ...size, land: found.land, shoals: found.shoal };
}

/** The fact that lays out the sea, and each division in line ahead: as a scenario has them, or else in open water. */
export function layingOut(
  ships: readonly (Pick<Joining, 'side' | 'squadron'> & { id?: string })[],
  terms?: ScenarioTerms,
): PlotFact {
  const listed = ships.map(({ id, side = '', squadron = '' }, index) => ({
    id: id ?? `s${index + 1}`,
    side,
    squadron,
  }));
  const sides = Array.from(groupBy(listed, ({ side }) => side).values(), (own) => [
    ...groupBy(own, ({ squadron }) => squadron).values(),
  ]);
  const longest = Math.max(1, ...sides.flat().map(({ length }) => length));
  const widest = Math.max(1, ...sides.map(({ length }) => length));
  const across = Math.min(80, 22 + 2 * Math.max(longest, widest * BETWEEN_COLUMNS));
  const sea = seaFor(terms?.sea ?? { width: across, height: across, land: [] });
  const places: Record<string, Place> = {};
  for (const [index, divisions] of sides.entries())
    for (const [column, line] of divisions.entries()) {
      const station = terms?.sides
        .find(({ name }) => name === line[0]?.side)
        ?.stations.find(({ division }) => division === line[0]?.squadron);
      // The first side comes up from the south-west, and the rest are spaced round the compass from it.
      const bearing = 225 + (360 * index) / sides.length;
      const open = { bearing, range: OPENING_RANGE / 2 + column * BETWEEN_COLUMNS, heading: bearing + 135 };
      const { heading, ...from } = station ?? open;
      const leader = { ...hexAt(pointOn(sea, offsetOf(from))), facing: Math.round(heading / 60) % 6 };
      for (const [place, { id }] of line.entries()) places[id] = ahead(leader, -place);
    }
  return { act: 'plot', args: { ...sea, land: [...sea.land], shoals: [...sea.shoals], places } };
}

/** The same battle on the plot. Its game is the one that `withPlot` names. */
export function onThePlot(setup: Setup<Fact>): Setup<Fact> {
  const { facts = [], ships } = setup;
  const terms = v.safeParse(TermsSchema, (facts as Fact[]).find((fact) => isAct(fact, 'scenario'))?.args?.terms);
  return { ...setup, facts: [...facts, layingOut(ships, terms.success ? terms.output : undefined)] };
}
