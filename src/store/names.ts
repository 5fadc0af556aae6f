import { MAX_NAME } from '../ships/ship';

type Named = { name?: unknown; book?: unknown; game?: unknown } | null | undefined;

/** What a kept thing is called: its own name, or its rule book's. */
export function nameIn(value: unknown): string | undefined {
  const { name, book } = (value as Named) ?? {};
  return typeof name === 'string' ? name : book ? nameIn(book) : undefined;
}

/** The same thing with something after its name, which is cut short if need be. */
export function suffixed<T>(value: T, suffix: string): T {
  if (!suffix) return value;
  const { name, book } = (value as Named) ?? {};
  if (typeof name === 'string') return { ...value, name: name.slice(0, MAX_NAME - suffix.length) + suffix };
  return book ? { ...value, book: suffixed(book, suffix) } : value;
}

/** Equal for things that a list would show under one name. Each game has its own list of rule sets. */
export function nameKey(value: unknown): string {
  const name = (nameIn(value) ?? '').toLowerCase().replace(/\s+/g, '');
  return JSON.stringify([(value as Named)?.game, name]);
}

/** As it is if its name is not `taken`, and otherwise with the first of " 2", " 3" and so on that frees it. */
export function underFreeName<T>(value: T, taken: (value: T) => boolean, suffix = (copy: number) => ` ${copy}`): T {
  let free = value;
  for (let copy = 2; nameIn(value) !== undefined && taken(free); copy++) free = suffixed(value, suffix(copy));
  return free;
}
