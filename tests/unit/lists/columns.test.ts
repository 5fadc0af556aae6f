import { describe, expect, test } from 'vitest';
import { guns, read, readCell } from './support';

describe('a column of counts is not names', () => {
  test.each([
    'Class,Units,Tons\nOsprey,1,13000\nTern,1,4000',
    'Class,Units,Tons\nOsprey,1.0,13000\nTern,2.0,4000',
    'Ships,Class,Tons\n4,Osprey,13000\n2,Tern,4000',
    'Ship,Class,Tons\n1,Osprey,13000\n2,Tern,4000',
    'Class,Vessels,Tons\nOsprey,x3,13000\nTern,x12,4000',
    'Ships,Sisters,Tons\n1,Osprey,13000\n1,Tern,4000',
    'Design,Ships,Tons\nOsprey,3,13000\nTern,2,4000',
  ])('%j', async (text) => {
    const { ships } = await read(text);
    expect([ships[0], ships.at(-1)]).toMatchObject([
      { name: expect.stringMatching(/^Osprey( 1)?$/), tonnes: 13000 },
      { name: expect.stringMatching(/^Tern( \d+)?$/), tonnes: 4000 },
    ]);
  });

  test.each(['No. built', 'Number in class'])('"%s" is history, and makes one of each', async (heading) => {
    const { names, questions } = await read(`Class,${heading}\nOsprey,4`);
    expect([names, questions.length]).toEqual([['Osprey'], 1]);
  });

  test('a count of none, or one that belies the names, is warned of', async () => {
    const { names, warnings } = await read('Name,Qty\nOsprey,0\n"Tern, Skua",3\n"Auk, Gull",2');
    expect(names).toEqual(['Tern', 'Skua', 'Auk', 'Gull']);
    expect(JSON.stringify(warnings)).toMatch(/counts no ships.*counts 3 ships but names 2/);
  });

  test('a row makes that many, unless the player says otherwise', async () => {
    const text = 'Class,Qty\nOsprey,2\nTern,1\nV25,2';
    const { questions, names, ships } = await read(text);
    expect(ships[0].numbers).toBeUndefined();
    expect(names).toEqual(['Osprey 1', 'Osprey 2', 'Tern', 'V25 No. 1', 'V25 No. 2']);
    expect((await read(text, { answers: { [questions[0].id]: 'one' } })).names).toEqual(['Osprey', 'Tern', 'V25']);
  });

  test('boats that are named by number keep their names', async () => {
    expect((await read('Name,Class,Tons\n11,Vulcan,85\n12,Vulcan,85')).names).toEqual(['11', '12']);
  });
});

test.each([
  ['Side,Deck', '9,3', { nation: '', armour: { beltMm: 228.6 } }],
  ['Side,Deck', '2,1', { nation: '', armour: { beltMm: 50.8 } }],
  ['Side (mm),Navy', '229,Japan', { nation: 'Japan', armour: { beltMm: 229 } }],
  ['Side,Deck', '9 KC,3', { nation: '', armour: { beltMm: 228.6 } }],
  ['Side', '6 in Harvey steel', { nation: '', armour: { beltMm: 152.4 } }],
  ['Side', '9 in', { nation: '', armour: { beltMm: 228.6 } }],
  ['Side,Belt (mm)', '6,229', { nation: '', armour: { beltMm: 229 } }],
  ['Side', '1', { nation: '', armour: { beltMm: null } }],
  ['Side', 'Japan', { nation: 'Japan', armour: { beltMm: null } }],
  ['Power', '15000', { nation: '' }],
  ['Power', '"15,000 ihp"', { nation: '' }],
  ['Flag', 'yes', { nation: '' }],
])('figures are no nation: %s over %s', async (headings, cells, expected) => {
  expect((await read(`Name,${headings}\nOsprey,${cells}`)).ships[0]).toMatchObject(expected);
});

test('armour beside Deck that cannot be read is warned of, and names no squadron', async () => {
  const { warnings } = await read('Name,Side,Deck\nOsprey,9 amidships,3');
  expect(warnings).toEqual([expect.stringContaining('“9 amidships” cannot be read')]);
});

test.each([
  ['Type', 'Patrol submarine', 'submarine'],
  ['Type', 'Patrol torpedo boat', 'torpedo boat'],
  ['Type', 'Patrol cruiser', 'protected cruiser'],
  ['Type', 'Patrol boat', 'gunboat'],
  ['Type', 'Coal carrier', 'auxiliary'],
  ['Type', 'Ferry', 'auxiliary'],
  ['Tons,Guns,Class', '12400,4 x 194 mm,Jules Ferry', 'armoured cruiser'],
])('under %s, %s gives: %s', async (headings, cells, type) => {
  expect((await read(`Name,${headings}\nOsprey,${cells}`)).ships[0].type).toBe(type);
});

test.each([
  ['Type,Units,Tons\nDestroyer,1,380\nMonitor,1,6000', ['destroyer', 'monitor']],
  ['Destroyer,4\nSubmarine,2', ['destroyer', 'submarine']],
  ['Name,Tons\nScout,1580\nPatrol,2940', ['protected cruiser', 'protected cruiser']],
])('rows that are named only by their type keep it, and ships with such names do not: %j', async (text, types) => {
  expect((await read(text)).ships.map(({ type }) => type)).toEqual(types);
});

describe('a heading one word away from a known one', () => {
  test.each([
    ['Class type', 'CL', { type: 'light cruiser', className: '' }],
    ['Class type', 'Majestic', { className: 'Majestic' }],
    ['Standard weight', '13000', { tonnes: 13000 }],
    ['Commission date', '3 May 1902', { year: 1902 }],
    ['Torpedoes total', '4', { tubes: 4 }],
    ['Torpedo count', '4', { tubes: 4 }],
    ['Displacment', '13000', { tonnes: 13000 }],
    ['Propulsion', '2 shafts, 18.5 knots (34 km/h), 5,000 nmi at 10 knots', { speedKnots: 18.5 }],
  ])('%s over %s is known', async (heading, cell, expected) => {
    expect(await readCell(heading, cell)).toMatchObject({ ship: expected, warnings: [], unused: [] });
  });

  test.each([
    ['Trial speed', '18', { speedKnots: 18 }],
    ['Service speed', '18', { speedKnots: 18 }],
    ['Vessel category', 'DD', { type: 'destroyer' }],
    ['Max knots', '18', { speedKnots: 18 }],
    ['Gross tons', '13000', { tonnes: 13000 }],
    ['Ship weight', '13000', { tonnes: 13000 }],
    ['Extreme length (m)', '120', { lengthMetres: 120 }],
    ['Build year', '1902', { year: 1902 }],
    ['Tubes fitted', '4', { tubes: 4 }],
    ['Torpedo tubes fitted', '4', { tubes: 4 }],
    ['Thickest belt (mm)', '229', { armour: { beltMm: 229 } }],
    ['Warship type', 'destroyer', { type: 'destroyer' }],
    ['Home country', 'Japan', { nation: 'Japan' }],
  ])('%s over %s is read, with a warning', async (heading, cell, expected) => {
    const { ship, warnings } = await readCell(heading, cell);
    expect(ship).toMatchObject(expected);
    expect(warnings).toEqual([expect.stringContaining(`column B (${heading}): This heading is not a usual one`)]);
  });

  test.each([
    ['Cruising speed', '10'],
    ['Gun range', '12'],
    ['Gun weight', '50'],
    ['Deck armour', '3'],
    ['Year sunk', '1916'],
    ['Coal (tons)', '700'],
    ['Model length', '120'],
    ['Speed class', '5'],
  ])('%s over %s means something else, and is kept as an own number', async (heading, cell) => {
    const { ship } = await readCell(heading, cell);
    expect(ship).toEqual({ ...(await read('Name\nTest')).ships[0], numbers: { [heading]: Number(cell) } });
  });

  test.each([
    ['Engine type', 'turbine'],
    ['Trial speed', 'good'],
  ])('%s over %s means something else, and is named as not used', async (heading, cell) => {
    const { ship, unused } = await readCell(heading, cell);
    expect(ship).toEqual((await read('Name\nTest')).ships[0]);
    expect(unused).toEqual([`Column B (${heading}) is not used.`]);
  });

  test.each(['Gun diameter (in)', 'Gun bore size (in)'])('%s is the calibre', async (heading) => {
    expect(guns((await read(`Name,Guns,${heading}\nOsprey,4,12`)).ships[0])).toBe('4x304.8');
  });
});

test.each([
  ['Название;Класс;Водоизмещение, т;Скорость (уз.);Вооружение', '4х305 мм'],
  ['Име;Клас;Водоизместимост;Скорост;Въоръжение', '4 x 305 мм'],
  ['ΟΝΟΜΑ;Κλάση;Εκτόπισμα (τόνοι);Ταχύτητα;Οπλισμός', '4 x 305 χιλ.'],
  ['İsim;Sınıf;Deplasman;Hız;Silahlar', '4 x 305 mm'],
  ['艦名;艦級;排水量（トン）;速力;主砲', '4×30.5センチ'],
  ['舰名;级别;排水量;航速(节);武器', '4×305毫米'],
  ['舰名;舰级;排水量;航速;武器装备', '4×305毫米'],
  ['Nazwa;Klasa;Wyporność;Prędkość;Uzbrojenie', '4 x 305 mm'],
  ['Név;Osztály;Vízkiszorítás;Sebesség;Fegyverzet', '4 x 305 mm'],
  ['Nombre;Clase;Desplazamiento;Velocidad (nudos);Cañones', '4 x 305 mm'],
  ['Nome;Classe;Dislocamento;Velocità;Cannoni', '4 x 305 mm'],
  ['Navire;Classe;Déplacement;Vitesse (nœuds);Canons', '4 x 305 mm'],
  ['Schiff;Klasse;Verdrängung;Knoten;Geschütze', '4 x 30,5 cm'],
])('the headings %s are known', async (headings, armament) => {
  const { ships, ...rest } = await read(`${headings}\nСкопа;Бородино;13000;18;${armament}\n`);
  expect(ships).toMatchObject([{ name: 'Скопа', className: 'Бородино', tonnes: 13000, speedKnots: 18 }]);
  expect([guns(ships[0]), rest.warnings, rest.unused, rest.questions]).toEqual(['4x305', [], [], []]);
});

describe('where no heading points to the names, the first column of words is taken, with a question', () => {
  test.each([
    ['Osprey\nTern', {}],
    ['Osprey,battleship,13000\nTern,cruiser,4000', { type: 'battleship', tonnes: 13000 }],
    ['1\tbattleship\tOsprey\t1902\t18 kn\n2\tcruiser\tTern\t1899\t21 kn', { year: 1902, speedKnots: 18 }],
    ['Japan;Osprey;13000\nJapan;Tern;4000', { tonnes: 13000 }],
    ['Hull,Tons,Speed\nOsprey,13000,18\nTern,4000,21', { tonnes: 13000, speedKnots: 18 }],
    ['Alus,Uppouma\nOsprey,13000\nTern,4000', { tonnes: null }],
  ])('%j', async (text, figures) => {
    const { ships, questions } = await read(text);
    expect(ships).toMatchObject([{ name: 'Osprey', ...figures }, { name: 'Tern' }]);
    expect(questions).toMatchObject([{ text: expect.stringContaining('which column holds the ships’ names') }]);
  });

  test('and another can be chosen', async () => {
    const { names, unused } = await read('Ann,Osprey,18\nBob,Tern,21', { answers: { '0/names': '1' } });
    expect([names, unused]).toEqual([['Osprey', 'Tern'], ['Columns A and C are not used.']]);
  });
});

test('every column and row that is not used is named', async () => {
  const { unused } = await read('Club night\nName,Paint,Tons,,Cost\nOsprey,grey,13000,x,dear\n# Tern,black,4000\n');
  expect(unused).toEqual([
    'Columns B (Paint), D and E (Cost) are not used.',
    'Row 1 is not used (above the headings): “Club night”.',
    'Row 4 is not used (marked as a comment): “# Tern, black, 4000”.',
  ]);
});

test('displacement is called neither tons nor tonnes', async () => {
  expect((await readCell('Tons', '900000')).warnings).toEqual([expect.stringContaining('1 to 500000)')]);
});

test.each([
  ['Models', [1, 4, 2], 7],
  ['No. of models', [4], 4],
  ['Models', [1, 2], 3],
  ['Number', [1, 1, 4, 2], 8],
  ['Number', [1, 1, 2, 1], 5],
  ['No.', [2, 6], 8],
  ['Models', [1, 2, 3, 4], 4],
  ['Number', [1, 2], 2],
  ['Number', [1, 2, 3, 1, 2], 5],
  ['Number', [3, 1, 2], 3],
  ['No.', [1, 2, 4, 5], 4],
  ['No.', [101, 205, 101], 3],
])('a column headed %s of %j makes %d ships', async (heading, cells, ships) => {
  const rows = cells.map((cell, at) => `${['Auk', 'Gull', 'Skua', 'Tern', 'Wren'][at]},${cell},550`);
  expect((await read([`Name,${heading},Tons`, ...rows].join('\n'))).names).toHaveLength(ships);
});
