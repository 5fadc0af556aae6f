import type { Fact } from '../../journal/entry';
import type { Battle, Setup } from '../../rules/battle/battle';
import type { CommonFact } from '../../rules/battle/common-acts';
import type { Division } from '../../rules/battle/divisions';
import type { Glance } from '../../rules/battle/glance';
import type { BattleState, Unit } from '../../rules/battle/state';
import type { IconName } from '../parts/icons';
import type { BattleController, View } from './controller';

/** For a screen that enters the facts `F`, beside the common ones, and reads `Shared`. Any game that has both can use it. */
export interface BattleProps<F extends Fact = never, Shared = unknown> {
  controller: BattleController<F, Shared, AnyScreens>;
  state: BattleState<Shared>;
}

export interface UnitProps<F extends Fact = never, Shared = unknown> extends BattleProps<F, Shared> {
  unit: Unit;
}

export interface DivisionProps<F extends Fact = never, Shared = unknown> extends BattleProps<F, Shared> {
  division: Division;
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
  Dialog: View<Props>;
  /** It launches something, so Aim offers it too. */
  fires?: boolean;
  when?: (props: Props) => boolean;
}

export interface AmendProps<F extends Fact = never, Shared = unknown> extends BattleProps<F, Shared> {
  /** As it is stored. Read it with `argsOf`. */
  fact: Fact;
  /** Its place in the ledger. */
  at: number;
  /** Takes the act and arguments that it should have had. */
  onAmend: (fact: F | CommonFact) => void;
}

/** The track chart, for the report's picture. It is measured in hexes, and its shapes are SVG paths. */
export interface Tracks extends Record<'left' | 'top' | 'right' | 'bottom', number> {
  land: string;
  shoals: string;
  ships: { name: string; first: boolean; lost: boolean; path: string; end: readonly [number, number] }[];
}

/** What a battle on the plot has besides. */
interface PlotScreens<F extends Fact, Shared> {
  Sea: View<BattleProps<F, Shared>>;
  TrackChart: View<BattleProps<F, Shared>>;
  tracks(battle: Battle): Tracks | undefined;
  /** The standing orders of the player's ships, which are carried out as a phase ends. */
  closing(state: BattleState<Shared>): F[];
  /** The verdict is in, and the admiral has stopped, so there is nobody to play on against. */
  isDecided(state: BattleState<Shared>): boolean;
  /** The ids of the ships that she would fire at if left alone, the best first. */
  targets(state: BattleState<Shared>, unit: Unit): string[];
}

/** What a game's folder of screens exports as `screens`. Keep whatever is not on a card lazy. */
export interface GameScreens<F extends Fact = never, Shared = unknown> {
  /** What "Try a battle" starts, unless the game is listed with `noSample`. */
  sample?(): Promise<Setup<F>>;
  /** The tracks on a ship's card. A card is redrawn when its ship, the turn, the book or `state.shared` changes. */
  Tracks: View<UnitProps<F, Shared>>;
  /** The card's buttons, each of class `btn`. */
  Buttons: View<UnitProps<F, Shared>>;
  /** The dialog behind a card's Aim, for the plot to open on a target. */
  Aim?: View<UnitProps<F, Shared> & { target?: string }>;
  /** A division's own buttons, each of class `btn`, beside its name. */
  Division?: View<DivisionProps<F, Shared>>;
  /** In place of a card's silhouette, for a game whose ships are not steamers. */
  Profile?: View<UnitProps<F, Shared>>;
  /** How the silhouette burns, 0 to 1. */
  burning?(unit: Unit): number;
  /** For her row in the fleet view, and what each phase shows of her. */
  glance?(unit: Unit, state: BattleState<Shared>): Glance;
  /** What she is, where her ship's type would mislead. */
  kind?(unit: Unit): string;
  /** A few words on a card with nothing wrong, such as her squadron. */
  standing?(unit: Unit, state: BattleState<Shared>): string;
  /** `Tracks` uses a line of the card, so her condition starts with one line and takes as many as her troubles need. */
  brief?: boolean;
  /** What to do next, for the result line while it has nothing to tell. */
  prompt(state: BattleState<Shared>): string;
  /** Above the cards: the weather, say. Rows leave no room there, so it is then `inHeader`, as one `HeaderButton`. */
  Banner?: View<BattleProps<F, Shared> & { inHeader?: boolean }>;
  /** Its cards leave no room above them either. */
  bannerInHeader?: boolean;
  /** In place of the stack of cards. */
  Squadron?: View<BattleProps<F, Shared>>;
  plot?: PlotScreens<F, Shared>;
  /** The game's part of a ship's own screen: her plan and guns. */
  Ship?: View<UnitProps<F, Shared>>;
  /** For the battle's menu. */
  tools?: readonly Tool<BattleProps<F, Shared>>[];
  /** For a ship's menu. */
  shipTools?: readonly Tool<UnitProps<F, Shared>>[];
  /** By act: changes what a past fact says. Its draws can be changed without this. */
  amend?: Partial<Record<F['act'], View<AmendProps<F, Shared>>>>;
  /** How the game is played, in a few paragraphs. The tables in force follow it. */
  Help: View<BattleProps<F, Shared>>;
  /** For a game with `ownFleets`: its own way to set up a battle. `book` is the house rules chosen, if any. */
  NewBattle?: View<{ book?: Setup['book']; onStart: (setup: Setup<F>) => void }>;
}

/** A game's screens as the battle's own see them, knowing nothing of its facts. */
export interface AnyScreens extends Omit<GameScreens, 'amend'> {
  amend?: Record<string, View<AmendProps>>;
}
