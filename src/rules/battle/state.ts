import type { Bearing, Ship } from '../../ships/ship';
import type { RuleBook } from '../tables/book';

/**
 * Everything marked on a ship's record sheet, as named numbers, with zeros left out. One flat form is what lets every
 * game share hand edits, carried damage, hand-overs and "what changed". The names are stored in journals: never rename one.
 */
export type Sheet = Record<string, number>;

/** Where a ship's guns are laid. It stands until it is changed. */
export interface Aim {
  /** The first is 1. */
  range: number;
  bearing: Bearing;
  /** Empty if the player has chosen none of those that the battle knows. */
  target?: string;
}

/** A hex of the plot, and the side of it that she faces: 0 is north, and the rest go clockwise. */
export interface Place {
  q: number;
  r: number;
  facing: number;
}

/** Her last move on the plot. */
export interface Run {
  turn: number;
  from: Place;
  path: string;
  /** The hexes that she has lately passed through, her own first. */
  wake: readonly Place[];
}

/** A salvo or a pattern of torpedoes, for the plot to show. */
export interface Fall {
  turn: number;
  target: string;
  hits: number;
  torpedo?: boolean;
}

export interface Sea {
  columns: number;
  rows: number;
  land: readonly Omit<Place, 'facing'>[];
  shoals: readonly Omit<Place, 'facing'>[];
}

/** A ship in a battle. */
export interface Unit {
  /** Stable for the whole battle. */
  id: string;
  ship: Ship;
  side: string;
  /** Her division's name. */
  squadron: string;
  /** Her place in her side's line, once the players have arranged it. */
  station?: number;
  /** The sizes of her tracks and the like: what the game derives, under the ship's own overrides. */
  rated: Record<string, number>;
  sheet: Sheet;
  aim?: Aim;
  /** Her last answers to each button that asks questions. */
  asked?: Readonly<Record<string, { turn: number; args: object }>>;
  place?: Place;
  run?: Run;
  /** On the plot: those of the last turn in which she fired, and the target that she was given for one. */
  shots?: readonly Fall[];
  ordered?: { turn: number; target: string };
  /** In a shared battle, the id of the player who commands her. */
  owner?: string;
  /** She came before a second player had been heard from, and goes to them if they take the ship with this id. */
  follows?: string;
  /** She has left the battle. Her entries still name her. */
  left?: boolean;
  /** She left of her own accord, by this edge of the sea. It is empty if nobody said which. */
  withdrew?: string;
  /** In a scenario, the turn in which she was lost or withdrew. */
  outIn?: number;
  /** A mark for each hand-over that she has been through, so that none is taken in twice. */
  handOvers?: readonly string[];
}

/** A ship that can be fired at by name, but whose sheet is kept elsewhere. */
export interface Enemy {
  id: string;
  name: string;
  side?: string;
  squadron: string;
  /** Of her guns, in inches. */
  calibres: number[];
  lost?: boolean;
}

/** How a ship was lost. These are codes, stored in summaries and record sheets; `fateWords` words them. */
export type Fate = 'sunk' | 'abandoned' | 'out of action' | 'captured' | 'destroyed' | 'off the table';

export type Drawer = 'app' | 'table';

export type Temper = 'cautious' | 'steady' | 'bold';

/** A side or squadron given to the computer, or taken back from it. */
export interface Admiral {
  side: string;
  squadron?: string;
  temper?: Temper;
  /** The battle is a lesson. */
  teaches?: boolean;
}

/** One phone of a shared battle. Nobody waits, so each has a turn and phase of their own. */
export interface Player extends Pick<BattleState, 'name' | 'dice' | 'cards' | 'turn' | 'phase' | 'movedIn'> {
  id: string;
  /** Their name stands in until they command one side's ships, and are called after that. */
  unnamed?: boolean;
  /** Their own copy of the game's `personal` state. */
  personal: object;
  /** The fleet as their firing phase began, once the table has gone past it. */
  opening?: readonly Unit[] | null;
  /** The last turn in which they showed their hidden orders. */
  shownIn?: number;
}

/** A hit or a fight of this turn, which another player may have recorded too. */
export interface Sighting {
  /** The ships, and the kind of blow. */
  key: string;
  act: string;
  like: string | undefined;
  by: string;
  /** It was worked out from a deed, and so is no other deed's. */
  caused: boolean;
  /** The same for all the hits of a salvo, and for all of a player's taps on one button. */
  run: string;
  /** It may stand for every hit from one ship. */
  total?: boolean;
  /** Those that no other record has matched. */
  boxes?: number;
  firer?: string;
}

export interface BattleState<Shared = unknown> {
  name: string;
  /** What the players have written on the battle. */
  notes?: string;
  /** And on each squadron, by its `divisionKey`. */
  squadronNotes?: Readonly<Record<string, string>>;
  book: RuleBook;
  dice: Drawer;
  cards: Drawer;
  turn: number;
  phase: 'move' | 'fire';
  /** The last turn in which the players said that the ships had moved. */
  movedIn?: number;
  /** By side, the id of the ship that aimed last. */
  lastToAim?: Readonly<Record<string, string>>;
  /** Oldest first: the last to name a ship's squadron, or her side, holds. */
  admirals?: readonly Admiral[];
  /** What they said in the last turn in which they gave orders. */
  orders?: readonly { side: string; player?: string; turn: number; phase: 'move' | 'fire'; lines: readonly string[] }[];
  /** Read it through `termsOf`. `names` are the fleet's when it was set. */
  scenario?: { terms: unknown; names: readonly string[] };
  /** The hex sea, and the order in which the sides move in the latest turn. */
  plot?: { sea: Sea; initiative: { turn: number; order: readonly string[] } };
  /** The players have called it a day. */
  over: boolean;
  fleet: readonly Unit[];
  /** Each ship's place in `fleet`. */
  places: ReadonlyMap<string, number>;
  enemies: readonly Enemy[];
  /** The fleet as this firing phase began, because fire is simultaneous. Null while ships move. */
  opening: readonly Unit[] | null;
  /** What the game keeps for the whole table: the deck, torpedoes running, the weather. */
  shared: Shared;
  /** Once the battle is shared. */
  players?: readonly Player[];
  /** The player whose fact is being applied, or whose view this is. */
  player?: string;
  sightings?: readonly Sighting[];
  /** For each two runs of them that have been asked about, whether they are one. */
  paired?: Readonly<Record<string, boolean>>;
}

/** Whether she is the player's to command. On one phone they all are. */
export const isOwn = ({ player }: BattleState, unit: Unit | undefined): boolean => !player || unit?.owner === player;

export const unitOf = (state: BattleState, id: string | undefined): Unit | undefined =>
  state.fleet[state.places.get(id ?? '') ?? -1];

export const present = (state: BattleState): Unit[] => state.fleet.filter((unit) => !unit.left);

/** Those present that are the player's to command. */
export const commanded = (state: BattleState): Unit[] => present(state).filter((unit) => isOwn(state, unit));

/** The side that a choice of sides starts on. */
export const ownSide = (state: BattleState): string | undefined => (commanded(state)[0] ?? present(state)[0])?.side;

/** A scoreboard: the phone is in a shared battle, and has no ships. */
export const isWatching = (state: BattleState): boolean => Boolean(state.player) && commanded(state).length === 0;

export const sidesOf = (state: BattleState): string[] => [...new Set(present(state).map((unit) => unit.side))];

/** The ship as she was when this firing phase began. */
export const atOpening = (state: BattleState, unit: Unit): Unit =>
  state.opening?.[state.places.get(unit.id) ?? -1] ?? unit;

export const MAX_BATTLE_NAME = 120;
