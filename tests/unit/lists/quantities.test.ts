import { describe, expect, test } from 'vitest';
import { guns, read, readCell } from './support';

describe('a figure', () => {
  test.each([
    ['Tons', '13209', { tonnes: 13209 }],
    ['Displacement', '13,209 long tons', { tonnes: 13209 }],
    ['Tonnage (t)', '13\u00a0209', { tonnes: 13209 }],
    ['tonnes', "13'209", { tonnes: 13209 }],
    ['TONS', '13.209,5', { tonnes: 13209.5 }],
    ['Tons', '1.3209E+04', { tonnes: 13209 }],
    ['Tons', '13209[1]', { tonnes: 13209 }],
    ['Length (ft)', '400', { lengthMetres: 121.9 }],
    ['Length in feet', '400', { lengthMetres: 121.9 }],
    ['length_m', '116,4', { lengthMetres: 116.4 }],
    ['lengthMetres', '116.125', { lengthMetres: 116.125 }],
    ['Length (m)', '431 ft 9 in (131.6 m)', { lengthMetres: 131.6 }],
    ['LOA', `431' 9"`, { lengthMetres: 131.6 }],
    ['Speed', '１８ kts', { speedKnots: 18 }],
    ['Speed', '18½', { speedKnots: 18.5 }],
    ['Speed', '18¹', { speedKnots: 18 }],
    ['Speed (km/h)', '37', { speedKnots: 20 }],
    ['Speed', 'n/a', { speedKnots: null }],
    ['Belt', '9"', { armour: { beltMm: 228.6 } }],
    ['Belt', '9 1/2 in', { armour: { beltMm: 241.3 } }],
    ['Belt in cm', '35', { armour: { beltMm: 350 } }],
    ['Belt', '35 (cm)', { armour: { beltMm: 350 } }],
    ['Belt', '229', { armour: { beltMm: 229 } }],
    ['Belt', 'none', { armour: { beltMm: 0 } }],
    ['Launched', '1919?', { year: 1919, estimated: expect.arrayContaining(['year']) }],
    ['Year', 'c. 1900', { year: 1900 }],
    ['Year', '1,908', { year: 1908 }],
    ['Built', '1906-08', { year: 1906 }],
    ['Launched', '10/02/1906', { year: 1906 }],
    ['Torpedo tubes', '4 x 18"', { tubes: 4 }],
    ['Type', 'Armored Cruiser', { type: 'armoured cruiser' }],
    ['Type', 'Pre-dreadnought battleship', { type: 'old battleship' }],
    ['Type', 'TBD', { type: 'destroyer' }],
  ])('under %s, %s is read without remark', async (heading, cell, expected) => {
    const { ship, warnings, questions } = await readCell(heading, cell);
    expect(ship).toMatchObject(expected);
    expect([...warnings, ...questions]).toEqual([]);
  });

  test.each([
    ['Speed', '2289', { speedKnots: null }],
    ['Speed', '2,289', { speedKnots: null }],
    ['Speed', '68', { speedKnots: 68 }],
    ['Speed', '-18', { speedKnots: null }],
    ['Speed', '18 mm', { speedKnots: null }],
    ['Speed', 'fast', { speedKnots: null }],
    ['Speed', '2024-02-09', { speedKnots: null }],
    ['Tons', '1e999', { tonnes: null }],
    ['Tons', '1,2,3', { tonnes: null }],
    ['Year', '19100', { year: null }],
    ['Funnels', '2.5', { estimated: expect.arrayContaining(['funnels']) }],
    ['Belt (in)', '229', { armour: { beltMm: 229 } }],
    ['Type', 'zeppelin', { estimated: expect.arrayContaining(['type']) }],
    ['Main guns', 'lots', { mounts: [] }],
    ['Main guns', '4', { mounts: [] }],
    ['Main guns', '9999 x 12"', { mounts: [] }],
  ])('under %s, %s is warned of by row and column, and the ship is kept', async (heading, cell, expected) => {
    const { ship, warnings } = await readCell(heading, cell);
    expect(ship).toMatchObject(expected);
    expect(warnings).toEqual([expect.stringContaining(`Row 2 (Test), column B (${heading}): `)]);
  });

  test('a missing length is estimated and marked, and a given one is not', async () => {
    const { ships } = await read('Name,Tons,Length (m)\nA,15140,\nB,15140,131.7\n');
    expect(ships[0].lengthMetres).toBeGreaterThan(110);
    expect(ships[0].lengthMetres).toBeLessThan(150);
    expect(ships.map((ship) => ship.estimated.includes('lengthMetres'))).toEqual([true, false]);
  });
});

describe('guns', () => {
  test.each([
    ['4 x 12"', '4x304.8', ''],
    ['4x12in', '4x304.8', ''],
    ['4 × 12″/45 BL Mk X', '4x304.8', ''],
    ['4-12in', '4x304.8', ''],
    ['four 12-inch guns', '4x304.8', ''],
    ['12" x 4', '4x304.8', ''],
    ['2 x 2 x 12"', '4x304.8', ''],
    ['2x2 305mm', '4x305', ''],
    ['2 twin 12 in', '4x304.8', ''],
    ['4 x 305 mm (2x2)', '4x305', ''],
    ['4 x 30,5 cm L/50', '4x305', ''],
    ['4 x 13½"', '4x342.9', ''],
    ['1 x 12-pdr, 5 x 6pdr', '1x76', '5x57'],
    ['4x305,14x152', '4x305', '14x152'],
    ['4 x 12" 14 x 6"', '4x304.8', '14x152.4'],
    ['4 x 12"/40 / 14 x 6"/40', '4x304.8', '14x152.4'],
    ['4 x 305 mm; 8 x 203 mm and 8 x 178 mm; 2 x 21" torpedo tubes', '4x305', '8x203 8x178'],
  ])('%s', async (cell, main, secondary) => {
    const { ship, warnings } = await readCell('Armament', cell);
    expect([guns(ship), guns(ship, 'secondary'), warnings]).toEqual([main, secondary, []]);
  });

  test.each([
    'Name,Primary Number,Primary Bore (mm),Secondary Number,Secondary Bore (mm)',
    'ship,guns,gun_mm,sec_guns,sec_mm',
    'Name,Main guns,Calibre,Secondary guns,Calibre',
    'Name,# Main,Main gun (mm),# Secondary,Secondary (mm)',
  ])('counts and calibres under %s', async (headings) => {
    const { ships, warnings } = await read(`${headings}\nA,4,305,14,152`);
    expect([guns(ships[0]), guns(ships[0], 'secondary'), warnings]).toEqual(['4x305', '14x152', []]);
  });

  test('a turret layout is followed when it agrees with the count', async () => {
    const { ships, warnings } = await read(
      'Name,Main guns,Main turrets\nA,8 x 11",2F 2S* 2P* 2A\nB,4 x 11",2F 2C 2A\n',
    );
    expect(ships[0].mounts.map((mount) => mount.side)).toEqual(['centre', 'starboard', 'port', 'centre']);
    expect(ships.map((ship) => ship.estimated.includes('mounts'))).toEqual([false, true]);
    expect(warnings).toEqual([expect.stringMatching(/^Row 3 \(B\), column C.*holds 6 guns but the ship has 4/)]);
  });
});

describe('an ambiguous figure is a question, whose answer changes the ship', () => {
  test.each([
    ['Name,Guns,Calibre\nA,8,15', (ship) => guns(ship), '8x381', 'cm', '8x150'],
    ['Name,Main,Secondary\nA,8 x 28,10 x 15', (ship) => guns(ship, 'secondary'), '10x150', 'in', '10x381'],
    ['Name,Belt\nA,9', (ship) => ship.armour.beltMm, 228.6, 'cm', 90],
    ['Name,Tons,Length\nA,15140,432', (ship) => ship.lengthMetres, 131.7, 'm', 432],
    ['Name,Tons,Length\nA,350,210', (ship) => ship.lengthMetres, 64, 'm', 210],
    ['Name,Tons,Length\nA,27000,210', (ship) => ship.lengthMetres, 210, 'ft', 64],
    ['Name,Tons\nA,13.209', (ship) => ship.tonnes, 13209, 'decimal', 13.209],
    ['Name;Tons;Speed\nA;13,209;17,5', (ship) => ship.tonnes, 13209, 'decimal', 13.209],
    ['Name,Belt\nA,4-9 in', (ship) => ship.armour.beltMm, 228.6, 'smaller', 101.6],
    ['Name,Tons\nVictoria and Albert,4700', (ship) => ship.name, 'Victoria', 'one', 'Victoria and Albert'],
  ])('%j', async (text, quantity, assumed, answer, answered) => {
    const { ships, questions } = await read(text);
    expect(questions).toHaveLength(1);
    expect(quantity(ships[0])).toEqual(assumed);
    expect(quantity((await read(text, { answers: { [questions[0].id]: answer } })).ships[0])).toEqual(answered);
  });

  test('a total does not sway the guess at a unit', async () => {
    const { ships } = await read('Name,Guns,Calibre\nA,4,12\nTotal,40,120\n');
    expect(ships.map((ship) => guns(ship))).toEqual(['4x304.8']);
  });
});
