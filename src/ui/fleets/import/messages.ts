import type { Choices, ListedShip, Reading } from '../../../exchange/lists/read';

/** A chosen file, or pasted cells. */
export type Source = File | string;

export interface Request {
  id: number;
  source: Source;
  choices: Choices;
}

/** As much of a table as the player needs to say what its columns hold. */
export interface TableOutline {
  title: string;
  columns: { heading: string; example: string }[];
}

export type Reply =
  | { kind: 'tables'; tables: TableOutline[] }
  | { kind: 'progress'; done: number; total: number }
  /** Ships come a few at a time, because unpacking one large message would hold up the screen. */
  | { kind: 'ships'; ships: ListedShip[] }
  | ({ kind: 'done' } & Omit<Reading, 'ships'>)
  | { kind: 'refused'; message: string };
