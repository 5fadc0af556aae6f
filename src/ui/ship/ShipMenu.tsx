import type { VNode } from 'preact';
import type { UnitProps } from '../battle/screens';
import { SHIP_TOOLS } from '../battle/tools';
import { Log } from '../log/Log';
import { Dialog } from '../parts/Dialog';
import { MenuRow } from '../parts/MenuRow';
import { NameDialog } from '../parts/NameDialog';
import { ByHand } from './ByHand';

const Rename = ({ bridge, state, unit }: UnitProps): VNode => (
  <NameDialog
    title="Rename"
    name={unit.ship.name}
    taken={state.fleet.flatMap(({ id, ship }) => (id === unit.id ? [] : [ship.name]))}
    onClose={bridge.close}
    onSave={(name) => bridge.submit({ act: 'rename ship', ship: unit.id, args: { name } })}
  />
);

const HerLog = ({ bridge, state, unit }: UnitProps): VNode => <Log bridge={bridge} state={state} ship={unit.id} />;

/** All that can be done to a ship, besides the buttons on her card. */
export function ShipMenu(props: UnitProps): VNode {
  const { bridge, unit } = props;
  const tools = [...(bridge.screens.shipTools ?? []), ...SHIP_TOOLS].filter((tool) => tool.when?.(props) ?? true);
  return (
    <Dialog title={unit.ship.name} onClose={bridge.close}>
      <div class="panel divide-y">
        {tools.map(({ label, hint, icon, Dialog: Tool }) => (
          <MenuRow label={label} hint={hint} icon={icon} onClick={() => bridge.openFor(unit.id, Tool)} />
        ))}
        <MenuRow
          icon="pencil"
          label="Set by hand"
          hint="Any number on her sheet"
          onClick={() => bridge.openFor(unit.id, ByHand)}
        />
      </div>
      <div class="buttons gap-1">
        <button class="btn px-2" onClick={() => bridge.openFor(unit.id, HerLog)}>
          Her log
        </button>
        <button class="btn px-2" onClick={() => bridge.openFor(unit.id, Rename)}>
          Rename
        </button>
        <button class="btn px-2" onClick={() => bridge.submit({ act: 'leave', ship: unit.id })}>
          Leave the battle
        </button>
      </div>
    </Dialog>
  );
}
