import { h } from 'preact';
import { expect, test } from 'vitest';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as combined } from '../../../src/rules/games/combined';
import { game as jutland } from '../../../src/rules/games/jutland';
import { game as sheets } from '../../../src/rules/games/sheets';
import { TEN_BOXES } from '../../../src/rules/games/sheets/starters';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { rowWords } from '../../../src/rules/tables/wording';
import { Help as ChromiumHelp } from '../../../src/ui/games/chromium/Help';
import { Help as CombinedHelp } from '../../../src/ui/games/combined/Help';
import { Help as SheetsHelp } from '../../../src/ui/games/sheets/Help';
import { Help as WarPigsHelp } from '../../../src/ui/games/warpigs/Help';
import { BookView } from '../../../src/ui/rules/BookView';
import { does, part, sheet } from '../sheets/make';
import { bookWith } from '../table';

/** The words on a page whose components keep no state. */
function words(node) {
  if (Array.isArray(node)) return node.map(words).join('');
  if (!node?.type) return typeof node === 'string' || typeof node === 'number' ? String(node) : '';
  return words(typeof node.type === 'function' ? node.type(node.props) : node.props.children);
}

const HELP = { chromium: ChromiumHelp, combined: CombinedHelp, warpigs: WarPigsHelp, sheets: SheetsHelp };
const help = (game, book) => words(h(HELP[game.id], { controller: { game }, state: { book } }));
const tables = (game, book) => words(h(BookView, { spec: game.spec(book), book }));

function edited(game, table, change) {
  const book = structuredClone(bookWith(game, {}));
  book.tables[table].forEach(change);
  return book;
}

test.each([chromium, combined])('$id: help gives the least dice in force', (game) => {
  const book = edited(game, 'figures', (row) => row.id === 'least dice' && (row.cells.value = 3));
  expect(help(game, book)).toContain('at least three within range');
});

test.each(
  [chromium, combined, warpigs].flatMap((game) => game.spec().switches.map((item) => [game.id, item.id, game])),
)('%s: help follows the switch “%s”', (_, id, game) =>
  expect(help(game, bookWith(game, { [id]: true }))).not.toBe(help(game, bookWith(game, { [id]: false }))),
);

test.each([
  [chromium, { joker: false }, /Joker · Magazine/, false],
  [chromium, { joker: true }, /Joker · Magazine/, true],
  [combined, { 'card on top': true }, /Waterline\s+\w*\s*Flotation lost 3/, true],
  [warpigs, { 'two to port': true }, /1\D+to port\s*\S*\s*2\D+to port\D+3–5/i, true],
])('a table is shown as the switches have it played: %#', (game, switches, pattern, shown) =>
  expect(pattern.test(tables(game, bookWith(game, switches)))).toBe(shown),
);

test('a switch that is off is not worded as a rule in force', () =>
  expect(tables(jutland, bookWith(jutland, {}))).toMatch(/Worst only\s+Off When on: take the worse/));

test('help promises nothing that a club has taken out of a table', () => {
  const noCards = edited(chromium, 'hits', (row) => (row.cells.effects = []));
  expect(help(chromium, noCards)).not.toMatch(/A card says|tap\s+or/);
  const noRepairs = edited(warpigs, 'control', (row) => Object.assign(row.cells, { critical: 'no', fire: 0 }));
  expect(help(warpigs, noRepairs)).not.toMatch(/clear one critical|puts? out fire/);
});

test('a sheet’s help gives all that a threshold does, and all that sizes a track', () => {
  const size = { ...TEN_BOXES, from: 'tonnes', per: 1500, round: 'up', boxes: 2 };
  const crippled = {
    label: 'Crippled',
    when: 'left',
    at: 2,
    speed: 25,
    fate: 'abandoned',
    effects: does('add fires 2'),
  };
  const book = sheet([part('track', 'hull', { size, own: true, thresholds: [crippled] }), part('counter', 'fires')]);
  expect(help(sheets, book)).toContain(
    'One box per 1,500 tons, rounded up, and at least 2. A ship’s own figure comes first. ' +
      'Crippled with 2 left: speed 25%, she is abandoned, and once in a battle, Fires: add 2.',
  );
});

test('a scale’s steps are named as a sailor would', () => {
  const named = (id) => {
    const table = jutland.spec().tables.find((each) => each.id === id);
    return table.rows.map((row) => rowWords(table, row));
  };
  expect(named('wind')).toEqual(['force 0–3', 'force 4–5', 'force 6–7', 'force 8', 'force 9 and over']);
  expect(named('sea')[1]).toBe('sea state 2–3');
});
