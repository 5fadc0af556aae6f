import { commanderOf } from '../../rules/battle/admirals';
import type { BattleProps } from './screens';

/** The game's own words would have the player enter the admiral's hits a second time. */
export function nextStep({ controller: { game, screens }, state }: BattleProps): string {
  if (state.plot || state.player || !state.fleet.some((unit) => commanderOf(state, unit))) return screens.prompt(state);
  if (state.phase === 'move') return 'Move your ships. Tap Its move, and move the admiral’s as it says. Then Moved.';
  const fire = 'To shoot, tap Aim. At Its fire, the admiral enters its own hits.';
  return game.moves ? `${fire} Then End turn.` : `Move, and tap Its move. ${fire}`;
}
