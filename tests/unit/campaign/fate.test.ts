import { expect, test } from 'vitest';
import { fateOf } from '../../../src/campaign/fate';
import { game } from '../../../src/rules/games/combined';
import { fire, set, STANDARD } from '../games/ships';
import { table } from '../table';

test.each([
  ['untouched', [], { lost: false, sheet: {}, damage: '' }],
  ['only reloading', [fire()], { lost: false, sheet: {}, damage: '' }],
  ['hit', [set('damage', 3)], { lost: false, sheet: { damage: 3 }, damage: 'flotation 13 of 16' }],
  ['leaking', [set('rate', 2)], { lost: false, sheet: { rate: 2 }, damage: 'Leaking 2 a turn: sinks in 8 turns' }],
  ['sunk', [set('damage', 16)], { lost: true, sheet: { damage: 16 }, damage: 'flotation 0 of 16' }],
])('what a ship takes back to the map when she is %s', (_, facts, fate) => {
  const battle = table(game, [STANDARD], { seed: 1 }).play('moved');
  for (const fact of facts) battle.play(fact);
  expect(fateOf(game, battle.unit(), battle.state)).toEqual(fate);
});
