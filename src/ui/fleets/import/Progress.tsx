import type { VNode } from 'preact';
import { counted } from './squadrons';

/** As tall as the buttons that it stands in for. */
export function Progress({ done, total }: { done: number; total: number }): VNode {
  const words = total ? `Read ${done.toLocaleString('en-GB')} of ${counted(total, 'ship')}` : 'Finding the ships';
  return (
    <div
      role="progressbar"
      aria-label="Reading the list"
      aria-valuenow={total ? done : undefined}
      aria-valuemax={total || undefined}
      aria-valuetext={words}
      class="flex min-h-[44px] flex-col justify-center gap-1 px-1.5"
    >
      <p class="text-sm font-bold tabular-nums">{words}</p>
      <div class="h-[10px] overflow-hidden rounded-sm border border-edge bg-sheet">
        <div class="h-full bg-sea" style={{ width: `${total ? (100 * done) / total : 0}%` }} />
      </div>
    </div>
  );
}
