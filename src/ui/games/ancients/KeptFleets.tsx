import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { costOf, fleetName, type Fleet } from '../../../rules/games/ancients/fleet';
import { nationOf } from '../../../rules/games/ancients/lists';
import { CARTHAGINIANS, ROMANS } from '../../../rules/games/ancients/samples';
import type { RuleBook } from '../../../rules/tables/book';
import type { Kept } from '../../../store/shelf';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { MenuRow } from '../../parts/MenuRow';
import { Notice } from '../../parts/Notice';
import { trying } from '../../parts/toast';
import { useLive } from '../../parts/useLive';
import { keepBeside, keptFleets } from './shelves';

interface Props {
  book: RuleBook;
  onPick(fleet: Fleet): void;
  onClose(): void;
}

export const fleetWords = (book: RuleBook, fleet: Fleet): string =>
  `${nationOf(fleet.nation).name}, ${costOf(book, fleet)} points`;

export function KeptFleets({ book, onPick, onClose }: Props): VNode {
  const { value: kept, error } = useLive(keptFleets.all, []);
  const [binned, setBinned] = useState<Fleet>();
  const bin = async ({ id, value }: Kept<Fleet>): Promise<void> => {
    if (await trying('delete the fleet', () => keptFleets.bin(id, true))) setBinned(value);
  };
  const bringBack = async (fleet: Fleet): Promise<void> => {
    if (await trying('bring the fleet back', () => keepBeside(fleet))) setBinned(undefined);
  };
  const line = (fleet: Fleet): VNode => (
    <MenuRow label={fleetName(fleet)} hint={fleetWords(book, fleet)} onClick={() => onPick(fleet)} />
  );
  return (
    <Dialog title="Open a fleet" onClose={onClose}>
      {error && <Notice tone="error">{error}</Notice>}
      {kept?.length === 0 && <p class="hint">Fleets that you keep will be listed here.</p>}
      <div class="panel divide-y empty:hidden">
        {kept?.map((row) => (
          <div key={row.id} class="flex items-center pr-1">
            {line(row.value)}
            <button class="btn btn-quiet" aria-label={`Delete ${fleetName(row.value)}`} onClick={() => bin(row)}>
              <Icon name="bin" />
            </button>
          </div>
        ))}
      </div>
      {binned && (
        <button class="btn" onClick={() => bringBack(binned)}>
          <Icon name="undo" /> Bring back {fleetName(binned)}
        </button>
      )}
      <h3 class="heading">Samples</h3>
      <div class="panel divide-y">{[ROMANS, CARTHAGINIANS].map(line)}</div>
    </Dialog>
  );
}
