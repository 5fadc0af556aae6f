import { withNotes } from '../../../ships/ship';
import { newId } from '../../../store/ids';
import type { Edit } from '../../../store/shelf';
import { squadrons, type Squadron } from '../../../store/shelves';
import { same } from '../../../store/three-way';
import { inTransaction } from '../../../store/transaction';
import { toast, trying } from '../../parts/toast';
import { shipCount, someNames, type Member } from '../shared/words';
import { enlist, rollCall } from './members';

/** A saved squadron, or the name for a new one. */
export type Destination = { id: string } | { name: string };

type LineChange = (ships: Member[]) => Member[];

/** `change` gets the ships as they are stored now, whichever tab last changed them. */
export const updateShips = (id: string, change: LineChange): Promise<Edit<Squadron>> =>
  squadrons.update(id, (squadron) => ({ ...squadron, ships: change(rollCall(squadron).ships) }));

/** All of them or none. */
export const undoEdits = (edits: readonly Edit<Squadron>[]): Promise<void> =>
  inTransaction(async () => {
    for (const edit of edits.toReversed()) await squadrons.undo(edit);
  });

async function announce(editing: Promise<Edit<Squadron>>, done?: string): Promise<Edit<Squadron> | undefined> {
  const edit = await trying('save the squadron', () => editing);
  // A second press changes nothing, and must not take the place of the first one's Undo.
  if (edit && done && !same(edit.before, edit.after)) toast(done, () => squadrons.undo(edit));
  return edit;
}

/** With `done`, it says so and offers to undo it. A failure is reported, and gives `undefined`. */
export const editShips = (id: string, change: LineChange, done?: string): Promise<Edit<Squadron> | undefined> =>
  announce(updateShips(id, change), done);

export const renameSquadron = (id: string, from: string, name: string): Promise<unknown> =>
  announce(
    squadrons.update(id, (squadron) => ({ ...squadron, name })),
    `Renamed “${from}”.`,
  );

export const noteSquadron = (id: string, notes: string): Promise<unknown> =>
  announce(
    squadrons.update(id, (squadron) => withNotes(squadron, notes)),
    'Saved the notes.',
  );

interface Taken {
  ships: Member[];
  /** To the squadron that they left, if any. */
  edits: Edit<Squadron>[];
}

/** Taking the ships and adding them are one transaction, and so is the undo, so that none is lost or doubled. */
async function transfer(
  to: Destination,
  take: () => Promise<Taken>,
  done: (ships: Member[], squadron: string) => string,
): Promise<void> {
  const id = 'id' in to ? to.id : newId();
  const { ships, edits, name } = await inTransaction(async () => {
    const taken = await take();
    if ('name' in to) await squadrons.add({ name: to.name, ships: [] }, id);
    const arrival = await updateShips(id, (line) => enlist(line, taken.ships));
    return { ships: taken.ships, edits: [...taken.edits, arrival], name: arrival.after.name };
  });
  toast(done(ships, name), () =>
    inTransaction(async () => {
      await undoEdits(edits);
      if ('name' in to && (await squadrons.get(id))?.ships.length === 0) await squadrons.remove(id);
    }),
  );
}

export const addShips = (to: Destination, joining: Member[]): Promise<void> =>
  trying('save the squadron', () =>
    transfer(
      to,
      () => Promise.resolve({ ships: joining, edits: [] }),
      (ships, name) => `Added ${someNames(ships, 1)} to “${name}”.`,
    ),
  );

export function moveShips(id: string, names: ReadonlySet<string>, to: Destination): Promise<void> {
  const take = async (): Promise<Taken> => {
    const edit = await updateShips(id, (line) => line.filter(({ ship }) => !names.has(ship.name)));
    return { ships: rollCall(edit.before).ships.filter(({ ship }) => names.has(ship.name)), edits: [edit] };
  };
  return trying('move the ships', () =>
    transfer(to, take, (ships, name) => `Moved ${shipCount(ships.length)} to “${name}”.`),
  );
}
