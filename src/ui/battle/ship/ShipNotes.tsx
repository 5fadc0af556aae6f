import type { VNode } from 'preact';
import { NotesDialog } from '../../parts/NotesDialog';
import type { UnitProps } from '../screens';

export const ShipNotes = ({ controller, unit }: UnitProps): VNode => (
  <NotesDialog
    about={unit.ship.name}
    notes={unit.ship.notes}
    onClose={controller.close}
    onSave={(text) => void controller.record({ act: 'notes', ship: unit.id, args: { text } })}
  />
);
