import * as v from 'valibot';
import { act } from '../../battle/act';
import { elementOf, isGreatGalley } from './element';
import { lose, release, type AncientsPlay } from './grapples';
import { DESTROYED, isGrappled, isLost, OFF_TABLE, SETBACKS, SHOOTS_AS, write } from './sheet';

/** What the table decided without the combat helper, such as by shooting. Journals store these words. */
export const RESULTS = ['recoils', 'flees', 'destroyed', 'off the table', 'freed', 'launched'] as const;
export type Result = (typeof RESULTS)[number];

function record(play: AncientsPlay, { result }: { result: Result }): void {
  const { umpire } = play;
  const unit = play.ship();
  const { name } = unit.ship;
  if (isLost(unit)) umpire.refuse({ code: 'already lost', name });
  switch (result) {
    case 'destroyed':
      return lose(play, unit, DESTROYED);
    case 'off the table':
      if (isGrappled(unit)) umpire.warn({ code: 'cannot break off' });
      return lose(play, unit, OFF_TABLE);
    case 'freed':
      umpire.warn({ code: 'cannot break off' });
      release(play, unit.id);
      return umpire.tell({ code: result, name });
    case 'launched':
      write(unit, 'beached', 0);
      return umpire.tell({ code: result, name });
    case 'recoils':
    case 'flees':
      if (isGrappled(unit)) return umpire.tell({ code: 'holds', name });
      write(unit, 'shaken', SETBACKS.indexOf(result === 'flees' ? 'fled' : 'recoiled') + 1);
      return umpire.tell({ code: result, name });
  }
}

export const resultAct = act(v.object({ result: v.picklist(RESULTS) }), record);

export const shootsAsAct = act(v.object({ as: v.picklist(SHOOTS_AS) }), (play: AncientsPlay, { as }) => {
  const unit = play.ship();
  if (!isGreatGalley(elementOf(unit.ship))) play.umpire.refuse({ code: 'no choice of shot' });
  write(unit, 'shoots', SHOOTS_AS.indexOf(as) + 1);
  play.umpire.tell({ code: 'shoots as', name: unit.ship.name, as });
});
