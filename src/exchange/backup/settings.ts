import type { ShelfRow } from '../../store/database';
import type { Snapshot } from './snapshot';
import { isRecord } from './values';

/** Settings are needed before the database opens, so they are not in it. In a backup they are one row of this shelf. */
export const SETTINGS = 'settings';

export function withSettings(snapshot: Snapshot, value: Record<string, string>): Snapshot {
  if (Object.keys(value).length === 0) return snapshot;
  const row: ShelfRow = { shelf: SETTINGS, id: 'chosen', updated: 0, value };
  return { ...snapshot, tables: { ...snapshot.tables, shelves: [...(snapshot.tables.shelves ?? []), row] } };
}

/** Takes the settings out from among a backup's rows. */
export function settingsApart(rows: ShelfRow[]): { shelves: ShelfRow[]; settings: Record<string, unknown> } {
  const value = rows.findLast(({ shelf }) => shelf === SETTINGS)?.value;
  return { shelves: rows.filter(({ shelf }) => shelf !== SETTINGS), settings: isRecord(value) ? value : {} };
}
