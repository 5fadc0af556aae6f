import { groupBy } from '../../rules/group-by';
import type { JournalRow } from '../../store/database';
import { originalOf } from '../../store/ids';
import { freeId, unbinned } from './copies';
import { carriesOn, pagesFrom, type Journal } from './journal';
import { mergeShared, sharesAllOf } from './merge-shared';
import { mergeShelves } from './merge-shelves';
import type { Outcome, Plan } from './plan';
import type { Contents } from './read';

export const OWN_LABEL = 'This phone’s copy';

/** Gives the id that each journal has on this phone. */
function mergeJournals(plan: Plan, here: Journal[], coming: Journal[], label: string): Map<string, string> {
  const families = groupBy(here, ({ row }) => originalOf(row.id));
  const ids = new Set(here.map(({ row }) => row.id));
  const spokenFor = new Set(coming.map(({ row }) => row.id));
  const lengthened = new Set<Journal>();
  const homes = new Map<string, string>();
  const current = ({ row }: Journal): JournalRow => plan.journals.get(row.id) ?? row;
  const put = (row: JournalRow): void => void plan.journals.set(row.id, row);

  const mergeOne = (journal: Journal): [Outcome, JournalRow] => {
    const { row } = journal;
    const family = (families.get(originalOf(row.id)) ?? []).toSorted(
      (a, b) => Number(b.row.id === row.id) - Number(a.row.id === row.id),
    );
    const twin = row.shared ? family.find((own) => own.row.shared === row.shared && !lengthened.has(own)) : undefined;
    const merged = twin && mergeShared({ ...twin, row: current(twin) }, journal);
    if (twin && merged) {
      lengthened.add(twin);
      plan.pages.push(...merged.pages);
      return ['merged', row.deleted ? merged.row : unbinned(merged.row)];
    }

    const holds = (own: Journal): boolean => !own.rowless && (carriesOn(own, journal) || sharesAllOf(own, journal));
    const holders = family.filter((own) => own === twin || holds(own)).map(current);
    const holder = holders.find((own) => !own.deleted) ?? holders[0];
    if (holder) return holder.deleted && !row.deleted ? ['unbinned', unbinned(holder)] : ['here', holder];

    const shorter = family.find((own) => !lengthened.has(own) && carriesOn(journal, own));
    if (shorter) {
      const own = shorter.rowless ? { ...row, id: shorter.row.id, length: shorter.row.length } : current(shorter);
      const { title, over, summary, note, updated, clock, length } = row;
      const format = Math.max(own.format, row.format);
      lengthened.add(shorter);
      for (const page of pagesFrom(journal, own.length, own.id)) plan.pages.push(page);
      const further = { title, over, summary, note, updated, clock, length, format };
      const { shared, player, withheld, heard } = row;
      return [
        'longer',
        { ...(row.deleted ? own : unbinned(own)), ...further, ...(shared && { shared, player, withheld, heard }) },
      ];
    }

    const id = ids.has(row.id) ? freeId(row.id, (other) => ids.has(other) || spokenFor.has(other)) : row.id;
    const parent = row.parent ? { parent: homes.get(row.parent) ?? row.parent } : {};
    ids.add(id);
    for (const page of pagesFrom(journal, 0, id)) plan.pages.push(page);
    if (family.length === 0) return ['new', { ...row, ...parent, id }];
    for (const own of family.map(current)) if (!own.label) put({ ...own, label: OWN_LABEL });
    return ['both', { ...row, ...parent, id, label }];
  };

  // Campaigns go before their battles, and a journal gets the first claim on its own id.
  const rank = ({ row }: Journal): number => (row.kind === 'campaign' ? 0 : 2) + (ids.has(row.id) ? 0 : 1);
  for (const journal of coming.toSorted((a, b) => rank(a) - rank(b))) {
    const [outcome, row] = mergeOne(journal);
    if (outcome !== 'here') put(row);
    homes.set(journal.row.id, row.id);
    plan.merged.push({ kind: row.kind, name: journal.row.title, outcome, id: row.id, binned: Boolean(row.deleted) });
  }
  return homes;
}

/** `label` goes on a journal that is kept beside a different copy of itself. */
export function planMerge(here: Contents, coming: Contents, label: string): Plan {
  const plan: Plan = { merged: [], journals: new Map(), pages: [], shelves: [] };
  const homes = mergeJournals(plan, here.journals, coming.journals, label);
  mergeShelves(plan, here.shelves, coming.shelves, homes);
  return plan;
}
