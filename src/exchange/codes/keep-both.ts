import { db, type JournalRow } from '../../store/database';
import { originalOf } from '../../store/ids';
import { recentJournals, stamp } from '../../store/journals';
import { inTransaction } from '../../store/transaction';
import { OWN_LABEL } from '../backup/merge';
import type { Outcome } from '../backup/plan';
import type { Contents } from '../backup/read';
import { previewRestore, restore } from '../backup/restore';

const SUPERSEDED_LABEL = 'Earlier copy';

/** The battle's other copies outside the bin, the last played first. */
const copiesBeside = (id: string): Promise<JournalRow[]> =>
  recentJournals(Infinity, (row) => row.id !== id && originalOf(row.id) === originalOf(id) && !row.deleted);

export interface Taking {
  outcome: Outcome;
  /** How many copies will go to the bin. */
  superseded: number;
}

/** What `takeBattle` would do. It changes nothing. */
export async function previewBattle(contents: Contents): Promise<Taking> {
  const [merged] = await previewRestore(contents);
  const outcome = merged?.outcome ?? 'new';
  return { outcome, superseded: merged && outcome !== 'here' ? (await copiesBeside(merged.id)).slice(1).length : 0 };
}

/**
 * Merges a battle from another phone, and gives its id here. It becomes the copy being played. The one that was so until now stays
 * beside it and any others go to the bin, so that exchanges do not pile copies up.
 */
export const takeBattle = (contents: Contents, label: string): Promise<string> =>
  inTransaction(async () => {
    const [merged] = await restore(contents, label);
    const id = merged?.id ?? '';
    const [kept, ...superseded] = await copiesBeside(id);
    if (!kept || merged?.outcome === 'here') return id;
    const now = Date.now();
    // A campaign reads its result from the copy being played.
    await db.journals.update(id, { ...(await stamp(now)), ...(kept.parent && { parent: kept.parent }) });
    if (merged?.outcome === 'both' || (await db.journals.get(id))?.label === SUPERSEDED_LABEL) {
      await db.journals.update(id, { label });
      await db.journals.update(kept.id, { label: OWN_LABEL });
    }
    for (const row of superseded) await db.journals.update(row.id, { label: SUPERSEDED_LABEL, deleted: now });
    return id;
  });
