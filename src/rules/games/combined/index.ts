import { inches } from '../../../ships/guns';
import type { Game } from '../../battle/game';
import type { Play } from '../../battle/play';
import { mark, rating, read, type Fate, type Unit } from '../../battle/state';
import {
  burntOut,
  controlFields,
  controlThenFlood,
  leakTroubles,
  needsControl,
  type ControlRules,
} from '../../mechanics/damage-control';
import { flotationActs } from '../../mechanics/flotation/acts';
import { deckStays, type DeckState } from '../../mechanics/flotation/deck';
import { flotationGunnery } from '../../mechanics/flotation/gunnery';
import { fields, flotationLeft, rate, RATINGS, troubles } from '../../mechanics/flotation/sheet';
import { countDown, free, isStuck, startCounts, STEERING, steeringLeft } from '../../mechanics/flotation/steering';
import { MOUNT_WORDS } from '../../mechanics/mount-words';
import { load } from '../../mechanics/mounts';
import { duringFiring, movedAct } from '../../mechanics/phases';
import { constant, rowsOf } from '../../tables/book';
import { numberIn, rowForBand } from '../../tables/table';
import { capital } from '../../words';
import { COMBINED_EFFECTS, SPEC } from './tables';
import { FLOTATION_EFFECT_WORDS, type FlotationEffectNote } from '../../mechanics/flotation/effect-words';

const fate = (unit: Unit): Fate | undefined =>
  flotationLeft(unit) === 0 ? 'sunk' : burntOut(unit) ? 'abandoned' : undefined;

export const control: ControlRules<never> = {
  fate,
  room: flotationLeft,
  criticals: (unit) => [
    ...STEERING.filter((part) => isStuck(unit, part)).map((part) => ({
      id: part,
      label: capital(part),
      clear: (ship: Unit) => free(ship, part),
    })),
    ...['screws', 'mast']
      .filter((id) => read(unit, id) > 0)
      .map((id) => ({ id, label: capital(id), clear: (ship: Unit) => mark(ship, id, -1) })),
  ],
};

const onGunfire = (play: Play): void => duringFiring(play, (unit) => needsControl(control, unit));

export const gunnery = flotationGunnery(
  { fate, reload: (mount, book) => numberIn(rowForBand(rowsOf(book, 'reloads'), inches(mount.calibreMm)), 'reload') },
  onGunfire,
);

export const game: Game<DeckState> = {
  id: 'combined',
  revision: 1,
  moves: true,
  shared: { out: [] },
  spec: () => SPEC,
  ratings: () => [...RATINGS, { id: 'fireBoxes', label: 'Fire boxes', min: 1 }],
  rate(ship, book) {
    const rated = rate(ship, book);
    const share = Math.ceil((ship.ratings?.flotation ?? rated.flotation) / constant(book, 'fire divisor'));
    return { ...rated, fireBoxes: Math.max(constant(book, 'least fire'), share) };
  },
  fields: (unit) => fields(unit, controlFields(unit, rating(unit, 'flotation'))),
  tracks: (unit) => [
    { id: 'flotation', label: 'Flotation', value: flotationLeft(unit), max: rating(unit, 'flotation'), counts: 'left' },
    { id: 'fire', label: 'Fire', value: read(unit, 'fire'), max: rating(unit, 'fireBoxes'), counts: 'marked' },
    { id: 'flooding', label: 'Flooding', value: read(unit, 'water'), max: rating(unit, 'flotation'), counts: 'marked' },
  ],
  fate,
  troubles: (unit, state) => [...leakTroubles(control, unit), ...troubles(unit, state.book)],
  wearingOff: steeringLeft,
  acts: {
    ...flotationActs(COMBINED_EFFECTS, gunnery, onGunfire),
    moved: movedAct((play: Play<DeckState, FlotationEffectNote>) => {
      // First, so that no roll is spent on a helm that has just come free.
      countDown(play, fate);
      controlThenFlood(control, play);
    }),
  },
  staysBehind: deckStays,
  words: { ...MOUNT_WORDS, ...FLOTATION_EFFECT_WORDS },
  titles: { result: () => 'Result from the book', reshuffle: () => 'Deck reshuffled' },
  endTurn(play) {
    startCounts(play);
    load(play);
  },
};
