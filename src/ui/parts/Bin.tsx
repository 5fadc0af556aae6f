import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { StoreError } from '../../store/failure';
import { nameIn } from '../../store/names';
import type { Shelf } from '../../store/shelf';
import { inTransaction } from '../../store/transaction';
import { BinChoice, EmptyBin } from './EmptyBin';
import { Icon } from './icons';
import { Paged } from './Paged';
import { toast, trying } from './toast';
import { useLive } from './useLive';

export type Binnable<T = unknown> = Pick<Shelf<T>, 'name' | 'get' | 'bin' | 'binned' | 'destroy'>;

/** Says whether it went. The toast's Undo is on offer until the thing leaves the bin. */
export const moveToBin = (shelf: Binnable, id: string, name: string, onUndone?: () => void): Promise<unknown> =>
  trying(`delete “${name}”`, async () => {
    await shelf.bin(id, true);
    toast(
      `“${name}” is in the bin.`,
      () => shelf.bin(id, false).then(onUndone),
      async () => (await shelf.binned()).some((row) => row.id === id),
    );
    return true;
  });

export interface Described {
  name: string;
  label: ComponentChildren;
}

export interface Binned extends Described {
  shelf: Binnable;
  id: string;
}

/** What a shelf has in the bin. A thing is shown by its name, unless `describe` knows better. */
export const binnedOn = async <T,>(shelf: Binnable<T>, describe?: (value: T) => Described): Promise<Binned[]> =>
  (await shelf.binned()).map(({ id, value }) => {
    const name = nameIn(value) || 'Unnamed';
    return { shelf, id, name, label: <b class="min-w-0 flex-1">{name}</b>, ...describe?.(value) };
  });

function BinContents({ items, noun }: { items: readonly Binned[]; noun: string }): VNode {
  const bringBack = ({ shelf, id, name }: Binned): Promise<void> =>
    trying('bring it back', async () => {
      const back = await inTransaction(async () => ((await shelf.bin(id, false)) ? shelf.get(id) : undefined));
      if (!back) throw new StoreError('It was deleted when the bin was emptied.');
      const now = nameIn(back) || name;
      toast(`Brought back “${name}”${now === name ? '' : `, as “${now}”`}.`);
    });
  const destroy = async (doomed: readonly Binned[]): Promise<number> => {
    const gone = await inTransaction(async () => Promise.all(doomed.map(({ shelf, id }) => shelf.destroy(id))));
    return gone.filter(Boolean).length;
  };
  return (
    <>
      <Paged items={items} class="columns gap-1.5">
        {(item) => (
          <div key={`${item.shelf.name} ${item.id}`} class="panel flex items-center py-1.5 pr-1 pl-3">
            {item.label}
            <button class="btn btn-quiet" aria-label={`Bring back ${item.name}`} onClick={() => bringBack(item)}>
              <Icon name="undo" />
            </button>
          </div>
        )}
      </Paged>
      <EmptyBin items={items} noun={noun} destroy={destroy} />
    </>
  );
}

interface Props {
  binned(): Promise<Binned[]>;
  noun: string;
  /** The list is in the middle of something else. */
  hidden?: boolean;
  children: ComponentChildren;
}

/** The kept things, which are its children, and once something has been deleted, the choice of seeing the bin. */
export function WithBin({ binned, noun, hidden, children }: Props): VNode | null {
  const { value: items, error } = useLive(binned, []);
  const [inBin, setInBin] = useState(false);
  const filled = !hidden && items !== undefined && items.length > 0;
  useLayoutEffect(() => setInBin(false), [filled]);
  // Drawn together, or the choice would push the list from under the thumb.
  if (!items && !error) return null;
  return (
    <>
      {filled && <BinChoice inBin={inBin} onChange={setInBin} />}
      {filled && inBin ? <BinContents items={items} noun={noun} /> : children}
    </>
  );
}
