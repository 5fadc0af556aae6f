import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { makeCsv } from '../../../src/exchange/lists/export';
import { loadLibrary, shipOf } from '../../../src/ships/library';
import { BATTERIES, BEARINGS, SHIP_TYPES } from '../../../src/ships/ship';
import { guns, read, utf8 } from './support';

const library = (await loadLibrary()).flatMap((each) => each.names.map((name) => shipOf(each, name)));
const mikasa = library.find((ship) => ship.name === 'Mikasa');
const readBack = async (ships) => (await read(utf8(makeCsv(ships)))).ships;

const AWKWARD = [
  '=1+1',
  '+A',
  '-2',
  '@SUM(A1)',
  ' =A1',
  "'Tis",
  "'=A1",
  '007',
  'Fuji, Yashima',
  '# 1',
  'Total',
  'Name',
  ' ',
  'A"B',
  'A\nB',
  '<b>',
  '1st Division',
];

test('the whole library reads back the same', async () => {
  expect(await readBack(library)).toEqual(library);
});

test('a score such as 3+ reads back as the same own number, and never as a belt', async () => {
  const { ships } = await read('Name,Tons,Armour\nOsprey,13000,3+');
  expect(await readBack(ships)).toMatchObject([{ numbers: { Armour: 3 }, armour: { beltMm: null } }]);
});

test('any ships read back the same', () => {
  const name = fc.oneof(
    fc.constantFrom(...AWKWARD),
    fc.string({ minLength: 1, unit: 'grapheme' }).filter((text) => text.length <= 60),
  );
  const between = (min, max) =>
    fc.oneof(
      fc.double({ min, max, noNaN: true }),
      fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000),
    );
  const maybe = (min, max) => fc.option(between(min, max));
  const mount = fc.record({
    name,
    battery: fc.constantFrom(...BATTERIES),
    guns: fc.integer({ min: 1, max: 60 }),
    calibreMm: between(10, 600),
    at: between(0, 1),
    side: fc.constantFrom('centre', 'port', 'starboard'),
    bears: fc.option(fc.subarray([...BEARINGS]), { nil: undefined }),
  });
  const face = fc.option(fc.record({ mount: name, oneGun: fc.boolean() }));
  const ship = fc.record({
    name,
    className: fc.oneof(name, fc.constant('')),
    nation: fc.oneof(name, fc.constant('')),
    year: fc.option(fc.integer({ min: -1000, max: 2100 })),
    type: fc.constantFrom(...SHIP_TYPES),
    tonnes: fc.oneof(maybe(1, 500_000), fc.constant(13.209)),
    lengthMetres: maybe(1, 500),
    speedKnots: maybe(0, 100),
    armour: fc.record({
      beltMm: maybe(0, 1000),
      mainMm: maybe(0, 1000),
      secondaryMm: maybe(0, 1000),
      hullMm: maybe(0, 1000),
    }),
    mounts: fc.uniqueArray(mount, { selector: (each) => each.name }),
    funnels: fc.nat(8),
    tubes: fc.nat(30),
    whichGun: fc.option(
      fc.record({ main: fc.record({ by: fc.constant('die'), faces: fc.array(face, { minLength: 6, maxLength: 6 }) }) }),
      { nil: undefined },
    ),
    ratings: fc.option(fc.record({ flotation: between(0, 9999) }), { nil: undefined }),
    numbers: fc.option(
      fc.dictionary(
        fc.constantFrom('Deck', 'Deck (mm)', 'Armour', 'Name', 'Player', 'Qty', 'Guns', 'Speed', '=A1', 'Côut; "net"'),
        between(-999_999, 999_999).map((n) => n + 0),
        { minKeys: 1, noNullPrototype: true },
      ),
      { nil: undefined },
    ),
    estimated: fc.option(fc.subarray(['lengthMetres', 'mounts', 'type']), { nil: undefined }),
  });
  const same = async (ships) => void expect(await readBack(ships)).toEqual(ships);
  return fc.assert(fc.asyncProperty(fc.array(ship, { minLength: 1, maxLength: 4 }), same), {
    numRuns: 300,
  });
});

test('names and navies that look like figures read back the same', async () => {
  const boats = ['11', '11'].map((name) => ({ ...mikasa, name, nation: '2' }));
  expect(await readBack(boats)).toEqual(boats);
});

test('no name reaches a spreadsheet as a formula or a number', () => {
  const csv = makeCsv(AWKWARD.map((name) => ({ ...mikasa, name, className: name, nation: name })));
  const cells = Papa.parse(csv.trim()).data.flatMap((row) => row.slice(0, 3));
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^\s*[-=+@\d]/.test(cell))).toEqual([]);
});

test('what is edited in a spreadsheet wins over the details', async () => {
  const rows = Papa.parse(makeCsv([mikasa]).trim(), { header: true }).data;
  Object.assign(rows[0], { 'Speed (kn)': '17,5', 'Main guns': '6 x 11"' });
  const { ships, warnings } = await read(Papa.unparse(rows, { delimiter: ';' }));
  expect([ships[0].speedKnots, guns(ships[0]), guns(ships[0], 'secondary')]).toEqual([
    17.5,
    '6x279.4',
    guns(mikasa, 'secondary'),
  ]);
  expect(warnings).toEqual([expect.stringMatching(/Main guns.*changed/)]);
});

test('a list too long to read back is not written', () => {
  expect(() => makeCsv(Array(5001).fill(mikasa))).toThrow(/5,000 ships/);
});
