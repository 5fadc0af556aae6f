import { act } from '../../battle/act';
import { NO_ARGS } from '../../battle/game';
import type { Play } from '../../battle/play';
import type { BattleState } from '../../battle/state';
import { cardsIn, drawFrom, type Deck } from '../../effects/deck';
import type { Blow } from '../../effects/engine';
import { DECK, JOKER } from '../../tables/cards';
import { isOn } from './tables';
import type { FlotationNote } from './words';

export interface DeckState {
  /** The cards that are out, when the deck is being run down. */
  out: readonly number[];
}

const NO_JOKER = DECK.filter((card) => card !== JOKER);

const deckOf = ({ book, shared }: BattleState<DeckState>): Deck => ({
  cards: isOn(book, 'joker') ? DECK : NO_JOKER,
  out: isOn(book, 'run down') ? shared.out : [],
});

export const cardsLeft = (state: BattleState<DeckState>): readonly number[] => cardsIn(deckOf(state));

export function drawCard(blow: Blow<DeckState, FlotationNote>): number {
  const { play } = blow;
  const deck = deckOf(play.state);
  const { card, again, out } = drawFrom(play.umpire, blow.call('card', { code: 'damage card' }), deck);
  if (again || !deck.cards.includes(card)) play.umpire.warn({ code: 'card not in deck', card });
  if (isOn(play.book, 'run down')) play.share({ out });
  // The switch has been turned off, so the whole deck was shuffled for this draw.
  else if (play.state.shared.out.length > 0) play.share({ out: [] });
  return card;
}

export const RESHUFFLE = act(NO_ARGS, (play: Play<DeckState>) => play.share({ out: [] }));

export const deckStays = (state: BattleState<DeckState>): FlotationNote[] =>
  deckOf(state).out.length > 0 ? [{ code: 'cards stay' }] : [];
