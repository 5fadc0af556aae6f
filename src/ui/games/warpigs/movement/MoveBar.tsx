import type { VNode } from 'preact';
import { inTheWater, toRun } from '../../../../rules/games/warpigs/torpedoes';
import type { BattleProps } from '../props';
import { anyHidden, repeats, underWay, withoutOrders } from './orders';
import { OrdersDialog } from './OrdersDialog';
import { TorpedoesDialog } from './TorpedoesDialog';

/** Above the cards while ships move. Its three buttons keep their places. */
export function MoveBar({ controller, state }: BattleProps): VNode {
  const ships = underWay(state).length;
  const running = inTheWater(state).length;
  const due = toRun(state).length > 0;
  const orders = (): void => controller.open((now) => <OrdersDialog controller={controller} state={now} />);
  const show = (): void => {
    void controller.record({ act: 'show orders' });
    orders();
  };
  const canRepeat = repeats(state).length > 0;
  const button = 'btn flex-col gap-0 px-1 py-0 text-sm';
  return (
    <div role="group" aria-label="Movement" class="grid max-w-xl grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-1">
      <button class={button} onClick={orders}>
        Orders{' '}
        <span class="font-normal">
          {ships - withoutOrders(state).length} of {ships} written
        </span>
      </button>
      <button
        class={button}
        disabled={!canRepeat && !anyHidden(state)}
        onClick={() => (canRepeat ? controller.record(...repeats(state)) : show())}
      >
        {canRepeat ? 'Repeat' : 'Show'} <span class="font-normal">{canRepeat ? 'last orders' : 'orders'}</span>
      </button>
      <button
        class={`${button} ${due ? 'btn-primary' : ''}`}
        onClick={() => controller.open((now) => <TorpedoesDialog controller={controller} state={now} />)}
      >
        Torpedoes <span class="font-normal">{due ? `${toRun(state).length} to run` : `${running} running`}</span>
      </button>
    </div>
  );
}
