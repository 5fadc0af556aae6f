import { Chain } from './chain';
import { drawsIn, factId, factOf, FIRST_PLAYER, type ActEntry, type Draw, type Entry } from './entry';
import { corrected, type Line } from './line';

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
  readonly chain: Chain;
  readonly done: Done[];
  undone: ActEntry[];
  spares: Draw[];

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
    if (this.spares.length > 0) for (const draw of drawsIn(entry)) this.useSpare(draw);
  }

  /** Other players' later acts are lifted off and written again without it. */
  undo(target: string): void {
    const at = this.done.findLastIndex(({ entry }) => entry.id === target);
    const [own, ...later] = at > 0 ? this.done.splice(at) : [];
    if (!own) return;
    for (const { id, was, before } of [own, ...later].flatMap(({ edits }) => edits).reverse()) {
      this.chain.remove(id);
      if (was) this.chain.insert(was, before);
    }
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

  private write(entry: ActEntry): void {
    const { chain } = this;
    const edits = entry.changes.flatMap((change, index): Edit | [] => {
      if (change.do === 'add') {
        const id = factId(entry.id, index);
        chain.insert({ id, fact: change.fact }, null);
        return { id, before: null };
      }
      const id = factOf(change.target);
      const [was, before] = [chain.get(id), chain.after(id)];
      if (!was) return [];
      chain.remove(id);
      const retimed =
        change.do === 'retime' && change.target === id && (change.before === null || chain.get(change.before));
      chain.insert(corrected(was, change), retimed ? change.before : before);
      return { id, was, before };
    });
    this.done.push({ entry, edits });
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
  const { done, undone, spares } = folding;
  const { lines, changedFrom } = folding.chain.result();
  return { ledger: { lines, done, undone, spares, clock }, changedFrom };
}
