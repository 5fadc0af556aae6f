import type { AncientsFact } from '../../../rules/games/ancients/acts';
import type { Shared } from '../../../rules/games/ancients/grapples';
import type { BattleController } from '../../battle/controller';
import type { BattleProps } from '../../battle/screens';

export type AncientsProps = BattleProps<AncientsFact, Shared>;
export type AncientsController = BattleController<AncientsFact, Shared>;
