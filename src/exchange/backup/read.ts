import * as v from 'valibot';
import { SCHEMA_VERSION, type PageRow, type ShelfRow } from '../../store/database';
import { fingerprint } from '../codes/bytes';
import { looksLikeBackup } from '../codes/envelope';
import { openBrackets } from '../codes/nesting';
import { megabytes, Refusal, UPDATE } from '../codes/refusal';
import { textOf } from '../decode';
import { journalsIn, type Journal } from './journal';
import { settingsApart } from './settings';
import type { Snapshot } from './snapshot';
import { fromFile, isRecord, MAX_ROW_NESTING, written } from './values';

export const BACKUP_FORMAT = 1;
export const MAX_BACKUP = 50_000_000;
/** A row lies inside the file, its tables and a table. */
const MAX_FILE_NESTING = MAX_ROW_NESTING + 3;

const NEWER = `That backup was made by a newer Plimsoll. ${UPDATE}`;
const FOREIGN = 'That file is not a Plimsoll backup. Look for one whose name begins “Plimsoll backup”.';
const CODE = 'That file is a share code, not a backup. Open it from “Scan a code”, on the home screen.';
const CUT_OFF = 'That backup is cut off: its end is missing. Copy or download it again.';
const DAMAGED = 'That backup has been changed or damaged since it was made. Try another copy of it.';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const FileSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  database: v.number(),
  made: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  part: Count,
  parts: Count,
  checksum: v.string(),
  tables: v.record(v.string(), v.array(v.unknown())),
});
type Heading = Pick<v.InferOutput<typeof FileSchema>, 'made' | 'part' | 'parts'>;

/** What a backup or a code brings, ready to merge. */
export interface Contents {
  journals: Journal[];
  shelves: ShelfRow[];
}

export type Backup = Heading & Contents & { settings: Record<string, unknown> };

function* rowLines<Row>(tables: Record<string, Row[]>, textOfRow: (row: Row) => string | undefined): Generator<string> {
  let lineEnd = '';
  for (const name of Object.keys(tables).sort())
    for (const row of tables[name] ?? []) {
      yield `${lineEnd}${name} ${textOfRow(row)}`;
      lineEnd = '\n';
    }
}

/** Of the rows themselves, so that a file whose line ends or indents have changed still passes. */
export const checksumOf = <Row>(tables: Record<string, Row[]>, textOfRow: (row: Row) => string | undefined): string =>
  fingerprint(rowLines(tables, textOfRow));

function parse(text: string): unknown {
  const ours = looksLikeBackup(text);
  if (!text.trim()) throw new Refusal('That file is empty. Copy or download it again.');
  if (!text.trimStart().startsWith('{')) throw new Refusal(/PLIMSOLL\d+-/.test(text.slice(0, 2000)) ? CODE : FOREIGN);
  if (ours && Number(/"format"\s*:\s*(\d+)/.exec(text.slice(0, 100))?.[1]) > BACKUP_FORMAT) throw new Refusal(NEWER);
  const open = openBrackets(text, MAX_FILE_NESTING);
  if (open > MAX_FILE_NESTING)
    throw new Refusal(ours ? `That backup is nested more than ${MAX_ROW_NESTING} deep. Try another copy.` : FOREIGN);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(!ours ? FOREIGN : open > 0 && !text.endsWith('\n}\n') ? CUT_OFF : DAMAGED);
  }
}

/** A whole and unchanged backup, of any version of the database. */
export async function readSnapshot(saved: Blob): Promise<Heading & Snapshot> {
  if (saved.size > MAX_BACKUP)
    throw new Refusal(
      `That file is ${megabytes(saved.size)}, and a backup is ${megabytes(MAX_BACKUP)} at most. Check that it is the right file.`,
    );
  const file = parse(textOf(new Uint8Array(await saved.arrayBuffer())));
  if (!isRecord(file) || file.plimsoll !== 'backup') throw new Refusal(FOREIGN);
  if (typeof file.format === 'number' && file.format > BACKUP_FORMAT) throw new Refusal(NEWER);
  const parsed = v.safeParse(FileSchema, file, { abortEarly: true });
  if (!parsed.success) throw new Refusal(DAMAGED);
  const { checksum, tables, ...heading } = parsed.output;
  if (checksumOf(tables, written) !== checksum) throw new Refusal(DAMAGED);
  const stored = Object.entries(tables).map(([name, rows]) => [name, rows.map(fromFile)] as const);
  return { ...heading, tables: Object.fromEntries(stored) };
}

/** Only what a row is filed under. The rest of it may be unreadable, and is restored as it is. */
const KEYS = {
  journals: v.looseObject({ id: v.string() }),
  pages: v.looseObject({ journal: v.string(), first: v.pipe(v.number(), v.safeInteger()) }),
  shelves: v.looseObject({ shelf: v.string(), id: v.string() }),
};

export const canRestore = (table: string, row: unknown): boolean =>
  Object.hasOwn(KEYS, table) && v.is(KEYS[table as keyof typeof KEYS], row);

/** Throws a `Refusal` that names the cause. */
export async function readBackupFile(file: Blob): Promise<Backup> {
  const { database, tables, made, part, parts } = await readSnapshot(file);
  if (database > SCHEMA_VERSION) throw new Refusal(NEWER);
  if (!Object.entries(tables).every(([table, rows]) => rows.every((row) => canRestore(table, row))))
    throw new Refusal(DAMAGED);
  const journals = journalsIn((tables.journals ?? []) as { id: string }[], (tables.pages ?? []) as PageRow[]);
  return { made, part, parts, journals, ...settingsApart((tables.shelves ?? []) as ShelfRow[]) };
}
