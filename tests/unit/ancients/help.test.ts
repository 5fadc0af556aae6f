import { expect, test } from 'vitest';
import { game } from '../../../src/rules/games/ancients';
import { standardBook } from '../../../src/rules/tables/book';
import { helpWords } from '../../../src/ui/games/ancients/help-words';

const STANDARD = standardBook(game.spec());
const IN_PLAY = STANDARD.tables.figures.slice(
  0,
  STANDARD.tables.figures.findIndex(({ id }) => id === 'most points'),
);

function helpWith(changes) {
  const figures = STANDARD.tables.figures.map((row) =>
    row.id in changes ? { ...row, cells: { value: changes[row.id] }, mark: 'club' } : row,
  );
  return helpWords({ ...STANDARD, tables: { ...STANDARD.tables, figures } })
    .map(({ text }) => text)
    .join(' ');
}

test('Help gives every figure that is used in play, as the house rules have it', () => {
  expect(helpWith({})).not.toContain('7');
  expect(IN_PLAY.filter(({ id }) => !helpWith({ [id]: 7 }).includes('7'))).toEqual([]);
});

test('Help leaves out a rule that has been set to nothing', () => {
  expect(helpWith({})).toMatch(/ignores overlaps.*for boarding/);
  expect(helpWith({ 'diekplus depth': 0, boarding: 0 })).not.toMatch(/ignores overlaps|for boarding/);
});

test('Help calls a figure a stand-in only until the club has replaced it', () => {
  expect(helpWith({})).toContain('The dice, factors, grades, results and losses above');
  expect(helpWith({ destroyed: 3, superior: 2, inferior: 2 })).toContain('The dice, factors and losses above');
});
