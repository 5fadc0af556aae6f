import * as v from 'valibot';
import type { Note } from '../../journal/note';
import { between, MAX_RATING, NameSchema, ShipSchema, text, whole } from '../../ships/ship';
import { completed, RuleBookSchema, type RuleBook } from '../tables/book';
import { act, freshUnit, NO_ARGS, ratingsOf, type Act, type Game } from './game';
import type { Play } from './play';
import { MAX_BATTLE_NAME, rating, read, write, type Sheet, type Unit } from './state';

export const MAX_SHIPS = 500;

export const DrawerSchema = v.picklist(['app', 'table']);

/** Where a battle takes up, when its ships were handed over in the middle of another. */
export const MomentSchema = v.object({ turn: whole(1, 1e6), phase: v.picklist(['move', 'fire']) });

export const JoinSchema = v.object({
  ship: ShipSchema,
  side: v.optional(text(60), ''),
  squadron: v.optional(text(60), ''),
  /** What she brings with her, by figure. */
  sheet: v.optional(v.record(text(160), between(0, 1e6))),
});
export type Joining = v.InferInput<typeof JoinSchema>;

/** A ship that comes from another phone in mid-battle. */
export const HandedSchema = v.object({
  ...JoinSchema.entries,
  /** Her sheet as this firing phase began, since what she has lost in it may still fire. */
  opening: JoinSchema.entries.sheet,
  /** What the game keeps for her beside her sheet. */
  belongings: v.optional(v.record(v.string(), v.unknown())),
});

/**
 * Writes only the figures that this game has, each within its limits. What a limit cuts off is kept under the value that
 * it left, and so comes back with the limit unless the figure has been changed since.
 */
function fillIn(game: Game, unit: Unit, book: RuleBook, from: Sheet): void {
  unit.sheet = {};
  if (Object.keys(from).length === 0) return;
  // A game may list a figure only while it is marked.
  for (const { id, max } of game.fields({ ...unit, sheet: from }, book)) {
    const value = from[id] ?? 0;
    const uncut = Math.round(value + (from[`cut:${id}:${value}`] ?? 0));
    write(unit, id, uncut, max);
    write(unit, `cut:${id}:${max}`, uncut - max);
  }
}

export function rerate(game: Game, unit: Unit, book: RuleBook): void {
  unit.rated = ratingsOf(game, unit.ship, book);
  fillIn(game, unit, book, unit.sheet);
}

function adopt(game: Game, play: Play, book: RuleBook): void {
  const fault = game.fault?.(book);
  if (fault) play.umpire.refuse(fault);
  play.state.book = completed(game.spec(book), book);
}

function join(game: Game, play: Play<unknown, Note>, args: v.InferOutput<typeof HandedSchema>): void {
  const { ship, side, squadron, sheet = {}, opening, belongings: offSheet } = args;
  const { state, fact, umpire } = play;
  const id = fact.ship ?? umpire.refuse('The ship has no id.');
  if (state.places.has(id)) umpire.refuse(`${ship.name} is already in the battle.`);
  if (state.fleet.length >= MAX_SHIPS) umpire.refuse(`A battle holds ${MAX_SHIPS} ships at most. Start a second one.`);
  const unit = { ...freshUnit(game, ship, state.book), id, side, squadron };
  fillIn(game, unit, state.book, sheet);
  const earlier = opening ? { ...unit } : unit;
  if (opening) fillIn(game, earlier, state.book, opening);
  state.places = new Map(state.places).set(id, state.fleet.length);
  state.fleet = [...state.fleet, unit];
  state.opening &&= [...state.opening, earlier];
  if (offSheet) game.offSheet?.set.apply(play, offSheet);
}

/** A figure or rating of the ship, for a hand edit. */
function editable(
  game: Game,
  unit: Unit,
  book: RuleBook,
  id: string,
): { label: string; min?: number; max?: number; options?: readonly string[] } | undefined {
  return game.fields(unit, book).find((item) => item.id === id) ?? game.ratings(book).find((item) => item.id === id);
}

function setByHand(game: Game, play: Play, id: string, how: 'set' | 'add', amount: number): void {
  const unit = play.ship();
  const item = editable(game, unit, play.book, id) ?? play.umpire.refuse(`${unit.ship.name} has no such figure.`);
  const current = (): number => (item.max === undefined ? rating(unit, id) : read(unit, id));
  const was = current();
  const value = how === 'add' ? was + amount : amount;
  if (item.max === undefined) {
    unit.ship = { ...unit.ship, ratings: { ...unit.ship.ratings, [id]: Math.min(MAX_RATING, Math.max(0, value)) } };
    rerate(game, unit, play.book);
  } else write(unit, id, Math.round(value), item.max);
  play.umpire.tell(`${item.label}: ${item.options?.[current()] ?? current()}, was ${item.options?.[was] ?? was}.`);
}

/** The facts that every game has. */
export function commonActs(game: Game): Record<string, Act> {
  return {
    start: act(
      v.object({
        game: text(40),
        name: text(MAX_BATTLE_NAME),
        book: RuleBookSchema,
        dice: DrawerSchema,
        cards: DrawerSchema,
        from: v.optional(MomentSchema),
      }),
      () => 'Battle begun',
      (play, { name, book, dice, cards, from }) => {
        adopt(game, play, book);
        Object.assign(play.state, { name, dice, cards });
        if (from) play.state.turn = from.turn;
        if (from?.phase === 'fire') play.openFiring();
      },
    ),
    join: act(
      HandedSchema,
      () => 'Joins the battle',
      (play: Play<unknown, Note>, args) => join(game, play, args),
    ),
    leave: act(
      v.object({ handed: v.optional(v.boolean()) }),
      ({ handed }) => (handed ? 'Handed over' : 'Leaves the battle'),
      (play: Play<unknown, Note>, { handed }) => {
        play.ship().left = true;
        if (handed) game.offSheet?.set.apply(play, {});
      },
    ),
    'rename ship': act(
      v.object({ name: NameSchema }),
      () => 'Renamed',
      (play, { name }) => {
        const unit = play.ship();
        play.umpire.tell(`${unit.ship.name} is now ${name}.`);
        unit.ship = { ...unit.ship, name };
      },
    ),
    rename: act(
      v.object({ name: text(MAX_BATTLE_NAME), resumes: v.optional(v.unknown()) }),
      ({ resumes }) => (resumes === undefined ? 'Battle renamed' : 'The battle goes on'),
      (play, { name }) => void (play.state.name = name),
    ),
    'by hand': act(
      v.object({ figure: text(160), how: v.picklist(['set', 'add']), amount: between(-1e6, 1e6) }),
      ({ how, amount }) => (how === 'set' ? 'Set by hand' : `${amount < 0 ? 'Taken off' : 'Added'} by hand`),
      (play, { figure: field, how, amount }) => setByHand(game, play, field, how, amount),
    ),
    dice: act(
      v.object({ dice: DrawerSchema, cards: DrawerSchema }),
      () => 'Dice changed',
      (play, args) => {
        Object.assign(play.state, args);
        const whose = { app: 'the app’s', table: 'your own' };
        play.umpire.tell(`Dice are ${whose[args.dice]}; cards are ${whose[args.cards]}.`);
      },
    ),
    'house rules': act(
      v.object({ book: RuleBookSchema }),
      () => 'House rules changed',
      (play, { book }) => {
        adopt(game, play, book);
        for (const { id } of play.state.fleet) rerate(game, play.ship(id), play.book);
        play.umpire.tell(`Now playing “${book.name}”.`);
      },
    ),
    'end turn': act(
      NO_ARGS,
      () => 'End turn',
      (play: Play<unknown, Note>) => {
        const { state, umpire } = play;
        if (game.moves && state.phase === 'move') umpire.warn('The turn ended with no damage control or flooding.');
        umpire.attempt(() => game.endTurn?.(play));
        state.turn += 1;
        if (game.moves) Object.assign(state, { phase: 'move', opening: null });
        else play.openFiring();
      },
    ),
    finish: act(
      v.object({ over: v.boolean() }),
      ({ over }) => (over ? 'Battle finished' : 'Battle resumed'),
      (play, { over }) => void (play.state.over = over),
    ),
  };
}
