import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Unit } from '../../../../rules/battle/state';
import { writeOrder, type Order } from '../../../../rules/games/warpigs/notation';
import { knotsOf, orderFaults, speedLimits } from '../../../../rules/games/warpigs/orders';
import { constant } from '../../../../rules/games/warpigs/tables';
import { knotsWords } from '../../../../rules/games/warpigs/words';
import { Dialog } from '../../../parts/Dialog';
import type { UnitProps } from '../props';
import { Keys, STOPPED } from './Keys';
import { flagshipOf, following, inCompany, movesAsBoat, underWay } from './orders';
import { Track } from './Track';

interface Props extends UnitProps {
  /** The division whose order it is, when she is its flagship. */
  leading?: { name: string; followers: Unit[] };
  /** For her, and for those who share it. */
  onWrite(order: Order, ships: string[]): void;
  onClose(): void;
}

const speed = (knots: number): string => (knots < 0 ? `${-knots} astern` : String(knots));

/** Opens blank even when an order is written, since the phone may have changed hands. */
export function Keypad({ controller, state, unit, leading, onWrite, onClose }: Props): VNode {
  const [order, setOrder] = useState(STOPPED);
  const [sharing, setSharing] = useState(() =>
    leading ? following(state, unit, leading.followers) : inCompany(state, unit),
  );
  const { book, shared } = state;
  const [written, last] = [shared.orders[unit.id]?.order, shared.lastOrders[unit.id]];
  const boats = underWay(state).filter(
    (other) => other.id !== unit.id && other.side === unit.side && movesAsBoat(other) && movesAsBoat(unit),
  );
  const others = leading?.followers ?? boats;
  const flagship = flagshipOf(state, unit);
  const lead = flagship && flagship.id !== unit.id ? shared.orders[flagship.id]?.order : undefined;
  const group = [unit, ...others.filter(({ id }) => sharing.includes(id))];
  const faults = group.flatMap((each) =>
    orderFaults(state, each, order).map(
      (fault) => (group.length > 1 ? `${each.ship.name}: ` : '') + controller.rules.say(fault),
    ),
  );
  // A whole division's faults would push the keys from under the thumb.
  const faultWords = leading
    ? faults[0] && `${faults[0]}${faults[1] ? ` And ${faults.length - 1} more.` : ''}`
    : faults.join(' ');
  const blank = order.legs.length === 0;
  const limits = group.map((each) => speedLimits(each, book));
  const [least, most] = [Math.max(...limits.map(([low]) => low)), Math.min(...limits.map(([, high]) => high))];
  const kind = movesAsBoat(unit) ? 'boat' : 'ship';
  const circle = { inches: constant(book, `${kind} circle`), segments: constant(book, `${kind} segments`) };
  const write = (chosen: Order): void =>
    onWrite(
      chosen,
      group.map(({ id }) => id),
    );
  const together = leading ? `Following ${unit.ship.name}` : 'Shared with';
  const company = others.length > 0 && (
    <div role="group" aria-label={together} class="flex flex-wrap items-center gap-1">
      <span class="hint font-bold">{together}</span>
      {others.map(({ id, ship }) => (
        <button
          class="btn px-2 text-sm"
          aria-pressed={sharing.includes(id)}
          onClick={() => setSharing(sharing.includes(id) ? sharing.filter((other) => other !== id) : [...sharing, id])}
        >
          {ship.name}
        </button>
      ))}
    </div>
  );
  const footer = (
    <>
      {lead && (
        <button class="btn px-2" onClick={() => write(lead)}>
          Follow flagship
        </button>
      )}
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
        {blank ? 'Write “stopped”' : faults.length > 0 ? 'Write it anyway' : 'Write the order'}
      </button>
    </>
  );
  return (
    <Dialog title={`Order for ${leading?.name ?? unit.ship.name}`} onClose={onClose} footer={footer}>
      {!leading && company}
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
                  {least > most ? 'but no speed suits them all' : `of ${speed(least)} to ${speed(most)}`}
                </span>
              </p>
            </div>
            <Track order={order} circle={circle} />
          </div>
          <p
            role="status"
            class={`-my-1.5 min-h-[2.75em] text-sm ${!blank && faults.length > 0 ? 'font-bold text-flame' : 'text-soft'}`}
          >
            {(!blank && faultWords) ||
              `Numbers add up. P and S are segments of the ${circle.inches} in circle, ${Math.round(360 / circle.segments)}° each.`}
          </p>
        </div>
        <Keys order={order} onChange={setOrder} />
      </div>
      {leading && company}
    </Dialog>
  );
}
