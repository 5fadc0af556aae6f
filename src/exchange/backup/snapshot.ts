import Dexie from 'dexie';
import { db, SCHEMA_VERSION } from '../../store/database';
import { inTime } from '../../store/failure';

export interface Snapshot {
  /** The version of the database that it came from. */
  database: number;
  /** Rows as they are stored, by table. */
  tables: Record<string, unknown[]>;
}

/** Every row at one instant. It asks for no version and reads no row, so it works when the app itself cannot. */
export async function takeSnapshot(): Promise<Snapshot> {
  const found = new Dexie(db.name, { cache: 'disabled' });
  try {
    await inTime(found.open());
    const rows = await found.transaction('r', found.tables, async () =>
      Promise.all(found.tables.map(async (table) => [table.name, await table.toArray()] as const)),
    );
    return { database: found.verno, tables: Object.fromEntries(rows) };
  } catch (error) {
    if (error instanceof Error && error.name === 'NoSuchDatabaseError') return { database: SCHEMA_VERSION, tables: {} };
    throw error;
  } finally {
    found.close();
  }
}
