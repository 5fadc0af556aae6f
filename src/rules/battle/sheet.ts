import { mark, rating, read, write, type Unit } from './state';

/** Reads and marks a ship's sheet by keys `Key`, and her ratings by `Rated`, so that a misspelt one does not compile. */
export interface SheetAccess<Key extends string, Rated extends string> {
  read: (unit: Unit, key: Key) => number;
  /** Only for a unit from `Play.ship`, which is the fact's own copy. Keeps the value within 0 to `max`. */
  write: (unit: Unit, key: Key, value: number, max?: number) => void;
  mark: (unit: Unit, key: Key, by: number, max?: number) => void;
  rating: (unit: Unit, id: Rated) => number;
}

export const sheetOf = <Key extends string, Rated extends string = never>(): SheetAccess<Key, Rated> => ({
  read,
  write,
  mark,
  rating,
});
