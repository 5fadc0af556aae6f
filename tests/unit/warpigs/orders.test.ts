import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { game } from '../../../src/rules/games/warpigs';
import { parseOrder, writeOrder } from '../../../src/rules/games/warpigs/notation';
import { knotsOf } from '../../../src/rules/games/warpigs/orders';
import { turnSheet } from '../../../src/rules/games/warpigs/turn-sheet';
import { standardBook } from '../../../src/rules/tables/book';
import { AETOS, LEMNOS } from '../../../src/ships/samples';
import { table } from '../table';

const order = (written, ship = 's1') => ({ act: 'order', ship, args: { order: written } });
const set = (figure, amount) => ({ act: 'by hand', ship: 's1', args: { figure, how: 'set', amount } });

describe('the notation', () => {
  test('4,P2,1,S2 is 9 knots', () => {
    const read = parseOrder('4,P2,1,S2');
    expect(read.legs.map(({ helm, count }) => [helm, count])).toEqual([
      ['', 4],
      ['P', 2],
      ['', 1],
      ['S', 2],
    ]);
    expect(knotsOf(standardBook(game.spec()), read)).toBe(9);
  });

  test.each([
    [' 4 , p2 ', '4,P2'],
    ['Astern 2,s1', 'astern 2,S1'],
    ['0', '0'],
    ['astern P0', '0'],
  ])('“%s” is %s', (written, tidied) => expect(writeOrder(parseOrder(written))).toBe(tidied));

  test.each(['', 'P', '4,', ',4', '4 2', '4P2', '100', '-1', '1.5', 'X2', 'astern', '1,'.repeat(5000) + '1'])(
    'nonsense is not an order (%#)',
    (written) => expect(parseOrder(written)).toBeUndefined(),
  );

  test('any order reads back as it was written', () => {
    const leg = fc.record({ helm: fc.constantFrom('', 'P', 'S'), count: fc.integer({ min: 1, max: 99 }) });
    const anyOrder = fc.record({ astern: fc.boolean(), legs: fc.array(leg, { minLength: 1, maxLength: 18 }) });
    fc.assert(fc.property(anyOrder, (made) => void expect(parseOrder(writeOrder(made))).toEqual(made)));
  });

  test('any text is refused or read into an order that is stable', () => {
    const near = fc.string({ unit: fc.constantFrom('1', '2', '0', ',', ',', 'P', 's', ' ', 'astern ', '-') });
    fc.assert(
      fc.property(fc.oneof(near, fc.string({ unit: 'binary' })), (written) => {
        const read = parseOrder(written);
        if (!read) return;
        expect(read.legs.every(({ count }) => Number.isInteger(count) && count > 0 && count < 100)).toBe(true);
        expect(parseOrder(writeOrder(read))).toEqual(read);
      }),
      { numRuns: 3000 },
    );
  });
});

describe('checks on Lemnos, of 17 knots', () => {
  const warnings = (last, damage, next) => {
    const t = table(game, [LEMNOS]);
    if (last) t.play(order(last)).play('moved').play('end turn');
    for (const [figure, amount] of Object.entries(damage)) t.play(set(figure, amount));
    expect(t.play(order(next)).play('show orders').step.status).toBe('applied');
    return t.step.warnings.join(' ');
  };

  test.each([
    ['', {}, '17'],
    ['', {}, 'astern 4'],
    ['9', {}, '9,P2'],
    ['9', {}, '7'],
    ['1', {}, 'astern 1'],
    ['16', { engine: 1 }, '8'],
    ['4,P2', { steering: 1 }, 'P6'],
    ['4,P2', { steering: 1, helm: 2 }, '6'],
    ['4,P2', { conning: 1 }, '4,P2'],
    ['16', { conning: 1, boiler: 1 }, '8'],
  ])('after “%s” with %j, %s is legal', (last, damage, next) => expect(warnings(last, damage, next)).toBe(''));

  test.each([
    ['', {}, '16,S2', 'to 17 knots, not 18'],
    ['', {}, 'astern 5', '4 knots astern to 17 knots, not 5 knots astern'],
    ['9', {}, '12', '7 knots to 11 knots, not 12'],
    ['9', {}, '6', 'not 6'],
    ['2', {}, 'astern 1', '0 knots to 4 knots'],
    ['16', { engine: 1 }, '14', 'to 8 knots, not 14'],
    ['', { fire: 99 }, '1', 'to 0 knots'],
    ['4,P2', { steering: 1 }, '6', 'steering is jammed'],
    ['', { steering: 1 }, '4,P2', 'steering is jammed'],
    ['4,P2', { conning: 1 }, '6', 'she repeats 4,P2'],
  ])('after “%s” with %j, %s goes ahead with a warning', (last, damage, next, why) =>
    expect(warnings(last, damage, next)).toContain(why),
  );

  test('a turn with no order leaves her free to make any speed', () => {
    const t = table(game, [LEMNOS]).play(order('2')).play('moved').play('end turn').play('moved').play('end turn');
    expect(t.play(order('17')).play('show orders').step.warnings).toEqual([]);
  });
});

describe('hiding', () => {
  test('nothing that can be seen depends on the order, even an illegal one, until it is shown', () => {
    const seen = (written) => {
      const t = table(game, [LEMNOS]).play(order(written));
      const { rules, ledger } = t.battle;
      return [t.step, t.unit(), rules.describe(t.state, ledger.lines.at(-1).fact), turnSheet(t.battle, 's1')];
    };
    expect(seen('4,P2')).toEqual(seen('astern 40'));
  });

  test.each(['show orders', 'moved', 'end turn'])('“%s” shows them together', (act) => {
    const t = table(game, [LEMNOS, AETOS]).play(order('4,P2')).play(order('20', 's2')).play(act);
    expect(t.step.told).toEqual([
      { ship: 's1', text: '4,P2 (6 knots).' },
      { ship: 's2', text: '20 (20 knots).' },
    ]);
  });

  test('an order that cannot be read is refused with an example', () => {
    expect(table(game, [LEMNOS]).tap([add(order('hard a-port'))])).toContain('4,P2,1,S2');
  });
});

test('the turn sheet shows a 12 in gun firing in turn 1, loading in 2 and 3, and ready in 4', () => {
  const t = table(game, [LEMNOS]).play(order('9')).play('moved');
  t.play({ act: 'fire', ship: 's1', args: { mounts: [LEMNOS.mounts[0].name] } });
  const rows = () => turnSheet(t.battle, 's1').map(({ turn, order, mounts }) => [turn, order, ...mounts.slice(0, 2)]);
  const expected = [
    [1, '9', 'shot', 'ready'],
    [2, undefined, 'loading', 'ready'],
    [3, undefined, 'loading', 'ready'],
    [4, undefined, 'ready', 'ready'],
  ];
  expect(rows()).toEqual(expected);
  t.play('end turn').play('moved').play('end turn').play('moved').play('end turn');
  expect(rows()).toEqual(expected);
});
