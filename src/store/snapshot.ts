import Dexie, { type Table } from 'dexie';
import { EMPTY_LEDGER, fold } from '../journal/ledger';
import { emptyReplay, extend, thinned, type Replay, type Rules } from '../journal/replay';
import { inTime } from './failure';
import { parseLines, readLines, type StoredEntry, type WorkedOut } from './pages';

/** What the first entries of a long journal came to. Only a cache: any doubt, and the journal is replayed instead. */
interface Snapshot<S = unknown> extends Pick<Replay<S>, 'state' | 'steps' | 'checkpoints'> {
  /** The build and the entries that it was made from. */
  madeFrom: string;
  entries: number;
}

let cache: Dexie | undefined;

/** A database of its own, so that it is in no backup and no stored format. It holds the last long journal played. */
function snapshots(): Table<Snapshot, string> {
  // Most starts never need it.
  if (!cache) (cache = new Dexie('plimsoll cache')).version(1).stores({ snapshots: '' });
  return cache.table('snapshots');
}
const KEY = 'latest';

/** Fewer lines than this are replayed sooner than a snapshot is written. */
const WORTH_KEEPING = 200;
const WHEN_IDLE_MS = 2000;

/** This file's address changes with every build, so a fix to the rules is never hidden. */
const signature = (id: string, lines: readonly string[]): string =>
  [import.meta.url, id, lines.length, lines.reduce((sum, line) => sum + line.length, 0), lines.at(-1)].join(' ');

/** Never fails: a full disk costs only time at the next opening. */
export async function keepSnapshot<S>(id: string, replay: Replay<S>, entries: number): Promise<void> {
  try {
    const lines = (await readLines(id, entries)).slice(0, entries);
    await snapshots().put({ madeFrom: signature(id, lines), entries, ...thinned(replay) }, KEY);
  } catch {
    // Nothing depends on it.
  }
}

let waiting: ReturnType<typeof setTimeout> | undefined;

/** Not while the screen is being drawn. Of several asked for together, only the last is kept. */
export function keepSnapshotSoon<S>(id: string, replay: Replay<S>, entries: number): void {
  clearTimeout(waiting);
  waiting = setTimeout(() => void keepSnapshot(id, replay, entries), WHEN_IDLE_MS);
}

/** The snapshot of these lines, if there is one, with the entries that it covers. They were checked when it was made. */
async function snapshotOf<S>(id: string, lines: readonly string[]): Promise<[Snapshot<S>, StoredEntry[]] | undefined> {
  const snapshot = (await inTime(snapshots().get(KEY))) as Snapshot<S> | undefined;
  const covered = lines.slice(0, snapshot?.entries);
  return snapshot?.madeFrom === signature(id, covered) ? [snapshot, JSON.parse(`[${covered.join()}]`)] : undefined;
}

/** Works a long journal out, from its snapshot where there is one. */
export async function workOutLong<S>(id: string, rules: Rules<S>, lines: readonly string[]): Promise<WorkedOut<S>> {
  const [snapshot, covered = []] = (await snapshotOf<S>(id, lines).catch(() => undefined)) ?? [];
  const { entries, unreadable } = parseLines(lines.slice(covered.length), covered);
  const { state, steps, checkpoints } = snapshot ?? emptyReplay(rules);
  const { ledger } = fold(EMPTY_LEDGER, entries.slice(0, covered.length));
  const replay = extend({ rules, ledger, state, steps, checkpoints }, entries.slice(covered.length));
  const farBack = replay.steps.length - WORTH_KEEPING;
  if (unreadable === 0 && replay.steps[farBack] !== steps[farBack]) keepSnapshotSoon(id, replay, lines.length);
  return { entries, unreadable, replay };
}
