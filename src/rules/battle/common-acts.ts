import * as v from 'valibot';
import type { Note } from '../../journal/note';
import { between, MAX_RATING, NameSchema, text, whole } from '../../ships/ship';
import { completed, RuleBookSchema, type RuleBook } from '../tables/book';
import type { FactOf } from './act';
import { act, NO_ARGS, type Game } from './game';
import { joiningActs, rerate } from './joining';
import type { Play } from './play';
import { MAX_BATTLE_NAME, rating, read, write, type Unit } from './state';

export const DrawerSchema = v.picklist(['app', 'table']);

/** Where a battle takes up, when its ships were handed over in the middle of another. */
export const MomentSchema = v.object({ turn: whole(1, 1e6), phase: v.picklist(['move', 'fire']) });

function adopt(game: Game, play: Play, book: RuleBook): void {
  const fault = game.fault?.(book);
  if (fault) play.umpire.refuse(fault);
  play.state.book = completed(game.spec(book), book);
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
export function commonActs(game: Game) {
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
    ...joiningActs(game),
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

export type CommonFact = FactOf<ReturnType<typeof commonActs>>;
