import type { Table } from 'dexie';

const KEY = 'plimsoll squadron order';

/** The first release kept the order of squadrons in local storage, where no backup found it. */
export async function takeInOldOrder(shelves: Table): Promise<void> {
  try {
    const ids = localStorage.getItem(KEY)?.split('\n');
    if (!ids) return;
    await shelves.put({ shelf: 'orders', id: 'squadrons', updated: Date.now(), value: ids });
    localStorage.removeItem(KEY);
  } catch {
    // Storage is full or denied. The database must still open, and the next opening tries again.
  }
}
