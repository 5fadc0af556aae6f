import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fleetName, type Fleet } from '../../../rules/games/ancients/fleet';
import type { RuleBook } from '../../../rules/tables/book';
import type { Kept } from '../../../store/shelf';
import { Dialog } from '../../parts/Dialog';
import { toast, trying } from '../../parts/toast';
import { fleetWords } from './KeptFleets';
import { keepBeside, keepFleet, replaceKept } from './shelves';

interface Props {
  book: RuleBook;
  fleet: Fleet;
  /** It has been kept under a name of its own. */
  onRename(name: string): void;
}

/** The button that keeps a fleet, and its question when another has the same name. */
export function KeepFleet({ book, fleet, onRename }: Props): VNode {
  const [namesake, setNamesake] = useState<Kept<Fleet>>();
  const name = fleetName(fleet);
  const keeping = (work: () => Promise<void>) => (): void => {
    setNamesake(undefined);
    void trying('keep the fleet', work);
  };
  const keep = keeping(async () => {
    const other = await keepFleet(fleet);
    if (other) setNamesake(other);
    else toast(`Kept ${name}.`);
  });
  const keepBoth = keeping(async () => {
    const kept = await keepBeside(fleet);
    onRename(kept.name);
    toast(`Kept ${fleetName(kept)}.`);
  });
  const replace = (old: Kept<Fleet>): (() => void) =>
    keeping(async () => {
      await replaceKept(old, fleet);
      toast(`Replaced the kept ${name}.`, () => replaceKept({ id: old.id, value: fleet }, old.value));
    });
  return (
    <>
      <button class="btn" onClick={keep}>
        Keep this fleet
      </button>
      {namesake && (
        <Dialog
          title={`${name} is already kept`}
          onClose={() => setNamesake(undefined)}
          footer={
            <>
              <button class="btn" onClick={replace(namesake)}>
                Replace it
              </button>
              <button class="btn btn-primary" onClick={keepBoth}>
                Keep both
              </button>
            </>
          }
        >
          <p>
            <b class="block">The one that is kept</b> {fleetWords(book, namesake.value)}
          </p>
          <p>
            <b class="block">This one</b> {fleetWords(book, fleet)}
          </p>
        </Dialog>
      )}
    </>
  );
}
