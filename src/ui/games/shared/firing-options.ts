import { optionsOf, type Option, type OptionKind } from '../../../rules/battle/options';
import type { UnitProps } from '../../battle/screens';

/** What she could do if it were time to fire. The table decides whether it is, so the buttons do not wait for it. */
export const firingOptions = ({ controller, state, unit }: UnitProps<never>, kind: OptionKind): Option[] =>
  optionsOf(controller.game, { ...state, phase: 'fire', over: false }, unit, kind);
