import 'fake-indexeddb/auto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { add } from '../../../src/journal/entry';
import { game } from '../../../src/rules/games/chromium';
import { GREEK } from '../../../src/ships/samples';
import { createBattle, openBattle } from '../../../src/store/battles';
import { db, makeDatabase } from '../../../src/store/database';
import { explain, reconnecting } from '../../../src/store/failure';
import { binJournal, destroyJournals, journalRow } from '../../../src/store/journals';
import { pagesOf } from '../../../src/store/pages';

const HIT = [add({ act: 'hit', ship: 's1', args: { face: 5 } })];
const opened = [];
const open = async (id) => opened[opened.push(await openBattle(id)) - 1];
const damage = (journal) => journal.replay.state.fleet[0].sheet.damage ?? 0;

async function battleWith(hits) {
  const id = await createBattle(game, { name: 'Test', ships: GREEK.map((ship) => ({ ship })) });
  const journal = await open(id);
  for (let hit = 0; hit < hits; hit++) await journal.tap(HIT);
  return { id, journal };
}

/** Makes a tap whose write reports failure, having committed or not. */
async function failedTap(journal, commits) {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (value) {
    const { transaction } = this;
    const request = put.call(this, value);
    if (commits) transaction.oncomplete = transaction.onabort;
    else request.addEventListener('success', () => transaction.abort());
    return request;
  });
  const failure = new Promise((said) => journal.subscribe(() => journal.failure && said(journal.failure)));
  const result = journal.tap(HIT);
  expect(await failure).toMatch(/storage seems to be full/);
  return { result };
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  for (const journal of opened.splice(0)) journal.close();
});

describe('a write that reports failure', () => {
  test.each([false, true])('is saved once by a retry, with the taps behind it (committed: %s)', async (commits) => {
    const { id, journal } = await battleWith(0);
    await failedTap(journal, commits);
    const next = journal.tap(HIT);
    expect([damage(journal), journal.unsaved]).toEqual([0, 2]);
    // The player goes away to free some space, and comes back.
    await journal.refresh();
    journal.retry();
    await next;
    expect([damage(journal), damage(await open(id))]).toEqual([2, 2]);
  });

  test.each([false, true])('is shown as it truly stands once left out (committed: %s)', async (commits) => {
    const { journal } = await battleWith(0);
    const { result } = await failedTap(journal, commits);
    journal.discard();
    expect('refused' in (await result)).toBe(!commits);
    expect(damage(journal)).toBe(Number(commits));
  });
});

test('a tap whose row cannot be written leaves its page unwritten too', async () => {
  const { id, journal } = await battleWith(1);
  const before = await pagesOf(id).toArray();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value) {
    if (this.name === 'journals') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value);
  });
  expect(await journal.tapOnce(HIT)).toEqual({ refused: expect.stringMatching(/storage seems to be full/) });
  expect([await pagesOf(id).toArray(), damage(journal)]).toEqual([before, 1]);
});

test.each([0, 1, -1, 2.5, NaN, 1e12, 'three', undefined])('a row whose length is %s hides no entry', async (length) => {
  const { id } = await battleWith(2);
  await db.journals.update(id, { length });
  await (await open(id)).tap(HIT);
  expect(damage(await open(id))).toBe(3);
  expect((await db.journals.get(id)).length).toBe(4);
});

test('a damaged page is never written over, even when the row is damaged too', async () => {
  const { id } = await battleWith(0);
  const damaged = { journal: id, first: 1, lines: 'junk' };
  await db.pages.put(damaged);
  const journal = await open(id);
  await journal.tap(HIT);
  expect([journal.unreadable, damage(await open(id))]).toEqual([1, 1]);
  expect(await pagesOf(id).toArray()).toContainEqual(damaged);
});

test('a battle that became shorter under an open tab is played on from where it now ends', async () => {
  const { id, journal } = await battleWith(0);
  const [row, pages] = [await db.journals.get(id), await pagesOf(id).toArray()];
  await journal.tap(HIT);
  await journal.tap(HIT);
  await pagesOf(id).delete();
  await Promise.all([db.journals.put(row), db.pages.bulkPut(pages)]);
  await journal.tap(HIT);
  const again = await open(id);
  expect([damage(journal), damage(again), again.unreadable]).toEqual([1, 1, 0]);
});

test('a tap is written with strict durability', async () => {
  const { journal } = await battleWith(0);
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put');
  await journal.tap(HIT);
  const transactions = new Set(puts.mock.contexts.map((store) => store.transaction));
  expect(puts.mock.contexts.map(({ name }) => name)).toEqual(['pages', 'journals']);
  expect([...transactions].map(({ durability }) => durability)).toEqual(['strict']);
});

test('an open battle follows the taps of another tab', async () => {
  const { id, journal } = await battleWith(1);
  await (await open(id)).tap(HIT);
  await expect.poll(() => damage(journal)).toBe(2);
});

test('a battle replaced under an open tab by another of its length is not written over', async () => {
  const { id, journal } = await battleWith(1);
  await db.transaction('rw', db.journals, db.pages, async () => {
    await pagesOf(id).modify((page) => void (page.lines[1] = page.lines[1].replace('"s1"', '"s2"')));
    await db.journals.update(id, { updated: 5 });
  });
  await journal.tap(HIT);
  const hits = ({ replay }) => replay.state.fleet.slice(0, 2).map(({ sheet }) => sheet.damage);
  expect(hits(await open(id))).toEqual([1, 1]);
  expect(hits(journal)).toEqual([1, 1]);
});

describe.each(['binned', 'destroyed'])('a battle %s by another tab', (absence) => {
  async function lostBattle() {
    const battle = await battleWith(2);
    await binJournal(battle.id, true);
    if (absence === 'destroyed') await destroyJournals([battle.id]);
    return battle;
  }

  test('says so before any tap', async () => {
    const { journal } = await lostBattle();
    await expect.poll(() => journal.absence).toBe(absence);
    expect([journal.failure, journal.unsaved]).toEqual([expect.stringMatching(/bin/), 0]);
  });

  test('takes no tap until it is brought back, and then takes those that waited', async () => {
    const { id, journal } = await lostBattle();
    const tap = journal.tap(HIT);
    await expect.poll(() => journal.failure).toMatch(/bin/);
    expect([damage(journal), (await journalRow(id))?.length]).toEqual([2, absence === 'binned' ? 3 : undefined]);
    await journal.bringBack();
    await tap;
    expect([journal.absence, journal.failure, damage(await open(id))]).toEqual([undefined, undefined, 3]);
    expect(await journalRow(id)).toEqual(expect.not.objectContaining({ deleted: expect.anything() }));
  });
});

test('a battle that another tab takes out of the bin plays on by itself', async () => {
  const { id, journal } = await battleWith(0);
  await binJournal(id, true);
  const tap = journal.tap(HIT);
  await expect.poll(() => journal.absence).toBe('binned');
  await binJournal(id, false);
  await tap;
  expect([damage(journal), journal.failure]).toEqual([1, undefined]);
});

test.each(['retry', 'discard'])('a tap that gets no answer says so, and %s then holds', async (answer) => {
  const { id, journal } = await battleWith(0);
  let held = true;
  const holding = db.transaction('rw', db.journals, async () => {
    while (held) await db.journals.get(id);
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const tap = journal.tap(HIT);
  await vi.advanceTimersByTimeAsync(30_000);
  vi.useRealTimers();
  expect(journal.failure).toMatch(/not answering.*Reload/);
  journal[answer]();
  held = false;
  await Promise.all([holding, tap]);
  expect(damage(await open(id))).toBe(answer === 'retry' ? 1 : 0);
});

test('reads that lose the connection together all get it back', async () => {
  const { id } = await battleWith(0);
  db.close();
  const rows = await Promise.all([1, 2, 3].map(() => reconnecting(() => db.journals.get(id))));
  expect(rows.map((row) => row.id)).toEqual([id, id, id]);
});

test('a newer database is refused, and its tables are left as they are', async () => {
  const connect = (version) =>
    new Promise((done) => {
      const opening = indexedDB.open('newer', version);
      opening.onupgradeneeded = () => opening.result.createObjectStore('leagues');
      opening.onsuccess = () => {
        opening.result.close();
        done([opening.result.version, ...opening.result.objectStoreNames]);
      };
    });
  await connect(990);
  expect(await makeDatabase('newer').journals.count().catch(explain)).toMatch(/newer Plimsoll/);
  expect(await connect(undefined)).toEqual([990, 'leagues']);
});
