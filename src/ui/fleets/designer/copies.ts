import { shipOf, type ShipClass } from '../../../ships/library';
import { numberNamesakes, unnumbered } from '../../../ships/naming';
import { withNotes, type Ship } from '../../../ships/ship';
import { same } from '../../../store/three-way';
import { namesOf, type Member } from '../shared/words';
import type { Work } from './drafts';
import { lineageOf, refit } from './lineage';

/** Whether they differ in nothing but name and notes. */
export const alike = (a: Ship, b: Ship): boolean => same({ ...a, name: '', notes: '' }, { ...b, name: '', notes: '' });

const namedAfter = (ship: Ship, design: Ship): boolean => [ship.name, unnumbered(ship.name)].includes(design.name);

/**
 * The ships that were made from a design, which an edit has left behind. A ship does not record where she came from, so
 * they are those with its figures, or with its name and class. One that is just as the library has her is the library's.
 */
export function copiesIn(
  ships: readonly Member[],
  { base, ship: edited }: Work,
  library: readonly ShipClass[],
): Member[] {
  const isLibrarys = (ship: Ship, name = unnumbered(ship.name)): boolean =>
    library.some((each) => each.names.includes(name) && alike(shipOf(each, name), ship));
  return ships.filter(({ ship }) => {
    const [named, built] = [namedAfter(ship, base), alike(ship, base)];
    const related = built || (named && ship.className === base.className && ship.nation === base.nation);
    if (!related || (alike(ship, edited) && (!named || edited.name === base.name))) return false;
    return (named && built) || !isLibrarys(ship);
  });
}

/** The line with these copies brought up to the design. They keep their damage and notes, and sisters keep their names. */
export function withCopiesUpdated(ships: readonly Member[], copies: readonly Member[], work: Work): Member[] {
  const { base, ship: edited } = work;
  const known = new Set(base.mounts.map(({ name }) => name));
  const updated = copies.map((copy) => {
    const name = edited.name !== base.name && namedAfter(copy.ship, base) ? edited.name : copy.ship.name;
    // A copy of an earlier version may have mounts that this edit never saw.
    const lineage = [...lineageOf(copy.ship).filter(([was]) => !known.has(was)), ...work.lineage];
    return refit(copy, withNotes({ ...edited, name }, copy.ship.notes), lineage);
  });
  const named = numberNamesakes(updated, namesOf(ships.filter((each) => !copies.includes(each))));
  return ships.map((each) => named[copies.indexOf(each)] ?? each);
}
