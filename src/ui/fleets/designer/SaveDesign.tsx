import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Autosave } from '../../../store/autosave';
import { StoreError } from '../../../store/failure';
import { Clash } from '../../../store/three-way';
import { inTransaction } from '../../../store/transaction';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { goBack } from '../../parts/navigation';
import { dismiss, toast, trying } from '../../parts/toast';
import type { DraftKeeping, Work } from './drafts';
import { firstFault } from './fields';
import { newDesign, type Origin } from './origins';
import { findOutdated, UpdateCopies, type Outdated } from './UpdateCopies';

interface Props {
  keeping: DraftKeeping;
  draft: Autosave<Work>;
  origin: Origin;
}

/** The Save button, and what it may have to ask. */
export function SaveDesign({ keeping, draft, origin }: Props): VNode {
  const saving = useRef(false);
  const [asking, setAsking] = useState<Clash | Outdated>();
  const leave = (): void => {
    setAsking(undefined);
    goBack(origin.home);
  };

  const store = async (to: Origin): Promise<Work> => {
    if (!(await draft.settled())) throw new StoreError(draft.failure);
    return inTransaction(async () => {
      const work = await keeping.take();
      return { ...work, ship: await to.save(work) };
    });
  };
  const finish = async (to: Origin, work: Work): Promise<void> => {
    // An Undo still on offer belongs to the draft, which has gone.
    dismiss();
    const outdated = to.kind === 'design' && (await findOutdated(work));
    if (outdated && outdated.holders.length > 0) return setAsking(outdated);
    leave();
    toast(`Saved ${work.ship.name}.${to.kind === 'new' ? ' When you pick ships, she is under Designs.' : ''}`);
  };
  const save = async (to: Origin): Promise<void> => {
    if (saving.current || firstFault()) return;
    saving.current = true;
    const work = await trying('save the ship', () =>
      store(to).catch((error: unknown) => {
        if (!(error instanceof Clash)) throw error;
        setAsking(error);
      }),
    );
    if (work) await trying('look for her copies', () => finish(to, work));
    else saving.current = false;
  };

  const stay = (): void => setAsking(undefined);
  return (
    <>
      <button class="btn btn-primary" onClick={() => void save(origin)}>
        <Icon name="tick" /> Save
      </button>
      {asking instanceof Clash ? (
        <Dialog
          title="Not saved"
          onClose={stay}
          footer={
            <button class="btn btn-primary" onClick={() => void save(newDesign(draft.value.ship))}>
              Save as a new design
            </button>
          }
        >
          <p>{asking.message}</p>
          <p>Your work is still here as a draft. Save it as a design of its own, or close this and tap Discard.</p>
        </Dialog>
      ) : (
        asking && <UpdateCopies {...asking} onClose={leave} />
      )}
    </>
  );
}
