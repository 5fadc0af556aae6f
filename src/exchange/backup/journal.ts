import * as v from 'valibot';
import { groupBy } from '../../rules/group-by';
import { JOURNAL_FORMAT, type JournalRow, type PageRow } from '../../store/database';
import { written } from './values';

/** A row that claims more entries than this is taken to be damaged. */
const MAX_LENGTH = 1_000_000;

/** A journal with all its pages. */
export interface Journal {
  row: JournalRow;
  pages: PageRow[];
  /** What is stored at each entry's number, for comparing. A lost page leaves a gap. */
  lines: Map<number, string | undefined>;
  /** Its row was lost, and this one is made up. */
  rowless?: boolean;
}

const Time = v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)), 0);
const maybe = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> =>
  v.fallback(v.optional(schema), undefined);

const SummarySchema = v.looseObject({
  revision: v.number(),
  turn: v.number(),
  ships: v.array(
    v.looseObject({
      id: v.string(),
      name: v.string(),
      fate: v.optional(v.string()),
      tracks: v.record(v.string(), v.number()),
    }),
  ),
});

/** Lists trust a journal's row, so a damaged field is given a harmless value. The entries are never touched. */
const RowSchema = v.looseObject({
  id: v.string(),
  kind: v.fallback(v.picklist(['battle', 'campaign']), 'battle'),
  game: v.fallback(v.string(), ''),
  format: v.fallback(v.number(), JOURNAL_FORMAT),
  title: v.fallback(v.string(), 'Recovered record'),
  over: v.fallback(v.boolean(), true),
  created: Time,
  updated: Time,
  clock: maybe(v.number()),
  length: maybe(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_LENGTH))),
  summary: maybe(SummarySchema),
  note: maybe(v.string()),
  label: maybe(v.string()),
  parent: maybe(v.string()),
  deleted: maybe(v.number()),
  shared: maybe(v.string()),
  player: maybe(v.string()),
  withheld: maybe(v.array(v.string())),
  heard: maybe(v.array(v.object({ from: v.string(), holds: v.string(), turn: v.number() }))),
});

export function journalOf(stored: { id: string }, pages: PageRow[]): Journal {
  const lines: Journal['lines'] = new Map();
  for (const page of pages) {
    if (!Array.isArray(page.lines)) lines.set(page.first, written([page.lines]));
    else page.lines.forEach((line, at) => lines.set(page.first + at, typeof line === 'string' ? line : written(line)));
  }
  const row = v.parse(RowSchema, stored);
  const present = Object.entries({ ...row, length: row.length ?? lines.size }).filter(
    ([, value]) => value !== undefined,
  );
  return { row: Object.fromEntries(present) as unknown as JournalRow, pages, lines };
}

/** Pages that have lost their row get a new one, with the game that their first entry names. */
function recovered(id: string, pages: PageRow[]): Journal {
  const journal = journalOf({ id }, pages);
  const game = /"game":"(\w{1,40})"/.exec(journal.lines.get(0) ?? '')?.[1] ?? '';
  return { ...journal, row: { ...journal.row, game }, rowless: true };
}

export function journalsIn(rows: readonly { id: string }[], pages: readonly PageRow[]): Journal[] {
  const byJournal = groupBy(pages, (page) => page.journal);
  const byId = new Map(rows.map((row) => [row.id, journalOf(row, byJournal.get(row.id) ?? [])]));
  for (const [id, own] of byJournal) if (!byId.has(id)) byId.set(id, recovered(id, own));
  return [...byId.values()];
}

/** Whether `long` holds all of `short`, and differs from it only by going on. */
export function carriesOn(long: Journal, short: Journal): boolean {
  const { length, format, kind } = short.row;
  // Entries are never rewritten, so formats may mix. But a copy that can be played is not lengthened into one that cannot.
  const formatsMix = long.row.format === format || Math.max(long.row.format, format) <= JOURNAL_FORMAT;
  if (long.row.length < length || !formatsMix || long.row.kind !== kind) return false;
  for (const [at, line] of short.lines) if (long.lines.get(at) !== line) return false;
  for (const at of long.lines.keys()) if (at < length && !short.lines.has(at)) return false;
  return true;
}

/** The pages from entry number `from` on, filed under `id`. */
export const pagesFrom = (journal: Journal, from: number, id: string): PageRow[] =>
  journal.pages.flatMap((page) => {
    if (from === 0 || page.first >= from) return [{ ...page, journal: id }];
    const lines = Array.isArray(page.lines) ? page.lines.slice(from - page.first) : [];
    return lines.length > 0
      ? [{ journal: id, first: from, lines, ...(page.updates && { updates: page.updates }) }]
      : [];
  });
