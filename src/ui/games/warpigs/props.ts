import type { BattleState } from '../../../rules/battle/state';
import type { WarPigsFact } from '../../../rules/games/warpigs/acts';
import type { WarPigsState } from '../../../rules/games/warpigs/state';
import type * as common from '../../battle/screens';

export type WarPigs = BattleState<WarPigsState>;
export type BattleProps = common.BattleProps<WarPigsFact, WarPigsState>;
export type UnitProps = common.UnitProps<WarPigsFact, WarPigsState>;
export type DivisionProps = common.DivisionProps<WarPigsFact, WarPigsState>;
export type AmendProps = common.AmendProps<WarPigsFact, WarPigsState>;
