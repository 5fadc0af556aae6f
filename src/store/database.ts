import Dexie, { type Table } from 'dexie';
import type { Summary } from '../rules/battle/summary';
import { takeInOldOrder } from './old-order';

/** The version of the journal's own format, which is not the database's. */
export const JOURNAL_FORMAT = 2;

/** What lists show of a journal. All of it is worked out from the entries, and written with each one. */
export interface Listing {
  title: string;
  over: boolean;
  summary?: Summary;
  /** A line for lists, where there is no summary. */
  note?: string;
}

export interface JournalRow extends Listing {
  id: string;
  kind: 'battle' | 'campaign';
  /** A battle's game, or the game that a campaign's battles use. */
  game: string;
  /** That of its newest entry. Older ones stay as they were written. */
  format: number;
  created: number;
  /** When it was last played, unless there is a `clock`. It always rises, so lists are in its order. */
  updated: number;
  /** What the clock said then, if it had been set back. */
  clock?: number;
  /** How many entries it has. */
  length: number;
  /** Set on a copy that a restore kept beside the original. */
  label?: string;
  /** The campaign that a battle belongs to. */
  parent?: string;
  /** When it went to the bin, from where it can be brought back. */
  deleted?: number;
  /** Set once a battle is shared: the key that its signals name, which is the same on every phone. */
  shared?: string;
  /** This phone's player in it. */
  player?: string;
  /** The ids of entries that are not yet in the shared document, such as hidden orders. */
  withheld?: string[];
  /** Each player whose code this phone has read: their Yjs state vector in base 64, and the turn in which it was read. */
  heard?: { from: string; holds: string; turn: number }[];
}

/** A run of entries, each as JSON. Reading 20,000 rows one by one would take seconds on a phone. */
export interface PageRow {
  journal: string;
  /** The number of its first entry, from 0. */
  first: number;
  lines: string[];
  /** In a shared battle, the Yjs updates that were saved with these entries, in base 64. */
  updates?: string[];
}

/** Anything kept that is not a journal: squadrons, designs, rule sets, settings. */
export interface ShelfRow<T = unknown> {
  shelf: string;
  id: string;
  updated: number;
  deleted?: number;
  value: T;
}

export type Database = Dexie & {
  journals: Table<JournalRow, string>;
  pages: Table<PageRow, [string, number]>;
  shelves: Table<ShelfRow, [string, string]>;
};

export const SCHEMA_VERSION = 1;

/**
 * When the stored database is newer than ours, Dexie asks again with no version, and may then alter its tables to suit
 * our schema. This refuses that second request, so an old build writes nothing.
 */
const ourVersionOnly = (real: IDBFactory): Pick<IDBFactory, 'open' | 'databases' | 'deleteDatabase'> => ({
  open(name, version) {
    if (!version) throw new Dexie.VersionError();
    return real.open(name, version);
  },
  databases: () => real.databases(),
  deleteDatabase: (name) => real.deleteDatabase(name),
});

// Dexie would otherwise trace each request when served from this machine, as `npm start` does.
Dexie.debug = false;

export function makeDatabase(name = 'plimsoll'): Database {
  const real = Dexie.dependencies.indexedDB as IDBFactory | undefined;
  const indexedDB = real && ourVersionOnly(real);
  // Dexie's cache would show a write in live queries before it was saved.
  const database = new Dexie(name, { indexedDB, chromeTransactionDurability: 'strict', cache: 'disabled' }) as Database;
  database.version(SCHEMA_VERSION).stores({ journals: 'id, updated', pages: '[journal+first]', shelves: '[shelf+id]' });
  database.on('ready', (opened) => takeInOldOrder(opened.table('shelves')), true);
  return database;
}

export const db = makeDatabase();
