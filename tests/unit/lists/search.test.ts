import { expect, test } from 'vitest';
import { loadLibrary, matchingNames, searchLibrary } from '../../../src/ships/library';
import { seeking } from '../../../src/ships/library/search';

const library = await loadLibrary();
const classes = [...library, { ...library[0], className: 'Łabędź', names: ['Łabędź', 'Sjælland', 'Tromsø'] }];

test.each([
  ['luetzow', 'Lützow'],
  ['lutzow', 'Lützow'],
  ['LÜTZOW', 'Lützow'],
  ['koenig', 'König'],
  ['grosser kurfuerst', 'Grosser Kurfürst'],
  ['göben', 'Goeben'],
  ['labedz', 'Łabędź'],
  ['sjaelland', 'Sjælland'],
  ['tromsoe', 'Tromsø'],
  ['tromso', 'Tromsø'],
  ['ueen mary', 'Queen Mary'],
])('a search for %s finds %s', (text, name) => {
  expect(matchingNames(searchLibrary(classes, { text })[0], text)).toContain(name);
  expect([name, 'Mikasa'].filter(seeking(text))).toEqual([name]);
});
