import { describe, expect, it } from 'vitest';
import { add } from '../../../src/journal/entry';
import { missingIn } from '../../../src/journal/log';
import { answer } from '../../../src/journal/answer';
import { SAME_ONE } from '../../../src/rules/battle/doubles';
import { reportOf } from '../../../src/rules/battle/report';
import { ordersOpenUntil } from '../../../src/rules/battle/secrets';
import { game as ancients } from '../../../src/rules/games/ancients';
import { asShip, element } from '../../../src/rules/games/ancients/element';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { toRun } from '../../../src/rules/games/warpigs/torpedoes';
import { AVEROF, HAMIDIYE, HYDRA } from '../../../src/ships/samples';
import { bookWith } from '../table';
import { Phone, seated, trade } from './order-phones';

const SHIPS = [
  { ship: AVEROF, side: 'Greece' },
  { ship: HAMIDIYE, side: 'Turkey' },
  { ship: HYDRA, side: 'Greece' },
];
const two = (game = combined, setup = {}) => seated(game, SHIPS, [[], ['s2']], setup);
const at = ({ state }) => `${state.turn} ${state.phase}`;
const set = (phone, ship, figure, amount) => phone.play('by hand', ship, { figure, how: 'set', amount });
const endTurns = (phone, count) => Array.from({ length: 2 * count }, () => phone.next());

/** Averof fires with real dice, and scores one hit of this face on Hamidiye. */
const score = (phone, face, ...faces) =>
  phone.play(
    'fire',
    's1',
    { mounts: [AVEROF.mounts[0].name], range: 1, target: 's2', ownDice: true, scored: { [`main 9.2 ${face}`]: 1 } },
    ...faces,
  );

describe('nobody waits', () => {
  it('each phone keeps its own turn, knows the other’s, and the table’s goes on when all have', () => {
    const [a, b] = two();
    endTurns(a, 1);
    trade(a, b);
    expect([at(a), at(b), b.battle.state.turn]).toEqual(['2 move', '1 move', 1]);
    expect(b.state.players.map(({ name, turn }) => [name, turn])).toEqual([
      ['A', 2],
      ['B', 1],
    ]);
    endTurns(b, 1);
    expect([at(b), b.battle.state.turn, b.warnings]).toEqual(['2 move', 2, []]);
  });

  it('one player on two phones ends a turn once', () => {
    const [a, b] = two();
    const twin = new Phone('b', b.battle.rules, b.entries, 9);
    Object.defineProperty(twin, 'stamp', { get: () => ({ id: `twin${twin.entries.length}`, at: 0, author: 'b' }) });
    endTurns(b, 1);
    endTurns(twin, 1);
    trade(a, b, twin);
    expect([at(b), at(twin)]).toEqual(['2 move', '2 move']);
    expect(a.warnings.at(-1)).toBe('Turn 1 had been ended already.');
  });

  it('fire in the first turn, before Moved, comes after the other’s Moved', () => {
    const [a, b] = two();
    score(a, 5);
    b.next();
    trade(a, b);
    expect(b.log.slice(-3).map(({ line }) => line.fact.act)).toEqual(['moved', 'fire', 'hit']);
    expect([at(a), at(b), b.warnings]).toEqual(['1 fire', '1 fire', []]);
  });

  it('a late fire counts in its own turn, after Finish, and her owner’s phone makes the roll that it calls for', () => {
    const [a, b] = two();
    endTurns(b, 1);
    const moved = b.next();
    b.play('finish', undefined, { over: true });
    a.next();
    a.play('result', 's2', { effects: [{ do: 'fire', by: 1 }] });
    a.read(b.signal());
    expect([missingIn(a.battle, 'a').length, missingIn(a.battle, 'b').length]).toEqual([0, 1]);
    b.read(a.signal(), 1);
    expect(b.entries.at(-1)).toMatchObject({ unasked: true, changes: [{ do: 'answer', target: moved }] });
    trade(a, b);
    expect([a.sheet('s2'), missingIn(a.battle), a.state.over]).toEqual([{ fire: 1 }, [], true]);
    b.tap('undo');
    expect(b.state.over).toBe(false);
  });

  it('house rules bind everyone from their own turn on', () => {
    const [a, b] = two();
    endTurns(b, 2);
    a.play('house rules', undefined, { book: { ...bookWith(combined, {}), name: 'Ours' } });
    trade(a, b);
    expect([b.state.book.name, reportOf(b.battle).turns[0]]).toMatchObject(['Ours', { turn: 1, books: ['Ours'] }]);
  });

  it('torpedoes run for their owner alone', () => {
    const [a, b] = two(warpigs);
    for (const [phone, ship] of [
      [a, 's1'],
      [b, 's2'],
    ]) {
      phone.next();
      phone.play('launch', ship);
      phone.next();
    }
    trade(a, b);
    a.play('drift');
    trade(a, b);
    expect([a, b].map(({ state }) => toRun(state).map(({ ship }) => ship))).toEqual([[], ['s2']]);
  });
});

it('of two corrections made apart, every phone picks the same one and keeps both', () => {
  const [a, b] = two();
  const target = set(a, 's1', 'damage', 1);
  trade(a, b);
  const amend = (amount) => [{ do: 'amend', target, act: 'by hand', args: { figure: 'damage', how: 'set', amount } }];
  a.tap(amend(2));
  b.tap(amend(3));
  trade(a, b);
  for (const phone of [a, b]) {
    expect(phone.sheet('s1')).toEqual({ damage: 3 });
    expect(phone.log.at(-1).line.revisions.map(({ by, change }) => [by, change.args.amount])).toEqual([
      ['a', 2],
      ['b', 3],
    ]);
  }
});

describe('owners', () => {
  it('of two claims made apart one stands, and the other player’s fire counts, flagged', () => {
    const [a, b, c] = seated(combined, SHIPS, [[], [], []]);
    for (const phone of [b, c]) {
      phone.take(['s1']);
      score(phone, 5);
    }
    trade(a, b, c);
    expect([a, b, c].map(({ state }) => state.fleet[0].owner)).toEqual(['c', 'c', 'c']);
    expect(b.log.flatMap(({ step }) => step.told.map(({ text }) => text))).toContain(
      'Georgios Averof goes from B to C.',
    );
    expect(b.sheet('s2').damage).toBe(2);
    expect(b.warnings.length).toBeGreaterThan(0);
  });

  it('ships taken from a flat phone miss no turn, and go back to a player who is behind', () => {
    const [a, b] = two();
    endTurns(b, 1);
    set(b, 's2', 'rate', 1);
    trade(a, b);
    endTurns(a, 3);
    a.seeded = () => 1;
    a.take(['s2']);
    // She floods at Moved in turns 2 and 3.
    expect([a.sheet('s2'), at(a), a.warnings]).toEqual([{ rate: 1, water: 2 }, '4 move', []]);
    trade(a, b);
    b.take(['s2']);
    trade(a, b);
    expect([at(b), a.state.fleet[1].owner, b.sheet('s2')]).toEqual(['4 move', 'b', { rate: 1, water: 2 }]);
  });

  it('a player who is behind and takes more ships ends their own turns up to those', () => {
    const [a, b] = two();
    endTurns(a, 2);
    trade(a, b);
    b.take(['s3']);
    expect([at(b), b.warnings]).toEqual(['3 move', []]);
    b.tap('undo');
    expect([at(b), b.state.fleet[2].owner]).toEqual(['1 move', 'a']);
    expect(b.tap('undo')).toBe('There is nothing to undo.');
  });

  it('a ninth player is refused', () => {
    const [a] = seated(combined, SHIPS, Array(8).fill([]));
    expect(new Phone('z', a.battle.rules, a.entries, 1).take([])).toMatch(/8 phones at most/);
  });
});

describe('dice', () => {
  it('the firer draws the damage from their own deck, for an owner who uses the app’s', () => {
    const [a, b] = two(combined, { switches: { 'run down': true } });
    score(a, 6, 1);
    trade(a, b);
    expect([missingIn(b.battle), a.state.shared.out, b.state.shared.out]).toEqual([[], [1], []]);
  });

  it('an owner with real cards is asked, and the firer is not', () => {
    const [a, b] = two();
    b.play('dice', undefined, { dice: 'table', cards: 'table' });
    trade(a, b);
    score(a, 6);
    expect([a.state.cards, missingIn(a.battle, 'a'), a.tap('roll the rest')]).toEqual([
      'app',
      [],
      'No roll is missing.',
    ]);
    trade(a, b);
    // A red ace, and then how long the rudder is out.
    for (const face of [1, 4]) {
      const [{ line, roll }] = missingIn(b.battle, 'b');
      b.tap([answer(line.id, roll, [face], 1)]);
    }
    trade(a, b);
    expect([missingIn(a.battle), a.sheet('s2')]).toEqual([[], b.sheet('s2')]);
    expect(a.sheet('s2')['rudder next']).toBeGreaterThan(0);
  });
});

describe('a second record', () => {
  it.each([
    ['same', 1],
    ['another', 2],
  ])('of a hit counts once until her owner says that it is %s', (option, damage) => {
    const [a, b] = two();
    score(a, 5);
    b.play('hit', 's2', { face: 5 });
    trade(a, b);
    const [{ line, step }] = b.log.filter((each) => each.step.questions.length > 0);
    expect([a.sheet('s2').damage, step.questions[0].ship, b.warnings.length]).toEqual([1, 's2', 1]);
    b.tap([{ do: 'answer', target: line.id, choices: { [SAME_ONE]: option } }]);
    trade(a, b);
    expect([a.sheet('s2').damage, a.warnings]).toEqual([damage, []]);
  });

  it('stays another when the first is undone and redone', () => {
    const [a, b] = two();
    score(a, 5);
    trade(a, b);
    b.next();
    const target = b.play('hit', 's2', { face: 5 });
    b.tap([{ do: 'answer', target, choices: { [SAME_ONE]: 'another' } }]);
    for (const way of ['undo', 'redo']) a.tap(way);
    trade(a, b);
    expect([a.sheet('s2').damage, b.sheet('s2').damage, b.warnings]).toEqual([2, 2, []]);
  });

  it('is not seen in a hit of another kind or turn, or in a second called hit', () => {
    const [a, b] = two();
    score(a, 5);
    b.tap([5, 5].map((face) => add({ act: 'hit', ship: 's2', args: { face } })));
    b.next();
    b.next();
    b.play('hit', 's2', { face: 5 });
    trade(a, b);
    expect([a.sheet('s2').damage, a.warnings.length]).toEqual([3, 1]);
  });

  it('of a galley fight, entered from both sides, counts once', () => {
    const galleys = ['Rome', 'Carthage'].map((side) => ({ ship: asShip(side, side, element('Reg Gal (O)')), side }));
    const [a, b] = seated(ancients, galleys, [[], ['s2']]);
    a.play('fight', 's1', { foe: 's2', outcome: 'recoils' });
    b.play('fight', 's2', { foe: 's1', outcome: 'destroys' });
    trade(a, b);
    expect([b.state.fleet.map((unit) => ancients.fate(unit)), b.warnings.length]).toEqual([[undefined, undefined], 1]);
  });
});

it('hidden orders stay on their phone, with their corrections, until shown, and show only to one who has shown', () => {
  const [a, b] = two(warpigs);
  const target = a.play('order', 's1', { order: '4' });
  a.tap([{ do: 'amend', target, act: 'order', args: { order: '5' } }]);
  b.play('order', 's2', { order: '6' });
  trade(a, b);
  expect([a, b].map(({ state }) => Object.keys(state.shared.orders))).toEqual([['s1'], ['s2']]);
  expect(JSON.stringify(b.entries)).not.toContain(target);
  a.play('show orders');
  trade(a, b);
  expect(b.state.shared.orders).toMatchObject({ s1: { shown: true }, s2: { order: { legs: [{ count: 6 }] } } });
  expect(b.state.shared.orders.s2.shown).toBeUndefined();
  expect([a, b].map(({ battle, id }) => ordersOpenUntil(warpigs, battle.state, id))).toEqual([1, 0]);
  endTurns(a, 1);
  b.next();
  trade(a, b);
  expect([Object.keys(a.state.shared.orders), ordersOpenUntil(warpigs, b.battle.state, 'b')]).toEqual([['s2'], 1]);
});
