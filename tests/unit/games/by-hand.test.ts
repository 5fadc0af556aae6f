import { expect, test } from 'vitest';
import { game as combined } from '../../../src/rules/games/combined';
import { game as sheets } from '../../../src/rules/games/sheets';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { HYDRA } from '../../../src/ships/samples';
import { table } from '../table';

const set = (figure, amount) => ({ act: 'by hand', ship: 's1', args: { figure, how: 'set', amount } });

test.each([combined, warpigs, sheets])('a rating lowered by a slip and put back loses no damage in $id', (game) => {
  const battle = table(game, [HYDRA]);
  const [{ id: figure }] = game.fields(battle.unit(), battle.state.book);
  const [{ id: rating }] = game.ratings(battle.state.book);
  const { sheet, rated } = battle.play(set(figure, 5)).unit();
  expect(battle.play(set(rating, 3)).play(set(rating, 1)).play('end turn').unit().sheet[figure]).toBe(1);
  expect(battle.play(set(rating, 4)).unit().sheet[figure]).toBe(4);
  expect(battle.play(set(rating, rated[rating])).unit().sheet).toEqual(sheet);
});

test('damage set by hand while the rating is low stays as it was set', () => {
  const battle = table(combined, [HYDRA]).play(set('damage', 8)).play(set('flotation', 5)).play(set('damage', 2));
  expect(battle.play(set('flotation', 13)).unit().sheet).toEqual({ damage: 2 });
});

test('what was cut goes with her to another battle', () => {
  const { ship, sheet } = table(combined, [HYDRA]).play(set('damage', 8)).play(set('flotation', 5)).unit();
  expect(table(combined, [{ ship, sheet }]).play(set('flotation', 13)).unit().sheet).toEqual({ damage: 8 });
});
