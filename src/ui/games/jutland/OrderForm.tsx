import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cmPerTurn } from '../../../rules/games/jutland/conditions';
import { knotsOf } from '../../../rules/games/jutland/modifiers';
import { MOST_KNOTS, type Order } from '../../../rules/games/jutland/shared';
import { fullAhead, slowestOf, type Formation } from '../../../rules/games/jutland/squadrons';
import { leaderOf } from '../../../rules/games/jutland/leader';
import { orderWords } from '../../../rules/games/jutland/words';
import { Choice, Stepper, TextField, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import type { JutlandProps } from './props';

interface Props extends JutlandProps {
  squadron: Formation;
  onClose(): void;
}

export function OrderForm({ controller, state, squadron: { key, name, ships }, onClose }: Props): VNode {
  const slowest = slowestOf(ships, state);
  const best = slowest && knotsOf(slowest, state);
  const [order, setOrder] = useState<Order>(state.shared.orders[key] ?? fullAhead(ships, state));
  const change = (changes: Partial<Order>): void => setOrder({ ...order, ...changes });
  const leader = leaderOf(state, key);
  const write = (chosen: Order): void => {
    onClose();
    void controller.record({ act: 'order', args: { squadron: key, order: chosen } });
  };
  return (
    <Dialog
      title={name}
      onClose={onClose}
      footer={
        <button class="btn btn-primary" onClick={() => write(order)}>
          Write the order
        </button>
      }
    >
      {leader && (
        <button class="btn flex-col gap-0" onClick={() => write(leader.order)}>
          Follow flagship, {leader.flagship.ship.name}{' '}
          <span class="text-sm font-normal">{orderWords(leader.order)}</span>
        </button>
      )}
      {ships.length > 1 && <p class="hint">One order for {ships[0]?.ship.name} and all that follow her.</p>}
      {order.helm !== 'hold course' && (
        <>
          <Stepper
            label="Points"
            hint={`${order.points * 11.25}°`}
            value={order.points}
            min={1}
            max={16}
            onChange={(points) => change({ points })}
          />
          <Choice
            unlabelled
            label="How"
            options={[
              [false, 'In succession'],
              [true, 'Together'],
            ]}
            value={order.together}
            onChange={(together) => change({ together })}
          />
        </>
      )}
      <Choice<Order['helm']>
        label="Helm"
        options={[
          ['turn to port', 'Port'],
          ['hold course', 'Hold course'],
          ['turn to starboard', 'Starboard'],
        ]}
        value={order.helm}
        onChange={(helm) => change({ helm })}
      />
      <Stepper
        label="Knots"
        hint={
          <>
            {cmPerTurn(order.knots, state.shared.conditions)} cm.{' '}
            {best !== undefined && (
              <span class={`block ${order.knots > best ? 'font-bold text-flame' : ''}`}>
                {slowest?.ship.name} makes {order.knots > best && 'only '}
                {best}.
              </span>
            )}
          </>
        }
        value={order.knots}
        max={MOST_KNOTS}
        onChange={(knots) => change({ knots })}
      />
      <TextField label="Note, if any" value={order.note} maxLength={120} onInput={(note) => change({ note })} />
      <div class="panel">
        <Toggle
          label="Not yet spotted"
          hint="A counter may stand for it."
          on={state.shared.unspotted[key] === true}
          onChange={(hidden) => controller.record({ act: 'spotted', args: { squadron: key, spotted: !hidden } })}
        />
      </div>
    </Dialog>
  );
}
