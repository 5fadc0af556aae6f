import type { VNode } from 'preact';
import { writeOrder } from '../../../../rules/games/warpigs/notation';
import { MenuRow } from '../../../parts/MenuRow';
import type { UnitProps } from '../props';
import { OrderDialog } from './OrdersDialog';
import { RamDialog } from './RamDialog';
import { Tubes } from './Tubes';
import { TurnSheet } from './TurnSheet';

/** On a ship's own screen, below her guns. */
export function ShipMovement({ controller, state, unit }: UnitProps): VNode {
  const written = state.shared.orders[unit.id];
  const order = !written ? 'None written' : written.shown ? writeOrder(written.order) : 'Written, hidden';
  return (
    <div class="panel divide-y">
      {unit.ship.tubes > 0 && <Tubes controller={controller} unit={unit} label={<b>Torpedoes</b>} />}
      <MenuRow icon="pencil" label="Move order" hint={order} onClick={() => controller.openFor(unit.id, OrderDialog)} />
      <MenuRow icon="log" label="Turn sheet" onClick={() => controller.openFor(unit.id, TurnSheet)} />
      <MenuRow icon="ship" label="Ram or scrape" onClick={() => controller.openFor(unit.id, RamDialog)} />
    </div>
  );
}
