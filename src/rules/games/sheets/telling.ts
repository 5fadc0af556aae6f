// Which facts on a sheet are hits, so that they are counted, and counted once when two players record them.
import type { Telling } from '../../battle/act';
import type { RuleBook } from '../../tables/book';
import type { Effect } from '../../tables/table';
import { sourcesOf } from './chains';
import { isDrawn } from './definition';
import { asks } from './formula/places';
import { layoutOf } from './layout';
import { remembered } from './remembered';
import { effectId } from './verbs';

type Told = Pick<Telling, 'deed' | 'blow' | 'total' | 'boxes'>;

/** The ids of the effects that fall on a target. */
const aimedIn = remembered((book: RuleBook) =>
  layoutOf(book)
    .definition.parts.flatMap((part) => sourcesOf(part, book))
    .flatMap(({ effects }) => effects.flatMap((effect) => (effect.onTarget ? effect.do : []))),
);

function marksFirstTrack(book: RuleBook, id: string): boolean {
  const { deeds, kinds } = layoutOf(book);
  const deed = deeds.get(id);
  return deed !== undefined && deed.part === kinds.track[0] && deed.verb !== 'take';
}

export const boxesTelling = (book: RuleBook, { do: id, by = 1 }: Effect): Told =>
  marksFirstTrack(book, id) && layoutOf(book).deeds.get(id)?.verb === 'add' ? { boxes: by } : {};

/** Where shots mark the target's first track, whatever else they do to her is an extra. */
export const effectTelling = (book: RuleBook, id: string): Told => ({
  blow: marksFirstTrack(book, id) || !aimedIn(book).some((each) => marksFirstTrack(book, each)) ? 'hit' : 'extra',
});

/** What her owner marks by hand may be what another ship's shot has called. */
export const markTelling = (book: RuleBook, id: string): Told =>
  aimedIn(book).includes(id) ? { ...effectTelling(book, id), total: marksFirstTrack(book, id) } : {};

/** An aimed press is fire, and one that marks her first track is a hit taken. A plain sheet's is told by what it changed. */
export function pressTelling(book: RuleBook, id: string): Told {
  const { parts, definition } = layoutOf(book);
  const part = parts.get(id);
  if (!part || definition.format === 1) return {};
  if (asks(part, 'target')) return { deed: 'fired' };
  const called = isDrawn(part) ? markTelling(book, effectId('roll', part)) : {};
  if (called.blow) return called;
  return sourcesOf(part, book).some(({ effects }) => effects.some((effect) => marksFirstTrack(book, effect.do)))
    ? { blow: 'hit', total: asks(part, 'number') }
    : {};
}
