import { batch, signal, type Signal } from '@preact/signals';
import { h, type ComponentChildren, type VNode } from 'preact';
import { add, type Change, type Entry, type Fact } from '../../journal/entry';
import { missingIn } from '../../journal/log';
import { lastAct, lastUndone, viewOf } from '../../journal/view';
import type { Battle, BattleRules } from '../../rules/battle/battle';
import type { CommonFact } from '../../rules/battle/common-acts';
import type { Game } from '../../rules/battle/game';
import { unitOf, type BattleState, type Unit } from '../../rules/battle/state';
import type { Intent, OpenJournal, Result } from '../../store/open-journal';

/** The last tap, or what the last signal brought, for the result line. */
export type News =
  | { entry: Entry; before: Battle; after: Battle }
  | { entry?: undefined; arrivals: string[]; ended?: number; before: Battle; after: Battle }
  | { refused: string };

/** A component. Unlike Preact's own type, one that asks less of its props can stand in for it. */
export type View<Props> = (props: Props) => ComponentChildren;

/**
 * What the battle's screens hold: the saved battle, the way to add to it, and the one open dialog. It takes the facts `F`
 * and those that every game has.
 */
export class BattleController<in F extends Fact = never, out Shared = unknown, out Screens = unknown> {
  readonly id: string;
  /** Only its public side, whose type lets one game's controller stand for any. */
  readonly journal: Omit<OpenJournal<BattleState<Shared>>, never>;
  readonly rules: BattleRules;
  readonly game: Game;
  /** The game's `GameScreens`, which are drawn with this. */
  readonly screens: Screens;
  /** In a shared battle, as this player has it. */
  readonly battle: Signal<Battle<Shared>>;
  readonly news = signal<News | undefined>(undefined);
  readonly failure = signal<{ reason: string; taps: number } | undefined>(undefined);
  /** Draws the open dialog from the battle as it stands. */
  readonly dialog = signal<(() => VNode | null) | undefined>(undefined);
  /** Whether the sheet for real dice and cards has been put aside. */
  readonly rollsAside = signal(false);

  constructor(journal: OpenJournal<BattleState<Shared>>, screens: Screens) {
    this.id = journal.row.id;
    this.journal = journal;
    this.rules = journal.replay.rules as BattleRules;
    this.game = this.rules.game;
    this.screens = screens;
    this.battle = signal(this.view(journal.replay));
    journal.subscribe(() =>
      batch(() => {
        this.battle.value = this.view(journal.replay);
        this.failure.value = journal.failure ? { reason: journal.failure, taps: journal.unsaved } : undefined;
      }),
    );
  }

  get player(): string {
    return this.journal.player;
  }

  private view<S>(replay: Battle<S>): Battle<S> {
    return viewOf(replay, this.player);
  }

  readonly tap = async (intent: Intent<BattleState<Shared>, F | CommonFact>): Promise<Result<BattleState>> => {
    const saved = await this.journal.tap(typeof intent === 'function' ? (head) => intent(this.view(head)) : intent);
    const result =
      'refused' in saved ? saved : { ...saved, before: this.view(saved.before), after: this.view(saved.after) };
    // A refusal with no words is not the player's concern, and leaves the last result standing.
    if ('refused' in result && !result.refused) return result;
    batch(() => {
      this.news.value = result;
      if ('refused' in result) return;
      // Undo is a way out of entering a roll, so it must not open the sheet again.
      if (missingIn(result.after).length > missingIn(result.before).length)
        this.rollsAside.value = result.entry.kind === 'undo';
    });
    return result;
  };

  /** Undoes or redoes the tap that this tab shows, and never one that another tab has made since. */
  readonly step = (way: 'undo' | 'redo'): Promise<Result<BattleState>> => {
    const next = (battle: Battle): string | undefined => (way === 'undo' ? lastAct : lastUndone)(battle)?.id;
    return this.tap((head) =>
      next(head) === next(this.battle.value)
        ? way
        : { refused: `Another tab has played on, so nothing was ${way}ne. Check the cards, then try again.` },
    );
  };

  /** Records facts as one tap, which undoes as one. */
  readonly record = (...facts: (F | CommonFact)[]): Promise<Result<BattleState>> =>
    this.tap(facts.map(add<F | CommonFact>));

  /** Answers a question that a fact asked. */
  readonly choose = (target: string, purpose: string, option: string): Promise<Result<BattleState>> =>
    this.tap([{ do: 'answer', target, choices: { [purpose]: option } }]);

  /** Goes back to the cards, where the player sees what the tap did. */
  readonly closeAndTap = (...changes: Change<F | CommonFact>[]): void => {
    this.close();
    void this.tap(changes);
  };

  /** Closes the dialog and records. */
  readonly submit = (...facts: (F | CommonFact)[]): void => this.closeAndTap(...facts.map(add<F | CommonFact>));

  readonly open = (dialog: (state: BattleState<Shared>) => VNode | null): void =>
    void (this.dialog.value = () => dialog(this.battle.value.state));

  /** Opens a dialog about one ship. */
  readonly openFor = (
    id: string,
    Dialog: View<{ controller: BattleController<F, Shared, Screens>; state: BattleState<Shared>; unit: Unit }>,
  ): void =>
    this.open((state) => {
      const unit = unitOf(state, id);
      return unit ? (h(Dialog, { controller: this, state, unit }) as VNode) : null;
    });

  readonly close = (): void => void (this.dialog.value = undefined);
}
