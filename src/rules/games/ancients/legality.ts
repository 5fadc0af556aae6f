import { constant, type RuleBook } from '../../tables/book';
import { plural } from '../../words';
import { costOf, flagshipCost, listNumber, offers, squadronName, sum, tally, type Fleet } from './fleet';
import { nationOf, type Nation } from './lists';

const bought = (fleet: Fleet, kind: string): number => sum(fleet.squadrons.map(({ elements }) => elements[kind] ?? 0));

const mostSuperior = (book: RuleBook, ships: number): number => Math.floor(ships / constant(book, 'superior share'));

/** What everything in a nation's list costs together, whatever the limit on a battle. */
export function largestFleet(book: RuleBook, nation: Nation): number {
  const most = (row: string): number => listNumber(book, nation, row, 'most');
  const flagships = 1 + most('subordinate');
  const plain =
    flagshipCost(book, nation, 0, false) +
    most('subordinate') * flagshipCost(book, nation, 1, false) +
    sum(nation.list.others.map(([kind]) => listNumber(book, nation, kind, 'cost') * most(kind)));
  if (!nation.upgrade) return plain;
  const upgrades =
    nation.upgrade === 'superior ships' ? mostSuperior(book, most('Irr Shp (O)') + flagships) : flagships;
  return plain + upgrades * constant(book, nation.upgrade);
}

/** Says so when a nation cannot field the largest battle. */
export function shortOfLimit(book: RuleBook, nation: Nation): string | undefined {
  const [largest, limit] = [largestFleet(book, nation), constant(book, 'most points')];
  if (largest >= limit) return undefined;
  return `The largest legal ${nation.name} fleet costs ${largest} points, so it cannot reach ${limit}.`;
}

function pointsFault(book: RuleBook, fleet: Fleet): string[] {
  const [cost, limit] = [costOf(book, fleet), constant(book, 'most points')];
  if (cost > limit) return [`It costs ${cost} points, and a battle is ${limit} at most.`];
  return cost > fleet.points ? [`It is ${plural(cost - fleet.points, 'point')} over the ${fleet.points} agreed.`] : [];
}

function commandFaults(book: RuleBook, fleet: Fleet, nation: Nation): string[] {
  const [one, many] = nation.list.allies ? ['ally', 'allies'] : ['subordinate', 'subordinates'];
  const [subordinates, most] = [fleet.squadrons.length - 1, listNumber(book, nation, 'subordinate', 'most')];
  const faults: string[] = [];
  if (subordinates === 0 && most > 0) faults.push(`The admiral needs at least one ${one}. Add a squadron.`);
  if (subordinates > most) faults.push(`It has ${plural(subordinates, one, many)}, and the list allows ${most}.`);
  if (!nation.list.allies) return faults;
  const sizes = tally(book, fleet).map(({ elements }) => elements);
  const share = Math.ceil(sum(sizes) / constant(book, 'ally share'));
  sizes.forEach((size, place) => {
    if (place > 0 && size < share)
      faults.push(
        `${squadronName(place)}: an ally must command ${share} of the ${sum(sizes)} elements, and has ${size}.`,
      );
  });
  return faults;
}

/** How many of a row of the list the fleet holds, upgraded or not. */
export const taken = (book: RuleBook, fleet: Fleet, row: string): number =>
  sum(offers(book, nationOf(fleet.nation)).map((offer) => (offer.row === row ? bought(fleet, offer.kind) : 0)));

function elementFaults(book: RuleBook, fleet: Fleet, nation: Nation): string[] {
  const faults = nation.list.others.flatMap(([row]) => {
    const [count, most] = [taken(book, fleet, row), listNumber(book, nation, row, 'most')];
    return count > most ? [`It has ${count} ${row}, and the list allows ${most}.`] : [];
  });
  if (nation.upgrade !== 'superior ships') return faults;
  const ships = taken(book, fleet, 'Irr Shp (O)') + fleet.squadrons.length;
  const superior = bought(fleet, 'Irr Shp (S)') + fleet.squadrons.filter(({ upgraded }) => upgraded).length;
  const most = mostSuperior(book, ships);
  if (superior > most) faults.push(`Of its ${ships} Shp, flagships included, ${most} may be (S). It has ${superior}.`);
  return faults;
}

/** Each reason why a fleet is not legal. None of them stops it being played. */
export function faultsOf(book: RuleBook, fleet: Fleet): string[] {
  const nation = nationOf(fleet.nation);
  return [...pointsFault(book, fleet), ...commandFaults(book, fleet, nation), ...elementFaults(book, fleet, nation)];
}
