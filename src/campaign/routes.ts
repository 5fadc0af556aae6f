import { groupBy } from '../rules/group-by';
import { constant } from '../rules/tables/book';
import { canSteer, headingTo, isWater, neighbours, placeName, portAt } from './chart';
import { actionAt, fleetName, hasSailed, isAnchored, isReal, picksOf, shipsOf, weatherAt } from './fleet';
import { halfOf, type CampaignState, type Unit } from './state';

/** What the mover knows. It holds the mover's own units alone, so that no objection can give the enemy away. */
export type Known = Pick<
  CampaignState,
  'chart' | 'weather' | 'terms' | 'move' | 'units' | 'looks' | 'begun' | 'shared' | 'actions'
>;

/** Why these units may not move two squares along `path`. */
export function whyNotDouble(known: Known, units: readonly Unit[], path: readonly number[] = []): string | undefined {
  const ships = shipsOf(units);
  if (ships.length === 0) return constant(known.terms.book, 'dummy') < 2 ? 'A dummy moves one square.' : undefined;
  const obsolete = ships.find((vessel) => vessel.obsolete);
  if (obsolete) return `${obsolete.ship.name} is obsolete, so one square at most.`;
  const rough = [...units.map((unit) => unit.at), ...path].some((at) => weatherAt(known, at).sea === 'rough');
  const wet = rough ? ships.find((vessel) => vessel.badSeaBoat) : undefined;
  if (wet) return `${wet.ship.name} is a bad sea boat and it is rough, so one square at most.`;
  const slowest = ships.reduce((a, b) => (b.factor < a.factor ? b : a));
  if (slowest.factor === 0) return `${slowest.ship.name} is too slow for two squares.`;
  if (slowest.factor === 1 && halfOf(known.move) === 'PM') return `${slowest.ship.name} makes two squares only in AM.`;
  return undefined;
}

function whyHeld(known: Known, units: readonly Unit[]): string | undefined {
  const [first] = units;
  if (!first) return 'Choose who is to sail.';
  if (units.some(hasSailed)) return 'It has already moved.';
  if (units.some(isReal) && actionAt(known.actions, first.at)) return 'It is in a battle that has paused.';
  if (!units.some(isReal) && portAt(known.chart, first.at)) return 'A dummy moves off only at sea.';
  if (known.begun && units.some((unit) => isReal(unit) && isAnchored([unit])))
    return 'It was at anchor when you began to look or sail.';
  return undefined;
}

function whyNoPick(known: Known, units: readonly Unit[]): string | undefined {
  const ordered = known.units.map((unit) => (units.includes(unit) ? { ...unit, order: [] } : unit));
  return picksOf(ordered, known.looks).left < 0 ? 'You have no pick left.' : undefined;
}

/** Why these units, which share a square, may not move at all. */
export const whyNotMove = (known: Known, units: readonly Unit[]): string | undefined =>
  whyHeld(known, units) ?? whyNoPick(known, units);

function whyNotPath(known: Known, units: readonly Unit[], from: number, path: readonly number[]): string | undefined {
  const { chart } = known;
  if (!units.some(isReal) && path.some((at) => portAt(chart, at))) return 'A dummy is never in a port.';
  const leaving = known.shared.includes(from) ? units.find((unit) => unit.leaving)?.leaving : undefined;
  const open = leaving && canSteer(chart, from, leaving);
  if (open && headingTo(chart, from, path[0] ?? from) !== leaving)
    return `It must leave on its last battle heading, ${leaving}.`;
  return path.length > 1 ? whyNotDouble(known, units, path) : undefined;
}

export interface Course {
  /** Each way there, as the squares entered. Those within the rules, unless there is an objection. */
  paths: number[][];
  objection?: string;
}

/** How units that share a square can get to another, or why they cannot. */
export function courseTo(known: Known, units: readonly Unit[], to: number): Course {
  const course = waysTo(known, units, to);
  const held = course.paths.length > 0 ? whyNotMove(known, units) : undefined;
  return held ? { ...course, objection: held } : course;
}

function waysTo(known: Known, units: readonly Unit[], to: number): Course {
  const { chart } = known;
  const from = units[0]?.at ?? to;
  if (!isWater(chart, to)) return { paths: [], objection: 'That is land.' };
  if (from === to) return { paths: [], objection: 'It is there already.' };
  const near = neighbours(chart, from);
  const beyond = neighbours(chart, to);
  const between = near.filter((via) => beyond.includes(via));
  const direct = near.includes(to) ? [[to]] : [];
  const doubles = between.filter((via) => isWater(chart, via)).map((via) => [via, to]);
  const paths = [...direct, ...doubles];
  const [first] = paths;
  if (!first) {
    const objection = between.length > 0 ? 'Land is in the way.' : 'That is more than two squares away.';
    return { paths: [[to]], objection };
  }
  const legal = paths.filter((path) => !whyNotPath(known, units, from, path));
  const objection = legal.length > 0 ? undefined : whyNotPath(known, units, from, first);
  return objection ? { paths, objection } : { paths: legal };
}

/** Most orders are for the next square, and then no other way there need be tried. */
function whyNotOrder(known: Known, units: readonly Unit[]): string | undefined {
  const { at = -1, order = [] } = units[0] ?? {};
  const to = order.at(-1) ?? -1;
  const plain = isWater(known.chart, to) && headingTo(known.chart, at, to) && !whyNotPath(known, units, at, [to]);
  return plain ? undefined : waysTo(known, units, to).objection;
}

/** What is against the rules in the orders that these fleets have. Picks are counted once for them all. */
export function objectionsTo(known: Known, fleets: readonly (readonly Unit[])[]): string[] {
  const noPick = whyNoPick(known, []);
  const objections = fleets.flatMap((units) => whyHeld(known, units) ?? noPick ?? whyNotOrder(known, units) ?? []);
  return [...new Set(objections)];
}

/** The units that have orders, grouped with those that sail with them. */
export function orderedFleets(units: readonly Unit[]): Unit[][] {
  const ordered = units.filter((unit) => unit.order);
  return [...groupBy(ordered, (unit) => `${unit.at} ${unit.order?.join()}`).values()];
}

export interface LapsedOrder {
  units: Unit[];
  path: readonly number[];
  words: string;
}

/** Orders that were within the rules when they were given, until a card or the weather changed. */
export function lapsedOrders(known: Known): LapsedOrder[] {
  const fleets = orderedFleets(known.units);
  const lawful = fleets.filter((units) => !units.some((unit) => unit.anyway));
  // An order given anyway may have been the one too many.
  const noPick = lawful.length === fleets.length ? whyNoPick(known, []) : undefined;
  // An order given before a look is still good after it.
  const before = { ...known, begun: false };
  return lawful.flatMap((units, index) => {
    const { at = -1, order: path = [] } = units[0] ?? {};
    const unpicked = index === lawful.length - 1 ? noPick : undefined;
    const objection = whyHeld(before, units) ?? whyNotPath(before, units, at, path) ?? unpicked;
    if (!objection) return [];
    const words = `${fleetName(units)} can no longer go to ${placeName(known.chart, path.at(-1) ?? at)}. ${objection}`;
    return { units, path, words };
  });
}

/** Every square that the units may be ordered to, with the shortest way there. */
export function reachOf(known: Known, units: readonly Unit[]): Map<number, number[]> {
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
