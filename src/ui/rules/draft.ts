import * as v from 'valibot';
import type { Game } from '../../rules/battle/game';
import { completed, RuleBookSchema, type RuleBook } from '../../rules/tables/book';
import type { Keeping } from '../../store/autosave';
import { shelf } from '../../store/shelf';
import { merge, same } from '../../store/three-way';
import { inTransaction } from '../../store/transaction';
import { rebased } from './rebase';
import { sameBook } from './sets';

/** `base` is the book that the edits were made to. Drafts from the first release lack it. */
const DraftSchema = v.object({ book: RuleBookSchema, base: v.optional(RuleBookSchema) });

/** Null while nothing has been edited. */
export type Draft = v.InferOutput<typeof DraftSchema> | null;

/** Edits not yet saved or applied, faults and all, under the id of their set or battle. */
export const ruleDrafts = shelf('rule drafts', DraftSchema);

export const readDraft = async (id: string): Promise<Draft> => (await ruleDrafts.get(id)) ?? null;

/** The book that an editor shows. */
export function bookIn(game: Game, draft: Draft, kept: RuleBook): RuleBook {
  const book = draft ? rebased(game, draft.book, draft.base, kept) : kept;
  return completed(game.spec(book), book);
}

export const draftOf = (game: Game, book: RuleBook, kept: RuleBook): Draft =>
  sameBook(game.spec(kept), kept, book) ? null : { book, base: kept };

/** Two tabs share one draft, and the edits of each are kept. */
export const draftKeeping = (game: Game, id: string, kept: () => RuleBook): Keeping<Draft> => ({
  read: () => readDraft(id),
  save: (base, edited) =>
    inTransaction(async () => {
      const stored = await readDraft(id);
      const book = (draft: Draft): RuleBook => bookIn(game, draft, kept());
      const next = same(stored, base) ? edited : draftOf(game, merge(book(base), book(edited), book(stored)), kept());
      await (next ? ruleDrafts.put(id, next) : ruleDrafts.remove(id));
      return next;
    }),
});
