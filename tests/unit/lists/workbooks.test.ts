import { describe, expect, test } from 'vitest';
import { guns, read, sheetOf, workbook } from './support';

const LIST = sheetOf('Name,Tons,Speed\nOsprey,13000,18\nTern,4000,21\nSkua,380,27');
const NAMES = ['Osprey', 'Tern', 'Skua'];
const yes = ({ questions }) => ({ answers: Object.fromEntries(questions.map(({ id }) => [id, 'yes'])) });

describe('classes and ships', () => {
  const CLASSES = 'Class,Tons,Guns\nOsprey,13000,4 x 12 in\nTern,4000,2 x 6 in';
  const SHIPS = 'Name,Class,Launched\nOsprey,Osprey,1901\nHarrier,Osprey,1902\nSkua,Tern,1899';

  test.each([
    ['on two sheets', workbook({ Classes: sheetOf(CLASSES), Ships: sheetOf(SHIPS) })],
    ['with the ships first', workbook({ Ships: sheetOf(SHIPS), Data: sheetOf(CLASSES) })],
    ['with the classes hidden', workbook({ Ships: sheetOf(SHIPS), Data: sheetOf(CLASSES) }, { Data: 'hidden' })],
    [
      'with classes under Name',
      workbook({ Classes: sheetOf(CLASSES.replace('Class', 'Name')), Ships: sheetOf(SHIPS) }),
    ],
    ['under Name on any sheet', workbook({ Data: sheetOf(CLASSES.replace('Class', 'Name')), Ships: sheetOf(SHIPS) })],
    ['spelt differently', workbook({ A: sheetOf(CLASSES.replace('Tern', 'TERN class')), B: sheetOf(SHIPS) })],
    ['one below the other', `${CLASSES}\n\n${SHIPS}\n`],
    ['with the classes below', `${SHIPS}\n\n${CLASSES}\n`],
  ])('are joined %s', async (_, source) => {
    const { ships, squadrons, warnings } = await read(source);
    expect(ships.map((ship) => [ship.name, ship.tonnes, guns(ship), ship.year])).toEqual([
      ['Osprey', 13000, '4x304.8', 1901],
      ['Harrier', 13000, '4x304.8', 1902],
      ['Skua', 4000, '2x152.4', 1899],
    ]);
    expect([squadrons, warnings]).toEqual([['', '', ''], []]);
  });

  test('her own figure wins, each sheet keeps its units, and whatever finds no partner is named', async () => {
    const { ships, warnings, unused } = await read(
      workbook({
        Classes: sheetOf('Class,Speed,Belt (in)\nOsprey,fast,9\nTern,21,3'),
        Ships: sheetOf('Name,Class,Belt (mm)\nOsprey,Osprey,\nHarrier,Osprey,200\nAuk,Auk,'),
      }),
    );
    expect(ships.map((ship) => ship.armour.beltMm)).toEqual([228.6, 200, null]);
    expect([...warnings, ...unused]).toEqual([
      expect.stringMatching(/^Sheet Classes, row 2 \(Osprey\), column B.*fast/),
      expect.stringMatching(/^Sheet Ships, row 4 \(Auk\).*not in the list of classes/),
      expect.stringMatching(/^Sheet Classes, row 3 \(Tern\): No ship is of this class/),
    ]);
  });

  test('a hidden sheet of ships takes no classes away until it is asked for', async () => {
    const book = workbook({ Tonight: sheetOf(CLASSES), Old: sheetOf(SHIPS) }, { Old: 'hidden' });
    const reading = await read(book);
    expect(reading.names).toEqual(['Osprey', 'Tern']);
    expect((await read(book, yes(reading))).names).toEqual(['Osprey', 'Harrier', 'Skua']);
  });

  test('a ship is not taken for a class because her sister is on another sheet', async () => {
    const book = workbook({ Ann: sheetOf('Name,Tons\nOsprey,13000'), Bob: sheetOf('Name,Class\nHarrier,Osprey') });
    expect((await read(book)).names).toEqual(['Osprey', 'Harrier']);
  });

  test('classes that no ship refers to are ships themselves', async () => {
    const { names } = await read(workbook({ A: sheetOf(CLASSES), B: sheetOf('Name,Class\nAsahi,Shikishima') }));
    expect(names).toEqual(['Osprey', 'Tern', 'Asahi']);
  });
});

test.each([
  'Name,Winner\nGannet Sound,Red',
  'Name,Date,Type\nGannet Sound,1904,Night action',
  'Name,Navy,Fleet\nGannet Sound,Japan,Combined',
  'Name\nGannet Sound',
])('a sheet with no ship’s figures is left out unless it is asked for: %j', async (text) => {
  const book = workbook({ Actions: sheetOf(text), Ships: LIST });
  const reading = await read(book);
  expect(reading).toMatchObject({ names: NAMES, squadrons: ['', '', ''] });
  expect(reading.questions).toMatchObject([{ text: expect.stringMatching(/^Sheet Actions.*Gannet Sound/) }]);
  expect((await read(book, yes(reading))).names).toEqual(['Gannet Sound', ...NAMES]);
});

describe('what is hidden is left out unless it is asked for', () => {
  const hide = (xml, flag = '1') => xml.replace('<row r="3"', `$& hidden="${flag}"`);
  const OLD = sheetOf('Name,Tons\nAuk,2000');

  test.each([
    ['a row', workbook({ A: hide(LIST) }), ['Osprey', 'Skua'], NAMES, /hides row 3/],
    ['a row marked true', workbook({ A: hide(LIST, 'true') }), ['Osprey', 'Skua'], NAMES, /hides row 3/],
    ['a sheet', workbook({ A: LIST, Old: OLD }, { Old: 'hidden' }), NAMES, [...NAMES, 'Auk'], /Sheet “Old” is hidden/],
    ['a very hidden sheet', workbook({ Old: OLD, A: LIST }, { Old: 'veryHidden' }), NAMES, ['Auk', ...NAMES], /Old/],
  ])('%s', async (_, book, shown, all, question) => {
    const reading = await read(book);
    expect(reading).toMatchObject({ names: shown, questions: [{ text: expect.stringMatching(question) }] });
    expect((await read(book, yes(reading))).names).toEqual(all);
  });

  test('a row marked false is not hidden', async () => {
    expect(await read(workbook({ A: hide(LIST, 'false') }))).toMatchObject({ names: NAMES, questions: [] });
  });

  test('a list that is all hidden says so', async () => {
    await expect(read(workbook({ Old: OLD }, { Old: 'hidden' }))).rejects.toThrow(/all in hidden rows or sheets/);
  });
});

test.each([
  ['no addresses at all', LIST.replace(/ r="\w+"/g, '')],
  ['addresses on rows only', LIST.replace(/ r="[A-Z]\d"/g, '')],
  ['addresses on cells only', LIST.replace(/ r="\d"/g, '')],
  ['some addresses', LIST.replace(/ r="[BC]\d"/g, '')],
  [
    'empty cells and rows with no address',
    LIST.replace(/ r="\w+"/g, '').replaceAll('<row>', '<row/><row><c/><c s="0" />'),
  ],
  ['a prefix on every tag', LIST.replace(/ r="\w+"/g, '').replace(/<(\/?)/g, '<$1x:')],
  ...['14:30:00', 'T14:30:00Z', 'PT2H30M', '1904-08-10T14:30:00'].map((time) => [
    `the time ${time}`,
    LIST.replace('</row><row r="3">', `<c r="D2" t="d"><v>${time}</v></c>$&`),
  ]),
  ['a formula and its result', LIST.replace('<v>13000', '<f>6500*2</f><v>13000')],
])('a workbook with %s is read', async (_, xml) => {
  const { ships, warnings } = await read(workbook({ Ships: xml }));
  expect(ships.map((ship) => `${ship.name} ${ship.tonnes} ${ship.speedKnots}`)).toEqual([
    'Osprey 13000 18',
    'Tern 4000 21',
    'Skua 380 27',
  ]);
  expect(warnings).toEqual([]);
});

test('a date stored as text gives its year', async () => {
  const xml = sheetOf('Name,Launched\nOsprey,7').replace('><v>7', ' t="d"><v>1902-01-01T00:00:00');
  expect((await read(workbook({ Ships: xml }))).ships[0].year).toBe(1902);
});

test.each(['<f>B3*2</f>', '<f>B3*2</f><v/>', '<f>B3*2</f><v></v>', '<f t="shared" si="0"/><v />'])(
  'a formula with no stored result is warned of: %s',
  async (formula) => {
    const { ships, warnings } = await read(workbook({ Ships: LIST.replace('<v>13000</v>', formula) }));
    expect(ships[0]).toMatchObject({ tonnes: null, speedKnots: 18 });
    expect(warnings).toEqual([expect.stringMatching(/^Row 2, column B \(Tons\): This formula has no stored result/)]);
  },
);

test('a formula whose result is empty text is only blank', async () => {
  const xml = LIST.replace('><v>13000</v>', ' t="str"><f>IF(1,"","")</f><v></v>');
  expect((await read(workbook({ Ships: xml }))).warnings).toEqual([]);
});

test('a web page’s table pasted into a workbook keeps its merged headings and cells', async () => {
  const text =
    'Ship,Tons,Service,,\n,,Laid down,Commissioned,Fate\nOsprey,13000,1899,1902,Sold\nHarrier,,1900,1903,Mined';
  const { ships } = await read(workbook({ A: sheetOf(text, ['A1:A2', 'B1:B2', 'C1:E1', 'B3:B4']) }));
  expect(ships).toMatchObject([
    { name: 'Osprey', year: 1902 },
    { name: 'Harrier', tonnes: 13000, year: 1903 },
  ]);
});

test('a web page’s table pasted into a workbook as plain text is put back under its headings', async () => {
  const text = 'Ship,Tons,Service\nLaid down,Commissioned,Fate\nOsprey,13000,1899,1902,Sold\nHarrier,1900,1903,Mined';
  const { ships } = await read(workbook({ A: sheetOf(text.replace('13000', '13000 tons')) }));
  expect(ships).toMatchObject([
    { name: 'Osprey', year: 1902 },
    { name: 'Harrier', tonnes: 13000, year: 1903 },
  ]);
});
