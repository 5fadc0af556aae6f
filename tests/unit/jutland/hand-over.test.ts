import { expect, test } from 'vitest';
import { packCode, readCode } from '../../../src/exchange/codes/code';
import { handOver } from '../../../src/exchange/codes/hand-over';
import { game } from '../../../src/rules/games/jutland';
import { modifiers } from '../../../src/rules/games/jutland/modifiers';
import { OPENING } from '../../../src/rules/games/jutland/shared';
import { modifierWords } from '../../../src/rules/games/jutland/words';
import { AETOS, HYDRA } from '../../../src/ships/samples';
import { table } from '../table';

const GALE = { weather: 10, fall: 'fog', direction: 7, force: 8, sea: 6, visibility: 12, scale: 6000 };

const here = table(game, [AETOS])
  .play({ act: 'conditions', args: GALE })
  .play({ act: 'small guns', args: { inches: 4, small: true } });
const { ships } = readCode(packCode(handOver(game, here.state, here.state.fleet, { battle: 'here', entry: 'e' })));
const joined = (there) => there.play({ act: 'join', ship: 'new', args: ships[0] }).state.shared;

test('a hand-over arrives in the conditions that it left, with the same penalties', () => {
  const there = table(game, ships);
  expect(there.state.shared.conditions).toEqual(GALE);
  expect(modifierWords(modifiers(there.unit(), there.state))).toEqual(['Guns −4', 'Torpedoes −2']);
});

test('a battle with no conditions of its own takes those of the ships that join it', () => {
  expect(joined(table(game, [HYDRA]))).toMatchObject({ conditions: GALE, smallGuns: [4] });
  const dusk = table(game, [HYDRA]).play({ act: 'conditions', args: { visibility: 5 } });
  expect(joined(dusk).conditions).toEqual({ ...GALE, visibility: 5 });
});

test('a battle that has set its own keeps them', () => {
  const there = table(game, [HYDRA])
    .play({ act: 'conditions', args: { sea: 2 } })
    .play({ act: 'small guns', args: { inches: 3, small: true } });
  expect(joined(there)).toMatchObject({ conditions: { ...OPENING.conditions, sea: 2 }, smallGuns: [3] });
});

test('a hand-over that names no conditions still joins', () => {
  expect(table(game, [{ ship: AETOS, belongings: { unspotted: true } }]).state.shared.conditions).toEqual(
    OPENING.conditions,
  );
});

test('the conditions stay on the phone that the ships leave', () => {
  const left = table(game, ships).play({ act: 'leave', ship: 's1', args: { handed: true } });
  expect(left.state.shared).toMatchObject({ conditions: GALE, smallGuns: [4] });
});
