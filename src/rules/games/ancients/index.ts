import type { Game } from '../../battle/game';
import type { Unit } from '../../battle/state';
import { ACTS } from './acts';
import { constant, SPEC } from './book';
import { elementOf } from './element';
import { grappledTo, whoIs, type AncientsPlay, type AncientsState, type Shared } from './grapples';
import { offSheet } from './off-sheet';
import { OPTIONS } from './options';
import {
  BEGAN_GRAPPLED,
  fields,
  isGrappled,
  isLost,
  JUST_GRAPPLED,
  OF_THE_BOUND,
  read,
  SETBACKS,
  write,
} from './sheet';
import { squadronOf } from './squadrons';
import { TITLES } from './titles';
import { WORDS, type AncientsNote } from './words';

function troubles(unit: Unit, state: AncientsState): AncientsNote[] {
  if (isLost(unit)) return [];
  const notes: AncientsNote[] = [];
  const setback = SETBACKS[read(unit, 'shaken') - 1];
  if (squadronOf(state, unit).morale.broken) notes.push({ code: 'demoralised' });
  if (isGrappled(unit))
    notes.push({ code: 'grappled', foes: grappledTo(state, unit.id).map((foe) => whoIs(state, foe)) });
  if (read(unit, 'beached') > 0) notes.push({ code: 'beached' });
  if (setback) notes.push({ code: setback });
  return notes;
}

/** The app's turn is one bound. */
function endBound(play: AncientsPlay): void {
  play.eachShip(
    (unit) => read(unit, 'grappled') === JUST_GRAPPLED || OF_THE_BOUND.some((id) => read(unit, id) > 0),
    (unit) => {
      for (const id of OF_THE_BOUND) write(unit, id, 0);
      if (isGrappled(unit)) write(unit, 'grappled', BEGAN_GRAPPLED);
    },
  );
}

export const game: Game<Shared, AncientsNote> = {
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
  acts: ACTS,
  titles: TITLES,
  words: WORDS,
  options: OPTIONS,
  offSheet,
  staysBehind: () => [{ code: 'pips stay' }],
  endTurn: endBound,
};
