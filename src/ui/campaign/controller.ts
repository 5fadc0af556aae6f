import { batch, signal, type Signal } from '@preact/signals';
import { enemyOf, type Side } from '../../campaign/chart';
import { argsIn } from '../../campaign/facts';
import type { Campaign } from '../../campaign/rules';
import type { CampaignState } from '../../campaign/state';
import { tapFor, type CampaignRequest, type Deed } from '../../campaign/taps';
import { publicView, viewFor, type PublicView, type View } from '../../campaign/view';
import { say } from '../../campaign/words';
import { receiveCode, seatIn } from '../../exchange/campaign/receive';
import { codeFor, isFirstCode } from '../../exchange/campaign/send';
import type { Line } from '../../journal/line';
import { openCampaign } from '../../store/campaigns';
import type { OpenJournal } from '../../store/open-journal';
import { trying } from '../parts/toast';

/** The campaign that was made a moment ago, whose maker needs no cover screen. A reload forgets it. */
let justMade: string | undefined;
export const skipCover = (id: string): void => void (justMade = id);

/** The campaign whose battle was opened from its briefing, which both sides may read. A reload forgets that too. */
let atTable: string | undefined;

/** What the screens hold of a campaign. The journal stays in here: they get a side's view and nothing else. */
export class CampaignController {
  readonly id: string;
  /** Tells a copy that a restore has kept from its original. */
  private readonly label: string | undefined;
  readonly publicView: Signal<PublicView>;
  /** Nothing while the cover is on. */
  readonly view = signal<View | undefined>(undefined);
  readonly refusal = signal<string | undefined>(undefined);
  readonly failure = signal<{ reason: string; taps: number } | undefined>(undefined);
  readonly journal: Pick<
    OpenJournal<unknown>,
    'retry' | 'discard' | 'refresh' | 'close' | 'unreadable' | 'absence' | 'bringBack'
  >;
  /** It was over when it was opened. */
  readonly endedEarlier: boolean;
  private readonly secret: OpenJournal<CampaignState>;
  private side: Side | undefined;
  /** How things stood at the line where this was opened. */
  private readonly opening: { line: string | undefined; fromTable: boolean; waiting: boolean };
  /** The last line of the journal when the cover last came off. */
  private uncoveredAt: string | undefined;

  private admiralBusy = false;

  /** The requests that are being saved. */
  private readonly underWay = new Set<string>();

  private constructor(journal: OpenJournal<CampaignState>, side: Side | undefined, fromTable: boolean) {
    const known = publicView(journal.replay.state);
    this.id = journal.row.id;
    this.label = journal.row.label;
    this.journal = this.secret = journal;
    this.side = side;
    this.endedEarlier = known.over;
    const waiting = known.terms.way === 'two phones' && known.holder !== side && !known.over;
    this.opening = { line: this.lastLine?.id, fromTable, waiting };
    this.publicView = signal(known);
    this.update();
    journal.subscribe(() => this.update());
  }

  static async open(id: string): Promise<CampaignController> {
    const journal = await openCampaign(id);
    const { terms, holder, over } = publicView(journal.replay.state);
    const fromTable = atTable === id && viewFor(journal.replay, holder).task === 'battle';
    const uncovered = justMade === id || fromTable || over || terms.way === 'cards';
    justMade = atTable = undefined;
    const side = terms.way === 'two phones' ? await seatIn(id) : uncovered ? holder : undefined;
    return new CampaignController(journal, side, fromTable);
  }

  private update(): void {
    const { replay, failure, unsaved } = this.secret;
    const known = publicView(replay.state);
    const { admiral } = known.terms;
    if (admiral) this.side = enemyOf(admiral);
    else if (known.terms.way === 'one phone' && this.side !== known.holder)
      this.side = known.over ? known.holder : undefined;
    batch(() => {
      this.publicView.value = known;
      this.view.value = this.watched && !admiral ? undefined : this.side && viewFor(replay, this.side);
      this.failure.value = failure ? { reason: failure, taps: unsaved } : undefined;
    });
    if (admiral === known.holder) void trying('make the admiral’s move', () => this.letAdmiralPlay(admiral));
  }

  /** One saved tap at a time, as a player would, so a reload takes its move up where it stopped. */
  private async letAdmiralPlay(side: Side): Promise<void> {
    const { nextRequest } = await import('./play/solo');
    if (this.admiralBusy) return;
    this.admiralBusy = true;
    while (this.secret.replay.state.holder === side && !this.publicView.value.over) {
      const result = await this.secret.tap((head) => {
        const request = nextRequest(viewFor(head, side));
        const tap = request && tapFor(head, side, request);
        // Why an order was refused is the admiral's secret.
        return !tap || (typeof tap === 'object' && 'refused' in tap) ? { refused: '' } : tap;
      });
      if (!('refused' in result)) continue;
      if (this.secret.replay.state.holder === side)
        this.refusal.value = 'The admiral’s move stopped. Reload to take it up.';
      break;
    }
    this.admiralBusy = false;
  }

  private get lastLine(): Line | undefined {
    return this.secret.replay.ledger.lines.at(-1);
  }

  /**
   * Whether the enemy may be looking. Both players watch a battle's result go in, and a phone that waits for the enemy's
   * move may have been reloaded while it was held out with a code.
   */
  private get watched(): boolean {
    const { lastLine: last, opening } = this;
    if (last?.id === this.uncoveredAt) return false;
    return argsIn('result', last?.fact) !== undefined || (opening.waiting && last?.id === opening.line);
  }

  /** The players have just come from the record sheets of the battle in hand. */
  get fromTable(): boolean {
    return this.opening.fromTable && this.lastLine?.id === this.opening.line;
  }

  subtitle(when: string): string {
    return this.label ? `${this.label} · ${when}` : when;
  }

  /** The side that this phone plays, of two phones. */
  get seat(): Side | undefined {
    return this.publicView.value.terms.way === 'two phones' ? this.side : undefined;
  }

  /** Takes the cover off. With one phone, that works only for the side that has it. */
  show(side: Side): void {
    this.side = side;
    this.uncoveredAt = this.lastLine?.id;
    this.refusal.value = undefined;
    this.update();
  }

  /** The way back from a battle's record sheets then leads straight to its briefing. */
  leaveForTable(): void {
    atTable = this.id;
  }

  private async tap(make: (head: Campaign, side: Side) => CampaignRequest, after?: () => void): Promise<boolean> {
    const { side } = this;
    if (!side) return false;
    const result = await this.secret.tap((head) => {
      const tap = tapFor(head, side, make(head, side));
      return typeof tap === 'object' && 'refused' in tap ? { refused: say(tap.refused) } : tap;
    });
    this.refusal.value = 'refused' in result && this.side === side ? result.refused : undefined;
    if ('refused' in result) return false;
    after?.();
    return true;
  }

  /** True once it is saved. `after` is then called before the screen is redrawn, so that it is drawn only once. */
  readonly ask = (request: CampaignRequest, after?: () => void): Promise<boolean> => {
    // Until it is saved the screen still offers it, and pressing again does not ask for a second one.
    const key = JSON.stringify(request);
    if (this.underWay.has(key)) return Promise.resolve(false);
    this.underWay.add(key);
    return this.tap(() => request, after).finally(() => this.underWay.delete(key));
  };

  /** For a change that builds on the last, such as a stepper's. `deed` gets the view as saved, not as last drawn. */
  readonly adjust = (deed: (view: View) => Deed): Promise<boolean> =>
    this.tap((head, side) => deed(viewFor(head, side)));

  /** Takes back a roll that is under way, with the dice tapped in so far. */
  async cancelRoll(): Promise<void> {
    const rolling = (): boolean => Boolean(this.side && viewFor(this.secret.replay, this.side).roll);
    while (rolling()) if (!(await this.ask('undo'))) return;
  }

  /** This side's last code, if it has made one. */
  code(whole: boolean): string | undefined {
    const { entries, replay } = this.secret;
    return this.side && codeFor({ id: this.id, entries, state: replay.state }, this.side, whole);
  }

  /** Whether that code is the one with which the other phone joins. */
  get codeIsFirst(): boolean {
    return this.side !== undefined && isFirstCode(this.secret.entries, this.side);
  }

  async receive(code: string): Promise<void> {
    await receiveCode(code, this.id);
    await this.secret.refresh();
  }
}

export interface CampaignProps {
  controller: CampaignController;
  view: View;
}
