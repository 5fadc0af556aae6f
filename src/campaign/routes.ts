import { groupBy } from '../rules/group-by';
import { halfOf } from './calendar';
import { canSteer, headingTo, isWater, neighbours, placeName, portAt } from './chart';
import { actionAt, fleetName, hasSailed, isAnchored, isReal, picksOf, shipsOf, weatherAt } from './fleet';
import type { CampaignState, MapUnit } from './state';
import { constant } from './tables';
import type { CampaignNote } from './words';

/** What the mover knows. It holds the mover's own units alone, so that no objection can give the enemy away. */
export type Known = Pick<
  CampaignState,
  'chart' | 'weather' | 'terms' | 'move' | 'units' | 'looks' | 'begun' | 'shared' | 'actions'
>;

/** Why these units may not move two squares along `path`. */
export function whyNotDouble(
  known: Known,
  units: readonly MapUnit[],
  path: readonly number[] = [],
): CampaignNote | undefined {
  const ships = shipsOf(units);
  if (ships.length === 0) return constant(known.terms.book, 'dummy') < 2 ? { code: 'dummy too slow' } : undefined;
  const obsolete = ships.find((vessel) => vessel.obsolete);
  if (obsolete) return { code: 'obsolete', ship: obsolete.ship.name };
  const rough = [...units.map((unit) => unit.at), ...path].some((at) => weatherAt(known, at).sea === 'rough');
  const wet = rough ? ships.find((vessel) => vessel.badSeaBoat) : undefined;
  if (wet) return { code: 'bad sea boat', ship: wet.ship.name };
  const slowest = ships.reduce((a, b) => (b.factor < a.factor ? b : a));
  if (slowest.factor === 0) return { code: 'too slow', ship: slowest.ship.name };
  if (slowest.factor === 1 && halfOf(known.move) === 'PM') return { code: 'too slow in PM', ship: slowest.ship.name };
  return undefined;
}

function whyHeld(known: Known, units: readonly MapUnit[]): CampaignNote | undefined {
  const [first] = units;
  if (!first) return { code: 'nobody chosen' };
  if (units.some(hasSailed)) return { code: 'has moved' };
  if (units.some(isReal) && actionAt(known.actions, first.at)) return { code: 'in paused battle' };
  if (!units.some(isReal) && portAt(known.chart, first.at)) return { code: 'dummy stays aboard' };
  if (known.begun && units.some((unit) => isReal(unit) && isAnchored([unit]))) return { code: 'was at anchor' };
  return undefined;
}

function whyNoPick(known: Known, units: readonly MapUnit[]): CampaignNote | undefined {
  const ordered = known.units.map((unit) => (units.includes(unit) ? { ...unit, order: [] } : unit));
  return picksOf(ordered, known.looks).left < 0 ? { code: 'no pick' } : undefined;
}

/** Why these units, which share a square, may not move at all. */
export const whyNotMove = (known: Known, units: readonly MapUnit[]): CampaignNote | undefined =>
  whyHeld(known, units) ?? whyNoPick(known, units);

function whyNotPath(
  known: Known,
  units: readonly MapUnit[],
  from: number,
  path: readonly number[],
): CampaignNote | undefined {
  const { chart } = known;
  if (!units.some(isReal) && path.some((at) => portAt(chart, at))) return { code: 'dummy in port' };
  const leaving = known.shared.includes(from) ? units.find((unit) => unit.leaving)?.leaving : undefined;
  const open = leaving && canSteer(chart, from, leaving);
  if (open && headingTo(chart, from, path[0] ?? from) !== leaving) return { code: 'wrong heading', heading: leaving };
  return path.length > 1 ? whyNotDouble(known, units, path) : undefined;
}

export interface Course {
  /** Each way there, as the squares entered. Those within the rules, unless there is an objection. */
  paths: number[][];
  objection?: CampaignNote;
}

/** How units that share a square can get to another, or why they cannot. */
export function courseTo(known: Known, units: readonly MapUnit[], to: number): Course {
  const course = waysTo(known, units, to);
  const held = course.paths.length > 0 ? whyNotMove(known, units) : undefined;
  return held ? { ...course, objection: held } : course;
}

function waysTo(known: Known, units: readonly MapUnit[], to: number): Course {
  const { chart } = known;
  const from = units[0]?.at ?? to;
  if (!isWater(chart, to)) return { paths: [], objection: { code: 'land' } };
  if (from === to) return { paths: [], objection: { code: 'there already' } };
  const near = neighbours(chart, from);
  const beyond = neighbours(chart, to);
  const between = near.filter((via) => beyond.includes(via));
  const direct = near.includes(to) ? [[to]] : [];
  const doubles = between.filter((via) => isWater(chart, via)).map((via) => [via, to]);
  const paths = [...direct, ...doubles];
  const [first] = paths;
  if (!first) {
    return { paths: [[to]], objection: { code: between.length > 0 ? 'land between' : 'too far' } };
  }
  const legal = paths.filter((path) => !whyNotPath(known, units, from, path));
  const objection = legal.length > 0 ? undefined : whyNotPath(known, units, from, first);
  return objection ? { paths, objection } : { paths: legal };
}

/** Most orders are for the next square, and then no other way there need be tried. */
function whyNotOrder(known: Known, units: readonly MapUnit[]): CampaignNote | undefined {
  const { at = -1, order = [] } = units[0] ?? {};
  const to = order.at(-1) ?? -1;
  const plain = isWater(known.chart, to) && headingTo(known.chart, at, to) && !whyNotPath(known, units, at, [to]);
  return plain ? undefined : waysTo(known, units, to).objection;
}

/** What is against the rules in the orders that these fleets have. Picks are counted once for them all. */
export function objectionsTo(known: Known, fleets: readonly (readonly MapUnit[])[]): CampaignNote[] {
  const noPick = whyNoPick(known, []);
  const objections = fleets.flatMap((units) => whyHeld(known, units) ?? noPick ?? whyNotOrder(known, units) ?? []);
  return [...new Map(objections.map((objection) => [JSON.stringify(objection), objection])).values()];
}

/** The units that have orders, grouped with those that sail with them. */
export function orderedFleets(units: readonly MapUnit[]): MapUnit[][] {
  const ordered = units.filter((unit) => unit.order);
  return [...groupBy(ordered, (unit) => `${unit.at} ${unit.order?.join()}`).values()];
}

export interface LapsedOrder {
  units: MapUnit[];
  path: readonly number[];
  objection: CampaignNote;
}

/** Orders that were within the rules when they were given, until a card or the weather changed. */
export function lapsedOrders(known: Known): LapsedOrder[] {
  const fleets = orderedFleets(known.units);
  const lawful = fleets.filter((units) => !units.some((unit) => unit.anyway));
  // An order given anyway may have been the one too many.
  const noPick = lawful.length === fleets.length ? whyNoPick(known, []) : undefined;
  // An order given before a look is still good after it.
  const before = { ...known, begun: false };
  return lawful.flatMap((units, index): LapsedOrder | [] => {
    const { at = -1, order: path = [] } = units[0] ?? {};
    const unpicked = index === lawful.length - 1 ? noPick : undefined;
    const why = whyHeld(before, units) ?? whyNotPath(before, units, at, path) ?? unpicked;
    if (!why) return [];
    const place = placeName(known.chart, path.at(-1) ?? at);
    return { units, path, objection: { code: 'lapsed', fleet: fleetName(units), place, why } };
  });
}

/** Every square that the units may be ordered to, with the shortest way there. */
export function reachOf(known: Known, units: readonly MapUnit[]): Map<number, number[]> {
  const reach = new Map<number, number[]>();
  const [first] = units;
  if (!first || whyNotMove(known, units)) return reach;
  const near = neighbours(known.chart, first.at);
  for (const to of new Set([...near, ...near.flatMap((at) => neighbours(known.chart, at))])) {
    const { paths, objection } = waysTo(known, units, to);
    if (!objection && paths[0]) reach.set(to, paths[0]);
  }
  return reach;
}
