import { freshUnit, type Game } from '../../../rules/battle/game';
import type { RuleBook } from '../../../rules/tables/book';
import type { Member } from './words';

/** How many of the marks that she carries have no place on this game's sheet. */
export function marksDropped(game: Game, book: RuleBook, { ship, sheet = {} }: Member): number {
  const marks = Object.entries(sheet).filter(([, amount]) => amount > 0);
  if (marks.length === 0) return 0;
  const known = new Set(game.fields({ ...freshUnit(game, ship, book), sheet }, book).map(({ id }) => id));
  return marks.filter(([id]) => !known.has(id)).length;
}
