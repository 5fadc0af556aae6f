import type { VNode } from 'preact';
import { divisionName } from '../../../../rules/battle/divisions';
import { orderFact } from '../../../../rules/games/warpigs/orders';
import { Dialog } from '../../../parts/Dialog';
import type { DivisionProps } from '../props';
import { Keypad } from './Keypad';
import { lineOf } from './orders';

/** One order for the flagship and the ships that follow her. */
export function DivisionOrder(props: DivisionProps & { onClose?(): void }): VNode {
  const { controller, division, onClose = controller.close } = props;
  const [flagship, ...followers] = lineOf(division);
  if (!flagship)
    return (
      <Dialog title={divisionName(division)} onClose={onClose}>
        None of its ships is under way.
      </Dialog>
    );
  return (
    <Keypad
      {...props}
      unit={flagship}
      leading={{ name: divisionName(division), followers }}
      onWrite={(order, ships) => {
        onClose();
        void controller.record(...ships.map((id) => orderFact(id, order)));
      }}
      onClose={onClose}
    />
  );
}
