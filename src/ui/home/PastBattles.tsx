import type { VNode } from 'preact';
import type { JournalRow } from '../../store/database';
import { StoreError } from '../../store/failure';
import { binJournal, destroyJournals, inProgress, journalRow, recentJournals } from '../../store/journals';
import { BinChoice, EmptyBin } from '../parts/EmptyBin';
import { Icon } from '../parts/icons';
import { link } from '../parts/navigation';
import { Notice } from '../parts/Notice';
import { Screen } from '../parts/Screen';
import { toast, trying } from '../parts/toast';
import { useKept } from '../parts/useKept';
import { useLive } from '../parts/useLive';
import { JournalLink } from './JournalLink';

const PAGE = 40;

export function PastBattles(): VNode {
  const [inBin, setInBin] = useKept('in the bin', false);
  const [limit, setLimit] = useKept('shown', PAGE);
  const { value, error } = useLive(
    async () => ({ inBin, rows: await recentJournals(limit + 1, (row) => Boolean(row.deleted) === inBin) }),
    [inBin, limit],
  );
  const rows = value?.inBin === inBin ? value.rows : undefined;
  const shown = rows?.slice(0, limit) ?? [];

  const bin = (row: JournalRow, binned: boolean): Promise<void> =>
    trying('move it', async () => {
      if (!(await binJournal(row.id, binned))) throw new StoreError('It was deleted when the bin was emptied.');
      const stillBinned = async (): Promise<boolean> => Boolean((await journalRow(row.id))?.deleted);
      if (binned) toast(`“${row.title}” is in the bin.`, () => bin(row, false), stillBinned);
      else toast(`Brought back “${row.title}”.`);
    });

  const section = (heading: string, list: JournalRow[]): VNode | false =>
    list.length > 0 && (
      <>
        <h2 class="heading">{heading}</h2>
        <div class="columns gap-1.5">
          {list.map((row) => (
            <div key={row.id} class="panel flex items-center pr-1">
              <JournalLink row={row} list={shown} />
              <button
                class="btn btn-quiet"
                aria-label={`${inBin ? 'Bring back' : 'Delete'} ${row.title}`}
                onClick={() => bin(row, !inBin)}
              >
                <Icon name={inBin ? 'undo' : 'bin'} />
              </button>
            </div>
          ))}
        </div>
      </>
    );

  return (
    <Screen title="Past battles">
      <BinChoice inBin={inBin} onChange={setInBin} />
      {error && <Notice tone="error">{error}</Notice>}
      {rows && shown.length === 0 && (
        <p>{inBin ? 'The bin is empty.' : 'No battles yet. Each one that you start is kept here.'}</p>
      )}
      {rows && shown.length === 0 && !inBin && (
        <a class="btn btn-primary self-start" href={link('new')}>
          <Icon name="plus" /> New battle
        </a>
      )}
      {section(
        'In the bin',
        shown.filter((row) => row.deleted),
      )}
      {section('In progress', shown.filter(inProgress))}
      {section(
        'Finished',
        shown.filter((row) => row.over && !row.deleted),
      )}
      {rows && rows.length > limit && (
        <button class="btn" onClick={() => setLimit(limit + 4 * PAGE)}>
          Show more
        </button>
      )}
      {inBin && shown.length > 0 && (
        <EmptyBin items={shown} noun="game" destroy={(doomed) => destroyJournals(doomed.map(({ id }) => id))} />
      )}
    </Screen>
  );
}
