import { lastingDamage } from '../../../rules/battle/battle';
import { inLineOrder } from '../../../rules/battle/divisions';
import type { Game } from '../../../rules/battle/game';
import { everyShip } from '../../../rules/battle/joining';
import type { BattleState } from '../../../rules/battle/state';
import { numberNamesakes } from '../../../ships/naming';
import type { Member } from '../../fleets/shared/words';

/** A side's ships that live to fight again. One that left the battle afloat is among them. */
export function survivors(game: Game, state: BattleState, side: string, withDamage: boolean): Member[] {
  const { book } = state;
  const ships = inLineOrder(everyShip(state))
    .filter((unit) => unit.side === side && !game.fate(unit, book))
    .map((unit) => {
      const sheet = withDamage ? { ...lastingDamage(game, unit, book), ...game.wearingOff?.(unit, book) } : {};
      return Object.keys(sheet).length > 0 ? { ship: unit.ship, sheet } : { ship: unit.ship };
    });
  return numberNamesakes(ships);
}
