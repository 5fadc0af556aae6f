import { expect, test } from 'vitest';
import { correctedFates, fateOf } from '../../../src/campaign/fate';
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

test.each([
  ['is as it was reported', 3, false, 3, []],
  ['has lost a hit', 3, false, 1, [{ lost: false, damage: 'flotation 15 of 16' }]],
  ['now has her sunk', 3, false, 16, [{ lost: true }]],
  ['no longer has her sunk', 16, true, 15, [{ lost: false }]],
  ['has changed, but the players had given her up', 12, true, 11, [{ lost: true }]],
])('what is to be put right when her sheet %s', (_, reported, lost, now, fates) => {
  const battle = table(game, [STANDARD], { seed: 1 }).play(set('damage', now));
  const action = { number: 1, ships: [], reported: [{ id: battle.unit().id, lost, sheet: { damage: reported } }] };
  const corrected = correctedFates(game, battle.state, [action], action);
  expect(corrected).toMatchObject(fates);
  expect(correctedFates(game, battle.state, [action], { ...action, declined: corrected })).toEqual([]);
});
