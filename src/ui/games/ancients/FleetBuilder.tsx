import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '../../../rules/battle/battle';
import { constant, SPEC } from '../../../rules/games/ancients/book';
import { costOf, fleetName, muster, newFleet, sideNames, type Fleet } from '../../../rules/games/ancients/fleet';
import { faultsOf } from '../../../rules/games/ancients/legality';
import { say } from '../../../rules/games/ancients/words';
import { standardBook, type RuleBook } from '../../../rules/tables/book';
import { Choice } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { Notice } from '../../parts/Notice';
import { toast } from '../../parts/toast';
import { Unsaved } from '../../parts/Unsaved';
import { useAutosave } from '../../parts/useAutosave';
import { useLive } from '../../parts/useLive';
import { removingFleet, replacing, toFleet, type Change, type Loss } from './draft';
import { FleetForm } from './FleetForm';
import { KeepFleet } from './KeepFleet';
import { KeptFleets } from './KeptFleets';
import { builderDraft } from './shelves';

const STANDARD = standardBook(SPEC);

interface Props {
  book: RuleBook;
  onStart(setup: Setup): void;
}

/** The running total, the first thing wrong, and the way into battle. An illegal fleet may still fight. */
function Total({ book, fleet, fleets, onStart }: Props & { fleet: Fleet; fleets: Fleet[] }): VNode {
  const names = sideNames(fleets);
  const faults = fleets.flatMap((each, place) =>
    faultsOf(book, each)
      .map(say)
      .map((fault) => (each === fleet ? fault : `${names[place]}: ${fault}`)),
  );
  const start = (): void => onStart({ name: names.join(' v '), ships: muster(book, fleets), book });
  return (
    <div class="@min-[16rem]:[@media(min-height:20em)]:sticky bottom-0 -mx-[12px] -mb-6 border-t border-edge bg-paper px-[12px] py-1.5">
      <div role="status" aria-label="Faults" class="max-h-[20dvh] overflow-y-auto text-sm font-bold text-flame">
        {faults.map((fault) => (
          <p class="flex gap-1.5 pb-1">
            <Icon name="warning" class="size-[18px]" /> {fault}
          </p>
        ))}
      </div>
      <div class="flex flex-wrap items-center justify-between gap-x-2">
        <output aria-label="Total">
          <b class="title text-2xl">{costOf(book, fleet)}</b> of {fleet.points} points
        </output>
        <button class="btn btn-primary px-5" onClick={start}>
          {faults.length > 0 ? 'Start anyway' : 'Start'}
        </button>
      </div>
    </div>
  );
}

function Builder({ book, onStart, begun }: Props & { begun: Fleet[] }): VNode | null {
  const draft = useAutosave(begun, builderDraft);
  const [shown, setShown] = useState(0);
  const [opening, setOpening] = useState(false);
  const fleets = draft.value;
  const place = Math.min(shown, fleets.length - 1);
  const fleet = fleets[place];
  if (!fleet) return null;
  const change = (edit: Change<Fleet>): void => void draft.change(toFleet(place, edit));
  const lose = ({ words, make, undo }: Loss<Fleet[]>): void => {
    draft.change(make);
    toast(words, () => draft.change(undo));
  };
  const loseFromFleet = ({ words, make, undo }: Loss<Fleet>): void =>
    lose({ words, make: toFleet(place, make), undo: toFleet(place, undo) });
  const show = (index: number): void => {
    const enemy = newFleet(fleet.nation === 'roman' ? 'carthaginian' : 'roman', fleet.points);
    draft.change((now) => (now[index] ? now : [...now, enemy]));
    setShown(index);
  };
  const open = (kept: Fleet): void => {
    setOpening(false);
    loseFromFleet(replacing(fleet, kept, `Opened ${fleetName(kept)}.`));
  };
  return (
    <div class="stack @container">
      <Unsaved copy={draft} advice="To hold on to yours as well, tap Keep this fleet first." />
      <Choice
        label="Fleets on this phone"
        options={[0, 1].map((index) => [index, sideNames(fleets)[index] ?? 'Add the enemy'] as const)}
        value={place}
        onChange={show}
      />
      <FleetForm book={book} fleet={fleet} onChange={change} onLoss={loseFromFleet} />
      <div class="buttons">
        <KeepFleet book={book} fleet={fleet} onRename={(name) => change((now) => ({ ...now, name }))} />
        <button class="btn" onClick={() => setOpening(true)}>
          Open a fleet
        </button>
        {fleets.length > 1 && (
          <button class="btn" onClick={() => lose(removingFleet(fleet, place))}>
            Remove this fleet
          </button>
        )}
      </div>
      <Total book={book} fleet={fleet} fleets={fleets} onStart={onStart} />
      {opening && <KeptFleets book={book} onPick={open} onClose={() => setOpening(false)} />}
    </div>
  );
}

/** Builds one side or both, at the costs in the chosen house rules. */
export function FleetBuilder({ book = STANDARD, onStart }: Pick<Props, 'onStart'> & { book?: RuleBook }): VNode | null {
  const { value: begun, error } = useLive(
    async () => (await builderDraft.read()) ?? [newFleet('roman', constant(book, 'usual points'))],
    [],
  );
  if (begun) return <Builder book={book} onStart={onStart} begun={begun} />;
  return error ? <Notice tone="error">{error}</Notice> : null;
}
