import 'fake-indexeddb/auto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { add } from '../../../src/journal/entry';
import { game } from '../../../src/rules/games/chromium';
import { GREEK } from '../../../src/ships/samples';
import { createBattle, openBattle } from '../../../src/store/battles';
import { db, makeDatabase } from '../../../src/store/database';
import { explain, reconnecting } from '../../../src/store/failure';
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
  const real = IDBTransaction.prototype.commit;
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementationOnce(function () {
    if (!commits) return this.abort();
    this.oncomplete = this.onabort;
    real.call(this);
  });
  const result = journal.tap(HIT);
  await expect.poll(() => journal.failure).toMatch(/storage seems to be full/);
  return { result };
}

afterEach(() => {
  vi.restoreAllMocks();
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
