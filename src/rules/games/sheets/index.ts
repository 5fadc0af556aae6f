import type { Game } from '../../battle/game';
import { MOUNT_WORDS } from '../../mechanics/mount-words';
import { CARDS_STAY } from '../../tables/cards';
import { sheetActs } from './acts';
import { endTurn } from './end-turn';
import { sheetFaults } from './faults';
import { layoutOf, tableSpecs } from './layout';
import type { SheetShared } from './marker';
import { fate, fields, rate, ratings, runningTimers, trackReading, tracksOf, troubles } from './reading';
import { DREADNOUGHT_BOXES } from './starters';
import { sheetWords } from './words';

/** Plays whatever sheet the rule book defines. */
export const game: Game<SheetShared> = {
  id: 'sheets',
  revision: 2,
  moves: false,
  shared: { drawn: {} },
  spec: (book = DREADNOUGHT_BOXES) => ({
    switches: [],
    tables: tableSpecs(book),
    effects: [...layoutOf(book).deeds.values()],
    sheet: () => sheetWords(layoutOf(book)),
  }),
  fault: (book) => sheetFaults(book)[0]?.text,
  ratings,
  rate,
  fields,
  tracks: (unit, book) => tracksOf(unit, book).map((track) => trackReading(unit, track)),
  fate,
  troubles: (unit, state) => troubles(unit, state.book),
  wearingOff: runningTimers,
  acts: sheetActs,
  staysBehind: ({ shared }) => (Object.values(shared.drawn).some((out) => out.length > 0) ? [CARDS_STAY] : []),
  words: MOUNT_WORDS,
  endTurn,
};
