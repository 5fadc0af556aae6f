import * as v from 'valibot';
import { text } from '../../ships/ship';
import { MAX_ROWS, RowSchema, type EffectSpec, type Limits, type Mark, type Row, type TableSpec } from './table';

export interface SwitchSpec<Id extends string = string> {
  id: Id;
  label: string;
  /** What it does when on. */
  about: string;
  on: boolean;
}

/** A record sheet that is itself data, in words. */
export interface SheetWords {
  name: string;
  parts: readonly { id: string; label: string; sentences: readonly string[] }[];
}

/** Everything in a game that a club may change. */
export interface BookSpec {
  switches: readonly SwitchSpec[];
  tables: readonly TableSpec[];
  effects: readonly EffectSpec[];
  sheet?(): SheetWords;
}

/** The rules in force. A battle keeps its own copy. */
export const RuleBookSchema = v.object({
  name: text(60),
  switches: v.record(text(80), v.boolean()),
  tables: v.record(text(80), v.pipe(v.array(RowSchema), v.maxLength(MAX_ROWS))),
  /** For a game whose sheet is itself data. That game checks it. */
  definition: v.optional(v.unknown()),
});
export type RuleBook = v.InferOutput<typeof RuleBookSchema>;

export const STANDARD = 'Standard';

export const standardBook = (spec: BookSpec): RuleBook => ({
  name: STANDARD,
  switches: Object.fromEntries(spec.switches.map((item) => [item.id, item.on])),
  tables: Object.fromEntries(spec.tables.map((table) => [table.id, table.rows])),
});

/** For a table whose id is data. One that is named in code is read through `bookOf`, which checks the name. */
export const rowsOf = (book: RuleBook, table: string): Row[] => book.tables[table] ?? [];

export type Constant<Id extends string = string> = { id: Id; label: string; value: number; mark: Mark } & Limits;

/** The table that `constant` reads. */
export const constantsTable = (constants: readonly Constant[]): TableSpec => ({
  id: 'figures',
  title: 'Other figures',
  key: {
    by: 'list',
    rows: Object.fromEntries(constants.map(({ id, label, min, max, decimal }) => [id, { label, min, max, decimal }])),
  },
  columns: [{ id: 'value', title: 'Value', type: 'number', min: 0, max: 9999 }],
  rows: constants.map(({ id, value, mark }) => ({ id, cells: { value }, mark })),
});

/** A book from an earlier release lacks whatever has been added since, and plays those parts as standard. */
export function completed(spec: BookSpec, book: RuleBook): RuleBook {
  const standard = standardBook(spec);
  const tables = { ...standard.tables, ...book.tables };
  for (const { id, key, rows } of spec.tables) {
    const own = tables[id] ?? [];
    if (key.by === 'list') tables[id] = [...own, ...rows.filter((row) => !own.some((other) => other.id === row.id))];
  }
  return { ...book, switches: { ...standard.switches, ...book.switches }, tables };
}
