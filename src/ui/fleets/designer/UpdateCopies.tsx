import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadLibrary, type ShipClass } from '../../../ships/library';
import { squadrons } from '../../../store/shelves';
import { inTransaction } from '../../../store/transaction';
import { Dialog } from '../../parts/Dialog';
import { toast, trying } from '../../parts/toast';
import { ShipLabel, Tick } from '../shared/ShipLabel';
import { shipCount, someNames, type Member } from '../shared/words';
import { rollCall } from '../squadrons/members';
import { undoEdits, updateShips } from '../squadrons/saving';
import { alike, copiesIn, withCopiesUpdated } from './copies';
import type { Work } from './drafts';

/** A design that has just been saved, and the squadrons that hold her as she was. */
export interface Outdated {
  work: Work;
  library: ShipClass[];
  holders: { id: string; name: string; copies: Member[] }[];
}

export async function findOutdated(work: Work): Promise<Outdated> {
  const [saved, library] = await Promise.all([squadrons.all(), loadLibrary()]);
  const holders = saved
    .map(({ id, value }) => ({ id, name: value.name, copies: copiesIn(rollCall(value).ships, work, library) }))
    .filter(({ copies }) => copies.length > 0);
  return { work, library, holders };
}

export function UpdateCopies({ work, library, holders, onClose }: Outdated & { onClose(): void }): VNode {
  const differs = (copies: readonly Member[]): boolean => copies.some(({ ship }) => !alike(ship, work.base));
  const [chosen, setChosen] = useState(holders.filter(({ copies }) => !differs(copies)));
  const count = shipCount(chosen.flatMap(({ copies }) => copies).length);
  const leave = (): void => {
    onClose();
    toast(`Saved ${work.ship.name}. Her copies in squadrons are as they were.`);
  };
  const update = async (): Promise<void> => {
    onClose();
    const edits = await inTransaction(async () => {
      const made = [];
      for (const { id } of chosen)
        made.push(await updateShips(id, (ships) => withCopiesUpdated(ships, copiesIn(ships, work, library), work)));
      return made;
    });
    toast(`Saved ${work.ship.name}. Updated ${count}.`, () => undoEdits(edits));
  };
  const footer = (
    <>
      <button class="btn" onClick={leave}>
        Leave them
      </button>
      <button class="btn btn-primary" disabled={chosen.length === 0} onClick={() => trying('update them', update)}>
        Update {chosen.length > 0 && count}
      </button>
    </>
  );
  return (
    <Dialog insistent title="Update her copies?" footer={footer} onClose={leave}>
      <p>
        The design is saved. Each squadron has its own copy of <span class="ship-name">{work.base.name}</span>, which
        has not changed. One that you update keeps her damage.
      </p>
      <div class="panel divide-y">
        {holders.map((holder) => {
          const { id, name, copies } = holder;
          const on = chosen.includes(holder);
          const hint = (
            <>
              {someNames(copies)}
              {differs(copies) && <b class="block">Has other figures of her own, which would be replaced</b>}
            </>
          );
          return (
            <button
              key={id}
              class="row"
              aria-pressed={on}
              onClick={() => setChosen(on ? chosen.filter((each) => each !== holder) : [...chosen, holder])}
            >
              <ShipLabel upright ship={copies[0]?.ship} name={name} hint={hint} />
              <Tick on={on} />
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
