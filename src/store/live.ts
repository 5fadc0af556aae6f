import { liveQuery, type Subscription } from 'dexie';
import { explain, NoAnswer } from './failure';

export interface Reading<T> {
  value?: T;
  /** Fit to show. */
  error?: string;
}

const ASK_AGAIN_MS = 1000;

/**
 * Runs a query now, and again whenever any tab changes what it read, until the function returned is called. Dexie loses
 * track of reads that follow an `await` of anything but the store, so start them first or in one `Promise.all`.
 */
export function watch<T>(query: () => Promise<T>, show: (reading: Reading<T>) => void): () => void {
  let subscription: Subscription;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => {
    clearTimeout(timer);
    subscription.unsubscribe();
  };
  const start = (): void => {
    // Dexie would keep some failures to itself, and leave the screen blank.
    subscription = liveQuery(async (): Promise<{ value: T } | { thrown: unknown }> => {
      try {
        return { value: await query() };
      } catch (thrown) {
        return { thrown };
      }
    }).subscribe((result) => {
      if ('value' in result) return show(result);
      // A database that was only slow to open needs no reload.
      if (result.thrown instanceof NoAnswer) {
        stop();
        timer = setTimeout(start, ASK_AGAIN_MS);
      }
      show({ error: explain(result.thrown) });
    });
  };
  start();
  return stop;
}
