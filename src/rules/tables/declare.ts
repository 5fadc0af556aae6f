// How a game writes out its standard tables, and reads them back by their ids.
import { rowsOf, type Constant, type RuleBook, type SwitchSpec } from './book';
import { numberIn, type Limits, type Mark, type Row, type TableSpec } from './table';

export const D6 = { by: 'dice', count: 1, sides: 6 } as const;
export const NAME_COLUMN = { id: 'name', title: 'Result', type: 'text' } as const;
export const EFFECTS_COLUMN = { id: 'effects', title: 'Effects', type: 'effects' } as const;

/** A row of a dice table. `marks` is for cells whose mark is not the row's. */
export const faces = (from: number, to: number, cells: Row['cells'], mark: Mark, marks?: Row['marks']): Row => ({
  from,
  to,
  cells,
  mark,
  ...(marks && { marks }),
});

export const wholes = (min: number, max: number): Limits => ({ min, max });
export const decimals = (min: number, max: number): Limits => ({ min, max, decimal: true });

export const loose = <Id extends string>(
  id: Id,
  label: string,
  value: number,
  mark: Mark,
  limits: Limits,
): Constant<Id> => ({
  id,
  label,
  value,
  mark,
  ...limits,
});

// These three keep the ids of what they are given as types, for `bookOf`.
export const declareTable = <Id extends string, Column extends string>(
  table: TableSpec<Id, Column>,
): TableSpec<Id, Column> => table;
export const declareSwitches = <Id extends string>(...all: SwitchSpec<Id>[]): readonly SwitchSpec<Id>[] => all;
export const declareConstants = <Id extends string>(...all: Constant<Id>[]): readonly Constant<Id>[] => all;

type RowIn<Table extends TableSpec, Id> = Row<Extract<Table, { id: Id }>['columns'][number]['id']>;

/** Reads a rule book by the ids that have been declared, so that a misspelt one does not compile. */
export interface BookAccess<Table extends TableSpec, ConstantId extends string, SwitchId extends string> {
  rowsOf: <Id extends Table['id']>(book: RuleBook, table: Id) => RowIn<Table, Id>[];
  listed: <Id extends Table['id']>(book: RuleBook, table: Id, row: string) => RowIn<Table, Id> | undefined;
  constant: (book: RuleBook, id: ConstantId) => number;
  isOn: (book: RuleBook, id: SwitchId) => boolean;
}

const listed = (book: RuleBook, table: string, id: string): Row | undefined =>
  rowsOf(book, table).find((row) => row.id === id);

/** As in `bookOf<typeof HITS | typeof DECK, typeof CONSTANTS, typeof SWITCHES>()`. */
export const bookOf = <
  Table extends TableSpec,
  Constants extends readonly Constant[] = never[],
  Switches extends readonly SwitchSpec[] = never[],
>(): BookAccess<Table, Constants[number]['id'], Switches[number]['id']> => ({
  rowsOf,
  listed,
  constant: (book, id) => numberIn(listed(book, 'figures', id), 'value'),
  isOn: (book, id) => book.switches[id] === true,
});
