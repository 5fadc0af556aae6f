import type { Game } from '../../battle/game';
import { optionsOf } from '../../battle/options';
import { endTurn, FULL_ACTS, FULL_TITLES } from './full-acts';
import { sheetWords } from './full-description';
import { sheetFaults } from './full-faults';
import { faultsOf, fields, rate, ratings } from './full-reading';
import { FULL_WORDS, type FullNote } from './full-words';
import { laddersOf } from './ladder';
import { layoutOf } from './layout';
import { plain } from './plain';
import { aimedParts, asksOf, shots } from './questions';
import { leftOf } from './standing';
import { DREADNOUGHT_BOXES } from './starters';
import type { SheetShared } from './state';

/** Plays whatever sheet the rule book defines. */
export const game: Game<SheetShared, FullNote> = {
  ...plain,
  spec: (book = DREADNOUGHT_BOXES) => ({ ...plain.spec(book), sheet: () => sheetWords(layoutOf(book)) }),
  fault: (book) => sheetFaults(book)[0]?.text,
  ratings,
  rate,
  fields,
  ladders: laddersOf,
  mainGunsLeft: (unit, book) => leftOf(unit, book, 'main guns'),
  troubles: (unit, state) => [...faultsOf(unit, state.book), ...plain.troubles(unit, state)],
  acts: FULL_ACTS,
  titles: FULL_TITLES,
  words: FULL_WORDS,
  options: {
    fire(state, unit) {
      // Where a button fires her guns, to fire them by themselves would only waste the shot.
      const byButton = aimedParts(state).some((part) => asksOf(part).some(({ ask }) => ask === 'weapon'));
      return [...shots(state, unit), ...(byButton ? [] : optionsOf(plain, state, unit, 'fire'))];
    },
  },
  endTurn,
};
