import type { Entry } from '../journal/entry';
import { extend, type Replay } from '../journal/replay';
import { resolve, type Outcome, type Tap } from '../journal/tap';
import { JOURNAL_FORMAT, type JournalRow, type PageRow } from './database';
import { explain, reconnecting, StoreError } from './failure';
import { fairDie, newId } from './ids';
import { journalRow, legible, type Keeper } from './journals';
import { linesIn, pagesOf, pagesWith, parseLines, workOut, type WorkedOut } from './pages';
import { transact, type Put } from './transact';

/**
 * A tap, or a function that makes one from the journal's true head. The function may give whole entries made on another
 * phone, or a refusal.
 */
export type Intent<S> = Tap | ((head: Replay<S>) => Tap | { received: Entry[] } | { refused: string });

export type Result<S> = { entry: Entry; before: Replay<S>; after: Replay<S> } | { refused: string };

interface Queued<S> {
  id: string;
  intent: Intent<S>;
  /** The head when it was last tried. If it was saved after all, it lies beyond this. */
  tried?: Head<S>;
  settle(result: Result<S>): void;
}

interface Head<S> extends Omit<WorkedOut<S>, 'unreadable'> {
  /** The last page as this tab read or wrote it, which saves reading it back. */
  page?: PageRow;
}

type Saved<S> = [Head<S>, Result<S>];

const NEWER =
  'This was saved by a newer Plimsoll, and has been left as it is. Go online and update the app to open it.';
const GONE = 'This is no longer on this phone. Restore a backup to bring it back.';

/** A journal of more entries than this reopens from a snapshot, which is renewed as often. */
const LONG = 500;
const snapshots = (): Promise<typeof import('./snapshot') | undefined> => import('./snapshot').catch(() => undefined);

/** Also after a correction far back, which the next opening would otherwise have to replay. */
function snapshotDue<S>(was: Head<S>, now: Head<S>): boolean {
  const farBack = was.replay.steps.length - LONG;
  return now.length % LONG === 0 || was.replay.steps[farBack] !== now.replay.steps[farBack];
}

function playable(row: JournalRow | undefined): JournalRow {
  if (!row) throw new StoreError(GONE);
  if (row.format > JOURNAL_FORMAT) throw new StoreError(NEWER);
  return row;
}

/** A journal in play. `replay` only ever holds what has been saved. */
export class OpenJournal<S> {
  /** As it was stored when opened. */
  readonly row: JournalRow;
  /** How many stored entries could not be read. */
  readonly unreadable: number;
  /** Why the tap at the front of the queue was not saved. The queue waits for `retry` or `discard`. */
  failure: string | undefined;
  private head: Head<S>;
  private readonly keeper: Keeper<S>;
  private readonly queue: Queued<S>[] = [];
  private readonly listeners = new Set<() => void>();
  private tabs: BroadcastChannel | undefined;
  private work: Promise<void> = Promise.resolve();

  private constructor(row: JournalRow, keeper: Keeper<S>, { unreadable, ...head }: WorkedOut<S> & Head<S>) {
    this.row = row;
    this.keeper = keeper;
    this.unreadable = unreadable;
    this.head = head;
    if (typeof BroadcastChannel === 'undefined') return;
    this.tabs = new BroadcastChannel(`plimsoll ${row.id}`);
    this.tabs.onmessage = () => void this.refresh();
  }

  static async open<S>(id: string, keeperFor: (row: JournalRow) => Promise<Keeper<S>>): Promise<OpenJournal<S>> {
    const row = legible(playable(await journalRow(id)));
    const paging = reconnecting(() => pagesOf(id).toArray());
    const reading = paging.then((pages) => linesIn(pages, row.length));
    // The first entry names the game too.
    if (typeof row.game !== 'string') row.game = /"game":"(\w+)"/.exec((await reading)[0] ?? '')?.[1] ?? '';
    const [keeper, lines, long] = await Promise.all([keeperFor(row), reading, row.length > LONG && snapshots()]);
    const worked = long ? await long.workOutLong(id, keeper.rules, lines) : workOut(keeper.rules, lines);
    return new OpenJournal(row, keeper, { ...worked, page: (await paging).at(-1) });
  }

  get replay(): Replay<S> {
    return this.head.replay;
  }

  /** How many entries it has, which is quicker to ask of a long journal than `entries`. */
  get length(): number {
    return this.head.length;
  }

  get entries(): readonly Entry[] {
    const { earlier, entries } = this.head;
    return earlier?.().concat(entries) ?? entries;
  }

  get unsaved(): number {
    return this.queue.length;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Settles once the tap is saved, or has been refused or discarded. */
  tap(intent: Intent<S>): Promise<Result<S>> {
    return new Promise((settle) => {
      this.queue.push({ id: newId(), intent, settle });
      if (this.failure) this.notify();
      else this.inTurn(() => this.drain());
    });
  }

  /** For a caller with no screen to offer a retry: a tap that cannot be saved is refused, with the reason. */
  tapOnce(intent: Intent<S>): Promise<Result<S>> {
    return new Promise((settle) => {
      this.subscribe(() => this.failure && settle({ refused: this.failure }));
      void this.tap(intent).then(settle);
    });
  }

  retry(): void {
    this.failure = undefined;
    this.inTurn(() => this.drain());
  }

  discard(): void {
    // With a retry under way it is too late.
    if (!this.failure) return;
    const dropped = this.queue.splice(0);
    this.failure = undefined;
    this.notify();
    // The first may have been saved after all, and the screen must then say so.
    void this.refresh().then(() => {
      for (const queued of dropped) queued.settle(savedAs(queued, this.head) ?? { refused: 'That was not saved.' });
    });
  }

  /** Takes in whatever another tab or a restore has added. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      // A failure here loses nothing: the next tap catches up too, and reports it.
      const head = await this.atHead('readonly', (latest) => latest).catch(() => this.head);
      if (head === this.head) return;
      this.head = head;
      this.notify();
    });
  }

  close(): void {
    void this.inTurn(async () => {
      this.tabs?.close();
      this.tabs = undefined;
    });
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.work = this.work.then(job, job);
    return this.work;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  /** `use` gets the head as it is stored, which another tab may have moved on. */
  private atHead<T>(mode: IDBTransactionMode, use: (head: Head<S>, row: JournalRow, put: Put) => T): Promise<T> {
    return reconnecting(() =>
      transact(
        this.row.id,
        mode,
        (row) => playable(row).length !== this.head.length || !this.head.page,
        (row, pages, put) => use(pages ? this.caughtUp(row, pages) : this.head, row, put),
      ),
    );
  }

  private caughtUp(row: JournalRow, pages: readonly PageRow[]): Head<S> {
    const { head } = this;
    const [lines, page] = [linesIn(pages, row.length), pages.at(-1)];
    // Deleted in another tab, and then restored from an older backup.
    if (lines.length < head.length) return { ...workOut(this.keeper.rules, lines), page };
    const { entries } = parseLines(lines.slice(head.length));
    return advanced(head, entries, extend(head.replay, entries), page);
  }

  private async drain(): Promise<void> {
    for (let next = this.queue[0]; next && !this.failure; next = this.queue[0]) {
      const queued = next;
      try {
        const [head, result] = await this.atHead('readwrite', (...stored) => this.write(queued, ...stored));
        const due = snapshotDue(this.head, head) && this.unreadable === 0;
        this.head = head;
        this.queue.shift();
        this.tabs?.postMessage(head.length);
        queued.settle(result);
        if (due) void snapshots().then((long) => long?.keepSnapshotSoon(this.row.id, head.replay, head.length));
      } catch (error) {
        this.failure = explain(error);
      }
      this.notify();
    }
  }

  private write(queued: Queued<S>, head: Head<S>, row: JournalRow, put: Put): Saved<S> {
    const { id, intent } = queued;
    const saved = savedAs(queued, head);
    if (saved) return [head, saved];
    queued.tried = head;

    const at = Date.now();
    const tap = typeof intent === 'function' ? intent(head.replay) : intent;
    if (typeof tap === 'object' && 'refused' in tap) return [head, tap];
    const given = typeof tap === 'object' && 'received' in tap;
    const outcome = given ? received(head.replay, tap.received) : resolve(head.replay, tap, { id, at }, fairDie);
    if ('refused' in outcome) return [head, outcome];

    const added = given ? tap.received : [outcome.entry];
    const lines = added.map((entry) => JSON.stringify(entry));
    const cover = this.keeper.cover(outcome.replay.state);
    const { length } = head;
    const pages = pagesWith(row.id, length, lines, head.page);
    put({ ...row, ...cover, updated: at, length: length + added.length }, pages);
    return [
      advanced(head, added, outcome.replay, pages.at(-1)),
      { entry: outcome.entry, before: head.replay, after: outcome.replay },
    ];
  }
}

const advanced = <S>(head: Head<S>, added: Entry[], replay: Replay<S>, page?: PageRow): Head<S> => ({
  ...head,
  length: head.length + added.length,
  entries: head.entries.concat(added),
  replay,
  page,
});

/** A write can succeed and still report failure. The tap then finds its own id in the journal. */
function savedAs<S>({ id, tried }: Queued<S>, head: Head<S>): Result<S> | undefined {
  const entry = tried && head.length > tried.length ? head.entries.findLast((saved) => saved.id === id) : undefined;
  return tried && entry && { entry, before: tried.replay, after: head.replay };
}

function received<S>(head: Replay<S>, entries: Entry[]): Outcome<S> {
  const entry = entries.at(-1);
  return entry ? { entry, replay: extend(head, entries) } : { refused: 'There is nothing new in that.' };
}
