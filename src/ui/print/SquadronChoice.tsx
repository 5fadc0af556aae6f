import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ShelfRow } from '../../store/database';
import type { Squadron } from '../../store/shelves';
import { ShipLabel, Tick } from '../fleets/shared/ShipLabel';
import { strength } from '../fleets/shared/words';
import { Dialog } from '../parts/Dialog';
import { MenuRow } from '../parts/MenuRow';
import { Paged } from '../parts/Paged';

interface Props {
  all: readonly ShelfRow<Squadron>[];
  chosen: readonly ShelfRow<Squadron>[];
  onChange(ids: string[]): void;
}

export function SquadronChoice({ all, chosen, onChange }: Props): VNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const every = chosen.length === all.length;
  const choose = (rows: Props['all']): void => onChange(rows.map(({ id }) => id));
  const footer = (
    <>
      <button class="btn" onClick={() => choose(every ? [] : all)}>
        {every ? 'Choose none' : 'Choose all'}
      </button>
      <button class="btn btn-primary" onClick={close}>
        Done
      </button>
    </>
  );
  return (
    <div class="panel self-end">
      <MenuRow
        icon="flag"
        label="Choose squadrons"
        hint={`${chosen.length} of ${all.length} chosen`}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title="Squadrons to print" footer={footer} onClose={close}>
          <Paged items={all} class="panel divide-y">
            {(row) => {
              const { name, ships } = row.value;
              const on = chosen.includes(row);
              return (
                <button
                  key={row.id}
                  class="row"
                  aria-pressed={on}
                  onClick={() => choose(on ? chosen.filter((each) => each !== row) : [...chosen, row])}
                >
                  <ShipLabel upright ship={ships[0]?.ship} name={name} hint={strength(ships)} />
                  <Tick on={on} />
                </button>
              );
            }}
          </Paged>
        </Dialog>
      )}
    </div>
  );
}
