export interface Row {
  /** As a spreadsheet numbers it, from 1. Blank rows are left out but counted. */
  number: number;
  cells: string[];
  unclosedQuote?: boolean;
  hidden?: boolean;
  /** The columns that hold a formula whose result the workbook does not store. */
  unworked?: number[];
  /** The columns filled in from the row above, whose cells spanned both. */
  spanned?: number[];
}

/** The cells of a text file or of one worksheet, not yet understood. */
export interface Sheet {
  name: string;
  rows: Row[];
  hidden?: boolean;
  /** Text only: what stood between the cells. */
  separator?: string;
  /** A text file whose last line has no line break, as when it is cut off. */
  endsAbruptly?: boolean;
}

/** On one line, without the invisible characters that come with text copied from a web page. */
export const tidy = (cell: string): string =>
  cell
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** A cell as a message shows it. */
export function quoted(cell: string): string {
  const text = tidy(cell);
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

export const filled = (row: Row): string[] => row.cells.filter((cell) => cell.trim());

/** Such as "2, 5 and 9". A long list ends with a count of the rest. */
export function listed(items: readonly (string | number)[], most = 20): string {
  const rest = items.length > most ? [`${items.length - most} more`] : [];
  return new Intl.ListFormat('en-GB').format([...items.slice(0, most).map(String), ...rest]);
}

/** Such as "row 3" or "rows 3 and 7". */
export const rowsNamed = (rows: readonly Row[]): string =>
  `row${rows.length > 1 ? 's' : ''} ${listed(rows.map(({ number }) => number))}`;
