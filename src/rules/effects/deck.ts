import type { Note } from '../../journal/note';
import type { Call, Umpire } from '../../journal/umpire';
import { JOKER } from '../tables/cards';

export interface Deck {
  cards: readonly number[];
  /** The cards that have been drawn and not put back. */
  out: readonly number[];
}

export const hasRunOut = ({ cards, out }: Deck): boolean => out.length > 0 && cards.every((card) => out.includes(card));

/** A deck that has run out is shuffled afresh. */
const stillOut = (deck: Deck): readonly number[] => (hasRunOut(deck) ? [] : deck.out);

/** The cards that may be drawn next. */
export function cardsIn(deck: Deck): readonly number[] {
  const out = stillOut(deck);
  return out.length > 0 ? deck.cards.filter((card) => !out.includes(card)) : deck.cards;
}

/** A player with real cards may name any. `again` is for one that was out, and `out` is the deck's after the draw. */
export function drawFrom<N extends Note>(
  umpire: Umpire<N>,
  call: Call<NoInfer<N>>,
  deck: Deck,
): { card: number; again: boolean; out: readonly number[] } {
  const card = umpire.roll({ ...call, sides: JOKER, card: true, among: cardsIn(deck) });
  const out = stillOut(deck);
  const again = out.includes(card);
  return { card, again, out: again ? out : [...out, card] };
}
