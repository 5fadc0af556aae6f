import type { RuleBook } from '../../tables/book';
import { constant } from './book';
import { costOf, flagshipCost, listNumber, offers, squadronName, sum, tally, type Fleet } from './fleet';
import { nationOf, type ListRow, type Nation } from './lists';
import type { AncientsNote } from './words';

const bought = (fleet: Fleet, kind: string): number => sum(fleet.squadrons.map(({ elements }) => elements[kind] ?? 0));

const mostSuperior = (book: RuleBook, ships: number): number => Math.floor(ships / constant(book, 'superior share'));

/** What everything in a nation's list costs together, whatever the limit on a battle. */
export function largestFleet(book: RuleBook, nation: Nation): number {
  const most = (row: ListRow): number => listNumber(book, nation, row, 'most');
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
export function shortOfLimit(book: RuleBook, nation: Nation): AncientsNote | undefined {
  const [largest, limit] = [largestFleet(book, nation), constant(book, 'most points')];
  return largest < limit ? { code: 'short of limit', nation: nation.name, largest, limit } : undefined;
}

function pointsFault(book: RuleBook, fleet: Fleet): AncientsNote[] {
  const [cost, limit] = [costOf(book, fleet), constant(book, 'most points')];
  if (cost > limit) return [{ code: 'over limit', cost, limit }];
  return cost > fleet.points ? [{ code: 'over agreed', cost, agreed: fleet.points }] : [];
}

function commandFaults(book: RuleBook, fleet: Fleet, nation: Nation): AncientsNote[] {
  const { allies } = nation.list;
  const [subordinates, most] = [fleet.squadrons.length - 1, listNumber(book, nation, 'subordinate', 'most')];
  const faults: AncientsNote[] = [];
  if (subordinates === 0 && most > 0) faults.push({ code: 'admiral alone', allies });
  if (subordinates > most) faults.push({ code: 'too many commanders', allies, count: subordinates, most });
  if (!allies) return faults;
  const sizes = tally(book, fleet).map(({ elements }) => elements);
  const share = Math.ceil(sum(sizes) / constant(book, 'ally share'));
  sizes.forEach((size, place) => {
    if (place > 0 && size < share)
      faults.push({ code: 'small ally', squadron: squadronName(place), share, all: sum(sizes), size });
  });
  return faults;
}

/** How many of a row of the list the fleet holds, upgraded or not. */
export const taken = (book: RuleBook, fleet: Fleet, row: ListRow): number =>
  sum(offers(book, nationOf(fleet.nation)).map((offer) => (offer.row === row ? bought(fleet, offer.kind) : 0)));

function elementFaults(book: RuleBook, fleet: Fleet, nation: Nation): AncientsNote[] {
  const faults = nation.list.others.flatMap(([row]): AncientsNote[] => {
    const [count, most] = [taken(book, fleet, row), listNumber(book, nation, row, 'most')];
    return count > most ? [{ code: 'too many', kind: row, count, most }] : [];
  });
  if (nation.upgrade !== 'superior ships') return faults;
  const ships = taken(book, fleet, 'Irr Shp (O)') + fleet.squadrons.length;
  const superior = bought(fleet, 'Irr Shp (S)') + fleet.squadrons.filter(({ upgraded }) => upgraded).length;
  const most = mostSuperior(book, ships);
  if (superior > most) faults.push({ code: 'too many superior', ships, count: superior, most });
  return faults;
}

/** Each reason why a fleet is not legal. None of them stops it being played. */
export function faultsOf(book: RuleBook, fleet: Fleet): AncientsNote[] {
  const nation = nationOf(fleet.nation);
  return [...pointsFault(book, fleet), ...commandFaults(book, fleet, nation), ...elementFaults(book, fleet, nation)];
}
