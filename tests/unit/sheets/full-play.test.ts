import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add as adding } from '../../../src/journal/entry';
import { replayOf } from '../../../src/journal/replay';
import { answer } from '../../../src/journal/answer';
import { callsIn } from '../../../src/rules/battle/call';
import { optionsOf } from '../../../src/rules/battle/options';
import { game } from '../../../src/rules/games/sheets';
import { effectsAt, withAsks } from '../../../src/rules/games/sheets/edit';
import { divisionParts, divisionPresses, usualPress } from '../../../src/rules/games/sheets/questions';
import { READY } from '../../../src/rules/games/sheets/ready';
import {
  add,
  AIM,
  hull,
  MAIN_GUNS,
  number,
  ONE_DIE,
  readySheet,
  row,
  typedDamage,
} from '../../../src/rules/games/sheets/ready/parts';
import { PRATT } from '../../../src/rules/games/sheets/ready/pratt';
import { DICE_AND_SAVES, PENETRATION, SPEED_BOXES } from '../../../src/rules/games/sheets/ready/shapes';
import { nextPhase, readingsOf, weaponsOf } from '../../../src/rules/games/sheets/standing';
import { seated, trade } from '../sharing/order-phones';
import { ARGENTINA, battle, duel, HULL, IRON_DUKE, part } from './make';

const sheet = (parts, rows?) => readySheet('Test', parts, rows && { 'sheet hit': rows });
const button = (...effects) => part('button', 'go', { effects });
const AGAIN = { do: 'roll hit' };
const SIDES = [
  { ship: ARGENTINA, side: 'Blue' },
  { ship: IRON_DUKE, side: 'Red' },
];

test.each([
  [
    [HULL, button(add('hull', '2 * Dammage'))],
    'In the button “Go”, an effect’s amount, at character 5: Nothing here is called “Dammage”',
  ],
  [[hull('A', 1), number('a', 'A', 'Hull boxes')], 'track “Hull” is worked out from itself'],
  [[HULL, button(add('hull', 1, { onTarget: true }))], 'button “Go” has an effect on the target, but nothing asks'],
  [[HULL, button(add('hull', 1, { times: '1001' }))], 'button “Go” repeats an effect more than 1000 times'],
  [[{ ...ONE_DIE, id: 't', label: 'T', dice: '101', against: '4' }], 'test “T” rolls more than 100 dice'],
  [[HULL, number('n', 'Hull left', '1')], 'could not tell the number “Hull left” from another part'],
  [
    [{ kind: 'lookup', id: 'l', label: 'L', rows: [2, 1], columns: [], cells: [[1], [1]] }],
    'lookup “L” has rows or columns out of order',
  ],
  [[part('table', 'hit')], 'every result of the table “Hit” rolls again'],
])('a sheet is refused with its place: %#', (parts, words) =>
  expect(game.fault(sheet(parts, [row(1, 6, '', AGAIN)]))).toContain(words),
);

describe('a fault in play', () => {
  test.each([
    ['1 / Hull marked', 'divides by zero'],
    ['Hull marked - 1', 'comes to -1'],
    ['Hull ^ 7', 'comes to 10,000,000'],
    ['Armour', 'Lemnos has no figure for Armour'],
  ])('%s flags the entry, and the other effects still come', (amount, words) => {
    const fight = battle(
      sheet([HULL, number('armour', 'Armour', ''), button(add('hull', amount), add('hull', 2))]),
    ).press('go');
    expect([fight.step.warnings, fight.left()]).toEqual([[expect.stringContaining(words)], 8]);
  });

  test('a size that cannot be worked out is on her card', () => {
    const troubles = (size) => battle(sheet([hull(size, 1), number('n', 'Odd', '1 / (tubes - tubes)')])).troubles()[0];
    expect(troubles('Odd')).toBe('Hull not worked out: In “Odd”: It divides by zero');
    expect(troubles('1000000 + 0 * tubes')).toContain('a track holds 999,999');
  });

  test('a runaway is stopped and flagged, once', () => {
    for (const times of ['1', '2']) {
      const fight = battle(sheet([part('table', 'hit')], [row(1, 6, '', { ...AGAIN, times })]), undefined, { seed: 1 });
      expect(fight.press('hit').step.warnings).toEqual([expect.stringMatching(/^Hit was stopped after \d+ steps/)]);
    }
  });

  test('an answer that the question does not allow is refused', () => {
    const fight = duel(sheet([HULL, typedDamage('hull', 9)]));
    for (const damage of [10, 0.5, undefined])
      expect(() => fight.ask('s1', 'damage', { answers: damage && { damage } })).toThrow('“Damage” has no answer');
  });
});

test('a modifier past the end of a table takes its last row, and the working says so', () => {
  const fight = battle(
    sheet([HULL, part('table', 'hit', { modifier: '2' })], [row(1, 5, ''), row(6, 6, '', add('hull', 'roll'))]),
  );
  expect(fight.press('hit', 5).left()).toBe(3);
  expect(fight.step.working).toContain('Hit: 7 is off the table, and counts as 6.');
});

test('half boxes outlast a hand edit and a change of rules', () => {
  const fight = duel(SPEED_BOXES).press('half');
  fight.play({ act: 'by hand', ship: 's1', args: { figure: 'sheet hull', how: 'add', amount: 1 } });
  expect(fight.play({ act: 'house rules', args: { book: SPEED_BOXES } }).left()).toBe(4.5);
});

test('a number set by hand changes what follows from it', () => {
  const fight = duel(PRATT).play({
    act: 'by hand',
    ship: 's1',
    args: { figure: 'number mines', how: 'set', amount: 2 },
  });
  expect(fight.left()).toBe(23_085);
});

describe('an aimed button', () => {
  const ATTACK = { weapon: 'main 305', answers: { range: 0 } };

  test('calls its hits on a ship that is only named, by the figures given', () => {
    const fight = duel(DICE_AND_SAVES).play({ act: 'name enemies', args: { enemies: [{ id: 'e', name: 'Moltke' }] } });
    fight.ask('s2', 'attack', { ...ATTACK, target: 'e', given: { Target: 6, Armour: 3 } }, 6, 6, 5, 1, 2, 6);
    const [{ target, hits }] = callsIn(fight.battle.steps.slice(-1));
    expect([target, ...hits.map((hit) => fight.battle.rules.say(hit))]).toEqual(['e', '1 Critical', '2 Hull']);
    expect(fight.ask('s2', 'attack', { ...ATTACK, target: 'e' }).step.warnings.join()).toContain(
      'The target’s Target is not known',
    );
  });

  test('waits for real dice, and lands its hits once they are in', () => {
    const fight = duel(SPEED_BOXES, undefined, undefined, { dice: 'table' }).ask('s2', 'shoot', {
      ...ATTACK,
      target: 's1',
    });
    expect([fight.step.status, fight.step.missing, fight.left()]).toMatchObject([
      'waiting',
      [{ count: 1, sides: 6 }],
      6,
    ]);
    fight.tap([answer(fight.lastId, fight.step.missing[0], [6], 1)]);
    expect(fight.left()).toBe(4.5);
  });

  test('keeps her last answers, and follows a correction', () => {
    const args = { part: 'shoot', target: 's1', weapon: 'main 305', answers: { armour: 1, hits: 2 } };
    const fight = duel(PRATT).ask('s2', 'shoot', args);
    expect(usualPress(fight.state, fight.unit('s2'), PRATT.definition.parts.at(-1))).toEqual(args);
    fight.tap([
      { do: 'amend', target: fight.lastId, act: 'press', args: { ...args, answers: { armour: 0, hits: 1 } } },
    ]);
    expect(fight.left()).toBe(23_034 - 864);
  });

  test('fires the guns with which the turn found her', () => {
    const fight = duel(PRATT).ask('s1', 'damage', { answers: { damage: 11_000 } });
    const guns = () => weaponsOf(fight.state, fight.unit()).map(({ label }) => label);
    expect(guns()).toEqual(['9 × 6 in', '4 × 4 in']);
    fight.play('end turn');
    expect(guns()).toEqual(['5 × 6 in', '2 × 4 in']);
  });

  test('counts no gun that is knocked out among those that steps leave her', () => {
    const fight = duel(sheet([...PRATT.definition.parts, { ...MAIN_GUNS, id: 'mounts' }]));
    const main = () => readingsOf(fight.unit(), fight.state.book).find(({ label }) => label === 'Main guns');
    fight.play({ act: 'mount', ship: 's1', args: { mount: 'main 0', out: true } });
    expect(main()).toMatchObject({ value: 6, full: 9 });
    fight.ask('s1', 'damage', { answers: { damage: 11_000 } });
    expect(main()).toMatchObject({ value: 5, full: 9 });
  });

  test.each([
    [{ times: 'N' }, 0],
    [{ amount: 'round(N * 2)' }, 0],
    [{ amount: 'if(N < 8, 2, 1)' }, 1],
    [{ amount: '2 * L(N)', when: 'N < 20' }, 1],
  ])('is a division’s only if its ships can share the number typed: %j', (terms, parts) => {
    const asks = [...AIM, { ask: 'number', id: 'n', label: 'N', min: 0, max: 60 }];
    const lookup = { kind: 'lookup', id: 'l', label: 'L', rows: [0], columns: [], cells: [[1]] };
    const fire = part('button', 'go', { asks, effects: [add('hull', 1, { ...terms, onTarget: true })] });
    expect(divisionParts({ book: sheet([HULL, lookup, fire]) })).toHaveLength(parts);
  });

  test('hurts the target, and not the ship that fires, from when it first asks for one', () => {
    const own = sheet([HULL, button(add('hull', 2)), { ...ONE_DIE, id: 'save', label: 'Save', against: '4' }]);
    const aimed = withAsks(own, own.definition.parts[1], AIM.slice(0, 1));
    const fight = duel(aimed).ask('s1', 'go', { target: 's2' });
    expect([fight.left('s1'), fight.left('s2')]).toEqual([10, 8]);
    const go = aimed.definition.parts[1];
    const starts = Object.fromEntries(effectsAt(aimed, go).map((effect) => [effect.do, effect.onTarget]));
    expect(starts).toMatchObject({ 'add hull': true, 'roll save': false });
    expect(withAsks(aimed, go, []).definition.parts).toEqual(own.definition.parts);
  });

  test('gives a division a press for each battery that is ready', () => {
    const { state } = duel(PRATT);
    const weapons = (weapon?) =>
      divisionPresses(state, state.fleet, { part: 'shoot', weapon }, ['s2', 's1']).map(
        ({ args }) => `${args.weapon} ${args.target}`,
      );
    expect(weapons('main 152')).toEqual(['main 152 s2', 'main 305 s1']);
    expect(weapons()).toHaveLength(3);
  });

  test.each(READY)(
    'in $id, every option applies as it stands until she has fired, and replays the same',
    ({ book }) => {
      const fight = duel(book, ARGENTINA, IRON_DUKE, { seed: 3 });
      for (let turn = 0; turn < 6; turn++, fight.play('end turn'))
        for (const [ship, target] of [
          ['s1', 's2'],
          ['s2', 's1'],
        ])
          for (let option; ([option] = optionsOf(game, fight.state, fight.unit(ship), 'fire')), option;)
            expect(fight.play({ ...option.fact, args: { ...option.fact.args, target } }).step.warnings).toEqual([]);
      expect(replayOf(fight.battle.rules, JSON.parse(JSON.stringify(fight.entries))).state).toEqual(fight.state);
    },
  );
});

describe('on two phones', () => {
  test('each player takes only their own ships through the phases', () => {
    const [a, b] = seated(game, SIDES, [['s1'], ['s2']], { book: PENETRATION });
    b.play('mark', 's2', { do: 'add fires', by: 1 });
    a.play('phase', undefined, { part: 'end' });
    trade(a, b);
    expect(b.state.fleet.map((unit) => nextPhase(unit, PENETRATION)?.id)).toEqual([undefined, 'repairs']);
    b.play('end turn', undefined, undefined, 1);
    trade(a, b);
    expect([a.sheet('s2'), a.warnings]).toEqual([{ 'sheet fires': 1, 'sheet hull': 1 }, []]);
  });

  test('a hit that both record counts once', () => {
    const [a, b] = seated(game, SIDES, [['s1'], ['s2']], { book: PRATT });
    b.play('press', 's2', { part: 'shoot', target: 's1', weapon: 'main 305', answers: { armour: 0, hits: 1 } });
    a.play('press', 's1', { part: 'damage', answers: { damage: 864 } });
    trade(a, b);
    expect([a.sheet('s1'), b.sheet('s1')]).toEqual(Array(2).fill({ 'sheet points': 864 }));
  });

  test.each([
    ['typed', 0, 'press', { part: 'damage', answers: { damage: 4 } }],
    ['typed', 1, 'press', { part: 'damage', answers: { damage: 4 } }],
    ['marked', 0, 'mark', { do: 'add hull', by: 4 }],
    ['marked', 1, 'mark', { do: 'add hull', by: 4 }],
  ])('hits that her owner has %s on phone %i count once, and their critical still comes', (_, owner, act, args) => {
    const effects = [add('hull', 2, { onTarget: true, times: '2' }), { ...AGAIN, onTarget: true }];
    const parts = [HULL, typedDamage('hull'), part('table', 'hit'), part('button', 'go', { asks: [AIM[0]], effects })];
    const phones = seated(game, SIDES, [['s1'], ['s2']], { book: sheet(parts, [row(1, 6, '', add('hull', 3))]) });
    const [hers, firer] = owner ? ['s2', 's1'] : ['s1', 's2'];
    phones[owner].play(act, hers, args);
    phones[1 - owner].play('press', firer, { part: 'go', target: hers });
    trade(...phones);
    expect(phones.map((phone) => phone.sheet(hers))).toEqual(Array(2).fill({ 'sheet hull': 7 }));
  });
});

test('a ready sheet with any one value replaced gives a sentence, or plays', () => {
  const paths = (value, path = []) =>
    value && typeof value === 'object'
      ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
      : [path];
  const places = READY.flatMap(({ book }) => paths(book.definition.parts).map((path) => [book, ['parts', ...path]]));
  const junk = fc.constantFrom(
    0,
    -1,
    0.5,
    1e9,
    '',
    'hull',
    'd6',
    '1/tubes',
    '__proto__',
    [],
    {},
    null,
    undefined,
    false,
  );
  fc.assert(
    fc.property(fc.constantFrom(...places), junk, ([sound, path], value) => {
      const book = structuredClone(sound);
      path.slice(0, -1).reduce((within, key) => within[key], book.definition)[path.at(-1)] = value;
      if (game.fault(book)) return;
      const fight = duel(book, ARGENTINA, IRON_DUKE, { seed: 1 });
      const presses = book.definition.parts.map((each) => ({
        ...usualPress(fight.state, fight.unit(), each),
        target: 's2',
      }));
      const refusals = [...presses.map((args) => ({ act: 'press', ship: 's1', args })), { act: 'end turn' }].map(
        (fact) => fight.tap([adding(fact)]),
      );
      expect(refusals.join()).not.toContain('could not be read');
      expect(fight.state.fleet.flatMap(({ sheet }) => Object.values(sheet)).every(Number.isFinite)).toBe(true);
      fight.troubles();
    }),
    { numRuns: 300 },
  );
});
