import { StoreError } from './failure';
import { weave } from './weave';

/** Two changes were made to the same part of something, so that keeping one would lose the other. */
export class Clash extends StoreError {}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isFields = (value: unknown): value is Fields => isObject(value) && !Array.isArray(value);
const isList = (value: unknown): value is unknown[] => Array.isArray(value) && value.every(isObject);
const keysOf = (...all: Fields[]): string[] => [...new Set(all.flatMap(Object.keys))];
const own = (fields: Fields, key: string): unknown => (Object.hasOwn(fields, key) ? fields[key] : undefined);

/** For plain data. A field that is `undefined` is the same as none. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b || !isObject(a) || !isObject(b)) return a === b;
  return Array.isArray(a) === Array.isArray(b) && keysOf(a, b).every((key) => same(own(a, key), own(b, key)));
}

/** Whether one value within was changed, and nothing else. */
function oneEditApart(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return true;
  const [key, another] = keysOf(a, b).filter((each) => !same(own(a, each), own(b, each)));
  return key !== undefined && another === undefined && oneEditApart(own(a, key), own(b, key));
}

const contentOf = (item: unknown): string =>
  JSON.stringify(item, (_, value: unknown) =>
    isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );

/** What an item of a list goes by: its id, its name, or its ship's. */
const labelOf = (item: unknown): unknown => (isFields(item) ? (item.id ?? item.name ?? labelOf(item.ship)) : undefined);

/** For each item of `list`, its place in `base`, or nothing if it is new. */
function origins(base: readonly unknown[], list: readonly unknown[]): (number | undefined)[] {
  const found = list.map((item, at) => (list.length === base.length && same(item, base[at]) ? at : undefined));
  const left = new Set(base.keys());
  const pair = (at: number, origin: number | undefined): void => {
    if (origin !== undefined && left.delete(origin)) found[at] = origin;
  };
  found.forEach((origin, at) => pair(at, origin));
  for (const keyOf of [contentOf, labelOf]) {
    const places = new Map<unknown, number[]>();
    for (const origin of left) {
      const key = keyOf(base[origin]);
      if (key !== undefined) places.set(key, [...(places.get(key) ?? []), origin]);
    }
    list.forEach((item, at) => found[at] ?? pair(at, places.get(keyOf(item))?.shift()));
  }
  list.forEach((item, at) => {
    const next = (found[at - 1] ?? at - 1) + 1;
    if (found[at] === undefined && left.has(next) && oneEditApart(base[next], item)) pair(at, next);
  });
  return found;
}

/** A list's items in order, each under its place in `base`, or if it is new under its content. */
function keyed(base: readonly unknown[], list: readonly unknown[]): Map<number | string, unknown> {
  const items = new Map<number | string, unknown>();
  origins(base, list).forEach((origin, at) => {
    let key = origin ?? contentOf(list[at]);
    while (items.has(key)) key = `${key}+`;
    items.set(key, list[at]);
  });
  return items;
}

function namesakes(list: readonly unknown[]): number {
  const labels = list.map(labelOf).filter((label) => label !== undefined);
  return labels.length - new Set(labels).size;
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[], clash: () => never): unknown[] {
  const [my, their] = [keyed(base, mine), keyed(base, theirs)];
  const [myKeys, theirKeys] = [[...my.keys()], [...their.keys()]];
  const inBoth = (key: number | string): key is number => typeof key === 'number' && my.has(key) && their.has(key);
  const isNew = (key: number | string): boolean => typeof key === 'string';
  const moved = (order: number[]): boolean => order.some((key, at) => key < (order[at - 1] ?? key));
  const [myOrder, theirOrder] = [myKeys.filter(inBoth), theirKeys.filter(inBoth)];
  if (moved(myOrder) && moved(theirOrder) && !same(myOrder, theirOrder)) clash();
  // An item that is in neither may have been changed past knowing, and would then seem to be new.
  const lost = base.some((_, origin) => !my.has(origin) && !their.has(origin));
  if (lost && !same(myKeys.filter(isNew), theirKeys.filter(isNew))) clash();

  const merged = (moved(myOrder) ? weave(myKeys, theirKeys) : weave(theirKeys, myKeys))
    .map((key) => mergeParts(typeof key === 'number' ? base[key] : undefined, my.get(key), their.get(key), clash))
    .filter((item) => item !== undefined);
  return namesakes(merged) > Math.max(namesakes(mine), namesakes(theirs)) ? clash() : merged;
}

function mergeParts(base: unknown, mine: unknown, theirs: unknown, clash: () => never): unknown {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;
  if (isList(base) && isList(mine) && isList(theirs)) return mergeLists(base, mine, theirs, clash);
  if (!isFields(base) || !isFields(mine) || !isFields(theirs)) return clash();
  return Object.fromEntries(
    keysOf(mine, theirs)
      .map((key) => [key, mergeParts(own(base, key), own(mine, key), own(theirs, key), clash)])
      .filter(([, value]) => value !== undefined),
  );
}

const CHANGED_ELSEWHERE = 'Another tab has changed the same part of it, and its version has been kept.';

/**
 * `base` with the changes of both. Objects merge field by field, and lists of objects item by item. Text, a number or a
 * list of them is one part, and if both have changed it this throws a `Clash`.
 */
export const merge = <T>(base: T, mine: T, theirs: T, refusal = CHANGED_ELSEWHERE): T =>
  mergeParts(base, mine, theirs, () => {
    throw new Clash(refusal);
  }) as T;

/** `current` without the change from `before` to `after`, and with every other. */
export const reversed = <T>(before: T, after: T, current: T): T =>
  merge(after, before, current, 'The same part has been changed since, so it stays as it is now.');
