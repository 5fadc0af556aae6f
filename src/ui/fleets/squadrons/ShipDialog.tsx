import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withNotes, type Ship } from '../../../ships/ship';
import type { Edit } from '../../../store/shelf';
import type { Squadron } from '../../../store/shelves';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { MenuRow } from '../../parts/MenuRow';
import { NameDialog } from '../../parts/NameDialog';
import { link } from '../../parts/navigation';
import { NotesDialog } from '../../parts/NotesDialog';
import { NotesRow } from '../../parts/NotesRow';
import { ShipProfile } from '../../parts/ShipProfile';
import { trying } from '../../parts/toast';
import { isDamaged, kindOf, namesOf, shipCount, type Member } from '../shared/words';
import { DamageList } from './DamageList';
import { changed, enlist, memberNamed, shifted } from './members';
import { editShips, moveShips, undoEdits } from './saving';
import { SistersDialog } from './SistersDialog';
import { WhichSquadron } from './WhichSquadron';

interface Props {
  id: string;
  ships: Member[];
  member: Member;
  onClose(): void;
}

/** All that can be done to one ship of a squadron. */
export function ShipDialog({ id, ships, member, onClose }: Props): VNode {
  const [step, setStep] = useState<'rename' | 'sisters' | 'move' | 'notes'>();
  // Repairs come several at a time, so they have one Undo for them all.
  const [repairs, setRepairs] = useState<Edit<Squadron>[]>([]);
  const { ship } = member;
  const finish = (change: (ships: Member[]) => Member[], done: string): void => {
    onClose();
    void editShips(id, change, done);
  };
  const rename = (name: string): void =>
    finish(
      (all) => changed(all, ship.name, (now) => ({ ...now, ship: { ...now.ship, name } })),
      `Renamed ${ship.name}.`,
    );
  const note = (notes: string): void =>
    finish(
      (all) => changed(all, ship.name, (now) => ({ ...now, ship: withNotes(now.ship, notes) })),
      'Saved the notes.',
    );
  const addSisters = (more: Ship[]): void => {
    const joining = more.map((sister) => ({ ship: sister }));
    finish((all) => enlist(all, joining, ship.name), `Added ${shipCount(more.length)}.`);
  };
  const repair = async (mend: (member: Member) => Member): Promise<void> => {
    const edit = await editShips(id, (all) => changed(all, ship.name, mend));
    if (edit) setRepairs((made) => [...made, edit]);
  };
  const undoRepairs = (): void => {
    setRepairs([]);
    void trying('undo the repairs', () => undoEdits(repairs));
  };
  const lead = (): void =>
    finish((all) => shifted(all, memberNamed(all, ship.name), -all.length), `${ship.name} now leads.`);
  const remove = (): void =>
    finish((all) => all.filter((each) => each.ship.name !== ship.name), `Removed ${ship.name}.`);
  const others = namesOf(ships).filter((name) => name !== ship.name);

  if (step === 'rename')
    return <NameDialog title="Rename the ship" name={ship.name} taken={others} onSave={rename} onClose={onClose} />;
  if (step === 'notes') return <NotesDialog about={ship.name} notes={ship.notes} onSave={note} onClose={onClose} />;
  if (step === 'sisters')
    return <SistersDialog ship={ship} taken={namesOf(ships)} onAdd={addSisters} onClose={onClose} />;
  if (step === 'move')
    return (
      <WhichSquadron
        title={`Move ${ship.name} to`}
        except={id}
        onChoose={(to) => void moveShips(id, new Set([ship.name]), to)}
        onClose={onClose}
      />
    );
  return (
    <Dialog tall={isDamaged(member) || repairs.length > 0} title={ship.name} onClose={onClose}>
      <div class="panel p-2 text-center">
        <ShipProfile ship={ship} class="mx-auto h-14 max-w-full" />
        <p class="hint">{kindOf(ship)}</p>
      </div>
      {isDamaged(member) && <DamageList member={member} onRepair={(mend) => void repair(mend)} />}
      {repairs.length > 0 && (
        <button class="btn" onClick={undoRepairs}>
          <Icon name="undo" /> Undo the repairs
        </button>
      )}
      <div class="panel divide-y">
        <MenuRow icon="pencil" label="Rename" onClick={() => setStep('rename')} />
        <NotesRow notes={ship.notes} onClick={() => setStep('notes')} />
        <MenuRow icon="copy" label="Add sisters or a flotilla" onClick={() => setStep('sisters')} />
        <MenuRow
          icon="ship"
          label="Edit in the designer"
          hint="Her figures, guns and sheets"
          href={link('design', 'squadron', id, String(ships.indexOf(member)), ship.name)}
        />
        {ships[0] !== member && <MenuRow icon="flag" label="Put at the head of the line" onClick={lead} />}
        <MenuRow icon="share" label="Move to another squadron" onClick={() => setStep('move')} />
        <MenuRow icon="bin" label="Remove" onClick={remove} />
      </div>
    </Dialog>
  );
}
