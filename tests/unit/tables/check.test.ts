import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { GAMES, loadGame } from '../../../src/rules/list';
import { standardBook } from '../../../src/rules/tables/book';
import { checkBook, checkTable, KEY, problemWords } from '../../../src/rules/tables/check';
import { rowForRoll } from '../../../src/rules/tables/table';

/** The problems of a standard table after an edit. */
function after(game, id, edit) {
  const spec = game.spec();
  const table = spec.tables.find((one) => one.id === id);
  const rows = structuredClone(table.rows);
  edit(rows);
  return checkTable(table, rows, spec.effects);
}

test.each(GAMES.map(({ id }) => id))('the standard rules of %s have no fault', async (id) => {
  const spec = (await loadGame(id)).spec();
  expect(checkBook(spec, standardBook(spec)).map(problemWords)).toEqual([]);
});

describe('a fault is reported at its cell, in words', () => {
  // prettier-ignore
  test.each([
    ['a gap in the dice', combined, 'hits', (rows) => (rows[0].to = 2), [0, 1], KEY, 'no row covers a roll of 3–4'],
    ['a gap at the top', combined, 'hits', (rows) => rows.pop(), [1], KEY, 'no row covers a roll of 6'],
    ['no rows', combined, 'hits', (rows) => rows.splice(0), [undefined], KEY, 'a roll of 1–6'],
    ['an overlap', combined, 'hits', (rows) => (rows[1].from = 4), [0, 1], KEY, 'two rows cover a roll of 4'],
    ['a face the dice lack', warpigs, 'damage', (rows) => (rows[0].from = 1), [0], KEY, 'only roll 2 to 12'],
    ['faces that run backwards', combined, 'torpedo', (rows) => (rows[1].to = 1), [1], KEY, 'backwards'],
    ['a gap in the bands', combined, 'guns', (rows) => (rows[1].to = 5.5), [1, 2], KEY, '5.5 to under 6 in'],
    ['a closed top band', combined, 'guns', (rows) => (rows[4].to = 15), [4], KEY, '15 in and over'],
    ['an empty band', combined, 'guns', (rows) => (rows[1].to = 4), [1], KEY, 'holds nothing'],
    ['cards in no row', combined, 'deck', (rows) => rows.shift(), [undefined], KEY, 'no row has red Ace'],
    ['a card in two rows', combined, 'deck', (rows) => rows[1].cards.push(1), [0, 1], KEY, 'Ace of hearts'],
    ['a figure too high', combined, 'control', (rows) => (rows[2].cells.fire = 21), [2], 'fire', '21 is too high'],
    ['half a box', combined, 'control', (rows) => (rows[2].cells.fire = 1.5), [2], 'fire', 'not whole'],
    ['words for a number', combined, 'control', (rows) => (rows[2].cells.fire = 'two'), [2], 'fire', '“two”'],
    ['a blank', combined, 'control', (rows) => (rows[2].cells.fire = null), [2], 'fire', 'blank'],
    ['an unknown choice', combined, 'control', (rows) => (rows[0].cells.critical = 'x'), [0], 'critical', 'no and yes'],
    ['a divisor of 0', combined, 'figures', (rows) => (rows[0].cells.value = 0), [0], 'value', 'from 1 to 50'],
    ['a missing figure', combined, 'figures', (rows) => rows.splice(1, 1), [undefined], KEY, '“Least flotation”'],
    ['an unknown effect', combined, 'hits', (rows) => (rows[0].cells.effects = [{ do: 'x' }]), [0], 'effects', '“x”'],
    ['no amount', combined, 'hits', (rows) => (rows[0].cells.effects = [{ do: 'fire' }]), [0], 'effects', 'blank'],
    ['range bands out of order', warpigs, 'ranges', (rows) => (rows[0].cells.reach = 30), [1], 'reach', 'up to 30'],
  ])('%s', (_, game, id, edit, rows, column, words) => {
    expect(after(game, id, edit)).toMatchObject(
      rows.map((row) => ({ table: id, row, column, message: expect.stringContaining(words) })),
    );
  });
});

test('away from its cell, a problem names the table, row and column', () => {
  const [problem] = after(combined, 'control', (rows) => (rows[2].cells.fire = -1));
  expect(problemWords(problem)).toBe('Damage control, 3, Fire off: -1 is too low. Enter a whole number from 0 to 20.');
});

test('a dice table passes exactly when each face has one row', () => {
  const spec = { id: 't', title: 'T', key: { by: 'dice', count: 1, sides: 4 }, columns: [], rows: [] };
  const face = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(fc.array(fc.tuple(face, face), { maxLength: 4 }), (pairs) => {
      const rows = pairs.map((ends) => ({ from: Math.min(...ends), to: Math.max(...ends), cells: {}, mark: 'club' }));
      const once = [1, 2, 3, 4].every((total) => rows.filter((row) => rowForRoll([row], total)).length === 1);
      expect(checkTable(spec, rows, []).length === 0).toBe(once);
    }),
    { numRuns: 1000 },
  );
});
