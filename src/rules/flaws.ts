import type { BaseIssue } from 'valibot';

/** What the player calls a field, where its key will not do. */
const FIELDS = new Map([
  ['speedKnots', 'speed'],
  ['lengthMetres', 'length'],
  ['tonnes', 'displacement'],
  ['calibreMm', 'calibre'],
  ['className', 'class'],
  ['at', 'position'],
  ['book', 'rule book'],
  ['chart', 'map'],
]);

const digits = (value: unknown): string =>
  Number(value).toLocaleString('en-GB', { notation: Math.abs(Number(value)) < 1e18 ? 'standard' : 'scientific' });
const wordsFor = (key: string): string =>
  FIELDS.get(key) ?? key.slice(0, 40).replace(/Mm$/, ' armour').replace(/[A-Z]/g, ' $&').toLowerCase();

export interface Flaw {
  /** A sentence that names the part at fault, and any limit. */
  cause: string;
  /** A sentence for someone who can edit it. */
  remedy: string;
}

/** A schema's complaint, in a player's words. */
export function flawIn({ type, input, requirement, message, path: steps }: BaseIssue<unknown>): Flaw {
  const path = [...(steps ?? [])];
  const keys = path.flatMap(({ key }) => (typeof key === 'string' ? [key] : []));
  const key = keys.at(-1) ?? 'whole';
  const name = path
    .map((step) => (step.input as { name?: unknown } | null)?.name)
    .findLast((each): each is string => typeof each === 'string' && each !== '' && each !== input);
  const owner = name && `“${name.slice(0, 60)}”`;
  const counted = typeof input === 'number' && /[^s]s$/.test(wordsFor(key));
  const part = `The ${counted ? 'number of ' : ''}${wordsFor(key)}${owner ? ` of ${owner}` : ''}`;
  const limit = `and the limit is ${digits(typeof requirement === 'number' && requirement)}.`;
  const flaw = (cause: string, remedy = 'Put it right.'): Flaw => ({ cause, remedy });

  // Valibot's own messages all begin so. Any other was written for the player.
  if (!message.startsWith('Invalid')) return flaw(message.replace(/\.?$/, '.'));
  if (type === 'max_length' && typeof input === 'string')
    return flaw(`${part} has ${digits(input.length)} letters, ${limit}`, 'Shorten it.');
  if (type === 'max_length' && Array.isArray(input)) {
    const isTable = keys.at(-2) === 'tables';
    const [holder, items] = isTable || !key.endsWith('s') ? [part, 'rows'] : [owner ?? 'It', wordsFor(key)];
    return flaw(`${holder} has ${digits(input.length)} ${items}, ${limit}`, 'Take some out.');
  }
  if (type === 'max_value')
    return flaw(`${part} is ${digits(input)}, and the most is ${digits(requirement)}.`, 'Make it less.');
  if (type === 'min_value')
    return flaw(`${part} is ${digits(input)}, and the least is ${digits(requirement)}.`, 'Make it more.');
  if (type === 'integer') return flaw(`${part} is not a whole number.`, 'Round it.');
  if (type === 'non_empty')
    return flaw(Array.isArray(input) ? `There are no ${wordsFor(key)}.` : `${part} is empty.`, 'Fill it in.');
  return flaw(`${part} is missing, or is not of the right kind.`);
}
