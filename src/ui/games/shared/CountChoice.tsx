import type { VNode } from 'preact';
import { DieFace } from '../../parts/DieFace';
import { COUNTS_TAPS } from '../../parts/tap-guard';

const MOST = 99;

interface Props {
  label: string;
  value: number;
  onChange(count: number): void;
  least?: number;
  /** How many buttons, in rows of six. */
  keys?: number;
  /** The face of the die that is being counted. */
  face?: number;
}

/** A small count in one tap. The last button goes on counting up. */
export function CountChoice({ label, value, onChange, least = 0, keys = 6, face }: Props): VNode {
  const last = least + keys - 1;
  const more = value >= last;
  return (
    <div role="group" aria-label={label} {...COUNTS_TAPS}>
      <p class="hint mb-1 flex items-center gap-1.5 font-bold">
        {face && <DieFace face={face} class="size-6 text-signal" />}
        {label}
      </p>
      <div class="grid grid-cols-6 gap-[4px] *:px-0 cramped:grid-cols-3">
        {Array.from({ length: keys - 1 }, (_, step) => least + step).map((count) => (
          <button class="btn" aria-pressed={count === value} onClick={() => onChange(count)}>
            {count}
          </button>
        ))}
        <button class="btn" aria-pressed={more} onClick={() => onChange(more ? Math.min(MOST, value + 1) : last)}>
          {more ? value : last}+
        </button>
      </div>
    </div>
  );
}
