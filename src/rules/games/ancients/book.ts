import { constantsTable, type BookSpec, type RuleBook } from '../../tables/book';
import { bookOf, decimals, declareConstants, loose, wholes } from '../../tables/declare';
import type { Mark, TableSpec } from '../../tables/table';
import { LIST_TABLES } from './lists';

const SMALL = wholes(0, 9);

const CONSTANTS = declareConstants(
  loose('Gal', 'Combat factor of a galley', 3, 'inferred', SMALL),
  loose('Shp', 'Combat factor of a ship', 3, 'ours', SMALL),
  loose('Bt', 'Combat factor of a boat', 2, 'ours', SMALL),
  loose('flagship', 'Added for a flagship', 1, 'inferred', SMALL),
  loose('boarding', 'Added for boarding', 1, 'source', SMALL),
  loose('diekplus', 'Taken off the enemy per galley in diekplus', 1, 'source', SMALL),
  loose('diekplus depth', 'Most galleys giving diekplus support', 3, 'source', SMALL),
  loose('overlap', 'Taken off per overlapped flank', 1, 'ours', SMALL),
  loose('combat die', 'Sides of the combat die', 6, 'ours', wholes(2, 20)),
  loose('superior', 'Added by an (S) that scores less', 1, 'ours', SMALL),
  loose('inferior', 'Taken off an (I) that scores the same or less', 1, 'ours', SMALL),
  loose('destroyed', 'Destroyed when the winner scores this many times as much', 2, 'ours', decimals(1, 9)),
  loose('pip die', 'Sides of a squadron’s pip die', 6, 'ours', wholes(2, 20)),
  loose('move', 'Pips for a move', 1, 'ours', SMALL),
  loose('unhandy', 'Extra pips, except for regulars under oars', 1, 'source', SMALL),
  loose('further move', 'Extra pips per earlier move under oars', 1, 'source', SMALL),
  loose('difficult going', 'Extra pips in difficult going', 0, 'ours', SMALL),
  loose('demoralised', 'A squadron is demoralised on losing one element in', 3, 'ours', wholes(1, 9)),
  loose('beaten', 'A fleet is beaten on losing one element in', 2, 'ours', wholes(1, 9)),
  loose('most points', 'Most points in a battle', 400, 'source', wholes(50, 2000)),
  loose('usual points', 'Recommended points', 200, 'source', wholes(50, 2000)),
  loose('baggage', 'Free baggage ships per squadron', 2, 'source', SMALL),
  loose('great flagship', 'Extra points for a Gal (X) flagship', 5, 'inferred', wholes(0, 99)),
  loose('superior flagship', 'Extra points for an Illyrian (S) flagship', 2, 'source', wholes(0, 99)),
  loose('superior ships', 'Extra points for a Chinese or Indian Shp (S)', 2, 'source', wholes(0, 99)),
  loose('superior share', 'Chinese and Indian Shp that may be (S), rounded down: one in', 2, 'inferred', wholes(1, 9)),
  loose('ally share', 'Each pirate ally commands at least one element in', 4, 'source', wholes(1, 9)),
);
export type ConstantId = (typeof CONSTANTS)[number]['id'];

export const SPEC: BookSpec = { switches: [], tables: [constantsTable(CONSTANTS), ...LIST_TABLES], effects: [] };

export const { constant, listed } = bookOf<(typeof LIST_TABLES)[number] | TableSpec<'figures'>, typeof CONSTANTS>();

export const constantMark = (book: RuleBook, id: ConstantId): Mark => listed(book, 'figures', id)?.mark ?? 'ours';
