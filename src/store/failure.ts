import Dexie from 'dexie';
import { db } from './database';

/** A fault whose message is already fit for the player. */
export class StoreError extends Error {}

const namesOf = (error: unknown): string => {
  const { name, message, inner } = (error ?? {}) as { name?: string; message?: string; inner?: unknown };
  return `${name} ${message} ${inner ? namesOf(inner) : ''}`;
};

const DROPPED = /DatabaseClosed|UnknownError|InvalidState/;

/** The cause and the way out. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof StoreError) return error.message;
  const names = namesOf(error);
  // Each browser words a failed `import()` in its own way.
  if (/imported module|module script|preload CSS/.test(names))
    return 'This part of Plimsoll did not load. Reload, with a signal if it is not yet ready for offline use.';
  if (/VersionError|UpgradeError/.test(names))
    return 'Your battles were saved by a newer Plimsoll. Close its other tabs, go online and reload to update.';
  if (/MissingAPI|SecurityError|denied/i.test(names))
    return 'This browser does not let Plimsoll store anything. Allow site data, or leave private browsing, then reload.';
  // Chromium reports a full disk as an abort.
  if (/Quota|AbortError/.test(names)) return 'The phone’s storage seems to be full. Free some space, then try again.';
  if (DROPPED.test(names)) return 'The phone closed Plimsoll’s storage. Try again, or close the app and reopen it.';
  return error.message;
}

let reopening: Promise<unknown> | undefined;

function reopen(): Promise<unknown> {
  db.close({ disableAutoOpen: false });
  return db.open().finally(() => (reopening = undefined));
}

/**
 * iOS drops the connection while the app is in the background, so one failure is worth a fresh connection. The promise is
 * Dexie's, so that a live query or a transaction goes on after it.
 */
export function reconnecting<T>(work: () => Promise<T>): Promise<T> {
  if (Dexie.currentTransaction) return work();
  return Dexie.Promise.resolve()
    .then(work)
    .catch((error: unknown) => {
      if (!DROPPED.test(namesOf(error))) throw error;
      // Work that fails together shares one, or each would close the last one's.
      return Dexie.Promise.resolve((reopening ??= reopen())).then(work);
    });
}

/** One transaction: all that `work` writes is stored, or none of it. It must await nothing but the store. */
export const together = <T>(work: () => Promise<T>): Promise<T> =>
  reconnecting(() => db.transaction('rw', db.journals, db.pages, db.shelves, work));
