import Dexie from 'dexie';
import type { Entry } from '../journal/entry';
import { pack, unpack, type Packed } from '../journal/packed';
import { emptyReplay, extend, type Replay, type Rules } from '../journal/replay';
import { inTime } from './failure';
import { parseLines, readLines, type WorkedOut } from './pages';

/** What the first entries of a long journal came to. Only a cache: any doubt, and the journal is replayed instead. */
interface Snapshot {
  /** The build and the entries that it was made from. */
  madeFrom: string;
  entries: number;
  packed: Packed<unknown>;
}

/** A database of its own, so that it is in no backup and no stored format. It holds the last long journal played. */
const snapshots = (() => {
  const cache = new Dexie('plimsoll cache');
  cache.version(1).stores({ snapshots: '' });
  return cache.table<Snapshot, string>('snapshots');
})();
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
    await snapshots.put({ madeFrom: signature(id, lines), entries, packed: pack(replay) }, KEY);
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

/** For lines that were checked when a snapshot was made of them, and so need no checking again. */
function reread(lines: readonly string[]): Entry[] {
  try {
    return JSON.parse(`[${lines.join()}]`) as Entry[];
  } catch {
    return parseLines(lines).entries;
  }
}

type Known<S> = Pick<WorkedOut<S>, 'length' | 'earlier' | 'replay'>;

async function fromSnapshot<S>(id: string, rules: Rules<S>, lines: readonly string[]): Promise<Known<S>> {
  const snapshot = await inTime(snapshots.get(KEY));
  const covered = lines.slice(0, snapshot?.entries);
  if (snapshot?.madeFrom !== signature(id, covered)) throw new Error('No snapshot');
  let entries: Entry[] | undefined;
  const earlier = (): Entry[] => (entries ??= reread(covered.splice(0)));
  return { length: covered.length, earlier, replay: unpack(rules, earlier, snapshot.packed as Packed<S>) };
}

/** Works a long journal out, from its snapshot where there is one. */
export async function workOutLong<S>(id: string, rules: Rules<S>, lines: readonly string[]): Promise<WorkedOut<S>> {
  const known = await fromSnapshot(id, rules, lines).catch((): Known<S> => ({ length: 0, replay: emptyReplay(rules) }));
  const { entries, unreadable } = parseLines(lines.slice(known.length));
  const { length } = lines;
  const replay = extend(known.replay, entries);
  const farBack = replay.steps.length - WORTH_KEEPING;
  if (unreadable === 0 && replay.steps[farBack] !== known.replay.steps[farBack]) keepSnapshotSoon(id, replay, length);
  return { length, entries, earlier: known.earlier, unreadable, replay };
}
