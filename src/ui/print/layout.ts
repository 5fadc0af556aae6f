import type { Grid, Marked, PaperRecord } from './record';

export interface TitledGrid {
  title: string;
  grid: Grid;
}

/** The grids in two columns of about the same height. One that straddles them is cut, and headed again. */
export function inTwoColumns(grids: readonly TitledGrid[]): TitledGrid[][] {
  const columns: [TitledGrid[], TitledGrid[]] = [[], []];
  let room = Math.ceil(grids.reduce((lines, { grid }) => lines + 1 + grid.rows.length, 1) / 2);
  for (const { title, grid } of grids) {
    const { rows } = grid;
    const fits = room - 1;
    // A cut that strands a row or so saves no more than its new heading costs.
    const cut = fits >= rows.length - 1 && room > 0 ? rows.length : fits < 2 ? 0 : fits;
    if (cut > 0) columns[0].push({ title, grid: { ...grid, rows: rows.slice(0, cut) } });
    if (cut < rows.length) columns[1].push({ title, grid: { ...grid, rows: rows.slice(cut) } });
    room -= 1 + rows.length;
  }
  return columns.filter((column) => column.length > 0);
}

const MOST_IN_A_ROW = 4;

/** What outlasts a turn, which is all that a row has room for. */
export const lasting = ({ sections }: PaperRecord): Marked[] =>
  sections.flatMap((section) => ('fields' in section ? section.fields : [])).filter(({ passing }) => !passing);

/** With no boxes to count off, no table and little else, a record needs only a row. */
export const fitsInARow = (record: PaperRecord): boolean =>
  record.tracks.every(({ max }) => max <= 1) &&
  record.sections.every((section) => 'fields' in section) &&
  record.ratings.length + lasting(record).length <= MOST_IN_A_ROW;
