import type { ComponentType, FunctionComponent } from 'preact';
import type { Fact } from '../../journal/entry';
import type { Setup } from '../../rules/battle/battle';
import type { BattleState, Unit } from '../../rules/battle/state';
import type { IconName } from '../parts/icons';
import type { BattleController } from './controller';

export interface BattleProps {
  controller: BattleController<GameScreens>;
  state: BattleState;
}

export interface UnitProps extends BattleProps {
  unit: Unit;
}

export interface ViewProps extends BattleProps {
  /** The parts of the address after the view's own name. */
  params: string[];
}

/** A line in a menu, and the dialog that it opens. The dialog closes itself with `controller.close`. */
export interface Tool<Props> {
  label: string;
  hint?: string;
  icon: IconName;
  Dialog: FunctionComponent<Props>;
  /** It launches something, so Aim offers it too. */
  fires?: boolean;
  when?(props: Props): boolean;
}

export interface AmendProps extends BattleProps {
  fact: Fact;
  /** Its place in the ledger. */
  at: number;
  onAmend(act: string, args: Record<string, unknown>): void;
}

/** What a game's folder of screens exports as `screens`. Keep whatever is not on a card lazy. */
export interface GameScreens {
  /** What "Try a battle" starts. */
  sample(): Promise<Setup>;
  /** The tracks on a ship's card. A card is redrawn when its ship, the turn, the book or `state.shared` changes. */
  Tracks: ComponentType<UnitProps>;
  /** The card's buttons, each of class `btn`. */
  Buttons: ComponentType<UnitProps>;
  /** In place of a card's silhouette, for a game whose ships are not steamers. */
  Profile?: ComponentType<UnitProps>;
  /** How the silhouette burns, 0 to 1. */
  burning?(unit: Unit): number;
  /** What she is, where her ship's type would mislead. */
  kind?(unit: Unit): string;
  /** A few words on a card with nothing wrong, such as her speed. */
  standing?(unit: Unit, state: BattleState): string;
  /** `Tracks` uses a line of the card, so her condition starts with one line and takes as many as her troubles need. */
  brief?: boolean;
  /** What to do next, for the result line while it has nothing to tell. */
  prompt(state: BattleState): string;
  /** Above the cards: the weather, say. */
  Banner?: ComponentType<BattleProps>;
  /** In place of the stack of cards. */
  Squadron?: ComponentType<BattleProps>;
  /** The game's part of a ship's own screen: her plan and guns. */
  Ship?: ComponentType<UnitProps>;
  /** For the battle's menu. */
  tools?: readonly Tool<BattleProps>[];
  /** For a ship's menu. */
  shipTools?: readonly Tool<UnitProps>[];
  /** By act: changes what a past fact says. Its draws can be changed without this. */
  amend?: Record<string, ComponentType<AmendProps>>;
  /** How the game is played, in a few paragraphs. The tables in force follow it. */
  Help: ComponentType<BattleProps>;
  /** For a game with `ownFleets`: its own way to set up a battle. `book` is the house rules chosen, if any. */
  NewBattle?: ComponentType<{ book?: Setup['book']; onStart(setup: Setup): void }>;
}
