import type { VNode } from 'preact';
import { squadrons } from '../../../store/shelves';
import { NameDialog } from '../../parts/NameDialog';
import { useLive } from '../../parts/useLive';

interface Props {
  /** The squadron that is being renamed. Without one, the name is for a new squadron. */
  renaming?: { id: string; name: string };
  onSave(name: string): void;
  onClose(): void;
}

/** Asks for a name that no other squadron has. */
export function SquadronName({ renaming, ...answers }: Props): VNode {
  const { value: saved = [] } = useLive(() => squadrons.all(), []);
  return (
    <NameDialog
      title={renaming ? 'Rename the squadron' : 'New squadron'}
      name={renaming?.name ?? ''}
      taken={saved.filter(({ id }) => id !== renaming?.id).map(({ value }) => value.name)}
      {...answers}
    />
  );
}
