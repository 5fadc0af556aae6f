import { Chain } from './chain';
import { drawsIn, factId, factOf, FIRST_PLAYER, type ActEntry, type Correction, type Draw, type Entry } from './entry';
import { corrected, sameLine, type Line } from './line';
import { compareEntries, isClosing, isShared, openPhase } from './order';

/** What undo needs to put a line back: as it `was`, if it was there, and `before` which other. */
interface Edit {
  id: string;
  was?: Line;
  before: string | null;
}

/** An act that can be undone. */
interface Done {
  entry: ActEntry;
  edits: Edit[];
}

/** An undone draw, which stays with its player. */
export interface Spare extends Draw {
  player: string;
}

/** The journal with its corrections, undos and redos folded in. */
export interface Ledger {
  /** All that it was folded from, in the order of folding. */
  entries: readonly Entry[];
  lines: readonly Line[];
  /** The acts that stand, oldest first. */
  done: readonly Done[];
  /** Those that can be redone, the next one last. */
  undone: readonly ActEntry[];
  /** The app's draws that were undone, next first. */
  spares: readonly Spare[];
  /** The highest of its entries' clocks. */
  clock: number;
}

export const EMPTY_LEDGER: Ledger = { entries: [], lines: [], done: [], undone: [], spares: [], clock: 0 };

/** A player's last act. The first sets the table, or seats the player at it, so undo stops short of that. */
export function undoable({ done }: Ledger, author = FIRST_PLAYER): ActEntry | undefined {
  const isOwn = ({ entry }: Done): boolean => entry.author === author && !entry.unasked;
  const last = done.findLast(isOwn);
  return last === done.find(isOwn) ? undefined : last?.entry;
}

export const redoable = ({ undone }: Ledger, author = FIRST_PLAYER): ActEntry | undefined =>
  undone.findLast((entry) => entry.author === author);

/** A ledger being worked on, in copies of its lists. */
class Folding {
  readonly chain: Chain;
  readonly done: Done[];
  undone: ActEntry[];
  spares: Spare[];

  constructor({ lines, done, undone, spares }: Ledger) {
    [this.chain, this.done, this.undone, this.spares] = [
      new Chain(lines),
      done.slice(),
      undone.slice(),
      spares.slice(),
    ];
  }

  act(entry: ActEntry): void {
    this.write(entry);
    if (this.spares.length > 0) for (const draw of drawsIn(entry)) this.useSpare(draw, entry.author);
  }

  /** Other players' later acts are lifted off and written again without it. */
  undo(target: string, player: string): void {
    const at = this.done.findLastIndex(({ entry }) => entry.id === target && entry.author === player);
    const [own, ...later] = at > 0 ? this.lift(at) : [];
    if (!own) return;
    for (const entry of later) this.write(entry);
    this.undone.push(own);
    const drawn = drawsIn(own).flatMap((draw) => (draw.by === 'app' ? { ...draw, player } : []));
    if (drawn.length > 0) this.spares = [...drawn, ...this.spares].sort((a, b) => a.turn - b.turn);
  }

  /** The act goes back under other players' later ones, so that their rolls, answers and corrections hold as before. */
  redo(target: string, player: string): void {
    const at = this.undone.findLastIndex(({ id, author }) => id === target && author === player);
    const [own] = at >= 0 ? this.undone.splice(at, 1) : [];
    if (!own) return;
    const isLater = ({ entry }: Done): boolean => isShared(entry) && compareEntries(entry, own) > 0;
    const later = this.lift(this.done.findLastIndex((each) => !isLater(each)) + 1);
    this.act(own);
    for (const entry of later) this.write(entry);
  }

  /** Takes off the acts from a place in `done` onwards, and gives them. */
  private lift(from: number): ActEntry[] {
    const lifted = this.done.splice(from);
    for (const { id, was, before } of lifted.flatMap(({ edits }) => edits).reverse()) {
      this.chain.remove(id);
      if (was) this.chain.insert(was, before);
    }
    return lifted.map(({ entry }) => entry);
  }

  private useSpare(draw: Draw, author: string): void {
    const at = this.spares.findIndex(
      ({ kind, turn, faces, player }) =>
        player === author &&
        kind === draw.kind &&
        turn >= draw.turn &&
        faces.every((face, index) => draw.faces[index] === face),
    );
    if (at >= 0 && draw.by === 'app') this.spares.splice(at, 1);
  }

  private write(entry: ActEntry): void {
    const { chain } = this;
    const by = isShared(entry) ? entry.author : undefined;
    const edits = entry.changes.flatMap((change, index): Edit | [] => {
      if (change.do === 'add') {
        const id = factId(entry.id, index);
        const { fact } = change;
        const when = by && (fact.when ?? { turn: entry.turn, phase: entry.phase });
        if (when) chain.insert({ id, fact, by, when }, chain.firstAfter(when));
        else chain.insert({ id, fact }, null);
        return { id, before: null };
      }
      const id = factOf(change.target);
      const [was, before] = [chain.get(id), chain.after(id)];
      if (!was) return [];
      chain.remove(id);
      const line = corrected(was, change, by);
      if (change.do === 'retime' && change.target === id && (change.before === null || chain.get(change.before)))
        this.retime(line, change, entry);
      else chain.insert(line, before);
      return { id, was, before };
    });
    this.done.push({ entry, edits });
  }

  /** In a shared battle it takes the turn and phase of the place that it goes to. */
  private retime(line: Line, { before }: Correction & { do: 'retime' }, entry: ActEntry): void {
    const { chain } = this;
    if (!isShared(entry)) return chain.insert(line, before);
    const place = before === null ? entry : chain.get(before)?.when;
    if (!place) return chain.insert({ ...line, when: undefined }, before);
    const when = { turn: place.turn, phase: openPhase(place) };
    const next = before === null || isClosing(place) ? chain.firstAfter(when) : before;
    chain.insert({ ...line, by: line.by ?? entry.author, when }, next);
  }
}

/** `changedFrom` is the first line that may differ. */
interface Folded {
  ledger: Ledger;
  changedFrom: number;
}

/** Folds more entries in, to the same ledger in whatever order they come. The ledger given is left as it was. */
export function fold(ledger: Ledger, entries: readonly Entry[]): Folded {
  const last = ledger.entries.at(-1);
  const follows = (entry: Entry, at: number): boolean => {
    const previous = entries[at - 1] ?? last;
    return !previous || compareEntries(previous, entry) < 0;
  };
  // A lone player's entries stand in the order that they were made.
  if (!((last && isShared(last)) || entries.some(isShared)) || entries.every(follows)) return foldOn(ledger, entries);
  const once = new Map([...entries, ...ledger.entries].map((entry) => [entry.id, entry]));
  const refolded = foldOn(EMPTY_LEDGER, [...once.values()].sort(compareEntries)).ledger;
  const differs = refolded.lines.findIndex((line, at) => !sameLine(line, ledger.lines[at]));
  return { ledger: refolded, changedFrom: differs < 0 ? refolded.lines.length : differs };
}

function foldOn(ledger: Ledger, entries: readonly Entry[]): Folded {
  const folding = new Folding(ledger);
  let { clock } = ledger;
  for (const entry of entries) {
    clock = Math.max(clock, entry.clock);
    if (entry.kind !== 'act') folding[entry.kind](entry.target, entry.author);
    else {
      if (folding.undone.length > 0 && !entry.unasked)
        folding.undone = folding.undone.filter(({ author }) => author !== entry.author);
      folding.act(entry);
    }
  }
  const { done, undone, spares } = folding;
  const { lines, changedFrom } = folding.chain.result();
  return { ledger: { entries: ledger.entries.concat(entries), lines, done, undone, spares, clock }, changedFrom };
}
