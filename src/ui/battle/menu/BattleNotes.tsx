import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CommonFact } from '../../../rules/battle/common-acts';
import { divisionName, divisionsOf } from '../../../rules/battle/divisions';
import { squadronNotesOf } from '../../../rules/battle/jottings';
import { present } from '../../../rules/battle/state';
import { Dialog } from '../../parts/Dialog';
import { NotesDialog } from '../../parts/NotesDialog';
import { NotesRow } from '../../parts/NotesRow';
import type { BattleProps } from '../screens';

interface Subject {
  label: string;
  /** As it follows "Notes on", if that is not its label. */
  about?: string;
  notes: string | undefined;
  fact(text: string): CommonFact;
}

/** All the notes in one place: the battle's, each squadron's, and those of any ship that has some. */
export function BattleNotes({ controller, state }: BattleProps): VNode {
  const [open, setOpen] = useState<Subject>();
  const divisions = divisionsOf(state);
  const twoSides = divisions.some(({ side }) => side !== divisions[0]?.side);
  const subjects: Subject[] = [
    {
      label: 'This battle',
      about: 'this battle',
      notes: state.notes,
      fact: (text) => ({ act: 'notes', args: { text } }),
    },
    ...divisions.map(({ side, name }): Subject => {
      const of = { side, squadron: name };
      return {
        label: twoSides && side && name ? `${name}, ${side}` : divisionName({ side, name }),
        notes: squadronNotesOf(state, of),
        fact: (text) => ({ act: 'notes', args: { text, of } }),
      };
    }),
    ...present(state)
      .filter(({ ship }) => ship.notes)
      .map(({ id, ship }): Subject => ({
        label: ship.name,
        notes: ship.notes,
        fact: (text) => ({ act: 'notes', ship: id, args: { text } }),
      })),
  ];
  return open ? (
    <NotesDialog
      about={open.about ?? open.label}
      notes={open.notes}
      onClose={() => setOpen(undefined)}
      onSave={(text) => controller.submit(open.fact(text))}
    />
  ) : (
    <Dialog title="Notes" onClose={controller.close}>
      <div class="panel divide-y">
        {subjects.map((subject) => (
          <NotesRow label={subject.label} notes={subject.notes} onClick={() => setOpen(subject)} />
        ))}
      </div>
      <p class="hint">For notes on a ship, open her own menu.</p>
    </Dialog>
  );
}
