import * as v from 'valibot';
import { listOf } from '../../rules/words';
import { COLOURS } from '../chart';
import { act, Ids, NOTHING, type CampaignAct, type Draft } from '../draft';
import { actionInHand, ambushersOf, isAbsent } from '../duty';
import { shipsOf } from '../fleet';
import { rollAmbush } from '../rolls';
import type { Action } from '../state';
import { namesOf } from '../vessel';
import { beginIfPlaced, rejoin } from './action';

export const inHand = (draft: Draft): Action => actionInHand(draft.state) ?? draft.umpire.refuse('There is no battle.');

export const battleActs: Record<string, CampaignAct> = {
  ambush: act(['ambush'], v.object({ groups: v.pipe(v.array(Ids), v.maxLength(100)) }), (draft, { groups }) => {
    const { side, state, umpire } = draft;
    const action = inHand(draft);
    if (groups.flat().sort().join() !== ambushersOf(action, side).sort().join())
      umpire.refuse('Put each ambushing boat in one group.');
    const placed = groups.map((boats, index) => {
      const place = rollAmbush(umpire, index + 1);
      const names = namesOf(shipsOf(state.units).filter((vessel) => boats.includes(vessel.id)));
      draft.tell('both', `${COLOURS[side]} ambush by ${listOf(names)}: ${place}.`);
      return { side, boats, place };
    });
    const ambushes = [...action.ambushes, ...placed];
    draft.editAction(action, { ambushes });
    beginIfPlaced(draft, { ...action, ambushes });
  }),

  rejoin: act(['battle'], NOTHING, (draft) => {
    const action = inHand(draft);
    if (!action.ships.some((ship) => isAbsent(action, ship))) draft.umpire.refuse('No boat has missed the action.');
    rejoin(draft, action);
  }),
};
