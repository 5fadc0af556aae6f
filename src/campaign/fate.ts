import { lastingDamage } from '../rules/battle/battle';
import type { Game } from '../rules/battle/game';
import type { BattleState, Unit } from '../rules/battle/state';
import type { Fate } from './acts/battles';

/** What a ship takes back to the map from her record sheet. */
export function fateOf(game: Game, unit: Unit, state: BattleState): Omit<Fate, 'id'> {
  const marked = game
    .tracks(unit, state.book)
    .filter(({ value, max, counts }) => value !== (counts === 'left' ? max : 0))
    .map(({ label, value, max }) => `${label.toLowerCase()} ${value} of ${max}`);
  const sheet = lastingDamage(game, unit, state.book);
  const troubles = game.troubles({ ...unit, sheet }, state);
  const words =
    [marked.join(', '), ...troubles].filter(Boolean).join('; ') || (Object.keys(sheet).length > 0 ? 'damaged' : '');
  return { lost: Boolean(game.fate(unit, state.book)), sheet, damage: words.slice(0, 200) };
}
