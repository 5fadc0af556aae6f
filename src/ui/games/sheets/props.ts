import type { Fact } from '../../../journal/entry';
import type { BattleState, Unit } from '../../../rules/battle/state';

/** The sheet's parts take a way to record rather than a controller, so that the builder's preview can use them too. */
export interface SheetProps {
  unit: Unit;
  state: BattleState;
  record(fact: Fact): unknown;
}
