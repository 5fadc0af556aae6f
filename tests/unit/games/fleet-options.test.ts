import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { optionsOf } from '../../../src/rules/battle/options';
import { game as ancients } from '../../../src/rules/games/ancients';
import { muster, newFleet } from '../../../src/rules/games/ancients/fleet';
import { game as jutland } from '../../../src/rules/games/jutland';
import { standardBook } from '../../../src/rules/tables/book';
import { GREEK } from '../../../src/ships/samples';
import { table } from '../table';
import { checkOptions } from './options';

const fleet = (nation, elements) => ({
  ...newFleet(nation, 200),
  beached: true,
  squadrons: [{ upgraded: true, elements }],
});
const GALLEYS = muster(standardBook(ancients.spec()), [
  fleet('macedonian', { 'Reg Gal (O)': 1 }),
  fleet('illyrian', { 'Irr Bt (O)': 1 }),
]);

test.each([
  ['Ancient fleets', ancients, GALLEYS, [{ act: 'pips', ship: 's1' }], ['move', 'other', 'ram']],
  ['Jutland', jutland, GREEK, [{ act: 'roll conditions' }], ['fire', 'move']],
])('in %s, every option applies with no warning, whichever were taken before', (_, game, ships, more, kinds) => {
  const met = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 15, maxLength: 15 }), (seed, picks) => {
      const played = table(game, ships, { seed });
      for (const pick of picks) {
        const { state } = played;
        const offered = state.fleet.flatMap((unit) => optionsOf(game, state, unit).map(({ fact }) => fact));
        const facts = [...offered, ...more, { act: 'end turn' }];
        played.tap([add(facts[pick % facts.length])]);
        for (const kind of checkOptions(played)) met.add(kind);
      }
    }),
    { numRuns: 15 },
  );
  expect([...met].sort()).toEqual(kinds);
});
