import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Ship } from '../../../ships/ship';
import type { Shelf } from '../../../store/shelf';
import { Choice } from '../../parts/controls';
import { EmptyBin } from '../../parts/EmptyBin';
import { Icon } from '../../parts/icons';
import { Paged } from '../../parts/Paged';
import { toast, trying } from '../../parts/toast';
import { ShipLabel } from './ShipLabel';

export interface Binned {
  shelf: Pick<Shelf<unknown>, 'name' | 'bin' | 'destroy'>;
  id: string;
  name: string;
  hint: string;
  ship: Ship | undefined;
}

interface Props {
  items: readonly Binned[];
  noun: 'squadron' | 'design';
  onChange?(): void;
}

function BinContents({ items, noun, onChange }: Props): VNode {
  const bringBack = ({ shelf, id, name }: Binned): Promise<void> =>
    trying('bring it back', async () => {
      await shelf.bin(id, false);
      onChange?.();
      toast(`Brought back “${name}”.`);
    });
  const empty = async (): Promise<void> => {
    for (const { shelf, id } of items) await shelf.destroy(id);
    onChange?.();
    // This also takes the place of any Undo that is still on offer.
    toast('The bin is empty.');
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
      <EmptyBin count={items.length} noun={noun} onEmpty={empty} />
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
      {filled && (
        <Choice
          label="Show"
          unlabelled
          options={[
            [false, 'Kept'],
            [true, 'Bin'],
          ]}
          value={inBin}
          onChange={setInBin}
        />
      )}
      {filled && inBin ? <BinContents {...bin} /> : children}
    </>
  );
}
