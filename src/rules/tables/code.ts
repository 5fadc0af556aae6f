import { completed, rowsOf, type BookSpec, type RuleBook } from './book';
import { DECK } from './cards';
import { plainCell } from './compare';
import { rowForBand, rowForCard, rowForRoll, type Row, type TableSpec } from './table';

const FLAGS = (
  'Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike ' +
  'November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu'
).split(' ');

/** What a table gives for each roll, card, band or name, however its rows are cut up or ordered. */
function results({ key, columns }: TableSpec, rows: readonly Row[]): unknown[] {
  const ids = columns.map(({ id }) => id).sort();
  const cells = (row: Row | undefined): string => (row ? ids.map((id) => plainCell(row.cells[id])).join() : 'gap');
  switch (key.by) {
    case 'dice':
      return Array.from({ length: key.count * key.sides }, (_, index) => cells(rowForRoll(rows, index + 1)));
    case 'cards':
      return DECK.map((card) => cells(rowForCard(rows, card)));
    case 'list':
      return rows.map((row) => `${row.id}=${cells(row)}`).sort();
    case 'bands': {
      const edges = rows.flatMap(({ from = 0, to }) => (to === undefined ? [from] : [from, to])).sort((a, b) => a - b);
      const bands = edges.map((edge) => [edge, cells(rowForBand(rows, edge))]);
      return bands.filter(([, result], index) => result !== bands[index - 1]?.[1]);
    }
  }
}

const NOT_RULES = ['name', 'mark', 'marks'];

/** For `JSON.stringify`: a custom sheet with its keys in order, and without what cannot change a result. */
const inOrder = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(
        Object.entries(value)
          .filter(([name]) => !NOT_RULES.includes(name))
          .sort(([a], [b]) => (a < b ? -1 : 1)),
      )
    : value;

/** FNV-1a. Two phones on different releases must agree, so neither this nor what it is fed may change. */
function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}

/** Such as "Kilo Tango 472", to call across a table. Books that play alike have the same one. */
export function bookCode(spec: BookSpec, given: RuleBook): string {
  const book = completed(spec, given);
  const switches = spec.switches.flatMap(({ id }) => (book.switches[id] ? [id] : [])).sort();
  const played = (table: TableSpec): unknown[] => results(table, rowsOf(book, table.id));
  const tables = Object.fromEntries(
    spec.tables
      .filter((table) => !table.added || played(table).join() !== results(table, table.rows).join())
      .map((table) => [table.id, played(table)]),
  );
  const sum = hash(JSON.stringify([switches, Object.entries(tables).sort(), book.definition], inOrder));
  const [first, second] = [sum % 26, Math.floor(sum / 26) % 26];
  return `${FLAGS[first]} ${FLAGS[second]} ${100 + (Math.floor(sum / 676) % 900)}`;
}
