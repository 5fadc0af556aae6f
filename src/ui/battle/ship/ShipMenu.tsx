import type { VNode } from 'preact';
import { playerOf } from '../../../rules/battle/players';
import { isOwn } from '../../../rules/battle/state';
import { Dialog } from '../../parts/Dialog';
import { MenuRow } from '../../parts/MenuRow';
import { NameDialog } from '../../parts/NameDialog';
import { NotesRow } from '../../parts/NotesRow';
import { Log } from '../log/Log';
import { takeOver } from '../players/Players';
import type { UnitProps } from '../screens';
import { SHIP_TOOLS } from '../tools';
import { ByHand } from './ByHand';
import { ShipNotes } from './ShipNotes';

const Rename = ({ controller, state, unit }: UnitProps): VNode => (
  <NameDialog
    title="Rename the ship"
    name={unit.ship.name}
    taken={state.fleet.flatMap(({ id, ship }) => (id === unit.id ? [] : [ship.name]))}
    onClose={controller.close}
    onSave={(name) => controller.submit({ act: 'rename ship', ship: unit.id, args: { name } })}
  />
);

const HerLog = ({ controller, state, unit }: UnitProps): VNode => (
  <Log controller={controller} state={state} ship={unit.id} />
);

/** All that can be done to a ship, besides the buttons on her card. */
export function ShipMenu(props: UnitProps): VNode {
  const { controller, unit } = props;
  const log = <MenuRow icon="log" label="Her log" onClick={() => controller.openFor(unit.id, HerLog)} />;
  if (!isOwn(props.state, unit))
    return (
      <Dialog title={unit.ship.name} onClose={controller.close}>
        <p class="hint">{playerOf(props.state, unit.owner)?.name ?? 'Nobody'} commands her.</p>
        <div class="panel divide-y">
          {log}
          <MenuRow icon="flag" label="Take her over" onClick={() => takeOver(props, [unit.id])} />
        </div>
      </Dialog>
    );
  const tools = [...(controller.screens.shipTools ?? []), ...SHIP_TOOLS].filter((tool) => tool.when?.(props) ?? true);
  return (
    <Dialog title={unit.ship.name} onClose={controller.close}>
      <div class="panel divide-y">
        {tools.map(({ label, hint, icon, Dialog: Tool }) => (
          <MenuRow label={label} hint={hint} icon={icon} onClick={() => controller.openFor(unit.id, Tool)} />
        ))}
        <MenuRow
          icon="pencil"
          label="Set by hand"
          hint="Any number on her sheet"
          onClick={() => controller.openFor(unit.id, ByHand)}
        />
        <NotesRow notes={unit.ship.notes} onClick={() => controller.openFor(unit.id, ShipNotes)} />
        {log}
        <MenuRow icon="pencil" label="Rename" onClick={() => controller.openFor(unit.id, Rename)} />
        <MenuRow
          icon="flag"
          label="Leave the battle"
          onClick={() => controller.submit({ act: 'leave', ship: unit.id })}
        />
      </div>
    </Dialog>
  );
}
