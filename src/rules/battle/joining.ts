import * as v from 'valibot';
import type { Note } from '../../journal/note';
import { BEARINGS, between, NotesSchema, ShipSchema, text, whole } from '../../ships/ship';
import type { RuleBook } from '../tables/book';
import { freshUnit, ratingsOf, type Game } from './game';
import { setSquadronNotes, squadronNotesOf } from './jottings';
import type { Play } from './play';
import { anySheet } from './sheet';
import { unitOf, type Sheet, type Unit } from './state';

export const MAX_SHIPS = 500;
/** How many of her latest hand-overs a ship remembers. */
export const MAX_HAND_OVERS = 20;

export const JoinSchema = v.object({
  ship: ShipSchema,
  side: v.optional(text(60), ''),
  squadron: v.optional(text(60), ''),
  /** What she brings with her, by figure. */
  sheet: v.optional(v.record(text(160), between(0, 1e6))),
  /** They stand unless the battle has notes on her squadron already, and she is new to it. */
  squadronNotes: v.optional(NotesSchema),
});
export type Joining = v.InferInput<typeof JoinSchema>;

export const AimSchema = v.object({
  range: whole(1, 99),
  bearing: v.picklist(BEARINGS),
  target: v.optional(text(200)),
});

/** A ship that comes from another phone in mid-battle. */
export const HandedSchema = v.object({
  ...JoinSchema.entries,
  /** Her sheet as this firing phase began, since what she has lost in it may still fire. */
  opening: JoinSchema.entries.sheet,
  /** What the game keeps for her beside her sheet. */
  belongings: v.optional(v.record(v.string(), v.unknown())),
  aim: v.optional(AimSchema),
  /** Her `Unit.handOvers`. */
  handOvers: v.optional(v.pipe(v.array(text(40)), v.maxLength(MAX_HAND_OVERS))),
});

export const ArrivalSchema = v.object({
  ...HandedSchema.entries,
  /** The battle has had her before, and she takes that ship's place. */
  again: v.optional(v.boolean()),
  /** In a shared battle, the id of a ship whose player is to command her too. */
  follows: v.optional(text(200)),
});

/**
 * Writes only the figures that this game has, each within its limits. What a limit cuts off is kept under the value that
 * it left, and so comes back with the limit unless the figure has been changed since.
 */
function fillIn(game: Game, unit: Unit, book: RuleBook, from: Sheet): void {
  unit.sheet = {};
  if (Object.keys(from).length === 0) return;
  // A game may list a figure only while it is marked.
  for (const { id, max, step = 1 } of game.fields({ ...unit, sheet: from }, book)) {
    const value = from[id] ?? 0;
    const uncut = Math.round((value + (from[`cut:${id}:${value}`] ?? 0)) / step) * step;
    anySheet.write(unit, id, uncut, max);
    anySheet.write(unit, `cut:${id}:${max}`, uncut - max);
  }
}

export function rerate(game: Game, unit: Unit, book: RuleBook): void {
  unit.rated = ratingsOf(game, unit.ship, book);
  fillIn(game, unit, book, unit.sheet);
}

export function join(play: Play<unknown, Note>, args: v.InferOutput<typeof ArrivalSchema>, game: Game): void {
  const { ship, side, squadron, sheet = {}, opening, belongings: offSheet, handOvers, again, follows } = args;
  const { state, fact, umpire }: Play = play;
  const id = fact.ship ?? umpire.refuse({ code: 'no id' });
  const place = state.places.get(id) ?? state.fleet.length;
  if (state.places.has(id) && !again) umpire.refuse({ code: 'joined already', name: ship.name });
  if (place >= MAX_SHIPS) umpire.refuse({ code: 'battle full', most: MAX_SHIPS });
  const unit: Unit = { ...freshUnit(game, ship, state.book), id, side, squadron, ...(handOvers && { handOvers }) };
  if (state.player) unit.owner = unitOf(state, follows)?.owner ?? state.player;
  if (follows && state.players?.length === 1) unit.follows = follows;
  if (args.aim) unit.aim = args.aim;
  fillIn(game, unit, state.book, sheet);
  const earlier = opening ? { ...unit } : unit;
  if (opening) fillIn(game, earlier, state.book, opening);
  if (!state.places.has(id)) state.places = new Map(state.places).set(id, place);
  state.fleet = state.fleet.toSpliced(place, 1, unit);
  state.opening &&= state.opening.toSpliced(place, 1, earlier);
  if (args.squadronNotes && (again || !squadronNotesOf(state, unit))) setSquadronNotes(state, unit, args.squadronNotes);
  if (offSheet) game.offSheet?.set.apply(play, offSheet);
}
