import type { Game } from '../../../rules/battle/game';
import { GAMES, loadGame } from '../../../rules/list';
import { standardBook, type RuleBook } from '../../../rules/tables/book';
import { ruleSets } from '../../../store/shelves';

/** A game, with the rules by which it makes a ship's sheet. */
export interface SheetMaker {
  key: string;
  name: string;
  game: Game;
  book: RuleBook;
}

/** Every game that is played with ships. One that needs a sheet made first appears once for each that is saved. */
export async function loadSheetMakers(): Promise<SheetMaker[]> {
  const saved = await ruleSets.all();
  const makers = GAMES.filter((info) => !info.ownFleets).map(async ({ id, name, noSample }): Promise<SheetMaker[]> => {
    const game = await loadGame(id);
    if (!noSample) return [{ key: id, name, game, book: standardBook(game.spec()) }];
    return saved
      .filter(({ value }) => value.game === id && !game.fault?.(value.book))
      .map((row) => ({ key: row.id, name: row.value.book.name || name, game, book: row.value.book }));
  });
  return (await Promise.all(makers)).flat();
}
