import { listOf } from '../words';
import { rowsOf, type BookSpec, type RuleBook } from './book';
import { DECK, JOKER } from './cards';
import { MAX_ROWS, type Cell, type Column, type EffectSpec, type Limits, type Row, type TableSpec } from './table';
import { bandWords, cardsWords, facesWords, rowWords, type Bands } from './wording';

/** Stands for a row's faces, cards or band, where a column's id is expected. */
export const KEY = '#key';

/** Why a table cannot be played, and where. */
export interface Problem {
  table: string;
  /** The row's place. Absent when the fault is the whole table's. */
  row?: number;
  /** A column's id, or `KEY`. */
  column?: string;
  /** Fit to show at the cell. */
  message: string;
  /** Names the table, row and column, for showing the message anywhere else. */
  place: string;
}

type Fault = Pick<Problem, 'row' | 'column' | 'message'>;

const atKey = (row: number | undefined, message: string): Fault => ({ row, column: KEY, message });

/** A number column's limits, as a list's row may narrow them. */
export function limitsOf({ key }: TableSpec, row: Row, column: Limits): Limits {
  const own = key.by === 'list' ? key.rows[row.id ?? ''] : undefined;
  return { min: own?.min ?? column.min, max: own?.max ?? column.max, decimal: own?.decimal ?? column.decimal };
}

export const numberWanted = ({ min, max, decimal }: Limits): string =>
  `Enter a ${decimal ? '' : 'whole '}number from ${min} to ${max.toLocaleString('en-GB')}.`;

function numberFault(value: unknown, limits: Limits): string | undefined {
  const { min, max, decimal } = limits;
  const wanted = numberWanted(limits);
  if (typeof value === 'string' && value.trim()) return `“${value}” will not do. ${wanted}`;
  if (typeof value !== 'number' || Number.isNaN(value)) return `This is blank. ${wanted}`;
  if (value < min || value > max) return `${value} is too ${value < min ? 'low' : 'high'}. ${wanted}`;
  return decimal || Number.isInteger(value) ? undefined : `${value} is not whole. ${wanted}`;
}

function effectsFault(cell: Cell | undefined, effects: readonly EffectSpec[]): string | undefined {
  if (cell === undefined) return undefined;
  if (!Array.isArray(cell)) return 'This should be a list of effects. Add one to replace it.';
  for (const effect of cell) {
    const known = effects.find((item) => item.do === effect.do);
    if (!known) return `This game has no effect called “${effect.do}”. Remove it.`;
    const fault = known.by && numberFault(effect.by, known.by);
    if (fault) return `${known.label}: ${fault}`;
  }
  return undefined;
}

function cellFault(spec: TableSpec, row: Row, column: Column, effects: readonly EffectSpec[]): string | undefined {
  const cell = row.cells[column.id];
  switch (column.type) {
    case 'number':
      return cell === null && column.mayBeUnknown ? undefined : numberFault(cell, limitsOf(spec, row, column));
    case 'text':
      return cell === undefined || typeof cell === 'string' ? undefined : 'This should be words. Type over it.';
    case 'choice':
      return column.options.some((option) => option === cell) ? undefined : `Pick one of ${listOf(column.options)}.`;
    case 'effects':
      return effectsFault(cell, effects);
  }
}

/** A row's part of a number line, from `start` up to but not including `end`. */
interface Span {
  row: number;
  start: number;
  end: number;
}

/** Gaps and overlaps, each reported at the rows on both sides of it. */
function coverFaults(spans: Span[], start: number, end: number, say: (start: number, end: number) => string): Fault[] {
  const faults: Fault[] = [];
  let furthest: Span | undefined;
  const report = (span: Span | undefined, message: string): void => {
    const rows = [furthest, span].flatMap((side) => (side ? [side.row] : []));
    faults.push(...(rows.length > 0 ? rows : [undefined]).map((row) => atKey(row, message)));
  };
  const gap = (from: number, to: number): string => `Gap: no row covers ${say(from, to)}. Widen a row, or add one.`;
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const reached = furthest?.end ?? start;
    if (span.start > reached) report(span, gap(reached, span.start));
    if (span.start < reached)
      report(span, `Overlap: two rows cover ${say(span.start, Math.min(reached, span.end))}. Narrow one of them.`);
    if (span.end > reached) furthest = span;
  }
  if ((furthest?.end ?? start) < end) report(undefined, gap(furthest?.end ?? start, end));
  return faults;
}

function diceFaults(rows: readonly Row[], lowest: number, highest: number): Fault[] {
  const faults: Fault[] = [];
  const spans: Span[] = [];
  rows.forEach(({ from = NaN, to = NaN }, row) => {
    if (![from, to].every((face) => Number.isInteger(face) && face >= lowest && face <= highest))
      faults.push(atKey(row, `The dice can only roll ${lowest} to ${highest}. Keep both ends within that.`));
    else if (from > to) faults.push(atKey(row, `This runs backwards, from ${from} to ${to}. Put the lower first.`));
    else spans.push({ row, start: from, end: to + 1 });
  });
  if (faults.length > 0) return faults;
  return coverFaults(spans, lowest, highest + 1, (start, end) => `a roll of ${facesWords(start, end - 1)}`);
}

function bandFaults(rows: readonly Row[], bands: Bands): Fault[] {
  const spans = rows.map(({ from = 0, to = Infinity }, row) => ({ row, start: from, end: to }));
  const faults = spans.flatMap(({ row, start, end }) => {
    if (start < 0) return [atKey(row, 'A band cannot start below 0. Enter 0 or more.')];
    return end > start
      ? []
      : [atKey(row, `This band holds nothing. Make it end ${bands.scale ? 'at or ' : ''}above ${start}.`)];
  });
  if (faults.length > 0) return faults;
  return coverFaults(spans, 0, Infinity, (start, end) =>
    start === 0 && end === Infinity ? 'every size' : bandWords(start, end, bands).replace('Under', 'under'),
  );
}

/** The cards that no row has. A deck made without a Joker does not miss it. */
export function freeCards(spec: TableSpec, rows: readonly Row[]): number[] {
  const used = new Set(rows.flatMap((row) => row.cards ?? []));
  if (!spec.rows.some((row) => row.cards?.includes(JOKER))) used.add(JOKER);
  return DECK.filter((card) => !used.has(card));
}

function cardFaults(spec: TableSpec, rows: readonly Row[]): Fault[] {
  const holders = new Map<number, number>();
  for (const row of rows) for (const card of new Set(row.cards)) holders.set(card, (holders.get(card) ?? 0) + 1);
  const faults = rows.flatMap(({ cards = [] }, row) => {
    if (cards.length === 0) return [atKey(row, 'This row has no cards. Pick some, or remove it.')];
    const twice = cards.filter((card) => holders.get(card) !== 1);
    return twice.length > 0 ? [atKey(row, `Overlap: another row also has ${cardsWords(twice)}. Keep it in one.`)] : [];
  });
  const free = freeCards(spec, rows);
  if (free.length > 0) faults.push(atKey(undefined, `Gap: no row has ${cardsWords(free)}. Every card needs a row.`));
  return faults;
}

function listFaults(rows: readonly Row[], wanted: Record<string, { label: string }>): Fault[] {
  const ids = rows.map((row) => row.id ?? '');
  const extra = ids.flatMap((id, row) => {
    if (!Object.hasOwn(wanted, id)) return [atKey(row, 'This game has no such row. Remove it.')];
    return ids.indexOf(id) < row ? [atKey(row, 'This row is here twice. Remove one.')] : [];
  });
  const missing = Object.entries(wanted).filter(([id]) => !ids.includes(id));
  return [...extra, ...missing.map(([, { label }]) => atKey(undefined, `“${label}” is missing. Add the row.`))];
}

function risingFaults({ key, columns }: TableSpec, rows: readonly Row[]): Fault[] {
  const order = key.by === 'list' ? Object.entries(key.rows) : [];
  const rising = columns.filter((column) => column.type === 'number' && column.rising);
  return rising.flatMap(({ id: column }) =>
    rows.flatMap(({ id, cells }, row) => {
      const [earlier, about] = order[order.findIndex(([other]) => other === id) - 1] ?? [];
      const [value, floor] = [cells[column], rows.find((other) => other.id === earlier)?.cells[column]];
      if (!about || typeof value !== 'number' || typeof floor !== 'number' || value > floor) return [];
      return [{ row, column, message: `Overlap: ${about.label} already goes up to ${floor}. Enter more than that.` }];
    }),
  );
}

function keyFaults(spec: TableSpec, rows: readonly Row[]): Fault[] {
  const { key } = spec;
  switch (key.by) {
    case 'dice':
      return diceFaults(rows, key.count, key.count * key.sides);
    case 'bands':
      return bandFaults(rows, key);
    case 'cards':
      return cardFaults(spec, rows);
    case 'list':
      return listFaults(rows, key.rows);
  }
}

/** Every gap, overlap and senseless value. A table with none can be played. */
export function checkTable(spec: TableSpec, rows: readonly Row[], effects: readonly EffectSpec[]): Problem[] {
  if (rows.length > MAX_ROWS)
    return [{ table: spec.id, place: spec.title, message: `A table holds ${MAX_ROWS} rows at most. Remove some.` }];
  const inCells = rows.flatMap((row, place) =>
    spec.columns.flatMap((column): Fault[] => {
      const message = cellFault(spec, row, column, effects);
      return message ? [{ row: place, column: column.id, message }] : [];
    }),
  );
  return [...keyFaults(spec, rows), ...inCells, ...risingFaults(spec, rows)].map((fault) => {
    const row = rows[fault.row ?? -1];
    const column = spec.columns.length > 1 && spec.columns.find(({ id }) => id === fault.column)?.title;
    const place = [spec.title, row && rowWords(spec, row), column].filter(Boolean).join(', ');
    return { table: spec.id, place, ...fault };
  });
}

export const checkBook = (spec: BookSpec, book: RuleBook): Problem[] =>
  spec.tables.flatMap((table) => checkTable(table, rowsOf(book, table.id), spec.effects));

/** A problem in one line, for anywhere but its own cell. */
export const problemWords = ({ place, message }: Problem): string => `${place}: ${message}`;
