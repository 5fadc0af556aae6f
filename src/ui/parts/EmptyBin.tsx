import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../rules/words';
import { Choice } from './controls';
import { Dialog } from './Dialog';
import { toast, trying } from './toast';

interface Props<T> {
  items: readonly T[];
  noun: string;
  /** Destroys those that are still in the bin, and says how many they were. */
  destroy(items: readonly T[]): Promise<number>;
}

/** It asks first, because there is no undo. What goes into the bin while it is asking is spared. */
export function EmptyBin<T extends { id: string }>({ items, noun, destroy }: Props<T>): VNode {
  const [asked, setAsked] = useState<ReadonlySet<string>>();
  const doomed = items.filter(({ id }) => asked?.has(id));
  const empty = (): Promise<void> => {
    setAsked(undefined);
    return trying('empty the bin', async () => {
      const count = await destroy(doomed);
      const spared = count < doomed.length ? ` ${doomed.length - count} had already left the bin.` : '';
      // This also takes the place of any Undo that is still on offer.
      toast(`Deleted ${plural(count, noun)} for good.${spared}`);
    });
  };
  return (
    <>
      <button class="btn btn-hit" onClick={() => setAsked(new Set(items.map(({ id }) => id)))}>
        Empty the bin
      </button>
      {doomed.length > 0 && (
        <Dialog title="Empty the bin" onClose={() => setAsked(undefined)}>
          <p>This frees their space, and cannot be undone.</p>
          <button class="btn btn-hit" onClick={empty}>
            Delete {plural(doomed.length, noun)} for good
          </button>
        </Dialog>
      )}
    </>
  );
}

/** Switches a list between what is kept and what is in its bin. */
export const BinChoice = ({ inBin, onChange }: { inBin: boolean; onChange(inBin: boolean): void }): VNode => (
  <Choice
    label="Show"
    unlabelled
    options={[
      [false, 'Kept'],
      [true, 'Bin'],
    ]}
    value={inBin}
    onChange={onChange}
  />
);
