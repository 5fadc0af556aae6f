import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from '../../../src/rules/games/ancients';
import { factorsOf, judge, oddsOf, totalOf } from '../../../src/rules/games/ancients/combat';
import { CRAFTS, element, GRADES } from '../../../src/rules/games/ancients/element';
import { standardBook } from '../../../src/rules/tables/book';

const book = standardBook(game.spec());
const fighter = (kind, { role = undefined, ...more } = {}) => ({
  element: element(kind, role),
  grappled: 0,
  overlaps: 0,
  column: 0,
  ...more,
});
const plain = fighter('Reg Gal (O)');
const factor = (own, enemy = plain, frontal = true) => totalOf(factorsOf(book, own, enemy, frontal));
const verdict = (ours, theirs, ...dice) => judge(book, { ours, theirs, frontal: true }, ...dice);

test('grappled, a Roman flagship and a Roman Irr Gal (S) both fight at +4', () => {
  expect(factor(fighter('Reg Gal (S)', { role: 'flagship', grappled: 2 }))).toBe(4);
  expect(factor(fighter('Irr Gal (S)', { grappled: 2 }))).toBe(4);
});

test.each([
  ['Irr Gal (S)', 3, 4],
  ['Irr Gal (O)', 3, 4],
  ['Irr Gal (F)', 3, 3],
  ['Reg Gal (S)', 3, 3],
  ['Reg Gal (X)', 3, 4],
  ['Irr Shp (S)', 3, 4],
  ['Reg Shp (O)', 3, 4],
  ['Irr Shp (I)', 3, 3],
  ['Irr Bt (O)', 2, 2],
])('%s fights at %i, and at %i once it begins a bound grappled', (kind, free, boarding) => {
  expect([0, 1, 2].map((grappled) => factor(fighter(kind, { grappled })))).toEqual([free, free, boarding]);
});

describe('diekplus', () => {
  test('takes 1 off the enemy for each of up to three galleys', () => {
    expect([0, 1, 2, 3, 4].map((column) => factor(plain, { ...plain, column }))).toEqual([3, 2, 1, 0, 0]);
  });

  test('lets the leader ignore overlaps', () => {
    expect([0, 1].map((column) => factor({ ...plain, overlaps: 2, column }))).toEqual([1, 3]);
  });

  test.each([
    ['grappled', { ...plain, grappled: 1 }, true],
    ['irregular', fighter('Irr Gal (F)'), true],
    ['not in frontal contact', plain, false],
  ])('does neither for a leader that is %s', (_, leader, frontal) => {
    const column = { ...leader, column: 3, overlaps: 1 };
    expect([factor(plain, column, frontal), factor(column, plain, frontal)]).toEqual([3, 2]);
  });
});

test.each([
  ['Reg Gal (O)', 'Reg Gal (O)', 3, 3, [6, 6], 'holds'],
  ['Reg Gal (O)', 'Reg Gal (O)', 1, 4, [4, 7], 'recoils'],
  ['Reg Gal (O)', 'Reg Gal (O)', 1, 5, [4, 8], 'destroyed'],
  ['Reg Gal (S)', 'Reg Gal (O)', 1, 5, [5, 8], 'recoils'],
  ['Reg Gal (X)', 'Reg Gal (O)', 2, 3, [6, 6], 'holds'],
  ['Reg Gal (O)', 'Irr Shp (I)', 3, 3, [6, 5], 'drives back'],
  ['Reg Gal (O)', 'Irr Shp (I)', 3, 1, [6, 3], 'destroys'],
  // Judged once: the (S) drawing level does not then cost the (I) a point.
  ['Reg Gal (S)', 'Irr Shp (I)', 2, 3, [6, 6], 'holds'],
  ['Irr Shp (I)', 'Irr Shp (I)', 3, 3, [5, 5], 'holds'],
])('%s against %s, throwing %i and %i, scores %j: %s', (ours, theirs, ourDie, theirDie, graded, outcome) => {
  expect(verdict(fighter(ours), fighter(theirs), ourDie, theirDie)).toMatchObject({ graded, outcome });
});

test('a grappled element ignores a recoil, but can be destroyed', () => {
  const held = { ...plain, grappled: 1 };
  expect([4, 5].map((die) => verdict(held, held, 1, die).outcome)).toEqual(['holds', 'destroyed']);
});

test('the odds of an even fight are those counted by hand', () => {
  expect(oddsOf(book, { ours: plain, theirs: plain, frontal: true })).toEqual({
    throws: 36,
    ways: { destroys: 2, 'drives back': 13, holds: 6, recoils: 13, destroyed: 2 },
  });
});

test('both phones see the same odds, each from its own side', () => {
  const anyFighter = fc.record({
    element: fc.record({
      regular: fc.boolean(),
      craft: fc.constantFrom(...CRAFTS),
      grade: fc.constantFrom(...GRADES),
      role: fc.constantFrom('line', 'flagship'),
    }),
    grappled: fc.nat(2),
    overlaps: fc.nat(2),
    column: fc.nat(4),
  });
  fc.assert(
    fc.property(anyFighter, anyFighter, fc.boolean(), (ours, theirs, frontal) => {
      const here = Object.values(oddsOf(book, { ours, theirs, frontal }).ways);
      const there = Object.values(oddsOf(book, { ours: theirs, theirs: ours, frontal }).ways);
      expect(here).toEqual(there.toReversed());
    }),
  );
});
