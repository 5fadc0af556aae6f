import type { Entry } from '../../journal/entry';
import { JOURNAL_FORMAT, type JournalRow, type PageRow } from '../../store/database';
import { isUnreadable, linesIn, pagesWith, parseLines, updatesOf } from '../../store/pages';
import type { Journal } from './journal';

const entriesOf = ({ pages, row }: Journal): Entry[] => parseLines(linesIn(pages, row.length)).entries;

/** Whether a shared battle has every entry of a copy. Those that came by signal are stored in another form and order. */
export function sharesAllOf(own: Journal, copy: Journal): boolean {
  if (!own.row.shared || copy.row.shared || copy.row.format > JOURNAL_FORMAT) return false;
  const known = new Set(entriesOf(own).map(({ id }) => id));
  return entriesOf(copy).every((entry) => known.has(entry.id) && !isUnreadable(entry));
}

/** What another copy of a shared battle adds to this phone's, if anything. Yjs updates may repeat, and come in any order. */
export function mergeShared(own: Journal, coming: Journal): { row: JournalRow; pages: PageRow[] } | undefined {
  const here = entriesOf(own);
  const known = new Set(here.map(({ id }) => id));
  const secret = new Set(coming.row.withheld);
  // Another player's hidden orders stay out until that player shows them.
  const isHidden = ({ id }: Entry): boolean => secret.has(id) && coming.row.player !== own.row.player;
  const added = entriesOf(coming).filter((entry) => !known.has(entry.id) && !isHidden(entry) && !isUnreadable(entry));
  if (added.length === 0) return undefined;
  const held = new Set(own.pages.flatMap(updatesOf));
  const updates = coming.pages.flatMap(updatesOf).filter((update) => !held.has(update));
  const lines = added.map((entry) => JSON.stringify(entry));
  return {
    pages: pagesWith(own.row.id, here.length, lines, undefined, updates),
    row: {
      ...own.row,
      length: here.length + added.length,
      format: Math.max(own.row.format, coming.row.format),
      withheld: [...(own.row.withheld ?? []), ...added.flatMap(({ id }) => (secret.has(id) ? id : []))],
      summary: undefined,
    },
  };
}
