import { emptyPhone, hit, play, startBattle } from '../backup/phone';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { db } from '../../../src/store/database';
import { explain, needsReload } from '../../../src/store/failure';
import {
  binJournal,
  destroyJournals,
  journalRow,
  journalToResume,
  playedAt,
  recentJournals,
} from '../../../src/store/journals';
import { watch } from '../../../src/store/live';
import { squadrons } from '../../../src/store/shelves';

const YEAR = 365 * 24 * 3600 * 1000;
const FINISH = { act: 'finish', args: { over: true } };

beforeEach(emptyPhone);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('emptying the bin spares a battle that was brought back, and one that was not shown', async () => {
  const [gone, back, unseen] = [await startBattle(), await startBattle(), await startBattle()];
  for (const id of [gone, back, unseen]) await binJournal(id, true);
  await binJournal(back, false);
  expect(await destroyJournals([gone, back])).toBe(1);
  const left = [back, unseen].sort();
  expect(await db.journals.toCollection().primaryKeys()).toEqual(left);
  expect((await db.pages.toArray()).map(({ journal }) => journal)).toEqual(left);
});

test('with the clock set back a year, the battle last played comes first, under the clock’s date', async () => {
  const early = await startBattle('Early');
  for (let count = 0; count < 13; count++) await startBattle();
  const then = Date.now() - YEAR;
  vi.spyOn(Date, 'now').mockReturnValue(then);
  const late = await startBattle('Late');
  expect((await journalToResume()).id).toBe(late);
  await play(early, hit('s1'));
  const first = await recentJournals(2, () => true);
  expect(first.map((row) => [row.title, playedAt(row)])).toEqual([
    ['Early', then],
    ['Late', then],
  ]);
  vi.spyOn(Date, 'now').mockReturnValue(then + 2 * YEAR);
  await play(early, hit('s1'));
  expect(playedAt(await journalRow(early))).toBe(then + 2 * YEAR);
});

test('the app stops opening a battle that five others have followed, unless their dates are still to come', async () => {
  const left = await startBattle();
  await db.journals.update(left, { updated: Date.now() - YEAR });
  for (let count = 0; count < 5; count++) await play(await startBattle(), FINISH);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  expect(await journalToResume()).toBeUndefined();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() - YEAR);
  expect((await journalToResume()).id).toBe(left);
});

test('a database that does not open is reported, and a list fills in if it opens after all', async () => {
  await startBattle('Elli');
  db.close({ disableAutoOpen: false });
  const { open } = IDBFactory.prototype;
  let answer;
  vi.spyOn(IDBFactory.prototype, 'open').mockImplementationOnce(function (...args) {
    const request = {};
    answer = () => {
      const real = open.apply(this, args);
      real.onsuccess = (event) => Object.assign(request, { result: real.result }).onsuccess(event);
    };
    return request;
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let shown;
  const stop = watch(
    () => recentJournals(1, () => true),
    (reading) => (shown = reading),
  );
  const read = journalRow('any').catch((error) => needsReload(error) && explain(error));
  await vi.advanceTimersByTimeAsync(10_000);
  expect([await read, shown.error]).toEqual(Array(2).fill(expect.stringMatching(/not answering.*Reload/)));
  answer();
  await vi.waitFor(() => expect(shown.value).toMatchObject([{ title: 'Elli' }]), { timeout: 20_000, interval: 100 });
  stop();
});

test('the order of squadrons that an older Plimsoll kept outside the database is taken in', async () => {
  for (const id of 'abc') await squadrons.put(id, { name: id, ships: [] });
  const old = new Map([['plimsoll squadron order', 'b\nc\na']]);
  vi.stubGlobal('localStorage', { getItem: (key) => old.get(key) ?? null, removeItem: (key) => old.delete(key) });
  db.close({ disableAutoOpen: false });
  expect((await squadrons.all()).map(({ id }) => id)).toEqual(['b', 'c', 'a']);
  expect(old.size).toBe(0);
});
