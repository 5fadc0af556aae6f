import { liveQuery } from 'dexie';
import { explain } from './failure';

export interface Reading<T> {
  value?: T;
  /** Fit to show. */
  error?: string;
}

/**
 * Runs a query now, and again whenever any tab changes what it read, until the function returned is called. Dexie loses
 * track of reads that follow an `await` of anything but the store, so start them first or in one `Promise.all`.
 */
export function watch<T>(query: () => Promise<T>, show: (reading: Reading<T>) => void): () => void {
  // Dexie would keep some failures to itself, and leave the screen blank.
  const subscription = liveQuery(async (): Promise<Reading<T>> => {
    try {
      return { value: await query() };
    } catch (error) {
      return { error: explain(error) };
    }
  }).subscribe(show);
  return () => subscription.unsubscribe();
}
