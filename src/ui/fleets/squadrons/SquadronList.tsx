import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { squadrons, type Squadron } from '../../../store/shelves';
import { binnedOn, WithBin, type Binned } from '../../parts/Bin';
import { Icon } from '../../parts/icons';
import { MenuRow } from '../../parts/MenuRow';
import { go, link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Paged } from '../../parts/Paged';
import { Screen } from '../../parts/Screen';
import { ShipProfile } from '../../parts/ShipProfile';
import { trying } from '../../parts/toast';
import { useLive } from '../../parts/useLive';
import { ShiftRow } from '../shared/ShiftRow';
import { ShipLabel } from '../shared/ShipLabel';
import { someNames, strength } from '../shared/words';
import { shifted } from './members';
import { SquadronName } from './SquadronName';
import { Totals, useSheets } from './SquadronNumbers';

const binned = (): Promise<Binned[]> =>
  binnedOn(squadrons, ({ name, ships }) => ({
    name,
    label: <ShipLabel upright ship={ships[0]?.ship} name={name} hint={someNames(ships, 2) || 'No ships'} />,
  }));

function SquadronCard({
  id,
  squadron: { name, ships },
  children,
}: {
  id: string;
  squadron: Squadron;
  children: VNode;
}): VNode {
  return (
    <a class="panel row flex-col items-stretch gap-1 py-2" href={link('squadrons', id)}>
      <span class="flex flex-wrap items-baseline justify-between gap-x-3">
        <span class="title min-w-0 text-lg">{name}</span> <span class="hint">{strength(ships)}</span>
      </span>
      <span class="flex">
        {ships.slice(0, 4).map(({ ship }) => (
          <ShipProfile ship={ship} class="w-1/4" />
        ))}
      </span>{' '}
      <span class="hint">{someNames(ships, 4)}</span> {children}
    </a>
  );
}

export function SquadronList(): VNode {
  const { value: saved, error } = useLive(squadrons.all, []);
  const sheets = useSheets();
  const [reordering, setReordering] = useState(false);
  const [naming, setNaming] = useState(false);
  const shift = (id: string, by: number): void =>
    void trying('move the squadron', () => squadrons.arrange((ids) => shifted(ids, id, by)));
  const create = (name: string): void =>
    void trying('save the squadron', async () => go(link('squadrons', (await squadrons.add({ name, ships: [] })).id)));
  return (
    <Screen
      title="Squadrons"
      actions={
        (reordering || (saved?.length ?? 0) > 1) && (
          <button class="btn btn-quiet underline" onClick={() => setReordering(!reordering)}>
            {reordering ? 'Done' : 'Reorder'}
          </button>
        )
      }
      footer={
        <div class="buttons">
          {saved?.some(({ value }) => value.ships.length > 0) && (
            <a class="btn" href={link('print', 'squadrons')}>
              <Icon name="print" /> Print
            </a>
          )}
          <button class="btn btn-primary" onClick={() => setNaming(true)}>
            <Icon name="plus" /> New squadron
          </button>
        </div>
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      <WithBin binned={binned} hidden={reordering} noun="squadron">
        {saved?.length === 0 && (
          <p class="p-4 text-center">
            Save the ships that you own as a squadron, and a battle with them is three taps away.
          </p>
        )}
        {reordering && (
          <div class="panel divide-y">
            {saved?.map((row) => (
              <ShiftRow upright key={row.id} name={row.value.name} onShift={(by) => shift(row.id, by)} />
            ))}
          </div>
        )}
        {!reordering && (
          <Paged items={saved ?? []} class="columns">
            {({ id, value }) => (
              <SquadronCard key={id} id={id} squadron={value}>
                <Totals ships={value.ships} sheets={sheets} />
              </SquadronCard>
            )}
          </Paged>
        )}
        {(saved ?? error) && (
          <div class="panel divide-y">
            <MenuRow
              icon="log"
              label="Import a list"
              hint="From a spreadsheet, or pasted cells"
              href={link('import')}
            />
            <MenuRow icon="scan" label="Scan a code" hint="A squadron from another phone" href={link('receive')} />
            <MenuRow icon="pencil" label="Design a ship" hint="Copy a class, or start blank" href={link('design')} />
          </div>
        )}
      </WithBin>
      {naming && <SquadronName onSave={create} onClose={() => setNaming(false)} />}
    </Screen>
  );
}
