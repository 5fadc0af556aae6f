const [COUNTS, LISTS] = [new Intl.PluralRules('en-GB'), new Intl.ListFormat('en-GB')];

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${COUNTS.select(count) === 'one' ? one : many}`;

/** "A, B and C". */
export const listOf = (items: readonly string[]): string => LISTS.format(items);

export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** To two places at most, for working. */
export const tidy = (value: number): number => Math.round(value * 100) / 100;

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** For a count that stands next to a die's face: "two 5s". */
export const spelt = (count: number): string => NUMBERS[count] ?? `${count} ×`;
