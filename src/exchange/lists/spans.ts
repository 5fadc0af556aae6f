import { fold } from '../../ships/library/ship-class';
import { headingField } from './headings';
import { isUnknown, plain, yearIn } from './quantities';
import type { Row, Sheet } from './sheet';

// A table copied from a web page loses the cells that spanned several rows or columns, and the rest slide left.

/** Headings that span several columns, and the headings found beneath each. */
const GROUPS: [group: RegExp, member: RegExp][] = [
  [/service|history|career|construction|dates/, /laid|launch|commission|complet|ordered|acquired|fate|status|builder/],
  [/armament|guns|weapons/, /main|primary|secondary|tertiary|torpedo|guns/],
  [/armou?r|protection/, /belt|deck|turret|barbette|side/],
  [/dimensions|size/, /length|beam|draught|draft/],
  [/propulsion|machinery|performance/, /speed|power|engines|shafts|range/],
  [/displacement|tonnage/, /normal|standard|full|deep/],
];
const MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d/;

const hasDigit = (cells: string[]): boolean => cells.some((cell) => /\d/.test(cell.replace(/\[\w{1,3}\]/g, '')));

const unpadded = (cells: string[]): string[] => cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);

/** One row of headings from two, if `lower` holds only those that stood under a spanning one. */
function joinHeadings(upper: string[], lower: string[], ship: string[]): string[] | undefined {
  if (lower.length < 2 || hasDigit(lower) || lower.some((cell) => !cell.trim())) return undefined;
  const under = upper.map((): string[] => []);
  let parent = upper.length - 1;
  let known = 0;
  for (const heading of lower) {
    const groups = GROUPS.filter(([, member]) => member.test(fold(heading)));
    const found = upper.findIndex((cell) => groups.some(([group]) => group.test(fold(cell))));
    if (found >= 0) parent = found;
    if (groups.length) known++;
    const both = `${upper[parent]} ${heading}`;
    under[parent]?.push(!headingField(heading) && headingField(both) ? both : heading);
  }
  const headings = upper.flatMap((cell, column) => (under[column]?.length ? under[column] : cell));
  return known > lower.length / 2 && [ship.length, unpadded(ship).length].includes(headings.length)
    ? headings
    : undefined;
}

/** Enough of what a cell looks like to tell which column it came from. */
function shape(cell: string): string {
  const text = plain(cell.slice(0, 200));
  if (/^\p{L}/u.test(text) && !MONTH.test(text)) return 'words';
  if (/\d ?[x×] ?\d/.test(text)) return 'guns';
  const unit = /\d ?(?:long |metric )?(t|tons?|tonnes?|kn|knots|in|mm|ft|m)\b/.exec(text)?.[1];
  if (unit) return unit.charAt(0);
  return yearIn(text) ? 'date' : `${text.replace(/[.,]\d\d?\b|\D/g, '').length > 2 ? 'large' : 'small'} number`;
}

interface Headings {
  cells: string[];
  name: number;
  /** Whether they came in two rows, which shows that the table is from a web page. */
  hasSpans: boolean;
  /** Whether a spreadsheet has since made every row as wide as the widest. */
  padded: boolean;
}

/** The columns of a short row's cells, or undefined if it is no sister of the row above. */
function columnsOf(cells: string[], above: string[], headings: Headings): number[] | undefined {
  const { name, hasSpans } = headings;
  const fits = (cell: string, column: number): boolean =>
    /fate|status|notes|remarks/i.test(headings.cells[column] ?? '') ||
    isUnknown(cell) ||
    isUnknown(above[column] ?? '') ||
    shape(cell) === shape(above[column] ?? '');
  if (cells.every(fits)) return hasSpans && name === 0 && !headings.padded ? [...cells.keys()] : undefined;

  const columns = cells.map((_, at) => (at ? above.length - cells.length + at : name));
  const fromTheRight = [...columns];
  let column = above.length;
  for (let at = cells.length - 1; at > 0; at--) {
    do column--;
    while (column > name && !fits(cells[at] ?? '', column));
    if (column <= name) return hasSpans && (fromTheRight[1] ?? 0) > name ? fromTheRight : undefined;
    columns[at] = column;
  }
  // Sisters differ in their dates. Any other short row may just have lost a cell.
  return hasSpans || (cells.length > 2 && cells.some((cell) => shape(cell) === 'date')) ? columns : undefined;
}

/** Puts the cells of such a table back under their headings. Any other rows come back as they were. */
export function restoreSpans(sheet: Sheet): Sheet {
  const rows: Row[] = [];
  const cellsAt = (at: number): string[] => sheet.rows[at]?.cells ?? [];
  let headings: Headings | undefined;
  for (let at = 0; at < sheet.rows.length; at++) {
    const row = sheet.rows[at] as Row;
    const name =
      row.cells.length > 2 && !hasDigit(row.cells) ? row.cells.slice(0, 3).map(headingField).indexOf('name') : -1;
    if (name < 0) {
      rows.push(headings ? asSister(row, rows.at(-1)?.cells ?? [], headings) : row);
      continue;
    }
    const upper = unpadded(row.cells);
    const joined = joinHeadings(upper, unpadded(cellsAt(at + 1)), cellsAt(at + 2));
    const cells = joined ?? row.cells;
    const padded = !!joined && upper.length < row.cells.length;
    // A browser copies a table with tabs between its cells.
    headings = joined || sheet.separator === '\t' ? { cells, name, hasSpans: !!joined, padded } : undefined;
    rows.push({ ...row, cells });
    if (joined) at++;
  }
  return { ...sheet, rows };
}

function asSister(row: Row, whole: string[], headings: Headings): Row {
  const above = headings.padded ? whole.slice(0, headings.cells.length) : whole;
  const own = headings.padded ? unpadded(row.cells) : row.cells;
  const belowShip = whole !== headings.cells && above.length === headings.cells.length;
  const columns =
    belowShip && own.length > 1 && own.length < above.length ? columnsOf(own, above, headings) : undefined;
  if (!columns) return row;
  return {
    ...row,
    cells: above.map((cell, column) => own[columns.indexOf(column)] ?? cell),
    spanned: [...above.keys()].filter((column) => !columns.includes(column)),
  };
}
