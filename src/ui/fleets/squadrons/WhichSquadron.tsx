import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { squadrons } from '../../../store/shelves';
import { Dialog } from '../../parts/Dialog';
import { MenuRow } from '../../parts/MenuRow';
import { Notice } from '../../parts/Notice';
import { useLive } from '../../parts/useLive';
import { strength } from '../shared/words';
import type { Destination } from './saving';
import { SquadronName } from './SquadronName';

interface Props {
  title: string;
  /** The id of one that is not offered. */
  except?: string;
  onChoose(to: Destination): void;
  /** Called on a choice too. */
  onClose(): void;
}

export function WhichSquadron({ title, except, onChoose, onClose }: Props): VNode {
  const { value: saved = [], error } = useLive(() => squadrons.all(), []);
  const [naming, setNaming] = useState(false);
  const choose = (id: string): void => {
    onClose();
    onChoose({ id });
  };
  if (naming) return <SquadronName onSave={(name) => onChoose({ name })} onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
      {error && <Notice tone="error">{error}</Notice>}
      <div class="panel divide-y">
        <MenuRow icon="plus" label="A new squadron" onClick={() => setNaming(true)} />
        {saved
          .filter(({ id }) => id !== except)
          .map(({ id, value: { name, ships } }) => (
            <MenuRow key={id} icon="flag" label={name} hint={strength(ships)} onClick={() => choose(id)} />
          ))}
      </div>
    </Dialog>
  );
}
