import { preference } from '../../platform/storage';
import { GAMES, loadGame } from '../../rules/list';
import { standardBook, type RuleBook } from '../../rules/tables/book';
import { marksDropped } from '../fleets/shared/DamageLeft';
import { isDamaged, type Member } from '../fleets/shared/words';
import type { KeptSet } from '../rules/sheets/kept';

/** A game, under its standard rules or a saved set. */
export interface PrintRules {
  gameId: string;
  /** Empty for the standard rules, which need no `book`. */
  rulesId: string;
  book?: RuleBook;
  unfinished?: boolean;
}

export const rulesOnOffer = (sets: readonly KeptSet[]): PrintRules[] =>
  GAMES.filter(({ ownFleets }) => !ownFleets).flatMap(({ id: gameId, noSample }) => [
    ...(noSample ? [] : [{ gameId, rulesId: '' }]),
    ...sets
      .filter(({ game }) => game === gameId)
      .map(({ id, book, unfinished }) => ({ gameId, rulesId: id, book, unfinished })),
  ]);

/** The rules whose sheet has a place for most of their damage. Between equals, the game that was played last. */
export async function rulesToSuit(
  offered: readonly PrintRules[],
  ships: readonly Member[],
): Promise<PrintRules | undefined> {
  const damaged = ships.filter(isDamaged);
  if (damaged.length === 0) return offered[0];
  const last = preference('last game');
  const ranked = await Promise.all(
    offered.map(async (rules) => {
      const game = await loadGame(rules.gameId);
      const book = rules.book ?? standardBook(game.spec());
      const dropped = game.fault?.(book)
        ? Infinity
        : damaged.reduce((sum, ship) => sum + marksDropped(game, book, ship), 0);
      return { rules, rank: dropped + (rules.gameId === last ? 0 : 0.5) };
    }),
  );
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.rules;
}
