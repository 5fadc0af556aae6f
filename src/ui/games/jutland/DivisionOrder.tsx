import type { VNode } from 'preact';
import { divisionName, type Division } from '../../../rules/battle/divisions';
import { squadronsOf } from '../../../rules/games/jutland/squadrons';
import { Dialog } from '../../parts/Dialog';
import { OrderForm } from './OrderForm';
import type { JutlandProps } from './props';

export function DivisionOrder({ controller, state, division }: JutlandProps & { division: Division }): VNode {
  const squadron = squadronsOf(state).find(({ key }) => key === division.key);
  return squadron ? (
    <OrderForm controller={controller} state={state} squadron={squadron} onClose={controller.close} />
  ) : (
    <Dialog title={divisionName(division)} onClose={controller.close}>
      None of its ships is in action.
    </Dialog>
  );
}
