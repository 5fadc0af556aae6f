import type { Game } from '../../battle/game';
import type { Play } from '../../battle/play';
import { read, write, type BattleState, type Unit } from '../../battle/state';
import { constant } from '../../tables/book';
import { SPEC } from './book';
import { elementOf } from './element';
import { fightAct, foeName } from './fight';
import { grappledTo, type Shared } from './grapples';
import { moveAct, pipsAct } from './moving';
import { offSheet } from './off-sheet';
import { resultAct, shootsAsAct } from './results';
import { BEGAN_GRAPPLED, fields, isGrappled, isLost, JUST_GRAPPLED, OF_THE_BOUND, SETBACKS } from './sheet';
import { squadronOf } from './squadrons';

function troubles(unit: Unit, state: BattleState): string[] {
  if (isLost(unit)) return [];
  const foes = grappledTo(state, unit.id).map((foe) => foeName(state, foe));
  return [
    squadronOf(state, unit).morale.broken && 'demoralised',
    isGrappled(unit) && (foes.length > 0 ? `grappled to ${foes.join(' and ')}` : 'grappled'),
    read(unit, 'beached') > 0 && 'beached',
    SETBACKS[read(unit, 'shaken') - 1],
  ].filter((words) => typeof words === 'string');
}

/** The app's turn is one bound. */
function endBound(play: Play<Shared>): void {
  play.eachShip(
    (unit) => read(unit, 'grappled') === JUST_GRAPPLED || OF_THE_BOUND.some((id) => read(unit, id) > 0),
    (unit) => {
      for (const id of OF_THE_BOUND) write(unit, id, 0);
      if (isGrappled(unit)) write(unit, 'grappled', BEGAN_GRAPPLED);
    },
  );
}

export const game: Game<Shared> = {
  id: 'ancients',
  revision: 2,
  moves: false,
  shared: { grapples: [] },
  spec: () => SPEC,
  ratings: () => [{ id: 'factor', label: 'Combat factor', min: 0 }],
  rate: (ship, book) => ({ factor: constant(book, elementOf(ship).craft) }),
  fields,
  tracks: (unit) => [{ id: 'in action', label: 'In action', value: isLost(unit) ? 0 : 1, max: 1, counts: 'left' }],
  fate: (unit) => ([undefined, 'destroyed', 'off the table'] as const)[read(unit, 'lost')],
  troubles,
  acts: { pips: pipsAct, move: moveAct, fight: fightAct, result: resultAct, 'shoots as': shootsAsAct },
  offSheet,
  staysBehind: () => ['Pips, unless the flagship goes. Each phone counts only its own elements and losses for morale.'],
  endTurn: endBound,
};
