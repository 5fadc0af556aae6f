import { emptyPhone, hit, play, startBattle, stored } from '../backup/phone';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { restore } from '../../../src/exchange/backup/restore';
import { gameWith } from '../../../src/exchange/codes/books';
import { packCode, readCode } from '../../../src/exchange/codes/code';
import { addTo, berthsFor, handOver, previewHandOver, startWith } from '../../../src/exchange/codes/hand-over';
import { shelve } from '../../../src/exchange/codes/shelving';
import { unpackBattle, wholeBattle } from '../../../src/exchange/codes/whole-battle';
import { game } from '../../../src/rules/games/combined';
import { GAMES, loadGame } from '../../../src/rules/list';
import { standardBook } from '../../../src/rules/tables/book';
import { AVEROF, GREEK, HYDRA } from '../../../src/ships/samples';
import { squadrons } from '../../../src/store/shelves';
import { table } from '../table';

beforeEach(emptyPhone);

const FROM = { battle: 'here', entry: 'e' };
const sent = (parcel) => readCode(packCode(parcel));
const sheets = (units) => units.map(({ ship, side, rated, sheet }) => ({ ship, side, rated, sheet }));

describe('a hand-over', () => {
  const fight = async () =>
    play(await startBattle(), hit('s1', 6), { act: 'end turn' }, { act: 'moved' }, { act: 'fire', ship: 's2' });

  test.each(GAMES.filter((info) => !info.ownFleets).map(({ id }) => id))('keeps every figure in %s', async (id) => {
    const rules = await loadGame(id);
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(), fc.nat(4)), { maxLength: 12 }), (edits) => {
        const battle = table(rules, GREEK, { seed: 1 });
        for (const [pick, amount] of edits) {
          const figures = rules.fields(battle.unit(), battle.state.book);
          const figure = figures[pick % figures.length].id;
          battle.play({ act: 'by hand', ship: 's1', args: { figure, how: 'set', amount } });
        }
        const parcel = sent(handOver(rules, battle.state, battle.state.fleet, FROM));
        expect(sheets(previewHandOver(rules, parcel).fleet)).toEqual(sheets(battle.state.fleet));
      }),
      { numRuns: 15 },
    );
  });

  test('starts a battle at the same turn and phase, with the same sheets, once', async () => {
    const given = await fight();
    const parcel = sent(handOver(game, given, given.fleet.slice(0, 2), FROM));
    await emptyPhone();
    const id = await startWith(game, parcel);
    expect(await startWith(game, parcel)).toBe(id);
    const taken = await play(id);
    expect(taken).toMatchObject({ turn: 2, phase: 'fire', book: given.book });
    expect(sheets(taken.fleet)).toEqual(sheets(given.fleet.slice(0, 2)));
    expect(await berthsFor(parcel)).toMatchObject([{ row: { id }, arrivals: [] }]);
  });

  test('joins an open battle, once', async () => {
    const given = await fight();
    const parcel = sent(handOver(game, given, given.fleet.slice(0, 2), FROM));
    await emptyPhone();
    const id = await startBattle('Mine');
    expect(await berthsFor(parcel)).toMatchObject([{ arrivals: [{}, {}], sameRules: true, turn: 1 }]);
    await addTo(id, parcel);
    const once = await stored();
    await addTo(id, parcel);
    expect(await stored()).toEqual(once);
    expect(sheets((await play(id)).fleet.slice(4))).toEqual(sheets(given.fleet.slice(0, 2)));
  });

  test('has other rules only if they play differently, whichever release made the code', async () => {
    await startBattle('Mine');
    const released = readCode(readFileSync('tests/fixtures/format-1/code-ships.txt', 'utf8'));
    const { switches, tables } = standardBook(game.spec());
    const { plot, ...beforeThePlot } = tables;
    expect(plot).toBeDefined();
    const under = (changed) =>
      berthsFor({
        ...released,
        game: game.id,
        book: { name: 'Ours', switches: { ...switches, ...changed }, tables: beforeThePlot },
      });
    expect(await under({})).toMatchObject([{ sameRules: true }]);
    expect(await under({ pump: false })).toMatchObject([{ sameRules: false }]);
  });

  test('that cannot be saved says why, and adds no ship', async () => {
    const given = await fight();
    const id = await startBattle('Mine');
    const before = await stored();
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    await expect(addTo(id, handOver(game, given, given.fleet, FROM))).rejects.toThrow(/storage seems to be full/);
    expect(await stored()).toEqual(before);
  });
});

test('a whole battle arrives with its log, and merges as a restore does', async () => {
  const id = await startBattle();
  const take = async (parcel) => (await restore(unpackBattle(game, parcel).contents, 'Received'))[0].outcome;
  const early = sent(await wholeBattle(id));
  const state = await play(id, ...Array(60).fill(hit('s1', 6)));
  const late = sent(await wholeBattle(id));
  await emptyPhone();
  expect([await take(early), await take(late), await take(early)]).toEqual(['new', 'longer', 'here']);
  expect(await play(id)).toEqual(state);
  expect(() => unpackBattle(game, { ...late, lines: ['{}'] })).toThrow(/start of that battle cannot be read/);
});

test('a squadron is saved once, and never over another of its name', async () => {
  const [mine, theirs, third] = [[AVEROF], [HYDRA], []].map((ships) => ({
    name: 'Aegean',
    ships: ships.map((ship) => ({ ship })),
  }));
  for (const squadron of [mine, theirs, mine, theirs, third]) await shelve(squadrons, squadron);
  const names = (await squadrons.all()).map(({ value }) => value.name);
  expect(names.sort()).toEqual(['Aegean', 'Aegean (received 2)', 'Aegean (received)']);
});

test('rules are checked before they are taken', async () => {
  const book = standardBook(game.spec());
  const gap = { ...book, tables: { ...book.tables, control: book.tables.control.slice(1) } };
  expect(await gameWith({ game: 'combined', book })).toBe(game);
  await expect(gameWith({ game: 'combined', book: gap })).rejects.toThrow(/Damage control.*no row covers a roll of 1/);
  await expect(gameWith({ game: '../chess', book })).rejects.toThrow(/does not have/);
});
