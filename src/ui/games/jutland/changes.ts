import { add } from '../../../journal/entry';
import type { JutlandState } from '../../../rules/games/jutland/modifiers';
import type { BattleController } from '../../battle/controller';
import { jutland } from './props';

/**
 * Records an act whose details come from the battle as it is stored when the tap's turn comes: after a fast tap, or one
 * in another tab, the screen is behind. Words in place of details are the reason for recording nothing.
 */
export const recordFromLatest = (
  controller: BattleController,
  act: string,
  details: (latest: JutlandState) => Record<string, unknown> | string,
): void =>
  void controller.tap(({ state }) => {
    const args = details(jutland(state));
    return typeof args === 'string' ? { refused: args } : [add({ act, args })];
  });

/** One step of a stepper, which stops at its ends. */
export const stepped = (value: number, by: number, max: number): number => Math.max(0, Math.min(max, value + by));
