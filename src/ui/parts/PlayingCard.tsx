import type { VNode } from 'preact';
import { cardName, isRed, rankOf, RANKS, suitOf, type Suit } from '../../rules/tables/cards';

/** Drawn, because phones show the suit characters as emoji. */
const SUIT_SHAPES: Record<Suit | 'joker', string> = {
  hearts: 'M12 22C5 16 2 12 2 8a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 8-10 14',
  diamonds: 'M12 1q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11',
  clubs: 'M9 23l2-7a5 5 0 1 1-3-7 5 5 0 1 1 8 0 5 5 0 1 1-3 7l2 7',
  spades: 'M12 1c6 6 10 8 10 13a4.7 4.7 0 0 1-9 2l2 7H9l2-7a4.7 4.7 0 0 1-9-2C2 9 6 7 12 1',
  joker: 'M12 1l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8',
};

export function SuitMark({ suit, class: extra = 'size-5' }: { suit: Suit | 'joker'; class?: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" class={`shrink-0 fill-current ${extra}`}>
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}

/** White in both themes, as a real card is. */
export function PlayingCard({ card }: { card: number }): VNode {
  const suit = suitOf(card);
  return (
    <span
      role="img"
      aria-label={cardName(card)}
      class={`playing-card flex h-[52px] w-[38px] shrink-0 -rotate-3 flex-col items-center justify-center rounded-[5px] border border-edge bg-[#fffefa] font-serif text-[19px] leading-none font-bold shadow-sm ${isRed(card) || !suit ? 'text-[#b3160c]' : 'text-[#111]'}`}
      style={{ animation: 'deal .3s ease-out' }}
    >
      {suit && RANKS[rankOf(card) - 1]}
      <SuitMark suit={suit ?? 'joker'} class={suit ? 'size-[20px]' : 'size-[28px]'} />
    </span>
  );
}
