import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeOrder } from '../../../../rules/games/warpigs/notation';
import type { AmendProps } from '../../../battle/screens';
import { Stepper } from '../../../parts/controls';
import { Keys, STOPPED } from './Keys';

/** Starts blank, so that the log is no way to read a hidden order. */
export function AmendOrder({ fact, onAmend }: AmendProps): VNode {
  const [order, setOrder] = useState(STOPPED);
  return (
    <>
      <output aria-label="New order" class="panel title p-3 text-2xl">
        {writeOrder(order)}
      </output>
      <Keys order={order} onChange={setOrder} />
      <button class="btn btn-primary" onClick={() => onAmend({ act: fact.act, args: { order: writeOrder(order) } })}>
        Save
      </button>
    </>
  );
}

export function AmendRam({ fact, onAmend }: AmendProps): VNode {
  const [knots, setKnots] = useState(Number(fact.args?.knots) || 0);
  return (
    <>
      <Stepper label="Rammer’s knots" hint="Before impact" value={knots} max={99} onChange={setKnots} />
      <button class="btn btn-primary" onClick={() => onAmend({ act: fact.act, args: { ...fact.args, knots } })}>
        Save
      </button>
    </>
  );
}
