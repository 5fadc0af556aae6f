import { drawsIn, factId, factOf, FIRST_PLAYER, type ActEntry, type Draw, type Entry } from './entry';
import { corrected, type Line } from './line';

/** One line taken out or put in, or both, kept so that undo can reverse it. */
interface Splice {
  at: number;
  out?: Line;
  in?: Line;
}

/** An act that can be undone. */
interface Done {
  entry: ActEntry;
  splices: Splice[];
}

/** The journal with its corrections, undos and redos folded in. */
export interface Ledger {
  lines: readonly Line[];
  /** The acts that stand, oldest first. */
  done: readonly Done[];
  /** Those that can be redone, the next one last. */
  undone: readonly ActEntry[];
  /** The app's draws that were undone, next first. */
  spares: readonly Draw[];
  /** The highest of its entries' clocks. */
  clock: number;
}

export const EMPTY_LEDGER: Ledger = { lines: [], done: [], undone: [], spares: [], clock: 0 };

/** A player's last act. The first entry sets the table, so undo stops short of it. */
export const undoable = ({ done }: Ledger, author = FIRST_PLAYER): ActEntry | undefined =>
  done.findLast(({ entry }, at) => at > 0 && entry.author === author)?.entry;

export const redoable = ({ undone }: Ledger, author = FIRST_PLAYER): ActEntry | undefined =>
  undone.findLast((entry) => entry.author === author);

/** A ledger being worked on, in copies of its lists. */
class Folding {
  readonly lines: Line[];
  readonly done: Done[];
  undone: ActEntry[];
  spares: Draw[];
  changedFrom: number;
  /** Where each line was last seen, which saves a search for each of a long journal's corrections. */
  private readonly lastSeen = new Map<string, number>();

  constructor({ lines, done, undone, spares }: Ledger) {
    [this.lines, this.done, this.undone, this.spares] = [lines.slice(), done.slice(), undone.slice(), spares.slice()];
    this.changedFrom = lines.length;
  }

  act(entry: ActEntry): void {
    this.write(entry);
    if (this.spares.length > 0) for (const draw of drawsIn(entry)) this.useSpare(draw);
  }

  /** Other players' later acts are lifted off and written again without it. */
  undo(target: string): void {
    const at = this.done.findLastIndex(({ entry }) => entry.id === target);
    const [own, ...later] = at > 0 ? this.done.splice(at) : [];
    if (!own) return;
    for (const made of [own, ...later].flatMap(({ splices }) => splices).reverse())
      this.splice({ at: made.at, out: made.in, in: made.out });
    for (const { entry } of later) this.write(entry);
    this.undone.push(own.entry);
    const drawn = drawsIn(own.entry).filter((draw) => draw.by === 'app');
    if (drawn.length > 0) this.spares = [...drawn, ...this.spares].sort((a, b) => a.turn - b.turn);
  }

  redo(target: string): void {
    const at = this.undone.findLastIndex(({ id }) => id === target);
    if (at >= 0) for (const entry of this.undone.splice(at, 1)) this.act(entry);
  }

  private useSpare(draw: Draw): void {
    const at = this.spares.findIndex(
      ({ kind, turn, faces }) =>
        kind === draw.kind && turn >= draw.turn && faces.every((face, index) => draw.faces[index] === face),
    );
    if (at >= 0 && draw.by === 'app') this.spares.splice(at, 1);
  }

  private splice(made: Splice): Splice {
    if (made.in) {
      this.lines.splice(made.at, made.out ? 1 : 0, made.in);
      this.lastSeen.set(made.in.id, made.at);
    } else this.lines.splice(made.at, 1);
    this.changedFrom = Math.min(this.changedFrom, made.at);
    return made;
  }

  /** Looks outwards from where it was last seen, since a retimed line shifts others by one place only. */
  private find(id: string): number {
    const { lines } = this;
    const near = Math.min(this.lastSeen.get(id) ?? Infinity, lines.length - 1);
    for (let [down, up] = [near, near + 1]; down >= 0 || up < lines.length; down--, up++) {
      if (down >= 0 && lines[down]?.id === id) return down;
      if (lines[up]?.id === id) return up;
    }
    return -1;
  }

  private write(entry: ActEntry): void {
    const splices = entry.changes.flatMap((change, index): Splice | Splice[] => {
      if (change.do === 'add')
        return this.splice({ at: this.lines.length, in: { id: factId(entry.id, index), fact: change.fact } });
      const at = this.find(factOf(change.target));
      const line = this.lines[at];
      if (!line) return [];
      if (change.do !== 'retime') return this.splice({ at, out: line, in: corrected(line, change) });
      const lifted = this.splice({ at, out: line });
      const to = change.before === null ? this.lines.length : this.find(change.before);
      return [lifted, this.splice({ at: to < 0 ? at : to, in: corrected(line, change) })];
    });
    this.done.push({ entry, splices });
  }
}

/** Folds more entries in. `changedFrom` is the first line that may differ; the ledger given is left as it was. */
export function fold(ledger: Ledger, entries: readonly Entry[]): { ledger: Ledger; changedFrom: number } {
  const folding = new Folding(ledger);
  let { clock } = ledger;
  for (const entry of entries) {
    clock = Math.max(clock, entry.clock);
    if (entry.kind !== 'act') folding[entry.kind](entry.target);
    else {
      if (folding.undone.length > 0) folding.undone = folding.undone.filter(({ author }) => author !== entry.author);
      folding.act(entry);
    }
  }
  const { lines, done, undone, spares, changedFrom } = folding;
  return { ledger: { lines, done, undone, spares, clock }, changedFrom };
}
