import * as v from 'valibot';
import type { FactOf } from '../../rules/battle/act';
import { act } from '../act';
import { SIDES } from '../chart';
import { dutyIn } from '../duty';
import type { CampaignPlay } from '../play';

export const handOverActs = {
  /** `read` is set when the side has its news before it, and does not hand over as part of another tap. */
  'hand over': act(
    'any time',
    v.object({ to: v.picklist(SIDES), read: v.optional(v.boolean()) }),
    (play, { to, read }) => {
      const { state, side } = play;
      if (play.onCards || to === side || dutyIn(state).side !== to) play.umpire.refuse({ code: 'not finished' });
      if (read) play.learn(side, { read: state.knowledge[side].log.length });
      state.holder = to;
    },
  ),
};

/** Saves a tap where the side has nothing new to read before it gives up the phone. */
export function thenHandOver(play: CampaignPlay): void {
  const { side } = dutyIn(play.state);
  if (side !== play.side)
    play.umpire.enterNext({ act: 'hand over', args: { to: side } } satisfies FactOf<typeof handOverActs>);
}
