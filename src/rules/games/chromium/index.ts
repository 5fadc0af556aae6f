import type { Game } from '../../battle/game';
import { rating, type Fate, type Unit } from '../../battle/state';
import { flotationActs } from '../../mechanics/flotation/acts';
import { deckStays, type DeckState } from '../../mechanics/flotation/deck';
import { EFFECTS } from '../../mechanics/flotation/effects';
import { flotationGunnery } from '../../mechanics/flotation/gunnery';
import { fields, flotationLeft, rate, RATINGS, troubles } from '../../mechanics/flotation/sheet';
import { countDown, startCounts, steeringLeft } from '../../mechanics/flotation/steering';
import { deckTable, CONSTANTS, GUNS_TABLE, hitsTable, SWITCHES, torpedoTable } from '../../mechanics/flotation/tables';
import { MOUNT_WORDS } from '../../mechanics/mount-words';
import { load } from '../../mechanics/mounts';
import { constantsTable, type BookSpec } from '../../tables/book';
import { FLOTATION_EFFECT_WORDS } from '../../mechanics/flotation/effect-words';

const SPEC: BookSpec = {
  switches: SWITCHES,
  tables: [hitsTable([]), deckTable([]), torpedoTable([]), GUNS_TABLE, constantsTable(CONSTANTS)],
  effects: EFFECTS,
};

const fate = (unit: Unit): Fate | undefined => (flotationLeft(unit) === 0 ? 'sunk' : undefined);
/** The whole turn is one firing phase. */
const anyTime = (): void => undefined;

export const gunnery = flotationGunnery({ reload: () => 0, fate }, anyTime);

export const game: Game<DeckState> = {
  id: 'chromium',
  revision: 1,
  moves: false,
  shared: { out: [] },
  spec: () => SPEC,
  ratings: () => RATINGS,
  rate,
  fields: (unit) => fields(unit),
  tracks: (unit) => [
    { id: 'flotation', label: 'Flotation', value: flotationLeft(unit), max: rating(unit, 'flotation'), counts: 'left' },
  ],
  fate,
  troubles: (unit, state) => troubles(unit, state.book),
  wearingOff: steeringLeft,
  acts: flotationActs(EFFECTS, gunnery, anyTime),
  staysBehind: deckStays,
  words: { ...MOUNT_WORDS, ...FLOTATION_EFFECT_WORDS },
  titles: { result: () => 'Result from the book', reshuffle: () => 'Deck reshuffled' },
  endTurn(play) {
    countDown(play, fate);
    startCounts(play);
    load(play);
  },
};
