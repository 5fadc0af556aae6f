import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadLibrary, searchLibrary, matchingNames, seeking, type LibraryQuery } from '../../../ships/library';
import type { Ship } from '../../../ships/ship';
import { newId } from '../../../store/ids';
import { designs } from '../../../store/shelves';
import { binnedOn, moveToBin, WithBin, type Binned, type Described } from '../../parts/Bin';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { MenuRow } from '../../parts/MenuRow';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Paged } from '../../parts/Paged';
import { Screen } from '../../parts/Screen';
import { useLive } from '../../parts/useLive';
import { useLoad } from '../../parts/useLoad';
import { LibrarySearch } from '../shared/LibrarySearch';
import { ShipLabel } from '../shared/ShipLabel';
import { classTitle, kindOf } from '../shared/words';
import { shipDrafts } from './drafts';

function CopyDialog({ own, onClose }: { own: readonly { id: string; value: Ship }[]; onClose(): void }): VNode {
  const { value: library = [], error } = useLoad(loadLibrary, []);
  const [query, setQuery] = useState<LibraryQuery>({});
  const search = query.text ?? '';
  const matches = seeking(search);
  const found = [
    ...own
      .filter(({ value }) => matches(`${value.name} ${value.className}`))
      .map(({ id, value: ship }) => ({ ship, hint: 'Your design', href: link('design', 'copy', id) })),
    ...searchLibrary(library, query).map((each) => ({
      ship: { ...each, name: classTitle(each) },
      hint: kindOf(each),
      href: link('design', 'class', each.id, matchingNames(each, search)[0] ?? each.names[0] ?? each.className),
    })),
  ];
  return (
    <Dialog title="Copy a class" onClose={onClose}>
      <div class="stack min-h-[calc(92dvh-5rem)] gap-2">
        <LibrarySearch label="Search ships" query={query} onChange={setQuery} classes={library} />
        {error && <Notice tone="error">{error}</Notice>}
        <Paged items={found} class="panel divide-y">
          {({ ship, hint, href }) => (
            <a key={href} class="row" href={href}>
              <ShipLabel ship={ship} name={ship.name} hint={hint} />
            </a>
          )}
        </Paged>
        {library.length > 0 && found.length === 0 && <p class="p-4 text-center text-soft">Nothing matches.</p>}
      </div>
    </Dialog>
  );
}

function KeptShip({ ship, href, onDelete }: { ship: Ship; href: string; onDelete(): void }): VNode {
  return (
    <div class="panel flex items-center pr-1">
      <a class="row pr-0" href={href}>
        <ShipLabel ship={ship} name={ship.name} hint={kindOf(ship)} />
      </a>
      <button class="btn btn-quiet" aria-label={`Delete ${ship.name}`} onClick={onDelete}>
        <Icon name="bin" />
      </button>
    </div>
  );
}

const inBin = (ship: Ship, hint: string): Described => ({
  name: ship.name,
  label: <ShipLabel ship={ship} name={ship.name} hint={hint} />,
});

const binned = (): Promise<Binned[]> =>
  Promise.all([
    binnedOn(designs, (ship) => inBin(ship, kindOf(ship))),
    binnedOn(shipDrafts, ({ ship }) => inBin(ship, 'Unsaved draft')),
  ]).then((each) => each.flat());

export function DesignList(): VNode {
  const { value: [own = [], drafts = []] = [], error } = useLive(
    () => Promise.all([designs.all(), shipDrafts.all()]),
    [],
  );
  const [copying, setCopying] = useState(false);
  // Each blank start has a draft of its own, so that starting another never lands in the last one.
  const [blank] = useState(newId);
  return (
    <Screen title="Designer">
      {error && <Notice tone="error">{error}</Notice>}
      <WithBin binned={binned} noun="design">
        <div class="panel divide-y">
          <MenuRow
            icon="copy"
            label="Copy a class"
            hint="Start from a real ship, and change her"
            onClick={() => setCopying(true)}
          />
          <MenuRow icon="pencil" label="Start blank" hint="A bare hull" href={link('design', 'blank', blank)} />
        </div>
        {drafts.length > 0 && (
          <section class="stack gap-2" aria-label="Unsaved drafts">
            <h2 class="heading">Unsaved drafts</h2>
            <div class="columns gap-1.5">
              {drafts.map(({ id, value: { ship } }) => (
                <KeptShip
                  key={id}
                  ship={ship}
                  href={link('design', 'draft', id)}
                  onDelete={() => moveToBin(shipDrafts, id, ship.name)}
                />
              ))}
            </div>
          </section>
        )}
        {own.length > 0 && (
          <section class="stack gap-2" aria-label="Your designs">
            <h2 class="heading">Your designs</h2>
            <Paged items={own} class="columns gap-1.5">
              {({ id, value: ship }) => (
                <KeptShip
                  key={id}
                  ship={ship}
                  href={link('design', 'own', id)}
                  onDelete={() => moveToBin(designs, id, ship.name)}
                />
              )}
            </Paged>
          </section>
        )}
      </WithBin>
      {copying && <CopyDialog own={own} onClose={() => setCopying(false)} />}
    </Screen>
  );
}
