import { describe, expect, test } from 'vitest';
import { optionsOf } from '../../../src/rules/battle/options';
import { cardsIn } from '../../../src/rules/effects/deck';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as sheets } from '../../../src/rules/games/sheets';
import { LEMNOS } from '../../../src/ships/samples';
import { anyRoll, battle, does, HULL, part, sheet } from '../sheets/make';
import { table } from '../table';

const draws = ({ step }) => step.working.flatMap(({ roll }) => (roll ? [[roll.purpose, roll.kind]] : []));
const told = ({ step }) => step.told.map(({ text }) => text);
const JAM = { act: 'result', ship: 's1', args: { effects: [{ do: 'bridge' }] } };

describe('draws keep the purposes and kinds that journals have stored', () => {
  test('a built-in game numbers from the second', () => {
    const t = table(chromium, [LEMNOS]).play({ ...JAM, args: { effects: [{ do: 'bridge' }, { do: 'bridge' }] } }, 1, 2);
    expect(draws(t)).toEqual([
      ['bridge', 'bridge'],
      ['bridge 2', 'bridge'],
    ]);
    expect(told(t)).toEqual(['No steering for 1 turn, no steering for 2 turns.']);
  });

  const twice = { effects: does('roll crit', 'roll crit') };
  const book = sheet([HULL, part('table', 'crit'), part('button', 'hit', twice), part('state', 'fire', twice)], {
    crit: anyRoll('add hull 1'),
  });

  test('a sheet numbers from the first', () => {
    const t = battle(book).press('hit', 1, 2);
    expect(draws(t)).toEqual([
      ['crit 1', 'sheet crit'],
      ['crit 2', 'sheet crit'],
    ]);
    expect(told(t)).toEqual(['Hull −1: 9 of 10 left.', 'Hull −1: 8 of 10 left.']);
  });

  test('at the end of a turn a sheet names the ship and the part', () => {
    expect(draws(battle(book).mark('fill fire').play('end turn', 1, 2))).toEqual([
      ['s1 fire crit 1', 'sheet crit'],
      ['s1 fire crit 2', 'sheet crit'],
    ]);
  });
});

test.each([
  [1, 2],
  [2, 2],
  [3, 3],
  [5, 5],
])(
  'a timer of 3 that is set again to %i a turn later ends that turn at %i, in a game and on a sheet',
  (again, left) => {
    const game = table(chromium, [LEMNOS]).play(JAM, 3).play('end turn').play(JAM, again).play('end turn');
    expect(game.unit().sheet).toEqual({ bridge: left });
    const own = battle(sheet([HULL, part('timer', 'jam')]));
    own.mark('die jam 6', 3).play('end turn').mark('die jam 6', again).play('end turn');
    expect(own.unit().sheet).toEqual({ 'sheet jam': left });
  },
);

test('a deck lacks the cards that are out, until it has run out', () => {
  expect(cardsIn({ cards: [1, 2, 3], out: [2, 53] })).toEqual([1, 3]);
  expect(cardsIn({ cards: [1, 2, 3], out: [3, 2, 1] })).toEqual([1, 2, 3]);
});

test('a sheet offers a salvo of each battery’s ready mounts', () => {
  const t = battle(sheet([HULL, part('mounts', 'guns', { reload: 1 })]));
  const [first, ...rest] = LEMNOS.mounts.filter((mount) => mount.battery === 'main').map(({ name }) => name);
  t.play({ act: 'fire', ship: 's1', args: { mounts: [first] } });
  const options = optionsOf(sheets, t.state, t.unit());
  expect(options.map(({ mounts }) => mounts)).toEqual([rest]);
  expect(t.play(options[0].fact).step.warnings).toEqual([]);
  expect(optionsOf(sheets, t.state, t.unit())).toEqual([]);
});
