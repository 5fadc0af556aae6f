import { add } from '../../../journal/entry';
import type { CommonFact } from '../../../rules/battle/common-acts';
import type { JutlandFact } from '../../../rules/games/jutland/acts';
import type { JutlandState } from '../../../rules/games/jutland/modifiers';
import type { JutlandProps } from './props';

/**
 * Records a fact whose details come from the battle as it is stored when the tap's turn comes: after a fast tap, or one
 * in another tab, the screen is behind.
 */
export const recordFromLatest = (
  controller: JutlandProps['controller'],
  factFrom: (latest: JutlandState) => JutlandFact | CommonFact | { refused: string },
): void =>
  void controller.tap(({ state }) => {
    const fact = factFrom(state);
    return 'refused' in fact ? fact : [add(fact)];
  });

/** One step of a stepper, which stops at its ends. */
export const stepped = (value: number, by: number, max: number): number => Math.max(0, Math.min(max, value + by));
