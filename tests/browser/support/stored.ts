import type { Page } from '@playwright/test';

/** Every row of one of the database's tables, read without the app's help. */
export const storedRows = (page: Page, table: 'journals' | 'pages' | 'shelves') =>
  page.evaluate(
    (name) =>
      new Promise((done, fail) => {
        const opening = indexedDB.open('plimsoll');
        opening.onerror = () => fail(opening.error);
        opening.onsuccess = () => {
          const rows = opening.result.transaction(name).objectStore(name).getAll();
          rows.onsuccess = () => done(rows.result);
          opening.result.close();
        };
      }),
    table,
  );

/** What is kept on one shelf, without what is in the bin. */
export const shelved = async (page: Page, shelf: string) =>
  (await storedRows(page, 'shelves')).filter((row) => row.shelf === shelf && !row.deleted).map((row) => row.value);

/** The entries of every journal, oldest first. */
export const storedEntries = async (page: Page) =>
  (await storedRows(page, 'pages'))
    .flatMap((row) => row.lines.map((line) => JSON.parse(line)))
    .sort((a, b) => a.at - b.at);

/** An entry in a word or two for each change: a new fact's act, a correction's kind, or `undo` or `redo`. */
export const gist = (entry) =>
  entry.kind === 'act' ? entry.changes.map((change) => change.fact?.act ?? change.do) : [entry.kind];

/** Until the function that it gives is called, this tab's writes fail as they do on a full disk. */
export async function fillDisk(page: Page) {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    addEventListener('room', () => (IDBObjectStore.prototype.put = put), { once: true });
  });
  return () => page.evaluate(() => void dispatchEvent(new Event('room')));
}
