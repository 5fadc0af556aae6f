import { MAX_NAME, withNotes, type Ship } from './ship';

export const MAX_FLOTILLA = 100;

const key = (name: string): string => name.trim().toLowerCase();

/** The stem gives way, so that the ending always shows. */
const ending = (stem: string, end: string): string => (stem.slice(0, MAX_NAME - end.length) + end).trim();

/** Counts up from the first name's number, or from 1 if it has none, stepping over names that are taken. */
export function flotillaNames(first: string, count: number, taken: readonly string[] = []): string[] {
  const typed = first.trim();
  const digits = /\d{1,6}$/.exec(typed)?.[0] ?? '';
  const stem = digits ? typed.slice(0, -digits.length) : `${typed} `;
  const used = new Set(taken.map(key));
  const names: string[] = [];
  for (let next = Number(digits || 1); names.length < Math.min(count, MAX_FLOTILLA); next++) {
    const name = ending(stem, String(next).padStart(digits.length, '0'));
    if (!used.has(key(name))) names.push(name);
  }
  return names;
}

/** From a list typed with commas, semicolons or new lines. */
export const listedNames = (typed: string): string[] =>
  typed
    .split(/[,;\n]/)
    .map((name) => name.trim().slice(0, MAX_NAME))
    .filter(Boolean);

export const sisters = (ship: Ship, names: readonly string[]): Ship[] =>
  names.map((name) => withNotes({ ...ship, name }, undefined));

/** "Hydra", for "Hydra (2)". */
export const unnumbered = (name: string): string => name.replace(/ \(\d{1,4}\)$/, '');

/** The first of a name keeps it, and the rest become "Hydra (2)" and so on. Brackets keep "V 25" from misreading. */
export function distinctNames(names: readonly string[], taken: readonly string[] = []): string[] {
  const given = new Set(taken.map(key));
  const spoken = new Set([...given, ...names.map(key)]);
  const last = new Map<string, number>();
  return names.map((name) => {
    let own = name;
    if (given.has(key(name))) {
      const stem = unnumbered(name);
      let number = last.get(key(stem)) ?? 1;
      do own = ending(stem, ` (${++number})`);
      while (spoken.has(key(own)));
      last.set(key(stem), number);
    }
    given.add(key(own));
    spoken.add(key(own));
    return own;
  });
}

/** `distinctNames`, for anything that holds a ship. */
export function numberNamesakes<T extends { ship: Ship }>(list: readonly T[], taken: readonly string[] = []): T[] {
  const names = distinctNames(
    list.map(({ ship }) => ship.name),
    taken,
  );
  return list.map((item, i) => {
    const name = names[i] ?? item.ship.name;
    return name === item.ship.name ? item : { ...item, ship: { ...item.ship, name } };
  });
}
