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

/**
 * The notes of each division that others have been merged into, by its name: its own, and then theirs.
 * One that is only renamed, or split off, is given its flagship's notes by the rules.
 */
export function mergedNotes(
  before: Arrangement,
  after: Arrangement,
  notesOf: (name: string) => string | undefined,
): [name: string, notes: string][] {
  const origin = ({ name, ships: [flagship = ''] }: Arrangement[number]): string | undefined =>
    (before.find((old) => old.name === name) ?? before.find((old) => old.ships.includes(flagship)))?.name;
  const gone = before.filter(({ name }) => !after.some((each) => origin(each) === name));
  return after.flatMap((division) => {
    const theirs = gone.flatMap(({ name, ships: [flagship = ''] }) =>
      division.ships.includes(flagship) ? (notesOf(name) ?? []) : [],
    );
    const own = notesOf(origin(division) ?? division.name) ?? [];
    return theirs.length > 0 ? [[division.name, [...new Set([own, theirs].flat())].join('\n')]] : [];
  });
}
