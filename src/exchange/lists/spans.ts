import { fold } from '../../ships/library/ship-class';
import { isUnknown, plain, yearIn } from './figures';
import { headingField } from './headings';
import { filled, type Row } from './sheet';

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

const hasDigit = (row: Row): boolean => row.cells.some((cell) => /\d/.test(cell.replace(/\[\w{1,3}\]/g, '')));

/** One row of headings from two, if `lower` holds only those that stood under a spanning one. */
function joinHeadings(upper: Row, lower: Row | undefined, ship: Row | undefined): string[] | undefined {
  if (!lower || !ship || hasDigit(lower) || filled(lower).length < Math.max(2, lower.cells.length)) return undefined;
  const under = upper.cells.map((): string[] => []);
  let parent = upper.cells.length - 1;
  let known = 0;
  for (const heading of lower.cells) {
    const groups = GROUPS.filter(([, member]) => member.test(fold(heading)));
    const found = upper.cells.findIndex((cell) => groups.some(([group]) => group.test(fold(cell))));
    if (found >= 0) parent = found;
    if (groups.length) known++;
    const both = `${upper.cells[parent]} ${heading}`;
    under[parent]?.push(!headingField(heading) && headingField(both) ? both : heading);
  }
  const headings = upper.cells.flatMap((cell, column) => (under[column]?.length ? under[column] : cell));
  return known > lower.cells.length / 2 && headings.length === ship.cells.length ? headings : undefined;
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
}

/** The columns of a short row's cells, or undefined if it is no sister of the row above. */
function columnsOf(cells: string[], above: string[], headings: Headings): number[] | undefined {
  const { name, hasSpans } = headings;
  const fits = (cell: string, column: number): boolean =>
    /fate|status|notes|remarks/i.test(headings.cells[column] ?? '') ||
    isUnknown(cell) ||
    isUnknown(above[column] ?? '') ||
    shape(cell) === shape(above[column] ?? '');
  if (cells.every(fits)) return hasSpans && name === 0 ? [...cells.keys()] : undefined;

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
  return hasSpans || cells.some((cell) => shape(cell) === 'date') ? columns : undefined;
}

/** Puts the cells of such a table back under their headings. Any other rows come back as they were. */
export function restoreSpans(rows: Row[]): Row[] {
  const restored: Row[] = [];
  let headings: Headings | undefined;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as Row;
    const name = row.cells.length > 2 && !hasDigit(row) ? row.cells.slice(0, 3).map(headingField).indexOf('name') : -1;
    if (name >= 0) {
      const joined = joinHeadings(row, rows[at + 1], rows[at + 2]);
      headings = { cells: joined ?? row.cells, name, hasSpans: !!joined };
      restored.push({ ...row, cells: headings.cells });
      if (joined) at++;
    } else restored.push(headings ? asSister(row, restored.at(-1)?.cells ?? [], headings) : row);
  }
  return restored;
}

function asSister(row: Row, above: string[], headings: Headings): Row {
  const belowShip = above !== headings.cells && above.length === headings.cells.length;
  const short = row.cells.length > 1 && row.cells.length < above.length;
  const columns = belowShip && short ? columnsOf(row.cells, above, headings) : undefined;
  if (!columns) return row;
  return {
    ...row,
    cells: above.map((cell, column) => row.cells[columns.indexOf(column)] ?? cell),
    spanned: [...above.keys()].filter((column) => !columns.includes(column)),
  };
}
