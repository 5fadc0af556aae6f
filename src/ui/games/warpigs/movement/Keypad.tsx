import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeOrder, type Order } from '../../../../rules/games/warpigs/notation';
import { knotsOf, orderFaults, speedLimits } from '../../../../rules/games/warpigs/orders';
import { constant } from '../../../../rules/games/warpigs/tables';
import { knotsWords } from '../../../../rules/games/warpigs/words';
import { Dialog } from '../../../parts/Dialog';
import type { UnitProps } from '../props';
import { Keys, STOPPED } from './Keys';
import { inCompany, movesAsBoat, underWay } from './orders';
import { Track } from './Track';

interface Props extends UnitProps {
  /** For her, and for those who share it. */
  onWrite(order: Order, ships: string[]): void;
  onClose(): void;
}

/** Opens blank even when an order is written, since the phone may have changed hands. */
export function Keypad({ controller, state, unit, onWrite, onClose }: Props): VNode {
  const [order, setOrder] = useState(STOPPED);
  const [sharing, setSharing] = useState(inCompany(state, unit));
  const { book, shared } = state;
  const [written, last] = [shared.orders[unit.id]?.order, shared.lastOrders[unit.id]];
  const boats = underWay(state).filter(
    (other) => other.id !== unit.id && other.side === unit.side && movesAsBoat(other),
  );
  const group = [unit, ...boats.filter(({ id }) => sharing.includes(id))];
  const faults = group.flatMap((each) =>
    orderFaults(state, each, order).map(
      (fault) => (group.length > 1 ? `${each.ship.name}: ` : '') + controller.rules.say(fault),
    ),
  );
  const blank = order.legs.length === 0;
  const [least, most] = speedLimits(unit, book);
  const kind = movesAsBoat(unit) ? 'boat' : 'ship';
  const circle = { inches: constant(book, `${kind} circle`), segments: constant(book, `${kind} segments`) };
  const write = (chosen: Order): void =>
    onWrite(
      chosen,
      group.map(({ id }) => id),
    );
  const footer = (
    <>
      {written && blank ? (
        <button class="btn" onClick={() => setOrder(written)}>
          Peek at her order
        </button>
      ) : (
        last && (
          <button class="btn" onClick={() => write(last)}>
            Repeat {writeOrder(last)}
          </button>
        )
      )}
      <button class="btn btn-primary" onClick={() => write(order)}>
        {blank ? 'Write “stopped”' : faults.length > 0 ? 'Write it anyway' : 'Write it'}
      </button>
    </>
  );
  return (
    <Dialog title={`Order for ${unit.ship.name}`} onClose={onClose} footer={footer}>
      {movesAsBoat(unit) && boats.length > 0 && (
        <div role="group" aria-label="Shared with" class="flex flex-wrap items-center gap-1">
          <span class="hint font-bold">Shared with</span>
          {boats.map(({ id, ship }) => (
            <button
              class="btn px-2 text-sm"
              aria-pressed={sharing.includes(id)}
              onClick={() =>
                setSharing(sharing.includes(id) ? sharing.filter((other) => other !== id) : [...sharing, id])
              }
            >
              {ship.name}
            </button>
          ))}
        </div>
      )}
      <div class="grid items-start gap-3 sm:grid-cols-2">
        <div class="stack">
          <div class="panel flex items-center gap-3 p-1.5 pl-3">
            <div class="min-w-0 flex-1">
              <output aria-label="Order" class="title block text-2xl">
                {blank ? `${order.astern ? 'astern ' : ''}…` : writeOrder(order)}
              </output>
              <p>
                <b>{knotsWords(knotsOf(book, order))}</b>{' '}
                <span class="hint">
                  of {least < 0 ? `${-least} astern` : least} to {most < 0 ? `${-most} astern` : most}
                </span>
              </p>
            </div>
            <Track order={order} circle={circle} />
          </div>
          <p
            role="status"
            class={`-my-1.5 min-h-[2.75em] text-sm ${!blank && faults.length > 0 ? 'font-bold text-flame' : 'text-soft'}`}
          >
            {(!blank && faults.join(' ')) ||
              `Numbers add up. P and S are segments of the ${circle.inches} in circle, ${Math.round(360 / circle.segments)}° each.`}
          </p>
        </div>
        <Keys order={order} onChange={setOrder} />
      </div>
    </Dialog>
  );
}
