import type { VNode } from 'preact';
import type { Game } from '../../rules/battle/game';
import { isWatching, type BattleState } from '../../rules/battle/state';
import { lazy } from '../parts/lazy';
import { nextStep } from './next-step';
import type { BattleProps } from './screens';

const ScoredPrompt = lazy(async () => (await import('./scenario/ScoreBar')).ScoredPrompt);

const WATCHING = 'This phone has no ships, and shows what signals bring. To take some, tap Menu, then Players.';

/** A cheap test, so that the code for scoring loads only for a battle that could have a verdict. */
export function mayHaveEnded(game: Game, state: BattleState): boolean {
  if (state.scenario) return true;
  const isBeaten = (side: string): boolean =>
    state.fleet.every((unit) => unit.side !== side || unit.left || game.fate(unit, state.book));
  const sides = [...new Set(state.fleet.map(({ side }) => side))];
  return sides.length === 2 && (state.over || sides.some(isBeaten));
}

/** What to do next, while there is no result to tell. */
export function Prompt({ controller, state }: BattleProps): VNode {
  if (state.over) return <>This battle is finished.</>;
  if (isWatching(state)) return <>{WATCHING}</>;
  if (mayHaveEnded(controller.game, state)) return <ScoredPrompt controller={controller} state={state} />;
  return <>{nextStep({ controller, state })}</>;
}
