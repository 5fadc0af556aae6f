import { columnLetter } from '../../rules/column-letter';
import { fold } from '../../ships/library/ship-class';
import { UnreadableList } from './limits';
import { isUnknown } from './quantities';
import type { RowReader } from './row-reader';
import { filled, listed, quoted, type Row } from './sheet';
import { isComment, soundsLikeSquadron, type Table } from './tables';

const TOTAL =
  /^((grand|sub|fleet) ?)?(totals?|sum|average|summe|gesamt|totale|toplam|razem|итого|всего|общо|συνολο|合計|合计)( \d+( ships)?)?$/;

/** Rules, comments and the like. */
export function isBlank(row: Row, table: Table): boolean {
  if (row.cells[table.mapping.indexOf('details')]?.startsWith('{')) return false;
  return isComment(row) || row.cells.every((cell) => /^[\s\-=_:*+|]*$/.test(cell));
}

/** Lists have more in them than ships. `squadron` is a line that names the ships below it. */
export function kindOfRow(reader: RowReader, table: Table): 'ship' | 'squadron' | 'other' {
  if (reader.cell('details')) return 'ship';
  const [first = '', ...others] = filled(reader.row);
  const gist = (cell: string): string => fold(cell.slice(0, 200));
  if (TOTAL.test(gist(first)) || TOTAL.test(gist(reader.cell('name')))) {
    reader.warn(null, 'This row looks like a total, so it is left out.');
    return 'other';
  }
  if (others.length || table.mapping.filter(Boolean).length < 2 || isUnknown(first)) return 'ship';

  if (/: \S/.test(first)) {
    reader.warn(null, `${quoted(first)} looks like a note, so it is left out.`);
    return 'other';
  }
  const labels = { ship: 'A ship', squadron: 'A heading for the ships below' };
  const likely = soundsLikeSquadron(first) ? 'squadron' : 'ship';
  if (!reader.cell('name').trim()) return likely;
  return reader.ask(`alone/${likely}`, 'name', 'stands alone in its row. What are rows like this?', labels, likely);
}

/** Warns of a row whose cells may have slipped into the wrong columns. */
export function checkShape(reader: RowReader, table: Table): void {
  const { cells, unclosedQuote, spanned } = reader.row;
  const width = table.headings.length;
  const lastUsed = table.mapping.findLastIndex(Boolean);
  if (unclosedQuote) reader.warn(null, 'A quotation mark is opened and not closed. Check this row’s figures.');
  else if (spanned) {
    const shared = listed(spanned.map((column) => table.headings[column] || columnLetter(column)));
    reader.warn(null, `This row is short, so she is read as a sister of the ship above, with the same ${shared}.`);
  } else if (!table.sheet.separator || table.headingRow === null) return;
  else if (cells.slice(width).some((cell) => cell.trim()))
    reader.warn(
      null,
      `This row has ${cells.length} cells for ${width} headings. Check that its figures are in the right columns.`,
    );
  else if (cells.length <= lastUsed && cells.length > 1)
    reader.warn(
      null,
      `This row has only ${cells.length} cells for ${width} headings. Check that its figures are in the right columns.`,
    );
}

/** A file that stops inside a quotation, or short of the width that all its other rows have, has lost its end. */
export function refuseCutOff(table: Table): void {
  const last = table.rows.at(-1);
  if (
    !table.sheet.endsAbruptly ||
    !last ||
    last.number !== table.sheet.rows.at(-1)?.number ||
    table.headingRow === null ||
    isComment(last)
  )
    return;
  const others = table.rows.slice(0, -1).filter((row) => !isBlank(row, table));
  const width = table.headings.length;
  const exported = table.mapping.includes('details');
  const regular = (exported || others.length > 2) && others.every((row) => row.cells.length >= width);
  const isNote = last.cells.length === 1 && /: \S/.test(last.cells[0] ?? '');
  if (last.unclosedQuote || (regular && last.cells.length < width && !isNote))
    throw new UnreadableList(
      `This file looks cut off: it ends part-way through row ${last.number}. Get a whole copy, or finish or delete that row.`,
    );
}
