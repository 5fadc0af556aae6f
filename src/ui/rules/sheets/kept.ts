import { renamed } from '../../../rules/games/sheets/edit';
import { sheetFaults } from '../../../rules/games/sheets/full-faults';
import { STANDARD } from '../../../rules/tables/book';
import { nameKey, underFreeName } from '../../../store/names';
import { shelf } from '../../../store/shelf';
import { ruleSets, RuleSetSchema, type RuleSet } from '../../../store/shelves';
import { Clash, merge, same } from '../../../store/three-way';
import { inTransaction } from '../../../store/transaction';
import type { Binnable } from '../../parts/Bin';

/** Sheets with a fault in them. The last sound version stays among the rule sets, under the same id. */
const drafts = shelf('sheet drafts', RuleSetSchema);

export interface KeptSet extends RuleSet {
  id: string;
  /** It is a sheet whose latest version has a fault. */
  unfinished: boolean;
}

const isSheet = ({ book }: RuleSet): boolean => book.definition !== undefined;

/** The rule sets and sheets that can be played. */
export async function playableSets(): Promise<KeptSet[]> {
  const [unfinished, sets] = [await drafts.all(), await ruleSets.all()];
  return sets.map(({ id, value }) => ({ id, ...value, unfinished: unfinished.some((draft) => draft.id === id) }));
}

/** With both versions of an unfinished sheet, the later first. */
export const everyVersion = async (): Promise<KeptSet[]> => [
  ...(await drafts.all()).map(({ id, value }) => ({ id, ...value, unfinished: true })),
  ...(await playableSets()),
];

const oncePerId = <T extends { id: string }>(rows: T[]): T[] =>
  rows.filter((row, at) => rows.findIndex(({ id }) => id === row.id) === at);

export const allSheets = async (): Promise<KeptSet[]> => oncePerId(await everyVersion()).filter(isSheet);

export const readSheet = async (id: string): Promise<RuleSet | undefined> =>
  (await drafts.get(id)) ?? (await ruleSets.get(id));

const nameOf = ({ book: { name } }: RuleSet): string => nameKey({ name });

/** Whether some list would show another under this name. Each game lists its sets, and one list has every sheet. */
export const nameTaken = (all: readonly KeptSet[], id: string, set: RuleSet): boolean =>
  nameOf(set) === nameKey({ name: STANDARD }) ||
  all.some(
    (other) =>
      other.id !== id && nameOf(other) === nameOf(set) && (other.game === set.game || (isSheet(other) && isSheet(set))),
  );

async function underOwnName(id: string, set: RuleSet): Promise<RuleSet> {
  const all = await everyVersion();
  const free = underFreeName(set, (each) => nameTaken(all, id, each));
  return free !== set && isSheet(set) ? { ...set, book: renamed(set.book, free.book.name) } : free;
}

async function keep(id: string, set: RuleSet): Promise<RuleSet> {
  const faulty = isSheet(set) && sheetFaults(set.book).length > 0;
  await (faulty ? drafts : ruleSets).put(id, set);
  if (!faulty) await drafts.remove(id);
  return set;
}

/** A new rule set or sheet, numbered if its name is taken. Adding one `id` twice adds it once. */
export const addSet = (id: string, set: RuleSet): Promise<RuleSet> =>
  inTransaction(async () => (await readSheet(id)) ?? keep(id, await underOwnName(id, set)));

/** The same, unless these very rules are kept already, under this name or a numbered form of it. */
export const addOnce = (id: string, set: RuleSet): Promise<RuleSet> =>
  inTransaction(async () => {
    const unnamed = ({ game, book }: RuleSet): unknown => [
      game,
      book.definition ? renamed(book, '') : { ...book, name: '' },
    ];
    const isTwin = (other: RuleSet): boolean =>
      other.book.name.startsWith(set.book.name) && same(unnamed(other), unnamed(set));
    return (await playableSets()).find(isTwin) ?? addSet(id, set);
  });

/** Keeps what another tab has saved since `base` as well, or throws a `Clash`. */
export const saveSheet = (id: string, base: RuleSet, edited: RuleSet): Promise<RuleSet> =>
  inTransaction(async () => {
    const stored = await readSheet(id);
    if (!stored) throw new Clash('This sheet has been deleted in another tab.');
    const next = merge(base, edited, stored);
    return keep(id, nameKey(next) === nameKey(stored) ? next : await underOwnName(id, next));
  });

/** The bin of the sheets, or of the other rule sets. An unfinished sheet's two versions come and go together. */
const binFor = (sheets: boolean): Binnable<RuleSet> => ({
  name: ruleSets.name,
  get: readSheet,
  binned: () =>
    Promise.all([drafts.binned(), ruleSets.binned()]).then((each) =>
      oncePerId(each.flat()).filter(({ value }) => isSheet(value) === sheets),
    ),
  // One that comes back is numbered if its name has been taken.
  bin: (id, binned) =>
    inTransaction(async () => {
      let found = false;
      for (const place of [drafts, ruleSets]) {
        if (await place.bin(id, binned)) found = true;
        const back = await place.get(id);
        if (back) await place.put(id, await underOwnName(id, back));
      }
      return found;
    }),
  destroy: (id) => inTransaction(async () => [await drafts.destroy(id), await ruleSets.destroy(id)].includes(true)),
});

export const sheetBin = binFor(true);
export const setBin = binFor(false);
