import { act, NO_ARGS, type Act } from '../../battle/game';
import type { BattleState } from '../../battle/state';
import { cardName, CARDS_STAY, DECK, JOKER } from '../../tables/cards';
import type { Blow } from '../blow';

export interface DeckState {
  /** The cards that are out, when the deck is being run down. */
  out: readonly number[];
}

const NO_JOKER = DECK.filter((card) => card !== JOKER);
const outOf = (state: BattleState): readonly number[] =>
  state.book.switches['run down'] ? (state.shared as DeckState).out : [];

/** The cards that may be drawn next. An empty deck is shuffled afresh. */
export function cardsLeft(state: BattleState): readonly number[] {
  const full = state.book.switches.joker ? DECK : NO_JOKER;
  const out = outOf(state);
  const left = out.length > 0 ? full.filter((card) => !out.includes(card)) : full;
  return left.length > 0 ? left : full;
}

export function drawCard(blow: Blow): number {
  const { state, umpire } = blow.play;
  const among = cardsLeft(state);
  const card = umpire.roll({ ...blow.call('card', 'Damage card'), sides: JOKER, card: true, among });
  if (!among.includes(card)) umpire.warn(`The ${cardName(card)} was not in the deck.`);
  const out = outOf(state).filter((other) => !among.includes(other));
  if (state.book.switches['run down']) blow.play.share({ out: [...out, card] });
  // The switch has been turned off, so the whole deck was shuffled for this draw.
  else if ((state.shared as DeckState).out.length > 0) blow.play.share({ out: [] });
  return card;
}

export const RESHUFFLE: Act = act(
  NO_ARGS,
  () => 'Deck reshuffled',
  (play) => play.share({ out: [] }),
);

export const deckStays = (state: BattleState): string[] => (outOf(state).length > 0 ? [CARDS_STAY] : []);
