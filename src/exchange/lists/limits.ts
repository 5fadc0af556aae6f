const MB = 1024 * 1024;

export const MAX_BYTES = 5 * MB;
/** Sisters named in one cell count one each. */
export const MAX_SHIPS = 5000;
/** What a workbook may unpack to. */
export const MAX_UNPACKED_BYTES = 40 * MB;
/** Rows with anything in them, comments and headings included. */
export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 250;
export const MAX_CELLS = 2_000_000;
export const MAX_SHEETS = 100;
/** Longer cells are not searched for a figure or a heading. */
export const MAX_QUANTITY_LENGTH = 300;

/** A list that cannot be read at all. The message names the cause and the way out, in one line. */
export class UnreadableList extends Error {}

export const emptyList = (): UnreadableList =>
  new UnreadableList('This list is empty. It needs a row of headings and a row for each ship.');

export const tooManyShips = (): UnreadableList =>
  new UnreadableList('This list has more than 5,000 ships, which is the limit. Split it into shorter lists.');

export const tooManyRows = (): UnreadableList =>
  new UnreadableList('This list has too many rows: the limit is 5,000 ships. Split it into shorter lists.');

export const tooManyColumns = (): UnreadableList =>
  new UnreadableList(
    `This list has more than ${MAX_COLUMNS} columns, which is the limit. Delete those you do not need.`,
  );

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new UnreadableList('This list is larger than 5 MB, which is the limit. Split it into shorter lists.');
}
