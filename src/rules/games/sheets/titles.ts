import type { Titles } from '../../battle/act';
import type { ACTS } from './acts';
import { effectWords, layoutOf } from './layout';

export const TITLES: Titles<typeof ACTS> = {
  press: ({ part }, { book }) => layoutOf(book).parts.get(part)?.label ?? 'A button since removed',
  mark: (effect, { book }) => effectWords([effect], layoutOf(book)),
  result: ({ part }, { book }) => `${layoutOf(book).parts.get(part)?.label ?? 'A table since removed'}, looked up`,
  fire: () => 'Fires',
  mount: ({ out }) => (out ? 'Mount knocked out' : 'Mount repaired'),
  shuffle: () => 'Cards shuffled',
};
