import type { Game } from '../../rules/battle/game';
import type { RuleBook } from '../../rules/tables/book';
import { Clash, merge, same } from '../../store/three-way';

/** Where both have changed one part, the draft's stands. It is then listed against the rules in force. */
function withEdits<T>(base: T, draft: T, kept: T): T {
  try {
    return merge(base, draft, kept);
  } catch (error) {
    if (error instanceof Clash) return draft;
    throw error;
  }
}

/**
 * A draft's own edits, made to the rules as they are kept now. `base` is the book that it began from. Where that is not
 * known, all that differs is an edit, except the record sheet.
 */
export function rebased(game: Game, draft: RuleBook, base: RuleBook | undefined, kept: RuleBook): RuleBook {
  if (same(base, kept)) return draft;
  const from = base ?? kept;
  const sheetStays = !base || !same(base.definition, kept.definition);
  const { definition } = sheetStays ? kept : draft;
  // The draft has a sheet of its own choosing, which a later one has overtaken.
  const overtaken = sheetStays && !same(draft.definition, from.definition);
  const gamesOwn = new Set(game.spec().tables.map(({ id }) => id));
  const tables = game.spec({ ...kept, definition }).tables.map(({ id }) => {
    const rows = withEdits(from.tables[id], draft.tables[id], kept.tables[id]);
    return [id, (overtaken && !gamesOwn.has(id) ? undefined : rows) ?? kept.tables[id] ?? []];
  });
  return {
    name: overtaken ? kept.name : withEdits(from.name, draft.name, kept.name),
    switches: withEdits(from.switches, draft.switches, kept.switches),
    tables: Object.fromEntries(tables),
    ...(definition !== undefined && { definition }),
  };
}

/** A saved set as it would be played in place of `book`. One with no record sheet of its own leaves the sheet alone. */
export const inPlaceOf = (book: RuleBook, set: RuleBook): RuleBook =>
  set.definition === undefined && book.definition !== undefined
    ? { ...set, definition: book.definition, tables: { ...book.tables, ...set.tables } }
    : set;
