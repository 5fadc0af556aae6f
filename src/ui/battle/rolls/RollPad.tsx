import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Roll } from '../../../journal/step';
import { cardOf, JOKER, rankName, RANKS, SUITS } from '../../../rules/tables/cards';
import { capital, spelt } from '../../../rules/words';
import { DieFace } from '../../parts/DieFace';
import { SuitMark } from '../../parts/PlayingCard';
import { COUNTS_TAPS } from '../../parts/tap-guard';
import { diceToPick, pickedBy } from './by-six';

interface Props {
  roll: Roll<string>;
  onEnter(faces: number[]): void;
}

/** A rank and a suit, in either order. */
function CardPad({ roll, onEnter }: Props): VNode {
  const [picked, setPicked] = useState<{ rank?: number; suit?: (typeof SUITS)[number] }>({});
  const pick = (part: typeof picked): void => {
    const { rank, suit } = { ...picked, ...part };
    if (rank && suit) onEnter([cardOf(rank, suit)]);
    else setPicked(part);
  };
  return (
    <>
      <div class="grid grid-cols-[repeat(auto-fill,minmax(max(48px,17%),1fr))] gap-[4px]">
        {RANKS.map((rank, index) => (
          <button
            class="btn title h-[48px] p-0 text-xl cramped:text-base"
            aria-label={rankName(index + 1)}
            aria-pressed={picked.rank === index + 1}
            onClick={() => pick({ rank: index + 1 })}
          >
            {rank}
          </button>
        ))}
        {(roll.among?.includes(JOKER) ?? true) && (
          <button class="btn col-span-2 h-[48px] p-0 cramped:text-sm" onClick={() => onEnter([JOKER])}>
            <SuitMark suit="joker" class="size-[20px]" /> Joker
          </button>
        )}
      </div>
      <div class="grid grid-cols-4 gap-[4px]">
        {SUITS.map((suit, index) => (
          <button
            class="btn h-[56px] p-0"
            aria-label={capital(suit)}
            aria-pressed={picked.suit === suit}
            onClick={() => pick({ suit })}
          >
            <SuitMark suit={suit} class={`size-[32px] ${index < 2 && picked.suit !== suit ? 'text-signal' : ''}`} />
          </button>
        ))}
      </div>
    </>
  );
}

/** A tap for each die. */
function DicePad({ roll, onEnter }: Props): VNode {
  const [faces, setFaces] = useState<number[]>([]);
  const tap = (face: number): void =>
    faces.length + 1 >= roll.count ? onEnter([...faces, face]) : setFaces([...faces, face]);
  const all = Array.from({ length: roll.sides }, (_, index) => index + 1);
  return (
    <>
      {roll.count > 1 && (
        <div class="flex min-h-[44px] flex-wrap items-center gap-1">
          {faces.map((face) => (
            <DieFace face={face} sides={roll.sides} />
          ))}
          <span class="hint flex-1" role="status">
            Tap die {faces.length + 1} of {roll.count}
          </span>
          {faces.length > 0 && (
            <button class="btn" onClick={() => setFaces([])}>
              Clear
            </button>
          )}
        </div>
      )}
      {/* A brisk double is two dice, but never runs on into the next roll. */}
      <div
        {...(faces.length + 1 < roll.count && COUNTS_TAPS)}
        class={`grid gap-[4px] ${roll.names ? 'grid-cols-2 cramped:grid-cols-1' : 'grid-cols-6'}`}
      >
        {all.map((face) =>
          roll.names ? (
            <button
              class="btn justify-start px-2 text-left text-sm"
              aria-label={`${face}: ${roll.names[face - 1]}`}
              onClick={() => tap(face)}
            >
              <DieFace face={face} sides={roll.sides} /> {roll.names[face - 1]}
            </button>
          ) : (
            <button class="btn h-[52px] px-0" aria-label={`${face}`} onClick={() => tap(face)}>
              <DieFace face={face} sides={roll.sides} class="size-[34px]" />
            </button>
          ),
        )}
      </div>
    </>
  );
}

/** A pick among more or fewer than six things, for a table that has only d6s. The result can be tapped directly too. */
function PickPad({ roll, onEnter }: Props): VNode {
  const [rerolls, setRerolls] = useState(0);
  const count = diceToPick(roll.sides);
  const rolled = (faces: number[]): void => {
    const picked = pickedBy(faces, roll.sides);
    if (picked) onEnter([picked]);
    else setRerolls(rerolls + 1);
  };
  return (
    <>
      <p role="status" class={rerolls > 0 ? 'text-sm font-bold text-flame' : 'hint'}>
        {rerolls > 0
          ? `That picks none of the ${roll.sides}. Roll again.`
          : count > 1
            ? `Roll ${spelt(count)} d6s, one after the other.`
            : 'Roll a d6.'}
      </p>
      <div role="group" aria-label="With d6s" class="stack gap-1.5">
        <DicePad key={rerolls} roll={{ ...roll, count, sides: 6, names: undefined }} onEnter={rolled} />
      </div>
      <p class="hint mt-1">Or roll a d{roll.sides}, and tap what it shows.</p>
      <DicePad roll={roll} onEnter={onEnter} />
    </>
  );
}

/** Takes a real roll or card from the table. Give it a `key`, so that it starts afresh for each. */
export function RollPad(props: Props): VNode {
  const { card, names, sides, count } = props.roll;
  if (card) return <CardPad {...props} />;
  return names && sides !== 6 && count === 1 ? <PickPad {...props} /> : <DicePad {...props} />;
}
