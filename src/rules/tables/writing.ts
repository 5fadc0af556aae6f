// Shorthand for writing out a game's standard tables.
import type { Constant } from './book';
import type { Limits, Mark, Row } from './table';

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
