import { troubleWords } from '../rules/battle/battle';
import { lastingDamage } from '../rules/battle/lasting-damage';
import type { Game } from '../rules/battle/game';
import { shipNow } from '../rules/battle/namesakes';
import type { BattleState, Sheet, Unit } from '../rules/battle/state';
import { grouped } from '../rules/words';
import { foughtSince } from './duty';
import type { Action, ShipResult } from './state';

/** What a ship takes back to the map from her record sheet. */
export function fateOf(game: Game, unit: Unit, state: BattleState): Omit<ShipResult, 'id'> {
  const marked = game
    .tracks(unit, state.book)
    .filter(({ value, max, counts }) => value !== (counts === 'left' ? max : 0))
    .map(({ label, value, max }) => `${label.toLowerCase()} ${grouped(value)} of ${grouped(max)}`);
  const sheet = lastingDamage(game, unit, state.book);
  const troubles = troubleWords(game, { ...unit, sheet }, state);
  const words =
    [marked.join(', '), ...troubles].filter(Boolean).join('; ') || (Object.keys(sheet).length > 0 ? 'damaged' : '');
  return { lost: Boolean(game.fate(unit, state.book)), sheet, damage: words.slice(0, 200) };
}

const sameSheet = (a: Sheet, b: Sheet): boolean =>
  Object.keys({ ...a, ...b }).every((key) => (a[key] ?? 0) === (b[key] ?? 0));

/**
 * The ships whose record sheets have been corrected since the battle's result was reported, as they now stand. There are
 * none if the other side has already declined just those.
 */
export function correctedFates(
  game: Game,
  state: BattleState,
  actions: readonly Action[],
  action: Action,
): ShipResult[] {
  const corrected = (action.reported ?? []).flatMap((was) => {
    const unit = shipNow(state, was.id);
    if (!unit || foughtSince(actions, action, was.id)) return [];
    const now = fateOf(game, unit, state);
    if (sameSheet(now.sheet, was.sheet)) return [];
    // The players may have given up a ship that her sheet had afloat, or saved one that it had out of action.
    const wasOut = Boolean(game.fate({ ...unit, sheet: was.sheet }, state.book));
    const sunk = game.fate(unit, state.book) === 'sunk';
    return { id: was.id, ...now, lost: sunk || (now.lost === wasOut ? was.lost : now.lost) };
  });
  const declined = ({ id, sheet }: ShipResult): boolean =>
    Boolean(action.declined?.some((fate) => fate.id === id && sameSheet(fate.sheet, sheet)));
  return corrected.every(declined) ? [] : corrected;
}

/** Whether a ship's sheet was corrected after she had gone on to another battle. */
export const correctedTooLate = (game: Game, state: BattleState, actions: readonly Action[], action: Action): boolean =>
  (action.reported ?? []).some(({ id, sheet }) => {
    const unit = foughtSince(actions, action, id) && shipNow(state, id);
    return unit && !sameSheet(lastingDamage(game, unit, state.book), sheet);
  });
