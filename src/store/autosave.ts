import { explain } from './failure';
import { Clash, merge, same } from './three-way';

export interface Keeping<T> {
  read(): Promise<T | undefined>;
  /** A checked save, such as a shelf's. */
  save(base: T, edited: T): Promise<T>;
}

/** An editor's copy of something, saved at each change. Changes made during one write go in the next. */
export class Autosave<T> {
  value: T;
  /** Why the last change was not saved. The change stays in `value`, and goes with the next. */
  failure: string | undefined;
  /** The failure is another tab's change to the same part, so only `discard` or a copy gets past it. */
  clashed = false;
  private base: T;
  private readonly keeping: Keeping<T>;
  private readonly notify: () => void;
  private work: Promise<void> = Promise.resolve();

  constructor(first: T, keeping: Keeping<T>, notify: () => void) {
    this.value = this.base = first;
    this.keeping = keeping;
    this.notify = notify;
  }

  get saved(): boolean {
    return this.value === this.base;
  }

  /** `make` gets the latest value, not the one last drawn. */
  change(make: (value: T) => T): { before: T; after: T } {
    const before = this.value;
    this.value = make(before);
    this.notify();
    void this.settled();
    return { before, after: this.value };
  }

  /** Saves what is not yet saved, and says whether all is. */
  async settled(): Promise<boolean> {
    await this.inTurn(() => this.write());
    return !this.failure;
  }

  /** Takes in what another tab has saved. With changes of its own to save, the next write does so instead. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const stored = await this.keeping.read().catch(() => undefined);
      if (stored !== undefined && this.saved && !same(stored, this.value)) this.value = this.base = stored;
    });
  }

  /** Gives up what could not be saved, for what is stored. */
  discard(): Promise<void> {
    void this.inTurn(async () => void ([this.value, this.failure, this.clashed] = [this.base, undefined, false]));
    return this.refresh();
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.work = this.work.then(job).then(this.notify));
  }

  private async write(): Promise<void> {
    const sent = this.value;
    try {
      const stored = this.saved ? sent : await this.keeping.save(this.base, sent);
      this.base = sent;
      if (!same(stored, sent))
        [this.value, this.base] = [this.saved ? stored : merge(sent, this.value, stored), stored];
      [this.failure, this.clashed] = [undefined, false];
    } catch (error) {
      [this.failure, this.clashed] = [explain(error), error instanceof Clash];
    }
  }
}
