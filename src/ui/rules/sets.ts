import type { Game } from '../../rules/battle/game';
import { rowsOf, standardBook, type BookSpec, type RuleBook } from '../../rules/tables/book';
import { bookChanges, changesFromStandard } from '../../rules/tables/changes';
import { checkBook, type Problem } from '../../rules/tables/check';
import { bookCode } from '../../rules/tables/code';
import { marksIn } from '../../rules/tables/edit';
import { plural } from '../../rules/words';
import { same } from '../../store/three-way';

export const HOUSE_RULES = 'House rules';

/** The book with every switch and table as it came. A custom sheet keeps its design. */
export const resetBook = (game: Game, book: RuleBook): RuleBook => ({
  ...book,
  ...standardBook(game.spec(book)),
  name: book.name,
});

/** Alike in name, values and marks. */
export function sameBook(spec: BookSpec, a: RuleBook, b: RuleBook): boolean {
  const rest = (book: RuleBook): unknown => [
    book.name,
    book.definition,
    spec.tables.map((table) => marksIn(table, rowsOf(book, table.id))),
  ];
  return same(rest(a), rest(b)) && bookChanges(spec, a, b).length === 0;
}

/** All that stops a book being played. A fault that the game itself finds belongs to no table. */
export function problemsIn(game: Game, book: RuleBook): Problem[] {
  const problems = checkBook(game.spec(book), book);
  const message = problems.length === 0 && game.fault?.(book);
  return message ? [{ table: '', place: book.name, message }] : problems;
}

/** A line under a set's name: "Kilo Tango 472 · 3 changes". */
export function setHint(game: Game, book: RuleBook): string {
  if (book.definition !== undefined) return 'A record sheet of your own';
  const spec = game.spec(book);
  const changes = changesFromStandard(spec, book).length;
  return bookCode(spec, book) + (changes > 0 ? ` · ${plural(changes, 'change')}` : '');
}
