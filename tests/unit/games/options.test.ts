import { describe, expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { optionsOf } from '../../../src/rules/battle/options';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { AETOS, AVEROF, HYDRA } from '../../../src/ships/samples';
import { SEED } from '../setup';
import { seededDie, table } from '../table';
import { checkOptions } from './options';
import { fire, set, STANDARD } from './ships';

const listed = (played, kind?) => optionsOf(played.battle.rules.game, played.state, played.unit(), kind);

describe.each([
  [chromium, ['aim', 'fire', 'launch']],
  [combined, ['aim', 'fire', 'launch']],
  [warpigs, ['aim', 'fire', 'launch', 'load', 'move']],
])('$0.id', (game, kinds) => {
  test('whatever has befallen a ship, each of her options applies with no refusal or warning', () => {
    const die = seededDie(SEED);
    const any = (from) => from[die(from.length) - 1];
    const met = new Set();
    for (let battle = 0; battle < 3; battle++) {
      const switches = Object.fromEntries(game.spec().switches.map(({ id }) => [id, die(2) === 1]));
      const played = table(game, [AVEROF, HYDRA, AETOS], { seed: SEED + battle, switches });
      for (let tap = 0; tap < 30; tap++) {
        for (const kind of checkOptions(played)) met.add(kind);
        const { state } = played;
        const unit = any(state.fleet);
        const field = any(game.fields(unit, state.book));
        const options = optionsOf(game, state, unit, any(kinds));
        const facts = [
          { act: state.phase === 'move' ? 'moved' : 'end turn' },
          { act: 'result', ship: unit.id, args: { effects: [{ do: any(game.spec().effects).do }] } },
          set(field.id, die(field.max), unit.id),
          ...(options.length > 0 ? [any(options).fact, any(options).fact] : []),
        ];
        played.tap([add(any(facts))]);
      }
    }
    expect([...met].sort()).toEqual(kinds);
  }, 60_000);

  test('a ship that has left, or whose battle is over, can do nothing', () => {
    expect(listed(table(game, [AVEROF]).play({ act: 'leave', ship: 's1' }))).toEqual([]);
    expect(listed(table(game, [AVEROF]).play({ act: 'finish', args: { over: true } }))).toEqual([]);
  });
});

test('aimed fire is listed by bearing and range, with the mounts that bear and the dice of those that reach', () => {
  const aimed = listed(table(chromium, [STANDARD]), 'aim');
  const at = (bearing, range) => aimed.find((option) => option.bearing === bearing && option.range === range);
  // (8 − 3) × 4 ÷ 4 for the 12 in guns, and (4 − 3) × 4 ÷ 4 for the 5 in of that side.
  expect(at('port', 3).dice).toEqual([5, 1].map((count) => ({ count, hitOn: [5, 6] })));
  expect(at('port', 6).mounts).toHaveLength(6);
  expect(at('port', 6).fact).toEqual(fire({ mounts: ['A', 'X'], range: 6 }));
  expect(at('astern', 6).fact).toEqual(fire({ mounts: ['X'], range: 6 }));
  expect(at('port', 9)).toBeUndefined();
});

test('a mount is not listed while it loads, and none is before the ships have moved', () => {
  const played = table(combined, [STANDARD]).play(fire({ mounts: ['A'] }));
  expect(listed(played.play('end turn'))).toEqual([]);
  const [{ mounts }] = listed(played.play('moved'), 'fire');
  expect([mounts.includes('A'), mounts.includes('X')]).toEqual([false, true]);
});

test('the orders listed are those that stand up when shown', () => {
  const played = table(warpigs, [AVEROF]).play({ act: 'order', ship: 's1', args: { order: '8,P2' } });
  const orders = () => listed(played, 'move').map(({ fact }) => fact.args.order);
  played.play('moved').play('end turn');
  expect(orders()).toEqual([...['', 'P', 'S'].flatMap((helm) => [8, 9, 10, 11, 12].map((n) => helm + n)), '8,P2']);
  played.play(set('conning', 1));
  expect(orders()).toEqual(['8,P2']);
  expect(played.play(listed(played, 'move')[0].fact).play('show orders').step.warnings).toEqual([]);
  expect(orders()).toEqual([]);
});
