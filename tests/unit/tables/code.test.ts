import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { standardBook } from '../../../src/rules/tables/book';
import { ruleChanges } from '../../../src/rules/battle/rule-changes';
import { bookChanges, changesFromStandard } from '../../../src/rules/tables/changes';
import { bookCode } from '../../../src/rules/tables/code';
import { withRowAdded } from '../../../src/rules/tables/edit';
import { HYDRA } from '../../../src/ships/samples';
import { table } from '../table';

const spec = combined.spec();
const standard = standardBook(spec);
const code = bookCode(spec, standard);

function changed(edit, from = standard) {
  const book = structuredClone(from);
  edit(book);
  return book;
}

test('a book from before a table was added keeps its code, and shows no change', () => {
  const earlier = changed((book) => delete book.tables.plot);
  expect(earlier).not.toEqual(standard);
  expect(bookCode(spec, earlier)).toBe('Sierra Whiskey 991');
  expect(changesFromStandard(spec, earlier)).toEqual([]);
});

test('a code is two signal flags and a number, and later releases must give the same one', () => {
  const columns = [{ id: 'n', title: 'N', type: 'number', min: 0, max: 9 }];
  const rows = [{ from: 1, to: 6, cells: { n: 2 }, mark: 'ours' }];
  const small = {
    switches: [{ id: 'a', label: 'A', about: '', on: true }],
    tables: [{ id: 't', title: 'T', key: { by: 'dice', count: 1, sides: 6 }, columns, rows }],
    effects: [],
  };
  expect(bookCode(small, standardBook(small))).toMatchInlineSnapshot(`"Delta Bravo 869"`);
});

test('it ignores the name, the marks and the order of keys, rows and cards', () => {
  fc.assert(
    fc.property(fc.gen(), (generate) => {
      const shuffled = (items) => generate(fc.shuffledSubarray, items, { minLength: items.length });
      const mixed = (record, each = (value) => value) =>
        Object.fromEntries(shuffled(Object.entries(record)).map(([key, value]) => [key, each(value)]));
      const row = (one) => ({
        ...one,
        cells: mixed(one.cells),
        cards: one.cards && shuffled(one.cards),
        mark: 'club',
        marks: {},
      });
      const tables = mixed(standard.tables, (rows) => shuffled(rows).map(row));
      expect(bookCode(spec, { name: 'Ours', switches: mixed(standard.switches), tables })).toBe(code);
    }),
    { numRuns: 20 },
  );
});

test.each(['hits', 'guns'])('it ignores how the rows of %s are cut up', (id) => {
  const { rows } = withRowAdded(
    spec.tables.find((one) => one.id === id),
    standard.tables[id],
  );
  expect(bookCode(spec, { ...standard, tables: { ...standard.tables, [id]: rows } })).toBe(code);
});

test.each([combined, warpigs])('each switch and each number changes the code and is listed: $id', (game) => {
  const [own, book] = [game.spec(), standardBook(game.spec())];
  const edits = [
    ...own.switches.map(
      ({ id, on }) =>
        (copy) =>
          (copy.switches[id] = !on),
    ),
    ...own.tables.flatMap(({ id, rows, columns }) =>
      rows.flatMap((_, row) =>
        columns
          .filter(({ type }) => type === 'number')
          .map((column) => (copy) => copy.tables[id][row].cells[column.id]++),
      ),
    ),
  ];
  for (const edit of edits) {
    const other = changed(edit, book);
    expect(bookCode(own, other)).not.toBe(bookCode(own, book));
    expect(bookChanges(own, book, other)).toHaveLength(1);
  }
});

test('a change in mid-battle is one entry, which says what changed and leaves earlier hits alone', () => {
  const battle = table(combined, [HYDRA]).play({ act: 'hit', ship: 's1', args: { face: 5 } });
  const book = changed((copy) => {
    copy.name = 'Tuesday';
    copy.switches.joker = false;
    copy.tables.hits[0].to = 3;
    copy.tables.hits[1].from = 4;
    copy.tables.hits[1].cells.effects = [{ do: 'damage', by: 3 }];
  });
  battle.play({ act: 'house rules', args: { book } });
  expect(battle.step.told.map(({ text }) => text)).toEqual(['Now playing “Tuesday”.']);
  expect(ruleChanges(battle.battle, battle.log.at(-1))).toEqual([
    'Joker sinks: off.',
    'Gunfire: the row for 1–4 now takes 1–3.',
    'Gunfire: the row for 5 now takes 4–5.',
    'Gunfire, 4–5, Effects: Flotation lost 3 (was Flotation lost 1, Fire boxes 1).',
  ]);
  battle.play({ act: 'hit', ship: 's1', args: { face: 5 } });
  expect(battle.unit().sheet.damage).toBe(4);
});
