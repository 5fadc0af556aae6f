import type { Arrangement } from '../../../rules/battle/arranging';

const withoutEmpty = (divisions: Arrangement): Arrangement => divisions.filter(({ ships }) => ships.length > 0);

/** The chosen ships fall in astern of a division, which is made if there is none of that name. */
export function joinDivision(divisions: Arrangement, chosen: readonly string[], name: string): Arrangement {
  const all = divisions.some((each) => each.name === name) ? divisions : [...divisions, { name, ships: [] }];
  return withoutEmpty(
    all.map((each) => ({
      name: each.name,
      ships: [...each.ships.filter((id) => !chosen.includes(id)), ...(each.name === name ? chosen : [])],
    })),
  );
}

/** Each chosen item passes the unchosen one before it, or after it. */
export function shifted<T>(items: readonly T[], isChosen: (item: T) => boolean, way: 'up' | 'down'): T[] {
  if (way === 'down') return shifted(items.toReversed(), isChosen, 'up').reverse();
  const line: T[] = [];
  for (const item of items) {
    const ahead = line.at(-1);
    line.splice(isChosen(item) && ahead !== undefined && !isChosen(ahead) ? -1 : line.length, 0, item);
  }
  return line;
}

export function freeName(divisions: Arrangement): string {
  let number = divisions.length + 1;
  while (divisions.some(({ name }) => name === `Division ${number}`)) number++;
  return `Division ${number}`;
}
