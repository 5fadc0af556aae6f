import type { Unit } from '../../../rules/battle/state';
import type { JutlandFact } from '../../../rules/games/jutland/acts';
import type { JutlandShared } from '../../../rules/games/jutland/shared';
import type { BattleProps } from '../../battle/screens';

export type JutlandProps = BattleProps<JutlandFact, JutlandShared>;
export type JutlandUnitProps = JutlandProps & { unit: Unit };
