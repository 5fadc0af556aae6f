import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { argsOf } from '../../../../rules/battle/act';
import { ACTS } from '../../../../rules/games/warpigs/acts';
import { writeOrder } from '../../../../rules/games/warpigs/notation';
import { Stepper } from '../../../parts/controls';
import type { AmendProps } from '../props';
import { Keys, STOPPED } from './Keys';

/** Starts blank, so that the log is no way to read a hidden order. */
export function AmendOrder({ onAmend }: AmendProps): VNode {
  const [order, setOrder] = useState(STOPPED);
  return (
    <>
      <output aria-label="New order" class="panel title p-3 text-2xl">
        {writeOrder(order)}
      </output>
      <Keys order={order} onChange={setOrder} />
      <button class="btn btn-primary" onClick={() => onAmend({ act: 'order', args: { order: writeOrder(order) } })}>
        Save
      </button>
    </>
  );
}

export function AmendRam({ fact, onAmend }: AmendProps): VNode {
  const ram = argsOf(ACTS, 'ram', fact);
  const [knots, setKnots] = useState(ram?.knots ?? 0);
  return (
    <>
      <Stepper label="Rammer’s knots" hint="Before impact" value={knots} max={99} onChange={setKnots} />
      <button
        class="btn btn-primary"
        disabled={!ram}
        onClick={() => ram && onAmend({ act: 'ram', args: { ...ram, knots } })}
      >
        Save
      </button>
    </>
  );
}
