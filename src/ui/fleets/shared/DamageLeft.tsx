import type { VNode } from 'preact';
import { freshUnit, type Game } from '../../../rules/battle/game';
import { loadGame } from '../../../rules/list';
import { standardBook, type RuleBook } from '../../../rules/tables/book';
import { Notice } from '../../parts/Notice';
import { useLoad } from '../../parts/useLoad';
import { isDamaged, someNames, type Member } from './words';

/** How many of the marks that she carries have no place on this game's sheet. */
export function marksDropped(game: Game, book: RuleBook, { ship, sheet = {} }: Member): number {
  const marks = Object.entries(sheet).filter(([, amount]) => amount > 0);
  if (marks.length === 0) return 0;
  const known = new Set(game.fields({ ...freshUnit(game, ship, book), sheet }, book).map(({ id }) => id));
  return marks.filter(([id]) => !known.has(id)).length;
}

interface Props {
  gameId: string;
  book: RuleBook | undefined;
  ships: readonly Member[];
}

/** Warns of damage from another game that this one's sheet has no place for, and would drop. */
export function DamageLeft({ gameId, book: own, ships }: Props): VNode | null {
  const damaged = ships.filter(isDamaged);
  const any = damaged.length > 0;
  const { value: game } = useLoad(async () => (any ? loadGame(gameId) : undefined), [gameId, any]);
  if (game?.id !== gameId) return null;
  const book = own ?? standardBook(game.spec());
  const mended = damaged.filter((member) => marksDropped(game, book, member) > 0);
  if (mended.length === 0) return null;
  return (
    <Notice tone="warning">
      <p class="text-sm">This game’s sheet has no place for some of the damage to {someNames(mended, 2)}.</p>
    </Notice>
  );
}
