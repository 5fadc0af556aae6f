import Dexie from 'dexie';
import { db } from './database';

/** A fault whose message is already fit for the player. */
export class StoreError extends Error {}

/** On an iPhone, the database may answer nothing more until the page is reloaded. */
export class NoAnswer extends StoreError {}

const namesOf = (error: unknown): string => {
  const { name, message, inner } = (error ?? {}) as { name?: string; message?: string; inner?: unknown };
  return `${name} ${message} ${inner ? namesOf(inner) : ''}`;
};

const DROPPED = /DatabaseClosed|UnknownError|InvalidState/;

// Each browser words a failed `import()` in its own way.
const NOT_LOADED = /imported module|module script|preload CSS/;

/** Whether a reload may cure it, when trying again has not. */
export const needsReload = (error: unknown): boolean =>
  error instanceof StoreError
    ? error instanceof NoAnswer
    : [DROPPED, NOT_LOADED].some((kind) => kind.test(namesOf(error)));

/** The cause and the way out. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof StoreError) return error.message;
  const names = namesOf(error);
  if (NOT_LOADED.test(names))
    return 'This part of Plimsoll did not load. Reload, with a signal if it is not yet ready for offline use.';
  if (/VersionError|UpgradeError/.test(names))
    return 'Your battles were saved by a newer Plimsoll. Close its other tabs, go online and reload to update.';
  if (/MissingAPI|SecurityError|denied/i.test(names))
    return 'This browser does not let Plimsoll store anything. Allow site data, or leave private browsing, then reload.';
  // Chromium reports a full disk as an abort.
  if (/Quota|AbortError/.test(names)) return 'The phone’s storage seems to be full. Free some space, then try again.';
  if (DROPPED.test(names)) return 'The phone closed Plimsoll’s storage. Try again, and reload if it stays closed.';
  return error.message;
}

const PATIENCE_MS = 6000;

/** Gives up waiting after a few seconds, though the work may still be done. */
export function inTime<T>(work: Promise<T>, patience = PATIENCE_MS): Promise<T> {
  return new Dexie.Promise<T>((done, fail) => {
    const timer = setTimeout(
      () => fail(new NoAnswer('The phone’s storage is not answering. Reload to wake it.')),
      patience,
    );
    void work.then(done, fail).then(() => clearTimeout(timer));
  });
}

/** Shared by all who wait for it, or each would close the last one's connection, and wait all over again. */
let opening: Promise<unknown> | undefined;

function open(afresh: boolean): Promise<unknown> {
  if (!opening && afresh) db.close({ disableAutoOpen: false });
  if (!opening && !db.isOpen()) opening = inTime(db.open().finally(() => (opening = undefined)));
  return Dexie.Promise.resolve(opening);
}

/**
 * iOS drops the connection while the app is in the background, so one failure is worth a fresh connection. The promise is
 * Dexie's, so that a live query or a transaction goes on after it.
 */
export function reconnecting<T>(work: () => Promise<T>): Promise<T> {
  if (Dexie.currentTransaction) return work();
  return open(false)
    .then(work)
    .catch((error: unknown) => {
      if (!DROPPED.test(namesOf(error))) throw error;
      return open(true).then(work);
    });
}
