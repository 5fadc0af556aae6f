import { db, type JournalRow, type PageRow } from './database';

export type Put = (row: JournalRow, pages: readonly PageRow[]) => void;

/**
 * One transaction on one journal. `use` gets its row, and its pages too if they are `wanted`. This settles once all that it
 * has put is on disk, and if anything fails none of it is. Every tap comes through here, so it goes without Dexie's
 * layers and commits without waiting to hear of each write.
 */
export async function transact<T>(
  id: string,
  mode: IDBTransactionMode,
  wanted: (row: JournalRow | undefined) => boolean,
  use: (row: JournalRow, pages: PageRow[] | undefined, put: Put) => T,
): Promise<T> {
  if (!db.isOpen()) await db.open();
  return new Promise((done, fail) => {
    const transaction = db.backendDB().transaction(['journals', 'pages'], mode, { durability: 'strict' });
    const [journals, paged] = [transaction.objectStore('journals'), transaction.objectStore('pages')];
    transaction.onabort = () => fail(transaction.error ?? new DOMException('', 'AbortError'));
    const whenRead = <R>(request: IDBRequest<R>, next: (result: R) => void): void => {
      request.onsuccess = () => {
        try {
          next(request.result);
        } catch (error) {
          fail(error);
          transaction.abort();
        }
      };
    };
    whenRead<JournalRow>(journals.get(id), (row) => {
      const finish = (pages?: PageRow[]): void => {
        const result = use(row, pages, (newRow, newPages) => {
          for (const page of newPages) paged.put(page);
          journals.put(newRow);
        });
        transaction.oncomplete = () => done(result);
        transaction.commit();
      };
      if (wanted(row)) whenRead(paged.getAll(IDBKeyRange.bound([id], [id, []])), finish);
      else finish();
    });
  });
}
