import type { VNode } from 'preact';
import { cardName, cardsOf, isRed, JOKER, rankOf, RANKS, suitOf } from '../../../rules/tables/cards';
import { SuitMark } from '../../parts/PlayingCard';

interface Props {
  picked: readonly number[];
  /** Cards that no row has. */
  free: readonly number[];
  onToggle(card: number): void;
}

const BY_RANK = [...RANKS.map((_, index) => cardsOf([index + 1])), [JOKER]];

/** All 53 cards, a rank to a line, or more where they fit. */
export function CardGrid({ picked, free, onToggle }: Props): VNode {
  return (
    <div class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,11rem),1fr))] gap-x-[10px] gap-y-1">
      {BY_RANK.map((cards) => (
        <div class="flex">
          {cards.map((card) => {
            const on = picked.includes(card);
            const edge = free.includes(card) ? 'border-2 border-dashed border-signal' : '';
            return (
              <button
                type="button"
                class={`btn title flex-1 basis-0 flex-wrap gap-0.5 px-0 ${edge} ${isRed(card) && !on ? 'text-signal' : ''}`}
                aria-label={cardName(card)}
                aria-pressed={on}
                onClick={() => onToggle(card)}
              >
                {card === JOKER ? 'Joker' : RANKS[rankOf(card) - 1]}
                <SuitMark suit={suitOf(card) ?? 'joker'} class="size-4" />
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
