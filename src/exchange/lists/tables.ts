import { fold } from '../../ships/library/ship-class';
import { guessMapping } from './columns';
import { namesShips, type Mapping } from './fields';
import { headingField, isUnit } from './headings';
import { MAX_SHEETS, UnreadableList } from './limits';
import { withoutLinks } from './markup';
import { filled, tidy, type Row, type Sheet } from './sheet';

/** Rows under one set of headings. A sheet can hold several, one below another. */
export interface Table {
  sheet: Sheet;
  /** What stands above a sheet's first headings, such as a title. */
  above: Row[];
  /** Null if there are no headings. */
  headingRow: number | null;
  headings: string[];
  mapping: Mapping;
  rows: Row[];
}

const ROWS_SEARCHED = 100;

const hasNumber = (row: Row): boolean => row.cells.some((cell) => /^\s*\d[\d.,]*\s*$/.test(cell));
const recognised = (row: Row): number => new Set(filled(row).map(headingField).filter(Boolean)).size;

export const isComment = (row: Row): boolean => /^\s*(#(?!\d+\s*$)|\/\/|```|--+ \w|; )/.test(filled(row)[0] ?? '');

const FORMATION =
  /\b(squadrons?|divisions?|flotillas?|fleet|navy|force|group|geschwader|ships|battleships|(battle)?cruisers|destroyers|boats)\b/;
const DITTO = /^\s*(["”〃]|''|ditto|do\.)\s*$/i;

export const soundsLikeSquadron = (cell: string): boolean =>
  FORMATION.test(fold(cell.slice(0, 200))) || tidy(cell).endsWith(':');

/** The headings are the first row that has more of the usual names than any before the ships begin. */
function findHeadings(rows: Row[]): number {
  let best = { at: -1, score: 0 };
  for (const [at, row] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const count = recognised(row);
    const followsNames = best.score > 1 && count === 0 && filled(row).length > 1 && startsAgain(rows[best.at] as Row);
    if ((followsNames || (best.score > 2 && hasNumber(row))) && !isComment(row)) break;
    const namesOnly = count === 1 && row.cells.some((cell) => headingField(cell) === 'name');
    const score = count > 1 || namesOnly ? count - (isComment(row) ? 0.5 : 0) : 0;
    if (score > best.score) best = { at, score };
  }
  return best.at < 0 ? findUnknownHeadings(rows) : best.at;
}

/** Headings that Plimsoll does not know are still a full row of words over columns of figures. */
function findUnknownHeadings(rows: Row[]): number {
  const at = rows.findIndex((row) => filled(row).length > 1 && !isComment(row));
  const [row, below] = [rows[at], rows[at + 1]];
  if (!row || !below || row.cells.some((cell) => /\d/.test(cell))) return -1;
  const overNumber = row.cells.some((cell, column) => /\p{L}/u.test(cell) && /^\s*\d/.test(below.cells[column] ?? ''));
  const unheaded = (column: number): boolean => !/\p{L}/u.test(row.cells[column] ?? '');
  return overNumber && !below.cells.some((cell, column) => column > 0 && /\d/.test(cell) && unheaded(column)) ? at : -1;
}

/** Headings in two rows, such as "Main guns" merged over "No." and "Calibre", or "Belt" over "mm". */
function stack(upper: string[], lower: string[]): string[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [above, below] = [tidy(upper[column] ?? ''), tidy(lower[column] ?? '')];
    group = above || group;
    if (!/[\p{L}#"']/u.test(below) || above === below) return above;
    if (isUnit(below)) return `${above} ${below}`.trim();
    return headingField(`${group} ${below}`) ? `${group} ${below}`.trim() : below;
  });
}

const usefulness = (headings: string[]): number => guessMapping(headings).filter(Boolean).length;

function readHeadings(rows: Row[], at: number): { headings: string[]; top: number; firstShip: number } {
  const [above, row, below] = [rows[at - 1], rows[at], rows[at + 1]];
  let headings = (row?.cells ?? []).map(tidy);
  let top = at;
  if (above && !isComment(above) && !hasNumber(above)) {
    const stacked = stack(above.cells, headings);
    if (usefulness(stacked) >= usefulness(headings))
      headings = stacked.map((text, column) => (headingField(text) ? text : (headings[column] ?? '')));
    if (headings.some((text, column) => text !== tidy(row?.cells[column] ?? ''))) top--;
  }
  if (below && !below.cells.some((cell) => /\d/.test(cell)) && !isComment(below)) {
    const stacked = stack(headings, below.cells);
    const name = below.cells[guessMapping(headings).indexOf('name')] ?? '';
    const isShip = /\p{L}/u.test(name) && !headingField(name) && !/^\W*units?\W*$/i.test(name);
    const addsHeadings = filled(below).length > 1 && recognised(below) > 0;
    if (!isShip && (below.cells.some(isUnit) || addsHeadings || usefulness(stacked) > usefulness(headings)))
      return {
        headings: stacked.map((text, column) => (headingField(text) ? text : headings[column] || text)),
        top,
        firstShip: at + 2,
      };
  }
  return { headings, top, firstShip: at + 1 };
}

const startsAgain = (row: Row): boolean =>
  !hasNumber(row) &&
  !isComment(row) &&
  filled(row)
    .slice(0, 3)
    .some((cell) => namesShips([headingField(cell) ?? null])) &&
  recognised(row) > 1;

export function findTables(sheet: Sheet): Table[] {
  const { rows } = sheet;
  let at = findHeadings(rows);
  if (at < 0) {
    const headings = Array.from({ length: Math.max(0, ...rows.map((row) => row.cells.length)) }, () => '');
    return rows.length ? [withMapping({ sheet, above: [], headingRow: null, headings, rows })] : [];
  }

  const tables: Omit<Table, 'mapping'>[] = [];
  for (let first = true; at < rows.length; first = false) {
    // Above later headings are the last table's ships, which are no part of them.
    const { headings, top, firstShip } = first ? readHeadings(rows, at) : readHeadings(rows.slice(at, at + 2), 0);
    const start = first ? firstShip : at + firstShip;
    let end = start;
    while (end < rows.length && !startsAgain(rows[end] as Row)) end++;

    const last = tables.at(-1);
    if (last?.headings.join().toLowerCase() === headings.join().toLowerCase())
      last.rows.push(...rows.slice(start, end));
    else
      tables.push({
        sheet,
        above: first ? rows.slice(0, top) : [],
        headingRow: rows[at]?.number ?? null,
        headings,
        rows: rows.slice(start, end),
      });
    if (tables.length > MAX_SHEETS)
      throw new UnreadableList(
        `This list has more than ${MAX_SHEETS} sets of headings, which is the limit. Split it up.`,
      );
    at = end;
  }
  return tables.map(withFirstSquadron).map(withMapping);
}

/** Where each squadron has its name and then its own headings, the first name stands above the table. */
function withFirstSquadron(table: Omit<Table, 'mapping'>): Omit<Table, 'mapping'> {
  const namesSquadron = (row: Row): boolean =>
    filled(row).length === 1 && !isComment(row) && soundsLikeSquadron(filled(row).join());
  const [title, first] = [table.above.at(-1), table.rows[0]];
  if (!title || !first || !namesSquadron(title) || namesSquadron(first) || !table.rows.some(namesSquadron))
    return table;
  return { ...table, above: table.above.slice(0, -1), rows: [title, ...table.rows] };
}

function withMapping(table: Omit<Table, 'mapping'>): Table {
  // What Plimsoll exported is read letter for letter, whatever its cells look like.
  if (table.headings.map(headingField).includes('details')) return { ...table, mapping: guessMapping(table.headings) };
  let above: string[] = [];
  const rows = table.rows.map((row) => {
    above = row.cells.map((cell, column) => (DITTO.test(cell) ? (above[column] ?? cell) : withoutLinks(cell)));
    return { ...row, cells: above };
  });
  const ships = rows.filter((row) => !isComment(row));
  return { ...table, rows, mapping: guessMapping(table.headings, ships) };
}
