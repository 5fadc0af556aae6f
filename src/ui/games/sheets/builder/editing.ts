import { asClubs } from '../../../../rules/games/sheets/edit';
import type { RuleBook } from '../../../../rules/tables/book';
import type { Autosave } from '../../../../store/autosave';
import type { RuleSet } from '../../../../store/shelves';
import { merge, reversed, same } from '../../../../store/three-way';

/** Reverses one edit, and leaves any made since. */
export type Undo = () => void;

/** Makes the change from `shown` to `next` on the sheet as it is now, which may have moved on since it was shown. */
export function edit(copy: Autosave<RuleSet>, shown: RuleBook, next: RuleBook): Undo {
  const { before, after } = copy.change((now) => ({ ...now, book: merge(shown, next, now.book) }));
  return () =>
    void copy.change((now) => {
      const book = reversed(before.book, after.book, now.book);
      // With later edits left in it, it is not our stand-in again.
      return { ...now, book: same(book, before.book) ? book : asClubs(book) };
    });
}
