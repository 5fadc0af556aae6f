import type { VNode } from 'preact';
import type { Helm, Order } from '../../../../rules/games/warpigs/notation';
import { plural } from '../../../../rules/words';
import { Icon } from '../../../parts/icons';
import { COUNTS_TAPS } from '../../../parts/tap-guard';

/** As many as always fit in a written order. */
const MAX_LEGS = 18;

export const STOPPED: Order = { astern: false, legs: [] };

/** More of the same helm lengthens the last leg, so 10 then 4 is 14, and P1 then P1 is P2. */
function extend(order: Order, helm: Helm, count: number): Order {
  const last = order.legs.at(-1);
  if (last?.helm === helm)
    return { ...order, legs: order.legs.with(-1, { helm, count: Math.min(99, last.count + count) }) };
  return order.legs.length < MAX_LEGS ? { ...order, legs: [...order.legs, { helm, count }] } : order;
}

const withoutLastLeg = (order: Order): Order => ({ ...order, legs: order.legs.slice(0, -1) });

const AHEAD = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];

export function Keys({ order, onChange }: { order: Order; onChange(order: Order): void }): VNode {
  const key = (helm: Helm, count: number): VNode => (
    <button
      class={`btn px-0 text-lg ${{ '': '', P: 'text-signal', S: 'text-good' }[helm]}`}
      aria-label={
        helm ? `${helm}${count}: ${plural(count, 'segment')} to ${helm === 'P' ? 'port' : 'starboard'}` : undefined
      }
      {...COUNTS_TAPS}
      onClick={() => onChange(extend(order, helm, count))}
    >
      {helm}
      {count}
    </button>
  );
  return (
    <div role="group" aria-label="Keypad" class="grid grid-cols-5 gap-1">
      {AHEAD.map((row, index) => [key('P', index + 1), row.map((count) => key('', count)), key('S', index + 1)])}
      <button
        class="btn col-span-2 px-0"
        aria-pressed={order.astern}
        onClick={() => onChange({ ...order, astern: !order.astern })}
      >
        Astern
      </button>
      {key('', 10)}
      <button class="btn col-span-2 px-0" {...COUNTS_TAPS} onClick={() => onChange(withoutLastLeg(order))}>
        <Icon name="back" class="size-4" /> Rub out
      </button>
    </div>
  );
}
