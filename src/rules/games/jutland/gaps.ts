import { rowsOf, type RuleBook } from '../../tables/book';
import { markOf } from '../../tables/table';
import { rowWords } from '../../tables/wording';
import { TABLES } from './tables';

/** A cell whose figure only the book gives. */
export interface Gap {
  /** The same for as long as its row covers the same ground, wherever that row stands. */
  id: string;
  label: string;
  table: string;
  place: number;
  column: string;
  value: number | null;
}

/** The figures that nobody knows, and those that the owner has put in their place. */
export const gapsIn = (book: RuleBook): Gap[] =>
  TABLES.flatMap((spec) =>
    rowsOf(book, spec.id).flatMap((row, place) =>
      spec.columns.flatMap((column) => {
        const value = row.cells[column.id];
        const open = value === null || (typeof value === 'number' && markOf(row, column.id) === 'club');
        if (!open || column.type !== 'number' || !column.mayBeUnknown) return [];
        const label = spec.key.by === 'bands' ? `${column.title}, ${rowWords(spec, row)}` : rowWords(spec, row);
        const id = [spec.id, column.id, row.id, row.from, row.to].join();
        return [{ id, label, table: spec.id, place, column: column.id, value }];
      }),
    ),
  );
