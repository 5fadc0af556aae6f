import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Ship } from '../../../ships/ship';
import { StoreError } from '../../../store/failure';
import { nameIn } from '../../../store/names';
import type { Shelf } from '../../../store/shelf';
import { inTransaction } from '../../../store/transaction';
import { BinChoice, EmptyBin } from '../../parts/EmptyBin';
import { Icon } from '../../parts/icons';
import { Paged } from '../../parts/Paged';
import { toast, trying } from '../../parts/toast';
import { ShipLabel } from './ShipLabel';

export interface Binned {
  shelf: Pick<Shelf<unknown>, 'name' | 'get' | 'bin' | 'destroy'>;
  id: string;
  name: string;
  hint: string;
  ship: Ship | undefined;
}

interface Props {
  items: readonly Binned[];
  noun: 'squadron' | 'design';
}

function BinContents({ items, noun }: Props): VNode {
  const bringBack = ({ shelf, id, name }: Binned): Promise<void> =>
    trying('bring it back', async () => {
      const back = await inTransaction(async () => ((await shelf.bin(id, false)) ? shelf.get(id) : undefined));
      if (!back) throw new StoreError('It was deleted when the bin was emptied.');
      const now = nameIn(back) ?? name;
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
            <ShipLabel upright={noun === 'squadron'} ship={item.ship} name={item.name} hint={item.hint} />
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

/** The kept things, which are its children, and once something has been deleted, the choice of seeing the bin. */
export function WithBin({ children, ...bin }: Props & { children: ComponentChildren }): VNode {
  const [inBin, setInBin] = useState(false);
  const filled = bin.items.length > 0;
  useLayoutEffect(() => setInBin(false), [filled]);
  return (
    <>
      {filled && <BinChoice inBin={inBin} onChange={setInBin} />}
      {filled && inBin ? <BinContents {...bin} /> : children}
    </>
  );
}
