import { expect, test } from 'vitest';
import { readList } from '../../../src/exchange/lists/read';
import { formSquadrons, squadronNames, suggestedGrouping } from '../../../src/ui/fleets/import/squadrons';

test.each([
  ['a player is one player however the name is typed', 'A,UK,Bob\nB,UK,bob \nC,UK,BOB', { Bob: 'ABC' }],
  ['two navies in no squadron stay together', 'A,UK,\nB,US,', { Mine: 'AB' }],
  [
    'players keep their mixed squadrons',
    'A,UK,Red\nB,US,Blue\nC,US,Red\nD,US,Blue\nE,UK,',
    { Red: 'AC', Blue: 'BD', Mine: 'E' },
  ],
  [
    'the like-named squadrons of two navies stay apart',
    'A,UK,1st\nB,UK,2nd\nC,UK,3rd\nD,US,1st\nE,US,2nd',
    { '1st (UK)': 'A', '2nd (UK)': 'B', '3rd (UK)': 'C', '1st (US)': 'D', '2nd (US)': 'E' },
  ],
])('%s', async (_, rows, expected) => {
  const { ships } = await readList(`Name,Navy,Squadron\n${rows}`);
  const formed = formSquadrons(ships, squadronNames(ships, suggestedGrouping(ships)), 'Mine');
  expect(
    Object.fromEntries(formed.map((each) => [each.name, each.ships.map(({ ship }) => ship.name).join('')])),
  ).toEqual(expected);
});

async function formedFrom(text, { answers, ...switches } = {}) {
  const { ships } = await readList(text, { answers });
  const formed = formSquadrons(ships, squadronNames(ships, { ...suggestedGrouping(ships), ...switches }), 'Mine');
  return Object.fromEntries(formed.map((each) => [each.name, each.ships.map(({ ship }) => ship.name).join('')]));
}

const TWO_NAVIES = 'A,UK,Ann\nB,US,Ann\nC,UK,Bob\nD,US,Bob\nE,UK,Cy\nF,US,Cy';
const DIVISIONS = 'Division,Player,Name\nVan,Ann,A\n,,B\nRear,,C\n,,D\n,Bob,E\nVan,,F';

test.each([
  ['a player named on the first row of a block', 'Player,Name\nAnn,A\n,B\n,C\nBob,D\n,E', { Ann: 'ABC', Bob: 'DE' }],
  ['a player with two blocks', 'Name,Owner\nA,Ann\nB,\nC,Bob\nD,\nE,Ann\nF,', { Ann: 'ABEF', Bob: 'CD' }],
  ['a player on a line above her ships', 'Player,Name\nAnn,\n,A\n,B\nBob,\n,C', { Ann: 'AB', Bob: 'C' }],
  ['a player under ditto marks', 'Name,Player\nA,Ann\nB,ditto\nC,〃', { Ann: 'ABC' }],
  [
    'a squadron above each set of headings',
    '1st Division\nName,Tons\nA,900\n2nd Division\nName,Tons\nB,900',
    { '1st Division': 'A', '2nd Division': 'B' },
  ],
  ['a squadron named once', 'Squadron,Name\nVan,A\n,B\nRear,C', { Van: 'AB', Rear: 'C' }],
  ['players with ships of two navies', `Name,Navy,Player\n${TWO_NAVIES}`, { Ann: 'AB', Bob: 'CD', Cy: 'EF' }],
  ['the same, under Squadron', `Name,Navy,Squadron\n${TWO_NAVIES}`, { Ann: 'AB', Bob: 'CD', Cy: 'EF' }],
  ['a Division column left of the Player column', DIVISIONS, { Ann: 'ABCD', Bob: 'EF' }],
])('%s keeps the ships together', async (_, text, expected) => {
  expect(await formedFrom(text)).toEqual(expected);
});

test('a player’s divisions can be kept, and do not run on into the next player’s ships', async () => {
  expect(await formedFrom(DIVISIONS, { bySquadron: true })).toEqual({
    'Ann: Van': 'AB',
    'Ann: Rear': 'CD',
    Bob: 'E',
    'Bob: Van': 'F',
  });
});

test('blanks can be left blank', async () => {
  const answers = { '0/blocks/player': 'no' };
  expect(await formedFrom('Player,Name\nAnn,A\n,B', { answers })).toEqual({ Ann: 'A', Mine: 'B' });
});
