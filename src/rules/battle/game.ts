import * as v from 'valibot';
import type { Note, Wording } from '../../journal/note';
import type { Sayable } from '../../journal/umpire';
import type { Ship } from '../../ships/ship';
import type { BookSpec, RuleBook } from '../tables/book';
import { capital, tidy } from '../words';
import type { Act, Title } from './act';
import type { Options } from './options';
import type { Play } from './play';
import type { Aim, BattleState, Fate, Sheet, Unit } from './state';

/** A number on the sheet, which can be set by hand. */
export interface SheetField {
  id: string;
  label: string;
  max: number;
  /** 1 unless given. */
  step?: number;
  /** The heading that it stands under. */
  group: string;
  /** Names for 0, 1, 2 and so on, where it is a state rather than a count. */
  options?: readonly string[];
  /** Gone by the next battle, as a reload is. */
  passing?: boolean;
  /** Its place in a printed table, where several things have the same fields. */
  cell?: { row: string; column: string };
  /** The ship's plan shows it, so a pencil can mark it there. */
  onPlan?: boolean;
}

/** For a field that several things have: "A, guns lost". */
export const cellOf = (row: string, column: string): Pick<SheetField, 'label' | 'cell'> => ({
  label: `${row}, ${column}`,
  cell: { row, column: capital(column) },
});

/** A figure that the game derives from the ship, and that the player may override. */
export interface Rating {
  id: string;
  label: string;
  min: number;
  /** The id of a track whose boxes say all that it does. */
  track?: string;
  /** 1 unless given. */
  step?: number;
  /** Names for 0, 1, 2 and so on, where it is a kind rather than a size. */
  options?: readonly string[];
  /** For one of her own numbers, which is not kept among her ratings, and which she may lack. */
  own?: { of(ship: Ship): number | undefined; set(ship: Ship, value: number | undefined): Ship };
}

/** A track, as reports, summaries and printed sheets show it. */
export interface Track {
  /** Stored in summaries: never rename one. */
  id: string;
  label: string;
  value: number;
  max: number;
  /** Whether `value` is what is left, or what is marked. */
  counts: 'left' | 'marked';
}

export interface Distance {
  value: number;
  unit: 'hex' | 'in' | 'cm' | 'yards';
}

/** A figure that changes as a track is marked, such as a speed printed under each hull box. */
export interface Ladder {
  /** The track's id. */
  track: string;
  label: string;
  /** Each holds from so many boxes marked. */
  rungs: { marked: number; value: number }[];
}

export const NO_ARGS = v.object({});

/** What belongs to a ship but is not on her sheet, such as her torpedoes running. It goes with her to another phone. */
export interface OffSheet<out Shared = unknown, out N extends Note = Note> {
  /** Plain data, with turns counted from this one. */
  of(state: BattleState<Shared>, unit: Unit): Record<string, unknown>;
  /** Makes that the off-sheet state of the fact's ship. It is given `{}` on the phone that she leaves. */
  set: Act<Shared, N>;
}

/** For a game whose orders are written in secret. */
export interface HiddenOrders<out Shared> {
  /** The act that writes one, and the one that shows them. Ending a phase shows them too. */
  writes: string;
  shows: string;
  /** The codes of the notes that give an order away. */
  notes: readonly string[];
  /** The game's state without the orders that a player may not see. */
  conceal(shared: Shared, isOpen: (ship: string, which: 'this turn' | 'past') => boolean): Shared;
}

/** A game's rules: a plain object of pure functions. `Words` is never given: it lets one game stand where any will do. */
export interface Game<out Shared = unknown, out N extends Note = Note, out Words = Record<N['code'], Wording>> {
  id: string;
  /** Raise it with any fix that can change a result, and players are told what differs. */
  revision: number;
  /** Whether a turn has a movement phase, which the `moved` act ends. */
  moves: boolean;
  shared: Shared;
  /** The parts of that of which each player of a shared battle has their own, such as a deck. */
  personal?: readonly string[];
  hidden?: HiddenOrders<Shared>;
  /** The switches and tables. Given the book in force for a game whose tables are themselves data. */
  spec(book?: RuleBook): BookSpec;
  /** Any fault in a book that the table checks cannot see, in a sentence that names the place. */
  fault?(book: RuleBook): string | undefined;
  ratings(book: RuleBook): readonly Rating[];
  rate(ship: Ship, book: RuleBook): Record<string, number>;
  fields(unit: Unit, book: RuleBook): SheetField[];
  /** The first is the one that charts and summaries use. */
  tracks(unit: Unit, book: RuleBook): Track[];
  ladders?(unit: Unit, book: RuleBook): Ladder[];
  /** How many guns of her main battery she has left, where something besides lost mounts takes them. */
  mainGunsLeft?(unit: Unit, book: RuleBook): number | undefined;
  /** Nothing while she fights on. */
  fate(unit: Unit, book: RuleBook): Fate | undefined;
  /** What is wrong with her, worst first, in a few words each. */
  troubles(unit: Unit, state: BattleState<Shared>): Sayable<N>[];
  /** Passing damage that has turns still to run, such as a jammed rudder, as a new turn would find it. */
  wearingOff?(unit: Unit, book: RuleBook): Sheet;
  acts: Record<string, Act<Shared, N>>;
  /** The log's heading for each act. */
  titles: Record<string, Title<Shared>>;
  /** A wording for every note that its rules can say. */
  words: Words;
  /** A scenario's distance on this game's table. Without it, the players are given the yards. */
  distance?(hexes: number, yards: number, state: BattleState<Shared>): Distance;
  /** What a ship can do now. Ask through `optionsOf`. */
  options?: Options<Shared>;
  /** On the plot, the range and side from a ship to a target. Nobody then enters them. */
  lineOfFire?(state: BattleState<Shared>, unit: Unit, target: string | undefined): Aim | undefined;
  offSheet?: OffSheet<Shared, N>;
  /** What cannot go to another phone with ships, a sentence for each. */
  staysBehind?(state: BattleState<Shared>): Sayable<N>[];
  /** Gives a new division what the game keeps for the one that its flagship came from. Both are `divisionKey`s. */
  formDivision?(play: Play<Shared, N>, key: string, from: string): void;
  /** Runs before the turn's number goes up. */
  endTurn?(play: Play<Shared, N>): void;
}

export const ratingsOf = (game: Game, ship: Ship, book: RuleBook): Record<string, number> => {
  const rated = game.rate(ship, book);
  for (const { id, min, options } of game.ratings(book)) {
    const own = ship.ratings?.[id];
    if (own !== undefined) rated[id] = options ? Math.min(Math.round(own), options.length - 1) : Math.max(min, own);
  }
  return rated;
};

/** She with a rating overridden. */
export const withRating = (ship: Ship, { id, own }: Pick<Rating, 'id' | 'own'>, value: number): Ship =>
  own?.set(ship, value) ?? { ...ship, ratings: { ...ship.ratings, [id]: value } };

export const ratingWords = ({ id, options, own }: Rating, rated: Record<string, number>): string =>
  own && !(id in rated) ? '?' : (options?.[rated[id] ?? 0] ?? String(tidy(rated[id] ?? 0)));

/** A ship with a clean sheet, as she would join a battle. */
export const freshUnit = (game: Game, ship: Ship, book: RuleBook): Unit => ({
  id: '',
  ship,
  side: '',
  squadron: '',
  rated: ratingsOf(game, ship, book),
  sheet: {},
});
