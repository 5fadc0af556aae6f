import { expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { troubleWords } from '../../../src/rules/battle/battle';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { standardBook } from '../../../src/rules/tables/book';
import { checkBook, limitsOf } from '../../../src/rules/tables/check';
import { SEED } from '../setup';
import { marksOf, seededDie, table } from '../table';
import { STANDARD } from './ships';

const armour = { beltMm: null, mainMm: null, secondaryMm: null, hullMm: null };
const UNKNOWN = { tonnes: null, lengthMetres: null, speedKnots: null, armour, ratings: {} };
const BARE = { ...STANDARD, ...UNKNOWN, name: 'Bare', mounts: [], funnels: 0, tubes: 0 };

/** Any switch on or off, and any number as it was or at one of its limits. */
function extremeBook(game, pick) {
  const spec = game.spec();
  const book = standardBook(spec);
  for (const { id } of spec.switches) book.switches[id] = pick([true, false]);
  for (const each of spec.tables)
    book.tables[each.id] = each.rows.map((row) => {
      const cells = { ...row.cells };
      for (const column of each.columns.filter(({ type, rising }) => type === 'number' && !rising)) {
        const { min, max } = limitsOf(each, row, column);
        cells[column.id] = pick([cells[column.id], cells[column.id], min, max]);
      }
      return { ...row, cells };
    });
  return book;
}

function anyFact(game, pick) {
  const [ship, other] = pick([
    ['s1', 's2'],
    ['s2', 's1'],
  ]);
  const effect = pick(game.spec().effects);
  const shell = { calibre: pick([0.3, 7, 24]), range: pick(['short', 'long']), round: pick(['shot', 'shell']) };
  const acts = {
    hit: game === warpigs ? shell : { face: pick([5, 6]) },
    fire: { range: pick([1, 3]) },
    result: { effects: [{ do: effect.do, by: effect.by?.min }] },
    ram: { part: pick(['rams', 'rammed']), other, knots: pick([0, 99]) },
    order: { order: pick(['0', '4,P2', 'astern 3']) },
    'house rules': { book: extremeBook(game, pick) },
    ...Object.fromEntries(['torpedo', 'launch', 'drift', 'moved', 'end turn'].map((act) => [act, {}])),
  };
  const act = pick(Object.keys(acts).filter((id) => id in game.acts || id === 'house rules' || id === 'end turn'));
  return { act, ship, args: acts[act] };
}

test.each([chromium, combined, warpigs])('$id plays any book that passes the checks, with any ship', (game) => {
  for (let seed = SEED; seed < SEED + 6; seed++) {
    const die = seededDie(seed);
    const pick = (from) => from[die(from.length) - 1];
    const book = extremeBook(game, pick);
    expect(checkBook(game.spec(), book)).toEqual([]);
    const t = table(game, [STANDARD, BARE], { seed, book });
    for (let tap = 0; tap < 40; tap++) {
      const refused = t.tap([add(anyFact(game, pick))]);
      const words = [refused ?? '', t.step.told.map(({ text }) => text), t.step.warnings];
      words.push(t.step.working.filter((line) => typeof line === 'string'));
      words.push(t.state.fleet.map((unit) => troubleWords(game, unit, t.state)));
      expect(words.join()).not.toMatch(/NaN|Infinity|undefined|be read/);
      // A mark that is not a figure, or is past its limit, would be lost in a hand-over.
      for (const unit of t.state.fleet) {
        const limits = new Map(game.fields(unit, t.state.book).map(({ id, max }) => [id, max]));
        const lost = marksOf(unit).filter(([id, n]) => !(Number.isInteger(n) && n <= limits.get(id)));
        expect(lost).toEqual([]);
      }
    }
  }
});
