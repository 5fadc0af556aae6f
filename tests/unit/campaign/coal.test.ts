import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coalAs, coalOf, coalWarning, wayHome } from '../../../src/campaign/coal';
import { loadPlan } from '../../../src/campaign/ready';
import { YELLOW_SEA } from '../../../src/campaign/ready/yellow-sea';
import { daysWords } from '../../../src/campaign/words/phrases';
import { STANDARD_TERMS } from '../../../src/campaign/rules';
import { battleship, CHART, cruiser, destroyer, MapTable, ship, sq, table, type Force, said, textOf } from './table';

const FAR: Force = [['L5', cruiser('Far')]];
const drain = (t: MapTable, unit: string, coal: number) => {
  for (const { id } of t.unit(unit).ships) t.do('by hand', { unit, ship: id, coal });
  return t;
};

test('each type has its days', () => {
  const ships = [
    ship('a', 'battleship', 18, { nation: 'Britain' }),
    battleship('b'),
    ship('c', 'ironclad', 14),
    cruiser('d'),
    ship('e', 'coast defence ship', 14),
    destroyer('f'),
    ship('g', 'torpedo gunboat', 20),
    ship('h', 'torpedo boat', 24, { tonnes: 120 }),
    ship('i', 'torpedo boat', 20, { tonnes: 20 }),
  ];
  expect(table([['C3', ...ships]], FAR).coal('red1')).toEqual([15, 12, 8, 15, 5, 5, 5, 4, 2]);
});

test('a pre-dreadnought is a first-class battleship', async () => {
  const t = new MapTable(await loadPlan(YELLOW_SEA));
  const first = (unit: string) => [t.unit(unit).ships[0].ship.name, t.coal(unit)[0]];
  expect(['red1', 'black1'].flatMap(first)).toEqual(['Tsesarevich', 12, 'Mikasa', 12]);
  expect(table([['C3', ship('Majestic', 'old battleship', 16, { nation: 'Britain' })]], FAR).coal('red1')).toEqual([
    15,
  ]);
});

test('“Coal as” gives her the new type’s days, less what she has burnt', () => {
  const t = table([['C3', ship('A', 'ironclad', 14)]], FAR);
  const coalAfter = (bunker) => {
    const change = coalAs(t.unit('red1').ships[0], bunker, t.state.terms.book);
    return t.do('by hand', { unit: 'red1', ship: 'red1-1', ...change }).coal('red1')[0];
  };
  expect(coalAfter('battleship')).toBe(12);
  t.idle(8);
  expect(['british battleship', 'destroyer', 'old battleship'].map(coalAfter)).toEqual([13, 3, 6]);
});

test('yesterday costs 0 at anchor all day, 3 with any double move, and otherwise 1', () => {
  const t = table(
    ['A1', 'C3', 'C5', 'F1'].map((at) => [at, cruiser('A')]),
    FAR,
  );
  t.do('card', { unit: 'red1', activity: 'anchored' }).move('red2', 'E3').idle(2);
  t.do('card', { unit: 'red4', activity: 'anchored' }).move('red2', 'G3');
  expect(t.coal('red2')).toEqual([15]);
  expect(['red1', 'red2', 'red3', 'red4'].flatMap(t.idle(2).coal)).toEqual([15, 12, 14, 14]);
});

test('a towed boat pays nothing and is not the lowest, and keeps her own coal when she leaves', () => {
  const t = table([['C3', cruiser('A'), destroyer('B')]], FAR).do('tow', {
    unit: 'red1',
    ship: 'red1-2',
    by: 'red1-1',
  });
  expect(t.idle(4).coal('red1')).toEqual([14, 5]);
  expect(coalOf(t.unit('red1').ships)).toBe(14);
  t.do('transfer', { unit: 'red1', ship: 'red1-2' }).idle(4);
  expect([t.coal('red1'), t.coal('red3')]).toEqual([[13], [4]]);
});

test('in port a large ship takes half her capacity in a move, and a smaller one all of it', () => {
  const t = table([['A1', battleship('A'), ship('B', 'armoured cruiser', 22), cruiser('C')]], FAR);
  drain(t, 'red1', 1).do('card', { unit: 'red1', activity: 'coaling' });
  expect(t.idle().coal('red1')).toEqual([7, 8.5, 15]);
  expect(t.idle(2).coal('red1')).toEqual([12, 15, 15]);
});

test('a collier serves one large ship or two smaller in a move', () => {
  const collier = ship('Collier', 'auxiliary', 10, { mounts: [] });
  const t = table(
    [
      ['C1', battleship('A'), destroyer('B'), destroyer('C'), destroyer('D')],
      ['C1', collier],
    ],
    FAR,
  );
  drain(t, 'red1', 1)
    .do('card', { unit: 'red2', activity: 'anchored' })
    .do('card', { unit: 'red1', activity: 'coaling' });
  expect(t.idle().coal('red1')).toEqual([7, 1, 1, 1]);
  expect(t.idle(2).coal('red1')).toEqual([7, 5, 5, 1]);
});

test('a squadron is warned before it steams out of reach of port, and flagged when it runs out', () => {
  const t = drain(table([['E1', destroyer('A')]], FAR), 'red1', 3);
  expect(wayHome(CHART, 'red', sq('E1'))).toEqual({ port: 'Redport', days: 2 });
  expect(said(coalWarning(CHART, t.unit('red1'), [sq('D1')], 0))).toBeUndefined();
  expect(said(coalWarning(CHART, t.unit('red1'), [sq('F1')], 0))).toMatch(
    /2 days tomorrow, and be at least 3 days from Redport/,
  );
  expect(t.idle(8).coal('red1')).toEqual([1]);
  expect(said(coalWarning(CHART, t.unit('red1'), [sq('D1'), sq('C1')], 0))).toBe('Red 1 will be out of coal tomorrow.');
  expect(t.idle(4).log('red')).toContain('Red 1 is out of coal.');
  expect(said(coalWarning(CHART, t.unit('red1'), [], 0))).toBe('Red 1 has no coal left.');
  expect([0.5, 1, 7.5, -2].map(daysWords)).toEqual(['½ day', '1 day', '7½ days', '−2 days']);
});

test('with record cards a day’s coal is one fact a squadron, the rolls are there, and all of it can be undone', () => {
  const t = table([['C3', cruiser('A'), destroyer('B')]], FAR, { way: 'cards' });
  t.do('new day').do('pay', { unit: 'red1', days: 3 }).do('pay', { unit: 'black1', days: 1 });
  expect([t.coal('red1'), t.coal('black1')]).toEqual([[12, 2], [14]]);
  t.do('encounter', { area: 0, half: 'PM', second: false, screen: 3 }, [3, 4]);
  expect(t.log('black')).toContain('Night, dusk + 2 h: the search found the enemy.');
  expect(t.do('patrol', { unit: 'red1', finder: false }, [4]).log('red')).toContain('B, on patrol: ambushes.');
  t.ask('undo');
  expect(t.do('patrol', { unit: 'red1', finder: false }, [1]).log('red')).toContain('B, on patrol: ambushes.');
  expect(t.do('take coal', { unit: 'red1' }).coal('red1')).toEqual([15, 5]);
});

describe('with record cards, a day has one payment', () => {
  const secondDay = () =>
    table(
      [
        ['C3', cruiser('A'), cruiser('B')],
        ['C4', cruiser('C')],
      ],
      FAR,
      { way: 'cards' },
    ).do('new day');
  const pay = (t: MapTable, days: number, more = {}) => t.ask({ act: 'pay', args: { unit: 'red1', days, ...more } });
  const warnings = (t: MapTable) => t.view('red').log.flatMap((item) => (item.tone ? textOf(item) : []));

  test('which a second tap does not repeat', () => {
    const t = secondDay();
    expect([pay(t, 1), pay(t, 1)]).toEqual([undefined, 'Red 1 has already paid 1 day of coal for day 1.']);
    expect(t.coal('red1')).toEqual([14, 14]);
  });

  test('which a change of mind replaces, and undo puts back', () => {
    const t = secondDay();
    for (const days of [1, 3]) pay(t, days);
    expect([t.coal('red1'), said(t.view('red').undo)]).toEqual([[12, 12], 'The payment put right']);
    t.ask('undo');
    expect(t.coal('red1')).toEqual([14, 14]);
    pay(t.do('new day'), 1);
    expect(t.coal('red1')).toEqual([13, 13]);
  });

  test('which stays before the coaling that followed it', () => {
    const t = secondDay();
    pay(t, 1);
    pay(t.do('take coal', { unit: 'red1' }), 3);
    expect(t.coal('red1')).toEqual([15, 15]);
  });

  const byHand = (t: MapTable, ship: string, change) => {
    const vessel = t.unit('red1').ships.find(({ id }) => id === ship);
    return t.do('by hand', { unit: 'red1', ship, ...change(vessel) });
  };
  const step = (days: number) => (vessel) => ({ coal: vessel.coal + days });
  const as = (bunker) => (vessel) => coalAs(vessel, bunker, STANDARD_TERMS.book);

  test('whose change moves coal that was set since, by hand or by Coal as, and undoes in one tap', () => {
    const t = secondDay();
    pay(t, 1);
    byHand(byHand(t, 'red1-1', step(-0.5)), 'red1-2', as('colonial'));
    expect(t.coal('red1')).toEqual([13.5, 24]);
    pay(t, 3);
    expect(t.coal('red1')).toEqual([11.5, 22]);
    t.ask('undo');
    expect(t.coal('red1')).toEqual([13.5, 24]);
  });

  test('which, changed or late, leaves the coal of one that was right the first time', () => {
    const days = fc.constantFrom(0, 1, 3);
    const deed = fc.tuple(
      fc.constantFrom('red1-1', 'red1-2'),
      fc.constantFrom(step(0.5), step(-2), as('destroyer'), as('colonial'), undefined),
    );
    fc.assert(
      fc.property(fc.option(days), days, fc.array(deed, { maxLength: 6 }), (wrong, right, deeds) => {
        const [mended, direct] = [wrong, right].map((first) => {
          const t = secondDay();
          if (first !== null) pay(t, first);
          t.do('new day');
          for (const [ship, change] of deeds)
            if (change) byHand(t, ship, change);
            else t.do('take coal', { unit: 'red1' });
          return t;
        });
        pay(mended, right, { day: 1 });
        expect(mended.coal('red1')).toEqual(direct.coal('red1'));
      }),
    );
  });

  test('even for a ship that changes squadron', () => {
    const t = secondDay();
    pay(t, 1);
    expect(t.ask({ act: 'transfer', args: { unit: 'red1', ship: 'red1-1', to: 'red2' } })).toMatch(/^Pay for Red 2/);
    t.do('transfer', { unit: 'red1', ship: 'red1-2' });
    expect(pay(t, 3, { unit: 'red3' })).toMatch(/squadron that it came from/);
    pay(t, 3);
    expect([t.coal('red1'), t.coal('red3')]).toEqual([[12], [12]]);
  });

  test('even for a squadron that misses a day and then joins another', () => {
    const t = secondDay().do('new day');
    const join = () => t.ask({ act: 'transfer', args: { unit: 'red2', ship: 'red2-1', to: 'red1' } });
    expect(join()).toBe('Pay for Red 2 first, since it missed day 1.');
    for (const unit of ['red1', 'red2']) pay(t, 1, { unit, day: 1 });
    expect(join()).toBeUndefined();
    pay(t, 1);
    expect(t.coal('red1')).toEqual([13, 13, 13]);
  });

  test('which can be made a day late, in one tap, and the weather stands', () => {
    const t = secondDay();
    for (const unit of ['red2', 'black1']) pay(t, 0, { unit });
    t.do('new day', {}, [6, 6]);
    expect(warnings(t)).toEqual(['1 squadron did not pay for day 1. Pay now, on its card.']);
    pay(t, 1);
    pay(t, 3, { day: 1 });
    expect([t.coal('red1'), warnings(t), t.view('red').weather[0].sea]).toEqual([[11, 11], [], 'rough']);
    pay(t, 0, { day: 1 });
    expect(t.coal('red1')).toEqual([14, 14]);
  });
});
