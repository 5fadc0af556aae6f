import Dexie from 'dexie';
import { FIRST_PLAYER, type Entry, type Fact } from '../journal/entry';
import { verbatim } from '../journal/note';
import { extend, type Replay } from '../journal/replay';
import { resolve, type Outcome, type Tap } from '../journal/tap';
import { viewOf } from '../journal/view';
import { db, JOURNAL_FORMAT, type JournalRow } from './database';
import { explain, inTime, reconnecting, StoreError } from './failure';
import { caughtUp, isBehind, type Addition, type Head } from './head';
import { fairDie, newId } from './ids';
import { addJournal, binJournal, journalRow, legible, stamp, type JournalSpec } from './journals';
import { watch } from './live';
import { linesIn, pagesOf, pagesWith, workOut, type WorkedOut } from './pages';
import type { Pen } from './pen';
import { keepSnapshotSoon, workOutLong } from './snapshot';
import { inTransaction } from './transaction';

/**
 * A tap, or a function that makes one from the journal's true head. The function may give whole entries made on another
 * phone, or a refusal.
 */
export type Intent<S, F = Fact> = Tap<F> | ((head: Replay<S>) => Tap<F> | { received: Entry[] } | { refused: string });

export type Result<S> = { entry: Entry; before: Replay<S>; after: Replay<S> } | { refused: string };

interface Queued<S> {
  id: string;
  intent: Intent<S>;
  /** The head when it was last tried. If it was saved after all, it lies beyond this. */
  tried?: Head<S>;
  settle(result: Result<S>): void;
}

/** Why a journal that is open cannot be played on. */
export type Absence = 'binned' | 'destroyed';

const absenceOf = (row: JournalRow | undefined): Absence | undefined =>
  row ? (row.deleted ? 'binned' : undefined) : 'destroyed';

type Saved<S> = [Head<S>, Result<S>];

const NEWER =
  'This was saved by a newer Plimsoll, and has been left as it is. Go online and update the app to open it.';
const GONE = 'This is no longer on this phone. Restore a backup to bring it back.';
const NOT_SAVED = { refused: 'That was not saved.' };

/** Longer than for an opening, since a correction far back is worked out inside its write. */
const TAP_PATIENCE_MS = 10_000;

/** A journal of more entries than this reopens from a snapshot, which is renewed as often. */
const LONG = 500;

/** Also after a correction far back, which the next opening would otherwise have to replay. */
function snapshotDue<S>(was: Head<S>, now: Head<S>): boolean {
  const farBack = was.replay.steps.length - LONG;
  const [had, has] = [was, now].map(({ entries }) => Math.floor(entries.length / LONG));
  return had !== has || was.replay.steps[farBack] !== now.replay.steps[farBack];
}

/** Yjs loads only for a shared battle. */
const newPen = async (): Promise<Pen> => new (await import('./pen')).Pen();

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
  /** Why the tap at the front of the queue was not saved, or why none can be. The queue waits for `retry` or `discard`. */
  failure: string | undefined;
  /** While this is set, taps wait for `bringBack`. */
  absence: Absence | undefined;
  private head: Head<S>;
  private pen: Pen | undefined;
  private readonly spec: JournalSpec<S>;
  private readonly queue: Queued<S>[] = [];
  private readonly listeners = new Set<() => void>();
  private readonly stopWatching: () => void;
  private work: Promise<void> = Promise.resolve();

  private constructor(spec: JournalSpec<S>, { unreadable, ...head }: WorkedOut<S> & Head<S>) {
    this.row = head.row;
    this.spec = spec;
    this.unreadable = unreadable;
    this.head = head;
    this.stopWatching = watch(
      () => journalRow(this.row.id),
      ({ value: row }) => (absenceOf(row) !== this.absence || (row && isBehind(this.head, row))) && void this.refresh(),
    );
  }

  static async open<S>(id: string, specFor: (row: JournalRow) => Promise<JournalSpec<S>>): Promise<OpenJournal<S>> {
    const [stored, pages] = await reconnecting(() =>
      db.transaction('r', db.journals, db.pages, () => Promise.all([db.journals.get(id), pagesOf(id).toArray()])),
    );
    const row = legible(playable(stored));
    const lines = linesIn(pages, row.length);
    // The first entry names the game too.
    if (typeof row.game !== 'string') row.game = /"game":"(\w+)"/.exec(lines[0] ?? '')?.[1] ?? '';
    const spec = await specFor(row);
    const worked = row.length > LONG ? await workOutLong(id, spec.rules, lines) : workOut(spec.rules, lines);
    const pen = row.shared ? await newPen() : undefined;
    const journal = new OpenJournal(spec, { ...worked, row, page: pages.at(-1) });
    journal.pen = pen;
    return journal;
  }

  get replay(): Replay<S> {
    return this.head.replay;
  }

  get entries(): readonly Entry[] {
    return this.head.entries;
  }

  /** The row as it now stands. */
  get stored(): JournalRow {
    return this.head.row;
  }

  /** The author of this phone's entries. */
  get player(): string {
    return this.head.row.player ?? FIRST_PLAYER;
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
      this.subscribe(() => {
        if (!this.failure) return;
        settle({ refused: this.failure });
        this.discard();
      });
      void this.tap(intent).then(settle);
    });
  }

  /** Saves what `change` makes of the true head, in its turn among the taps. If that fails it rejects, and taps go on. */
  add(change: (head: Head<S>) => Addition<S> | undefined): Promise<{ before: Replay<S>; after: Replay<S> }> {
    const write = async (): Promise<[Head<S>, Head<S>]> => {
      const [{ row, head }, times] = await Promise.all([this.read(), stamp(Date.now())]);
      const now = { ...head, row: { ...playable(row), ...times } };
      const addition = change(now);
      return [head, addition ? await this.save(now, addition) : head];
    };
    return new Promise((settle, fail) => {
      const job = async (): Promise<void> => {
        const writing = reconnecting(() => db.transaction('rw', db.journals, db.pages, write));
        const [was, head] = await inTime(writing, TAP_PATIENCE_MS);
        this.moveOn(head);
        this.notify();
        settle({ before: was.replay, after: head.replay });
      };
      this.inTurn(job).catch(fail);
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
      for (const queued of dropped) queued.settle(savedAs(queued, this.head) ?? NOT_SAVED);
    });
  }

  /** Out of the bin, or if that was emptied, from this tab's own copy. The taps that waited are then saved. */
  async bringBack(): Promise<void> {
    const { row } = this.head;
    // A shared battle's updates went with its pages, so its entries go into the document again.
    const withheld = row.shared ? this.entries.map(({ id }) => id) : undefined;
    await inTransaction(async () => {
      if (!(await binJournal(row.id, false))) await addJournal({ ...row, deleted: undefined, withheld }, this.entries);
    });
    await this.refresh();
  }

  /** Takes in whatever another tab or a restore has done. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const reading = reconnecting(() => db.transaction('r', db.journals, db.pages, () => this.read()));
      // A failure here loses nothing: the next tap catches up too, and reports it.
      const stored = await inTime(reading).catch(() => undefined);
      if (!stored || (stored.head === this.head && absenceOf(stored.row) === this.absence)) return;
      this.head = stored.head;
      const [waiting] = this.queue;
      if (waiting && savedAs(waiting, this.head)) this.failure = undefined;
      if (absenceOf(stored.row) !== this.absence) this.setAbsence(absenceOf(stored.row));
      this.notify();
      await this.drain();
    });
  }

  close(): void {
    this.stopWatching();
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.work = this.work.then(job, job);
    return this.work;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  private setAbsence(absence: Absence | undefined): void {
    const { kind } = this.row;
    const reasons = {
      binned: `This ${kind} is in the bin.`,
      destroyed: `This ${kind} was deleted when another tab emptied the bin. The only copy is the one open here.`,
    };
    this.absence = absence;
    this.failure = absence && reasons[absence];
  }

  /** The row and the head as they are stored, which another tab may have moved on. Call it inside a transaction. */
  private read(): Promise<{ row: JournalRow | undefined; head: Head<S> }> {
    const { head } = this;
    return db.journals.get(this.row.id).then((row) => {
      if (!row || !isBehind(head, playable(row))) return { row, head };
      return pagesOf(row.id).toArray((pages) => ({ row, head: caughtUp(head, this.spec.rules, row, pages) }));
    });
  }

  private async drain(): Promise<void> {
    for (let next = this.queue[0]; next && !this.failure; next = this.queue[0]) {
      const queued = next;
      try {
        const writing = reconnecting(() => db.transaction('rw', db.journals, db.pages, async () => this.write(queued)));
        const saved = await inTime(writing, TAP_PATIENCE_MS);
        this.setAbsence(typeof saved === 'string' ? saved : undefined);
        if (typeof saved !== 'string') this.settle(queued, saved);
      } catch (error) {
        this.absence = undefined;
        this.failure = explain(error);
      }
      this.notify();
    }
  }

  private settle(queued: Queued<S>, [head, result]: Saved<S>): void {
    this.moveOn(head);
    this.queue.shift();
    queued.settle(result);
  }

  private moveOn(head: Head<S>): void {
    if (snapshotDue(this.head, head) && this.unreadable === 0)
      keepSnapshotSoon(this.row.id, head.replay, head.entries.length);
    this.head = head;
  }

  private async write(queued: Queued<S>): Promise<Saved<S> | Absence> {
    const { id, intent } = queued;
    const at = Date.now();
    const [{ row, head }, times] = await Promise.all([this.read(), stamp(at)]);
    if (!row) return 'destroyed';
    if (row.deleted) return 'binned';
    // The database answered so late that the player had left the tap out.
    if (!this.queue.includes(queued)) return [head, NOT_SAVED];
    const saved = savedAs(queued, head);
    if (saved) return [head, saved];
    queued.tried = head;

    const tap = typeof intent === 'function' ? intent(head.replay) : intent;
    if (typeof tap === 'object' && 'refused' in tap) return [head, tap];
    const given = typeof tap === 'object' && 'received' in tap;
    const outcome = given
      ? received(head.replay, tap.received)
      : resolve(head.replay, tap, { id, at, author: row.player }, fairDie);
    if ('refused' in outcome) return [head, { refused: this.spec.rules.say(outcome.refused) }];

    const { entry, replay } = outcome;
    const addition = given ? { received: tap.received, entries: [], replay } : { entries: [entry], replay };
    return [
      await this.save({ ...head, row: { ...row, ...times } }, addition),
      { entry, before: head.replay, after: replay },
    ];
  }

  /** Call it inside the transaction that read the head. */
  private async save(head: Head<S>, unsigned: Addition<S>): Promise<Head<S>> {
    const { shared, player = FIRST_PLAYER } = { ...head.row, ...unsigned.row };
    // It is loaded already, unless the battle has been shared since it was opened.
    if (shared) this.pen ??= await Dexie.waitFor(newPen());
    const addition = (shared && this.pen?.sign(head, unsigned, player)) || unsigned;
    const { replay, received = [], updates } = addition;
    const added = received.concat(addition.entries);
    const lines = added.map((each) => JSON.stringify(each));
    const pages = pagesWith(head.row.id, head.entries.length, lines, head.page, updates);
    const entries = head.entries.concat(added);
    const row = {
      ...head.row,
      ...addition.row,
      ...this.spec.listing(viewOf(replay, player).state),
      format: JOURNAL_FORMAT,
      length: entries.length,
    };
    await Promise.all([db.pages.bulkPut(pages), db.journals.put(row)]);
    return { entries, replay, row, page: pages.at(-1) ?? head.page };
  }
}

/** A write can succeed and still report failure. The tap then finds its own id in the journal. */
function savedAs<S>({ id, tried }: Queued<S>, head: Head<S>): Result<S> | undefined {
  const entry = tried && head.entries.slice(tried.entries.length).find((saved) => saved.id === id);
  return tried && entry && { entry, before: tried.replay, after: head.replay };
}

function received<S>(head: Replay<S>, entries: Entry[]): Outcome<S> {
  const entry = entries.at(-1);
  return entry ? { entry, replay: extend(head, entries) } : { refused: verbatim('There is nothing new in that.') };
}
