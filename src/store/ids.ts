import type { Die } from '../journal/tap';

const word = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Not `randomUUID`, which a phone lacks over plain HTTP. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36).padStart(7, '0')).join('');

/** Throws away the top few values, which would favour the low faces. */
export const fairDie: Die = (sides) => {
  const limit = 2 ** 32 - (2 ** 32 % sides);
  let value = word();
  while (value >= limit) value = word();
  return (value % sides) + 1;
};

/** A copy's id is its original's and `~2`, `~3` and so on, so that a later restore finds it again. */
export const originalOf = (id: string): string => id.replace(/~\d+$/, '');
