// What a club meets with its own sheet and its own list of ships.
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../src/journal/view';
import { callsIn } from '../../../src/rules/battle/call';
import { SAME_ONE } from '../../../src/rules/battle/doubles';
import { freshUnit } from '../../../src/rules/battle/game';
import { reportOf } from '../../../src/rules/battle/report';
import { game } from '../../../src/rules/games/sheets';
import { startingFigures } from '../../../src/rules/games/sheets/figures';
import { canBePicked, standsAlone } from '../../../src/rules/games/sheets/formula/names';
import { add, AIM, hull, number, ON_TARGET, readySheet, row } from '../../../src/rules/games/sheets/ready/parts';
import { PRATT } from '../../../src/rules/games/sheets/ready/pratt';
import { DICE_AND_SAVES } from '../../../src/rules/games/sheets/ready/shapes';
import { weaponsOf } from '../../../src/rules/games/sheets/standing';
import { ballMm } from '../../../src/ships/guns';
import { withNumber } from '../../../src/ships/numbers';
import { LEMNOS } from '../../../src/ships/samples';
import { arrivals } from '../../../src/ui/battle/players/arrivals';
import { recordOf } from '../../../src/ui/print/record';
import { seated, trade } from '../sharing/order-phones';
import { ARGENTINA, battle, duel, HULL, IRON_DUKE, part } from './make';

const byHand = (figure, amount) => ({ act: 'by hand', ship: 's1', args: { figure, how: 'set', amount } });

describe('a number that she has not been given', () => {
  const breaks = { label: 'Broken', when: 'marked', at: 1, formula: 'Break', fate: 'captured', effects: [] };
  const book = readySheet('Test', [hull('10', 1, [breaks]), number('break', 'Break', '')]);

  test('sets off no threshold, and her card says so until she has it', () => {
    const fight = battle(book).mark('add hull 3');
    expect(fight.fate()).toBeUndefined();
    expect(fight.troubles()).toEqual([expect.stringContaining('Lemnos has no figure for Break')]);
    expect(fight.play(byHand('number break', 3)).fate()).toBe('captured');
  });

  test('is not 0 on paper, or among her starting figures', () => {
    const { state, unit } = battle(book);
    expect(recordOf(game, state, unit()).ratings).toContainEqual({ label: 'Break', value: '?' });
    expect(startingFigures(book, LEMNOS)).toEqual({ Hull: 10 });
  });

  test('becomes her own when set by hand, and may be under 0', () => {
    const { ship, rated } = battle(book).play(byHand('number break', -1)).unit();
    expect([ship.numbers, ship.ratings, rated['number break']]).toEqual([{ Break: -1 }, LEMNOS.ratings, -1]);
  });
});

test('a typed figure takes the place of her rating of that name', () => {
  const book = readySheet('Test', [{ ...hull('10', 1), label: 'Flotation' }]);
  expect(game.tracks(freshUnit(game, withNumber(LEMNOS, 'Flotation', 25), book), book)[0].max).toBe(25);
});

test.each([
  [true, 4.5],
  [false, 5],
])('her own 4½ boxes, on a track with halves %s, are %d', (halves, boxes) => {
  const [book, ship] = [readySheet('Test', [{ ...hull('10', 1), halves }]), withNumber(LEMNOS, 'Hull', 4.5)];
  const fight = battle(book, [ship]);
  expect([fight.left(), startingFigures(book, ship).Hull]).toEqual([boxes, boxes]);
  expect(fight.mark('add hull 4').fate()).toBeUndefined();
  expect(fight.mark(`add hull ${boxes - 4}`).fate()).toBe('sunk');
});

describe('a roll that needs answers', () => {
  const DEPTH = { ask: 'number', id: 'depth', label: 'Depth', min: 0, max: 9 };
  const sheet = (asks, terms?) =>
    readySheet(
      'Test',
      [
        HULL,
        part('table', 'hit', { asks: [DEPTH] }),
        part('button', 'go', { asks, effects: [{ do: 'roll hit', ...terms }] }),
      ],
      { 'sheet hit': [row(1, 6, '', add('hull', 'Depth'))] },
    );

  test('is refused in the builder where nothing gives them', () => {
    expect(game.fault(sheet([]))).toContain('button “Go” leads to “Hit”, which needs an answer to “Depth”. Ask');
    expect(game.fault(sheet([DEPTH, ...AIM], ON_TARGET))).toContain('The target is asked nothing');
    expect(game.fault(sheet([DEPTH]))).toBeUndefined();
  });

  test('is not offered without them', () => {
    const { parts } = DICE_AND_SAVES.definition;
    expect(parts.filter((each) => !standsAlone(DICE_AND_SAVES, each)).map(({ id }) => id)).toEqual(['pierce']);
    const scored = readySheet('Test', [HULL, part('table', 'hit')], {
      'sheet hit': [row(1, 6, '', add('hull', 'roll'))],
    });
    const picked = (book) =>
      canBePicked(
        book,
        book.definition.parts.find(({ kind }) => kind === 'table'),
      );
    expect([DICE_AND_SAVES, sheet([DEPTH]), scored].map(picked)).toEqual([true, false, false]);
  });
});

test('an attack that cannot be worked out is flagged, and not called a miss', () => {
  const fight = duel(DICE_AND_SAVES).ask('s1', 'attack', { weapon: 'main 152', answers: { range: 0 } });
  expect(fight.step.warnings).toEqual([expect.stringMatching(/^“Attack” could not be worked out/)]);
  expect(callsIn(fight.battle.steps.slice(-1))).toEqual([]);
});

test('a ship of the age of sail chooses among her guns by their weight', () => {
  const mounts = ARGENTINA.mounts.slice(0, 3).map((mount) => ({ ...mount, calibreMm: ballMm(32) }));
  const { state, unit } = duel(PRATT, { ...ARGENTINA, year: 1805, mounts });
  expect(weaponsOf(state, unit()).map(({ label }) => label)).toEqual(['9 × 32-pdr']);
});

test.each([
  ['s1', 's2'],
  ['s2', 's1'],
])('a salvo from %s counts once when its total is also typed on %s', (firer, target) => {
  const ships = ['Blue', 'Red'].map((side) => ({ ship: { ...IRON_DUKE, name: side }, side }));
  const [a, b] = seated(game, ships, [['s1'], ['s2']], { book: PRATT });
  const phone = { s1: a, s2: b };
  phone[firer].play('press', firer, { part: 'shoot', target, weapon: 'main 305', answers: { armour: 0, hits: 3 } });
  phone[target].play('press', target, { part: 'damage', answers: { damage: 3 * 864 } });
  trade(a, b);
  expect([a.sheet(target), b.sheet(target)]).toEqual(Array(2).fill({ 'sheet points': 3 * 864 }));
  for (const { line, step } of phone[target].log)
    if (step.questions.length > 0)
      phone[target].tap([{ do: 'answer', target: line.id, choices: { [SAME_ONE]: 'another' } }]);
  expect(phone[target].sheet(target)).toEqual({ 'sheet points': 6 * 864 });
});

describe.each([
  ['s1', 's2'],
  ['s2', 's1'],
])('two hits of 3 from %s, also entered by hand on %s', (firer, target) => {
  const book = readySheet('Test', [
    hull('40', 1),
    part('button', 'shoot', { asks: AIM, effects: [0, 1].map(() => ({ do: 'add hull', by: 3, ...ON_TARGET })) }),
  ]);
  function entered(...amounts: number[]) {
    const ships = ['Blue', 'Red'].map((side) => ({ ship: { ...IRON_DUKE, name: side }, side }));
    const [a, b] = seated(game, ships, [['s1'], ['s2']], { book });
    const phone = { s1: a, s2: b };
    phone[firer].play('press', firer, { part: 'shoot', target, weapon: 'main 305' });
    for (const by of amounts) phone[target].play('mark', target, { do: 'add hull', by });
    const view = () => viewOf(phone[target].battle, phone[target].id);
    const before = view();
    trade(a, b);
    return { phone: phone[target], news: arrivals(before, view()).join(' ') };
  }
  const taps = (count: number): number[] => Array(count).fill(1);

  test('the signal tells of both, though one was tapped in', () => {
    expect(entered(...taps(3)).news).toContain('two hits from');
  });

  test.each([
    ['typed', [6], 6, 2],
    ['tapped', taps(6), 6, 2],
    ['tapped in part', taps(4), 6, 2],
    ['tapped with two more', taps(8), 8, 4],
  ])('%s, they are asked about once and counted once', (_, amounts, marked, hits) => {
    const { phone } = entered(...amounts);
    expect(phone.sheet(target)).toEqual({ 'sheet hull': marked });
    expect(reportOf(phone.battle).turns[0].ships.flatMap(({ blows }) => blows)).toHaveLength(hits);
    const asked = phone.log.filter(({ step }) => step.questions.length > 0);
    expect(asked).toHaveLength(1);
    phone.tap([{ do: 'answer', target: asked[0].line.id, choices: { [SAME_ONE]: 'another' } }]);
    expect(phone.sheet(target)).toEqual({ 'sheet hull': 6 + amounts.reduce((a, b) => a + b) });
    expect(phone.log.filter(({ step }) => step.questions.length > 0)).toHaveLength(1);
  });
});

test('the roster has the guns that steps and lost mounts have left her', () => {
  const steps = part('steps', 'guns', {
    track: 'hull',
    by: 'proportion',
    sets: 'main guns',
    round: 'down',
    onCard: true,
    full: '',
    values: [],
  });
  const fight = battle(readySheet('Test', [hull('40', 1), steps, part('mounts', 'turrets')]), [LEMNOS]);
  const guns = (): string => recordOf(game, fight.state, fight.unit()).mainGuns;
  expect(guns()).toBe('4 × 12 in');
  fight.play({ act: 'mount', ship: 's1', args: { mount: LEMNOS.mounts[0].name, out: true } });
  expect(guns()).toBe('2 of 4 × 12 in');
  fight.mark('add hull 30');
  expect(guns()).toBe('1 of 4 × 12 in');
});
