import { db } from './database';
import { reconnecting } from './failure';

/** One transaction: all that `work` writes is stored, or none of it. It must await nothing but the store. */
export const inTransaction = <T>(work: () => Promise<T>): Promise<T> =>
  reconnecting(() => db.transaction('rw', db.journals, db.pages, db.shelves, work));
