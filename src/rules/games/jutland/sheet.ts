import type { SheetField } from '../../battle/game';
import { sheetOf } from '../../battle/sheet';
import type { Unit } from '../../battle/state';

type Key = 'jutland apart' | 'jutland type';
export const { read, write, rating } = sheetOf<Key, 'full knots'>();

/** Journals store a type by its place here: add to the end. */
export const TYPES = [
  'dreadnought',
  'battlecruiser',
  'old battleship',
  'heavy cruiser',
  'armoured cruiser',
  'cruiser',
  'light cruiser',
  'monitor',
  'destroyer',
  'gunboat',
  'torpedo boat',
  'minelayer',
  'minesweeper',
  'submarine',
  'seaplane carrier',
  'aircraft carrier',
] as const;
export type JutlandType = (typeof TYPES)[number];

export const STATION: SheetField & { id: Key } = {
  id: 'jutland apart',
  label: 'Station',
  max: 1,
  group: 'Squadron',
  options: ['with her squadron', 'over a mile off'],
  passing: true,
};
/** On her sheet only once the owner has overruled her particulars. */
const TYPE: SheetField & { id: Key } = {
  id: 'jutland type',
  label: 'Type',
  max: TYPES.length,
  group: 'Squadron',
  options: ['by her particulars', ...TYPES],
};

export const fields = (unit: Unit): SheetField[] => [STATION, ...(read(unit, TYPE.id) ? [TYPE] : [])];
