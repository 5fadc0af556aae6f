import { describe, expect, test } from 'vitest';
import { game } from '../../../src/rules/games/ancients';
import { costOf, muster, newFleet } from '../../../src/rules/games/ancients/fleet';
import { faultsOf, largestFleet, shortOfLimit } from '../../../src/rules/games/ancients/legality';
import { nationOf, NATIONS } from '../../../src/rules/games/ancients/lists';
import { CARTHAGINIANS, ROMANS } from '../../../src/rules/games/ancients/samples';
import { say } from '../../../src/rules/games/ancients/words';
import { standardBook } from '../../../src/rules/tables/book';
import { table } from '../table';

const book = standardBook(game.spec());
const fleet = (nation, ...squadrons) => ({
  ...newFleet(nation, 400),
  squadrons: squadrons.map(({ upgraded = false, ...elements }) => ({ upgraded, elements })),
});

describe('the largest legal fleet', () => {
  test.each([
    ['illyrian', 251],
    ['pirate', 325],
    ['barbarian', 388],
  ])('of the %s list costs %i and cannot reach 400', (id, points) => {
    expect(largestFleet(book, nationOf(id))).toBe(points);
    expect(say(shortOfLimit(book, nationOf(id)))).toContain(`${points} points, so it cannot reach 400`);
  });

  test.each(['chinese', 'indian'])('of the %s list reaches 430', (id) => {
    expect(largestFleet(book, nationOf(id))).toBe(430);
  });

  test('reaches 400 for every other nation', () => {
    const short = NATIONS.filter((nation) => shortOfLimit(book, nation)).map(({ id }) => id);
    expect(short).toEqual(['illyrian', 'pirate', 'barbarian']);
  });

  test('can be built without a fault', () => {
    const third = { 'Reg Gal (F)': 4, 'Reg Bt (F)': 4, 'Irr Bt (O)': 8 };
    const pirates = fleet('pirate', third, third, third);
    const up = { upgraded: true };
    const illyrians = fleet('illyrian', { ...up, 'Irr Shp (O)': 12 }, { ...up, 'Irr Bt (O)': 25 }, up);
    expect([pirates, illyrians].map((each) => [costOf(book, each), faultsOf(book, each).map(say)])).toEqual([
      [325, []],
      [251, []],
    ]);
  });
});

test.each([
  ['Romans', fleet('roman', { 'Irr Gal (S)': 14 }, { 'Irr Gal (O)': 2 })],
  ['Carthaginians', fleet('carthaginian', { 'Reg Gal (S)': 6 }, { 'Reg Gal (O)': 10 })],
  ['sample Romans', ROMANS],
  ['sample Carthaginians', CARTHAGINIANS],
])('the %s are exactly 200 points', (_, each) => {
  expect(costOf(book, each)).toBe(200);
  expect(faultsOf(book, { ...each, points: 200 })).toEqual([]);
});

test.each([
  ['macedonian', 65],
  ['ptolemaic', 65],
  ['seleucid', 60],
  ['illyrian', 34],
  ['chinese', 34],
  ['barbarian', 32],
])('two %s flagships, one upgraded where the list allows it, cost %i', (id, points) => {
  expect(costOf(book, fleet(id, { upgraded: true }, {}))).toBe(points);
});

test.each([
  [fleet('roman', {}), 'needs at least one subordinate'],
  [fleet('roman', {}, {}, {}, {}), '3 subordinates, and the list allows 2'],
  [fleet('roman', { 'Reg Bt (F)': 2 }, { 'Reg Bt (F)': 1 }), '3 Reg Bt (F), and the list allows 2'],
  [{ ...ROMANS, points: 199 }, '1 point over the 199 agreed'],
  [fleet('rhodian', { 'Reg Gal (S)': 20 }, { 'Reg Gal (O)': 16 }, {}), '418 points, and a battle is 400 at most'],
  [fleet('pirate', { 'Irr Bt (O)': 6 }, { 'Irr Bt (O)': 1 }), 'must command 3 of the 9 elements, and has 2'],
  [fleet('chinese', { upgraded: true, 'Irr Shp (S)': 2 }, { 'Irr Shp (O)': 1 }), '5 Shp, flagships included, 2 may'],
  [fleet('indian', { 'Irr Shp (S)': 11 }, { 'Irr Shp (O)': 30 }), '41 Irr Shp (O), and the list allows 40'],
])('an illegal fleet is given its reason (%#)', (each, reason) => {
  expect(faultsOf(book, each).map(say)).toEqual([expect.stringContaining(reason)]);
});

test('a club’s own cost is used', () => {
  const club = structuredClone(book);
  club.tables['roman list'].find(({ id }) => id === 'Irr Gal (S)').cells.cost = 10;
  expect(costOf(club, ROMANS)).toBe(214);
});

test('each squadron musters with its flagship and two free baggage ships, beached if asked', () => {
  const { fleet: units } = table(game, muster(book, [{ ...ROMANS, beached: true }])).state;
  const second = units.filter((unit) => unit.squadron === 'Second squadron');
  expect(second.map((unit) => unit.ship.className)).toEqual([
    'Reg Gal (S)',
    ...Array(7).fill('Irr Gal (S)'),
    'Irr Gal (O)',
    'Irr Shp (I)',
    'Irr Shp (I)',
  ]);
  expect(units.filter((unit) => unit.sheet.beached)).toHaveLength(4);
});

test('two fleets of one nation have different sides and names', () => {
  const ships = muster(book, [ROMANS, ROMANS]);
  expect(new Set(ships.map(({ side }) => side)).size).toBe(2);
  expect(new Set(ships.map(({ ship }) => ship.name)).size).toBe(ships.length);
});

test('two fleets whose names differ only in capitals are told apart', () => {
  const ships = muster(book, [ROMANS, { ...ROMANS, name: 'roman FLEET' }]);
  expect([...new Set(ships.map(({ side }) => side))]).toEqual(['Roman fleet', 'Rival roman FLEET']);
});
