import { expect, test } from 'vitest';
import { packCode, readCode } from '../../../src/exchange/codes/code';
import { makeCsv } from '../../../src/exchange/lists/export';
import { armament } from '../../../src/ships/guns';
import { ownNumber, withNumber } from '../../../src/ships/numbers';
import { read } from './support';

const one = async (headings, cells, choices?) => (await read(`Name,${headings}\nOsprey,${cells}\n`, choices)).ships[0];

test('other columns are her own numbers, and read back from an export', async () => {
  const { ships, unused } = await read(
    'Name,Tons,Deck,Mines,Armour,Points,Crew,Paint\nOsprey,6000,2,40,3+,"1,200 pts",+1,grey\nTern,900,,0,2+,85,-1,black',
  );
  expect(ships.map(({ numbers }) => numbers)).toEqual([
    { Deck: 2, Mines: 40, Armour: 3, Points: 1200, Crew: 1 },
    { Mines: 0, Armour: 2, Points: 85, Crew: -1 },
  ]);
  expect([ships[0].armour.beltMm, unused]).toEqual([null, ['Column H (Paint) is not used.']]);
  expect((await read(makeCsv(ships))).ships).toEqual(ships);
});

test.each([
  ['Armour', '4', 4],
  ['Belt', '9', 9],
  ['Belt', '229', 229],
  ['Turret', '7.3', 7.3],
  ['Speed', '21', 21],
  ['Speed', '"7"""', 7],
  ['Guns', '6', 6],
  ['Size', '3', 3],
  ['Torpedoes', '45', 45],
  ['Tonnage', '"13,209"', 13209],
  ['Primary Bore', '12', 12],
])('%s over %s reaches a sheet that names it', async (heading, cell, value) => {
  const named = heading.includes(' ') ? { numbers: [heading] } : {};
  expect(ownNumber(await one(heading, cell, named), ` ${heading.toUpperCase()}`)).toBe(value);
});

test.each([
  ['Belt,Deck', '3,2'],
  ['Belt,Deck', '76,51'],
  ['Belt (mm),Deck', '76,50.8'],
  ['Belt (cm),Deck', '7.6,5.1'],
  ['Deck armour (mm)', '51'],
  ['deck_mm', '51'],
  ['Deck (in)', '51 mm'],
  ['Deck', '51 mm'],
  ['Armoured deck', '1-2 in'],
])('%s over %s is a deck of 2 inches', async (headings, cells) => {
  expect(ownNumber(await one(headings, cells), 'Deck (in)')).toBe(2);
});

test('an impossible speed is not kept as a number', async () => {
  expect(ownNumber(await one('Speed', '2289'), 'Speed')).toBeUndefined();
});

test('what cannot be kept is warned of', async () => {
  const { ships, warnings } = await read('Name,Points\nA,1\nB,2\nC,lots\nD,5000000');
  expect(ships.map(({ numbers }) => numbers?.Points)).toEqual([1, 2, undefined, undefined]);
  expect(warnings).toEqual([expect.stringMatching(/Row 4.*“lots”/), expect.stringMatching(/Row 5.*999,999/)]);
  const many = Array.from({ length: 41 }, (_, at) => at);
  const wide = await read(`Name,${many.map((at) => `Score ${at}`)}\nA,${many}`);
  expect([Object.keys(wide.ships[0].numbers).length, wide.warnings.length]).toEqual([40, 1]);
});

test('a ship takes the numbers of her class, unless she has her own', async () => {
  const { ships } = await read('Class,Tons,Points\nBird,900,50\n\nName,Class,Points\nTern,Bird,\nSkua,Bird,60');
  expect(ships.map(({ numbers }) => numbers)).toEqual([{ Points: 50 }, { Points: 60 }]);
});

test('a number is set under the spelling that she has', async () => {
  const ship = await one('Crew skill', '3');
  expect(withNumber(ship, 'CREWSKILL', 4).numbers).toEqual({ 'Crew skill': 4 });
  expect(withNumber(await one('Deck (mm)', '51'), 'Deck (in)', 3).numbers).toEqual({ 'Deck (in)': 3 });
  expect(withNumber(ship, 'crew skill', undefined)).not.toHaveProperty('numbers');
});

test.each([
  [
    '1st rate,1765,3500,30 x 32-pdr + 28 x 24-pdr + 44 x 12-pdr + 2 x 68-pdr',
    'ship of the line',
    '30 × 32-pdr, 28 × 24-pdr, 44 × 12-pdr, 2 × 68-pdr',
  ],
  ['Frigate,1797,2200,30 x 24 pounders', 'frigate', '30 × 24-pdr'],
  ['Brig,,380,16 x 6-pdr', 'brig', '16 × 6-pdr'],
  [',1787,1700,28 x 36-pdr + 46 x 18-pdr', 'ship of the line', '28 × 36-pdr, 46 × 18-pdr'],
  ['Ironclad,1860,9200,26 x 68-pdr', 'ironclad', '26 × 68-pdr'],
  [',,,28 x 36-pdr + 36 x 12-pdr', 'ship of the line', '28 × 36-pdr, 36 × 12-pdr'],
  ['Destroyer,1900,350,1 x 12-pdr', 'destroyer', '1 × 3 in'],
  ['CA,1930,10000,9 x 8 in', 'heavy cruiser', '9 × 8 in'],
  ['Cruiser,1939,10000,12 x 6 in', 'light cruiser', '12 × 6 in'],
  ['Carrier,1942,27100,12 x 5 in', 'aircraft carrier', '12 × 5 in'],
  ['U-boat,1940,770,1 x 88 mm', 'submarine', '1 × 3.5 in'],
])('%s is a %s', async (cells, type, guns) => {
  const { ships, warnings } = await read(`Name,Type,Year,Tons,Guns\nOsprey,${cells}`);
  expect([ships[0].type, armament(ships[0].mounts, ships[0]), warnings]).toEqual([type, guns, []]);
});

test('a list with no names says so, whatever else is said of its columns', async () => {
  await expect(read('Name,Weight,Tons\n,1,9000\n')).rejects.toThrow('has no name');
});

test('they travel in a squadron’s code', async () => {
  const squadron = { name: 'Birds', ships: [{ ship: await one('Armour,Deck (mm)', '3+,51') }] };
  expect(squadron.ships[0].ship.numbers).toEqual({ Armour: 3, 'Deck (mm)': 51 });
  expect(readCode(packCode({ kind: 'squadron', squadron }))).toEqual({ kind: 'squadron', squadron });
});

test('a sheet’s Points and Armour are a list’s Pts and Armor', async () => {
  const ship = await one('Pts.,Armor', '210,5+');
  expect([ownNumber(ship, 'Points'), ownNumber(ship, 'Armour')]).toEqual([210, 5]);
  expect(ownNumber(await one('Points value', '15'), 'Points')).toBe(15);
});
