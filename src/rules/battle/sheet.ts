import type { Unit } from './state';

/** Reads and marks a ship's sheet by keys `Key`, and her ratings by `Rated`, so that a misspelt one does not compile. */
export interface SheetAccess<Key extends string, Rated extends string> {
  read: (unit: Unit, key: Key) => number;
  /** Only for a unit from `Play.ship`, which is the fact's own copy. Keeps the value within 0 to `max`. */
  write: (unit: Unit, key: Key, value: number, max?: number) => void;
  mark: (unit: Unit, key: Key, by: number, max?: number) => void;
  rating: (unit: Unit, id: Rated) => number;
}

/** Only for code that serves every game, and takes its keys from the game's `fields` and `ratings`. */
export const anySheet: SheetAccess<string, string> = {
  read: (unit, key) => unit.sheet[key] ?? 0,
  write(unit, key, value, max = Infinity) {
    const kept = Math.max(0, Math.min(value, max));
    if (kept > 0) unit.sheet[key] = kept;
    else if (key in unit.sheet) Reflect.deleteProperty(unit.sheet, key);
  },
  mark: (unit, key, by, max) => anySheet.write(unit, key, anySheet.read(unit, key) + by, max),
  rating: (unit, id) => unit.rated[id] ?? 0,
};

export const sheetOf = <Key extends string, Rated extends string = never>(): SheetAccess<Key, Rated> => anySheet;
