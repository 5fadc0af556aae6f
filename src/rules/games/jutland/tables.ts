import { constantsTable, type RuleBook } from '../../tables/book';
import { bookOf, declareConstants, declareSwitches, loose, wholes } from '../../tables/declare';
import type { Cell, Column, Mark, Row, TableSpec } from '../../tables/table';

const amount = <Id extends string>(id: Id, title: string, max = 20): Column<Id> => ({
  id,
  title,
  type: 'number',
  min: 0,
  max,
});

/** From best to worst. */
export const FLYING = ['normal', 'ditching roll', 'no take-off or landing', 'no flying'] as const;

/** What a cell may say, by its column. Books store these words. */
const CHOICES = {
  aircraft: FLYING,
  smoke: ['yes', 'no'],
  guns: ['all', 'directed only'],
  torpedoes: ['yes', 'no'],
  speed: ['none', 'small ships', 'all ships'],
} as const;
type Chosen = keyof typeof CHOICES;

const choice = <Id extends Chosen>(id: Id, title: string): Column<Id> => ({
  id,
  title,
  type: 'choice',
  options: CHOICES[id],
});

export const says = <Id extends Chosen>(
  row: Row<NoInfer<Id>> | undefined,
  column: Id,
  option: (typeof CHOICES)[Id][number],
): boolean => row?.cells[column] === option;

const AIRCRAFT: Column<'aircraft' | 'ditching'>[] = [
  choice('aircraft', 'Aircraft'),
  { id: 'ditching', title: 'Ditching penalty', type: 'number', min: 0, max: 20, mayBeUnknown: true },
];

type Line = [from: number, to: number | undefined, mark: Mark, ...cells: Cell[]];

/** Where only a row's band is inferred, its cells are still the source's. A lost figure is nobody's. */
const table = <Id extends string, C extends string>(
  id: Id,
  title: string,
  key: TableSpec['key'],
  columns: Column<C>[],
  lines: Line[],
): TableSpec<Id, C> => ({
  id,
  title,
  key,
  columns,
  rows: lines.map(([from, to, mark, ...values]): Row => {
    const cells = Object.fromEntries(columns.map((column, index) => [column.id, values[index] ?? null]));
    const known = columns.filter((column) => cells[column.id] !== null);
    const marks =
      mark === 'source' ? {} : { marks: Object.fromEntries(known.map(({ id }) => [id, 'source' as const])) };
    return { from, ...(to === undefined ? {} : { to }), cells, mark, ...marks };
  }),
});

const WEATHER = table(
  'weather',
  'Weather',
  { by: 'dice', count: 1, sides: 10 },
  [
    { id: 'grade', title: 'Grade', type: 'text' },
    amount('rain', 'Spotting in rain or snow, %', 100),
    amount('fog', 'Spotting in fog, %', 100),
    amount('fogMost', 'Most miles in fog (0: no limit)', 99),
    amount('cloud', 'Miles off for aircraft', 99),
    choice('aircraft', 'Aircraft'),
  ],
  [
    [1, 5, 'source', 'clear', 100, 100, 0, 0, 'normal'],
    [6, 8, 'source', 'light', 75, 75, 0, 2, 'normal'],
    [9, 9, 'source', 'moderate', 50, 50, 0, 7, 'no flying'],
    [10, 10, 'source', 'heavy', 25, 100, 2, 15, 'no flying'],
  ],
);

const WIND = table(
  'wind',
  'Wind',
  { by: 'bands', unit: 'force', scale: true },
  [
    amount('small', 'Penalty, small guns'),
    amount('other', 'Penalty, other guns'),
    choice('smoke', 'Smoke screens'),
    ...AIRCRAFT,
  ],
  [
    [0, 4, 'source', 0, 0, 'yes', 'normal', 0],
    [4, 6, 'source', 0, 0, 'yes', 'ditching roll', 0],
    [6, 8, 'inferred', 1, 0, 'yes', 'ditching roll', 2],
    [8, 9, 'source', 2, 1, 'no', 'no flying', 4],
    [9, undefined, 'source', 4, 2, 'no', 'no flying', 4],
  ],
);

const SEA = table(
  'sea',
  'Sea state',
  { by: 'bands', unit: 'sea state', scale: true },
  [
    amount('small', 'Gun penalty, small ships'),
    amount('other', 'Gun penalty, other ships'),
    choice('guns', 'Guns that may fire'),
    amount('torpedo', 'Torpedo penalty'),
    choice('torpedoes', 'Torpedoes may fire'),
    choice('speed', 'Half speed'),
    amount('miles', 'Miles off visibility', 99),
    amount('share', 'Visibility, %', 100),
    ...AIRCRAFT,
  ],
  [
    [0, 2, 'source', 0, 0, 'all', 0, 'yes', 'none', 0, 100, 'normal', 0],
    [2, 4, 'source', 0, 0, 'all', 0, 'yes', 'none', 0, 100, 'ditching roll', 0],
    [4, 6, 'inferred', 1, 0, 'all', 1, 'yes', 'none', 0, 100, 'ditching roll', null],
    [6, 8, 'inferred', 2, 1, 'all', 2, 'yes', 'small ships', 1, 100, 'no take-off or landing', null],
    [8, undefined, 'inferred', 3, 3, 'directed only', 0, 'no', 'all ships', 0, 50, 'no take-off or landing', 5],
  ],
);

/** Penalties that the free sample names without giving their size. */
const LOST = {
  old: { label: 'Old battleship’s penalty to hit', min: 0, max: 20 },
  apart: { label: 'Penalty when over a mile from her squadron', min: 0, max: 20 },
};

const PENALTIES: TableSpec<'penalties', 'value'> = {
  id: 'penalties',
  title: 'Penalties from the book',
  key: { by: 'list', rows: LOST },
  columns: [{ id: 'value', title: 'Penalty', type: 'number', min: 0, max: 20, mayBeUnknown: true }],
  rows: Object.keys(LOST).map((id) => ({ id, cells: { value: null }, mark: 'source' })),
};

const CONSTANTS = declareConstants(
  loose('heavy', 'A heavy cruiser is over, tons', 14_000, 'source', wholes(1, 99_999)),
  loose('light', 'A light cruiser is under, tons', 6000, 'source', wholes(1, 99_999)),
  loose('semi', 'A semi-dreadnought’s second battery is at least, mm', 230, 'ours', wholes(1, 600)),
  loose('initiative', 'Sides of the initiative die', 6, 'ours', wholes(2, 20)),
);

export const TABLES: readonly TableSpec[] = [WEATHER, WIND, SEA, PENALTIES, constantsTable(CONSTANTS)];

export const SWITCHES = declareSwitches({
  id: 'worstOnly',
  label: 'Worst only',
  about: 'Take the worse of the wind and sea penalties, instead of adding them.',
  on: false,
});

type Table = typeof WEATHER | typeof WIND | typeof SEA | typeof PENALTIES;
const access = bookOf<Table, typeof CONSTANTS, typeof SWITCHES>();
export const { rowsOf, constant, isOn } = access;

export type RowOf<Id extends Table['id']> = ReturnType<typeof rowsOf<Id>>[number];

/** Null until the owner fills it in. */
export function lostPenalty(book: RuleBook, id: keyof typeof LOST): number | null {
  const value = access.listed(book, 'penalties', id)?.cells.value;
  return typeof value === 'number' ? value : null;
}
