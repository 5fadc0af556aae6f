import type { VNode } from 'preact';
import { Meter, type Fill } from '../../parts/Meter';

interface Props {
  label: string;
  value: number;
  max: number;
  runs: readonly (readonly [number, Fill])[];
  /** The card's first track, which is drawn larger. */
  main?: boolean;
  /** Shown in place of "/max". */
  after?: string;
  text?: string;
}

/** A track on a card: its name, its boxes and its number. */
export function TrackRow({ label, value, max, runs, main, after = `/${max}`, text }: Props): VNode {
  return (
    <div class="flex min-h-[1.1875rem] min-w-0 flex-[1_1_8rem] items-center gap-1.5 text-sm leading-none whitespace-nowrap">
      <span class="text-soft" aria-hidden="true">
        {label}
      </span>
      <Meter
        label={label}
        value={value}
        max={max}
        runs={runs}
        text={text}
        class={`flex-1 ${main ? 'h-3.5' : 'h-2.5'}`}
      />
      <span class={`text-right text-soft tabular-nums ${main ? 'min-w-11' : ''}`} aria-hidden="true">
        <b class={`text-ink ${main ? 'text-[1.0625rem]' : ''}`}>{value}</b>
        {after}
      </span>
    </div>
  );
}
