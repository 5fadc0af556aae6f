import type { BattleState, Unit } from '../../../rules/battle/state';
import type { SheetFact } from '../../../rules/games/sheets/acts';

/** The sheet's parts take a way to record rather than a controller, so that the builder's preview can use them too. */
export interface SheetProps {
  unit: Unit;
  state: BattleState;
  record(fact: SheetFact): unknown;
}
