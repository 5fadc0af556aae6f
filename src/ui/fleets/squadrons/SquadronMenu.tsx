import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeCsv } from '../../../exchange/lists/export';
import { fileName, saveFile } from '../../../platform/share';
import { MAX_NAME } from '../../../ships/ship';
import { squadrons, type Squadron } from '../../../store/shelves';
import { ShareDialog } from '../../exchange/codes/ShareDialog';
import { moveToBin } from '../../parts/Bin';
import { Dialog } from '../../parts/Dialog';
import { MenuRow } from '../../parts/MenuRow';
import { go, goBack, link } from '../../parts/navigation';
import { NotesDialog } from '../../parts/NotesDialog';
import { toast, trying } from '../../parts/toast';
import { isDamaged } from '../shared/words';
import { madeGood } from './damage';
import { editShips, noteSquadron, renameSquadron } from './saving';
import { SquadronName } from './SquadronName';

export function SquadronMenu({ id, squadron, onClose }: { id: string; squadron: Squadron; onClose(): void }): VNode {
  const [step, setStep] = useState<'rename' | 'share' | 'notes'>();
  const { name, ships } = squadron;
  const closing = (work: () => Promise<unknown>) => (): void => {
    onClose();
    void work();
  };
  const rename = (to: string): void => void renameSquadron(id, name, to);
  const duplicate = (): Promise<unknown> =>
    trying('copy the squadron', async () => {
      const copy = await squadrons.add({ ...squadron, name: `${name.slice(0, MAX_NAME - 7)} (copy)` });
      go(link('squadrons', copy.id));
      toast('This is the copy.');
    });
  const exportList = (): Promise<unknown> =>
    trying('export the list', () => {
      const csv = makeCsv(ships.map(({ ship }) => ship));
      return saveFile(fileName(name, 'csv'), new Blob([csv], { type: 'text/csv' }));
    });
  const repairAll = (): Promise<unknown> => editShips(id, (all) => all.map(madeGood), 'Repaired every ship.');
  const discard = (): Promise<unknown> => {
    // First, or this screen would say that there is no such squadron.
    goBack(link('squadrons'));
    return moveToBin(squadrons, id, name);
  };

  if (step === 'rename') return <SquadronName renaming={{ id, name }} onSave={rename} onClose={onClose} />;
  if (step === 'notes')
    return (
      <NotesDialog
        about={name}
        notes={squadron.notes}
        onSave={(notes) => void noteSquadron(id, notes)}
        onClose={onClose}
      />
    );
  if (step === 'share') return <ShareDialog parcel={{ kind: 'squadron', squadron }} onClose={onClose} />;
  return (
    <Dialog title={name} onClose={onClose}>
      {ships.length > 0 && (
        <div class="panel divide-y">
          <MenuRow icon="share" label="Share" hint="To another phone" onClick={() => setStep('share')} />
          <MenuRow icon="print" label="Print record sheets" href={link('print', 'squadron', id)} />
          <MenuRow icon="save" label="Export as CSV" hint="For a spreadsheet" onClick={closing(exportList)} />
        </div>
      )}
      <div class="panel divide-y">
        <MenuRow icon="pencil" label="Rename" onClick={() => setStep('rename')} />
        <MenuRow icon="log" label="Notes" onClick={() => setStep('notes')} />
        <MenuRow icon="copy" label="Duplicate" onClick={closing(duplicate)} />
        {ships.some(isDamaged) && <MenuRow icon="tick" label="Repair every ship" onClick={closing(repairAll)} />}
        <MenuRow icon="bin" label="Delete" onClick={closing(discard)} />
      </div>
    </Dialog>
  );
}
