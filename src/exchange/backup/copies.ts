import { originalOf } from '../../store/ids';
import { nameIn, suffixed, underFreeName } from '../../store/names';
import { written } from './values';

export function freeId(id: string, taken: (id: string) => boolean): string {
  let free = id;
  for (let copy = 2; taken(free); copy++) free = `${originalOf(id)}~${copy}`;
  return free;
}

export function unbinned<Row extends { deleted?: number }>(row: Row): Row {
  const copy = { ...row };
  delete copy.deleted;
  return copy;
}

const MARK = / \((received|restored)( \d+)?\)$/;

/** With the word after its name, if that is `taken`, to tell it from the one that is already here. */
export const markedIfTaken = <T>(value: T, word: 'received' | 'restored', taken: (value: T) => boolean): T =>
  underFreeName(value, taken, (copy) => ` (${word}${copy > 2 ? ` ${copy - 1}` : ''})`);

function isMarkedCopy(copy: unknown, original: unknown): boolean {
  const marked = suffixed(original, MARK.exec(nameIn(copy) ?? '')?.[0] ?? '');
  return nameIn(marked) === nameIn(copy) && written(marked) === written(copy);
}

/** The very same thing, but for a mark after the name of one. */
export const areTwins = (a: unknown, b: unknown): boolean => isMarkedCopy(a, b) || isMarkedCopy(b, a);

/** The part of a name that twins share, by which to look for them. */
export const stemOf = (value: unknown): string => (nameIn(value) ?? '').replace(/ \(.*/s, '').slice(0, 40);
