import * as v from 'valibot';
import { act, Ids, NOTHING } from '../act';
import { actionInHand, ambushersOf, isAbsent } from '../duty';
import { shipsOf } from '../fleet';
import type { CampaignPlay } from '../play';
import { rollAmbush } from '../rolls';
import type { Action } from '../state';
import { namesOf } from '../vessel';
import { beginIfPlaced, rejoin } from './action';

export const inHand = (play: CampaignPlay): Action =>
  actionInHand(play.state) ?? play.umpire.refuse({ code: 'no battle' });

export const battleActs = {
  ambush: act(['ambush'], v.object({ groups: v.pipe(v.array(Ids), v.maxLength(100)) }), (play, { groups }) => {
    const { side, state, umpire } = play;
    const action = inHand(play);
    if (groups.flat().sort().join() !== ambushersOf(action, side).sort().join()) umpire.refuse({ code: 'bad groups' });
    const placed = groups.map((boats, index) => {
      const place = rollAmbush(umpire, index + 1);
      const names = namesOf(shipsOf(state.units).filter((vessel) => boats.includes(vessel.id)));
      play.tell('both', { code: 'ambush', side, ships: names, where: place });
      return { side, boats, place };
    });
    const ambushes = [...action.ambushes, ...placed];
    play.editAction(action, { ambushes });
    beginIfPlaced(play, { ...action, ambushes });
  }),

  rejoin: act(['battle'], NOTHING, (play) => {
    const action = inHand(play);
    if (!action.ships.some((ship) => isAbsent(action, ship))) play.umpire.refuse({ code: 'nobody absent' });
    rejoin(play, action);
  }),
};
