import { groupBy } from '../../rules/group-by';
import { SCHEMA_VERSION } from '../../store/database';
import { Refusal } from '../codes/refusal';
import { BACKUP_FORMAT, canRestore, checksumOf, MAX_BACKUP, readBackupFile, readSnapshot } from './read';
import type { Snapshot } from './snapshot';
import { isRecord, toFile } from './values';

/** Room for all of a file but its rows. */
const HEADING_BYTES = 2000;

export interface Written {
  /** One, unless the rows pass the limit. Each can then be restored by itself. */
  files: Blob[];
  /** The names of what no backup could hold. */
  leftOut: string[];
  /** From a newer database, so it takes an up-to-date Plimsoll to restore. */
  newer: boolean;
}

/** Rows that must share a file: a journal and its pages, or one row of another table. */
interface Bundle {
  name: string;
  rows: { table: string; text: string }[];
  bytes: number;
}

function nameOf(row: unknown): string {
  const { title, value, journal, id } = isRecord(row) ? row : ({} as Record<string, unknown>);
  const names = [title, isRecord(value) && value.name, journal, id];
  return names.find((name) => typeof name === 'string')?.slice(0, 120) ?? 'A record with no name';
}

function bundle({ tables }: Snapshot, newer: boolean, leftOut: string[]): Bundle[] {
  const bundles = new Map<unknown, Bundle>();
  const encoder = new TextEncoder();
  for (const table of Object.keys(tables).sort())
    for (const row of tables[table] ?? []) {
      const text = toFile(row);
      if (text === undefined || !(newer || canRestore(table, row))) {
        leftOut.push(nameOf(row));
        continue;
      }
      const journal = isRecord(row) && (table === 'journals' ? row.id : table === 'pages' && row.journal);
      const key = journal || row;
      const own = bundles.get(key) ?? { name: nameOf(row), rows: [], bytes: 0 };
      own.rows.push({ table, text });
      own.bytes += encoder.encode(text).length + ',\n'.length;
      bundles.set(key, own);
    }
  return [...bundles.values()];
}

/** JSON with a row to a line, which a person can read if all else fails. */
function fileOf(heading: object, part: Bundle[]): Blob {
  const rows = part.flatMap((each) => each.rows);
  const tables = [...groupBy(rows, ({ table }) => table)].map(
    ([name, own]) => [name, own.map(({ text }) => text)] as const,
  );
  const checksum = checksumOf(Object.fromEntries(tables), (text) => text);
  const start = JSON.stringify({ plimsoll: 'backup', format: BACKUP_FORMAT, ...heading, checksum }).slice(0, -1);
  const body = tables.map(([name, texts]) => `${JSON.stringify(name)}:[\n${texts.join(',\n')}\n]`).join(',\n');
  // Phones will share a text file, but not one that says it is JSON.
  return new Blob([`${start},"tables":{\n`, body, '}\n}\n'], { type: 'text/plain' });
}

/** Each file is read back, as a restore would read it, before it is handed over. */
export async function writeBackup(snapshot: Snapshot, made: number, limit = MAX_BACKUP): Promise<Written> {
  const newer = snapshot.database > SCHEMA_VERSION;
  const leftOut: string[] = [];
  const room = limit - HEADING_BYTES;
  const parts: Bundle[][] = [[]];
  let used = 0;
  for (const next of bundle(snapshot, newer, leftOut)) {
    if (next.bytes > room) {
      leftOut.push(next.name);
      continue;
    }
    if (used + next.bytes > room) {
      parts.push([]);
      used = 0;
    }
    parts.at(-1)?.push(next);
    used += next.bytes;
  }
  const files: Blob[] = [];
  for (const [index, part] of parts.entries()) {
    const heading = { database: snapshot.database, made, part: index + 1, parts: parts.length };
    const file = fileOf(heading, part);
    if (!(await readsBack(file, newer, limit)))
      throw new Refusal('The backup could not be read back, so it was not saved. Close other tabs and try again.');
    files.push(file);
  }
  return { files, leftOut, newer };
}

async function readsBack(file: Blob, newer: boolean, limit: number): Promise<boolean> {
  try {
    await (newer ? readSnapshot : readBackupFile)(file);
    return file.size <= limit;
  } catch {
    return false;
  }
}
