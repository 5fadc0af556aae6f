import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Joining } from '../../../rules/battle/joining';
import { loadLibrary, searchLibrary, type LibraryQuery } from '../../../ships/library';
import { numberNamesakes } from '../../../ships/naming';
import { designs, squadrons } from '../../../store/shelves';
import { Choice } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { Paged } from '../../parts/Paged';
import { useLive } from '../../parts/useLive';
import { useLoad } from '../../parts/useLoad';
import { LibrarySearch } from '../shared/LibrarySearch';
import { SAMPLES } from '../shared/samples';
import { namesOf, shipCount, someNames } from '../shared/words';
import { SourceRow, type Basket } from './SourceRow';
import { fromClass, fromDesign, fromSquadron, type Source } from './sources';

interface Props {
  /** The picker does not close itself: stop rendering it here too. */
  onPick(ships: Joining[]): void;
  onClose(): void;
  /** Names already in use. A namesake is numbered. */
  taken?: readonly string[];
  /** How many more ships there is room for. */
  room?: number;
  /** Shown above the button, about the ships ticked so far. */
  note?(ships: Joining[]): ComponentChildren;
  /** Shown above the search: a choice of side, say. */
  children?: ComponentChildren;
}

const SHELVES = [
  ['library', 'Library'],
  ['designs', 'Designs'],
  ['squadrons', 'Squadrons'],
] as const;
type Shelf = (typeof SHELVES)[number][0];

/** Picks any number of ships from the library, the player's designs, saved squadrons and the samples. */
export function ShipPicker({ onPick, onClose, taken = [], room = Infinity, note, children }: Props): VNode {
  const [shelf, setShelf] = useState<Shelf>('library');
  const [query, setQuery] = useState<LibraryQuery>({});
  const [basket, setBasket] = useState<Basket>(new Map());
  const [refused, setRefused] = useState(0);
  const library = useLoad(loadLibrary, []);
  const own = useLive(() => Promise.all([designs.all(), squadrons.all()]), []);
  const { value: loaded, error } = shelf === 'library' ? library : own;
  const search = query.text ?? '';

  const sources = useMemo((): Source[] => {
    const [drawn = [], saved = []] = own.value ?? [];
    if (shelf === 'library') return searchLibrary(library.value ?? [], query).map((each) => fromClass(each, search));
    if (shelf === 'designs') return drawn.flatMap(({ id, value }) => fromDesign(id, value, search));
    return [
      ...saved.flatMap(({ id, value }) => fromSquadron(`squadron/${id}`, value, search)),
      ...SAMPLES.flatMap((sample) => fromSquadron(`sample/${sample.id}`, sample, search)),
    ];
  }, [shelf, query, library.value, own.value]);

  const chosen = [...basket.values()];
  const inUse = [...taken, ...namesOf(chosen)];
  const finish = (more: Joining[]): void => {
    const ships = [...chosen, ...more];
    if (ships.length > room) setRefused(ships.length);
    else onPick(numberNamesakes(ships, taken));
  };
  const tick = (next: Basket): void => {
    setBasket(next);
    setRefused(0);
  };
  const noDesigns = shelf === 'designs' && own.value?.[0].length === 0;

  return (
    <Dialog
      title="Add ships"
      onClose={onClose}
      footer={
        <>
          {refused > 0 && (
            <Notice tone="error">
              That is {shipCount(refused)}, and there is room for {room} more. Pick fewer.
            </Notice>
          )}
          {note && <div class="w-full empty:hidden">{note(chosen)}</div>}
          <p role="status" class="hint w-full truncate px-1">
            {someNames(chosen) || 'Open a class, then tap the ships you want.'}
          </p>
          <button class="btn btn-primary" disabled={chosen.length === 0} onClick={() => finish([])}>
            Add {chosen.length > 0 ? shipCount(chosen.length) : 'ships'}
          </button>
        </>
      }
    >
      {/* A fixed height, or the search box would move with each letter typed. */}
      <div class="stack min-h-[calc(92dvh-10rem)] gap-2">
        {children}
        <Choice label="Take ships from" unlabelled options={SHELVES} value={shelf} onChange={setShelf} />
        <LibrarySearch
          label="Search ships"
          query={query}
          onChange={setQuery}
          classes={shelf === 'library' ? (library.value ?? []) : undefined}
        />
        {error && <Notice tone="error">{error}</Notice>}
        <Paged key={shelf} items={sources} class="panel divide-y">
          {(source) => (
            <SourceRow
              key={source.key}
              source={source}
              basket={basket}
              taken={inUse}
              onChange={tick}
              onFinish={finish}
            />
          )}
        </Paged>
        {loaded && sources.length === 0 && (
          <p class="p-4 text-center text-soft">
            {noDesigns
              ? 'Ships that you save in the designer will be here.'
              : 'Nothing matches. Try fewer words or filters.'}
          </p>
        )}
      </div>
    </Dialog>
  );
}
