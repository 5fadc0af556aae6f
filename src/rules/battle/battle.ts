import * as v from 'valibot';
import { add, type Change, type Fact } from '../../journal/entry';
import { sayWith, type Note, type Say } from '../../journal/note';
import { applyLine, type Replay, type Rules } from '../../journal/replay';
import type { Umpire } from '../../journal/umpire';
import { standardBook, type RuleBook } from '../tables/book';
import { argsOf, type Act, type Title } from './act';
import { COMMON_ACTS, COMMON_TITLES, isAct, type CommonFact } from './common-acts';
import type { Joining } from './joining';
import type { Game } from './game';
import { unrecorded } from './doubles';
import { Play } from './play';
import { applySeated, seatingFor } from './seating';
import { MAX_BATTLE_NAME, unitOf, type BattleState, type Drawer, type Unit } from './state';
import { BATTLE_WORDS, type BattleNote } from './words';

export type Battle<Shared = unknown> = Replay<BattleState<Shared>>;

export interface BattleRules extends Rules<BattleState> {
  game: Game;
  /** Without the ship's name: "Hit 6". */
  title(state: BattleState, fact: Fact): string;
  /** With it: "Hydra: Hit 6". */
  describe(state: BattleState, fact: Fact): string;
}

const sayers = new WeakMap<Game, Say>();

/** Puts any of a game's notes into words. */
export function sayIn(game: Game): Say {
  const say = sayers.get(game) ?? sayWith({ ...BATTLE_WORDS, ...game.words });
  sayers.set(game, say);
  return say;
}

/** What is wrong with her, in words. */
export const troubleWords = (game: Game, unit: Unit, state: BattleState): string[] =>
  game.troubles(unit, state).map((note) => sayIn(game)(note));

/** The common acts and the game's own, by name. */
export const actsIn = (game: Game): Map<string, Act> =>
  new Map([
    ...Object.entries(COMMON_ACTS).map(([name, common]) => [name, common.in(game)] as const),
    ...Object.entries(game.acts),
  ]);

/** A game as the journal sees it. */
export function battleRules(game: Game): BattleRules {
  const acts = actsIn(game);
  const titles = new Map<string, Title<unknown>>(Object.entries({ ...COMMON_TITLES, ...game.titles }));
  const title = (state: BattleState, { act, args }: Fact): string => {
    const [rule, words] = [acts.get(act), titles.get(act)];
    if (!rule || !words) return act;
    const parsed = v.safeParse(rule.schema, args ?? {});
    return parsed.success ? words(parsed.output as never, state) : 'Unreadable entry';
  };
  function apply(state: BattleState, fact: Fact, umpire: Umpire<Note>): BattleState {
    const play = new Play<unknown, Note>(state, fact, umpire);
    const { umpire: common }: Play = play;
    const rule = acts.get(fact.act) ?? common.refuse({ code: 'no such act', act: fact.act });
    if (umpire.cause && umpire.cause.ship === fact.ship) common.refuse({ code: 'own target' });
    if (!isAct(fact, 'join') && unitOf(state, fact.ship)?.left) common.warn({ code: 'had left' });
    const fresh = state.player ? unrecorded(play, rule) : fact;
    if (!fresh) return play.state;
    umpire.attempt(() => rule.apply(play, fresh.args));
    for (const place of play.touched) {
      const [was, now] = [state.fleet[place], play.state.fleet[place]];
      const fate = now && game.fate(now, play.book);
      if (now && state.scenario) now.outIn = fate || now.left ? (now.outIn ?? state.turn) : undefined;
      if (was && now && fate !== game.fate(was, state.book))
        common.tell({ code: 'new fate', name: now.ship.name, fate }, now.id);
    }
    return play.state;
  }
  const rules: BattleRules = {
    game,
    begin: {
      name: '',
      book: standardBook(game.spec()),
      dice: 'app',
      cards: 'app',
      turn: 1,
      phase: game.moves ? 'move' : 'fire',
      over: false,
      fleet: [],
      places: new Map(),
      enemies: [],
      opening: game.moves ? null : [],
      shared: game.shared,
    },
    moment: ({ turn, phase }) => ({ turn, phase }),
    say: sayIn(game),
    byTable: (state, roll) => (roll.card ? state.cards : state.dice) === 'table',
    // Its record can still be put right: by a correction, by hand or by a new name.
    barred: (state, fact): BattleNote | undefined =>
      state.over && (isAct(fact, 'end turn') || Object.hasOwn(game.acts, fact.act))
        ? { code: 'battle over' }
        : undefined,
    title,
    describe(state, fact) {
      const name = shipNameIn(state, fact);
      return name ? `${name}: ${title(state, fact)}` : title(state, fact);
    },
    apply: (state, fact, umpire) =>
      umpire.line.when
        ? applySeated(game, state, umpire, (own) => apply(own, fact, umpire))
        : apply(state, fact, umpire),
    seating: seatingFor(game, (state, fact) => applyLine(rules, state, { id: '', fact }).after),
  };
  return rules;
}

/** A struck `join` leaves no ship in the state, but the log must still name her. */
export function shipNameIn(state: BattleState, fact: Fact): string | undefined {
  const name = unitOf(state, fact.ship)?.ship.name ?? argsOf(COMMON_ACTS, 'join', fact)?.ship.name;
  return name ?? (fact.ship && 'A ship not in the battle');
}

/** All that a battle begins with. */
export interface Setup<F extends Fact = never> {
  name: string;
  ships: readonly Joining[];
  /** The game's standard rules unless given. */
  book?: RuleBook;
  dice?: Drawer;
  cards?: Drawer;
  /** The start of turn 1 unless given. */
  from?: Pick<BattleState, 'turn' | 'phase'>;
  /** Facts of the game's own to follow the ships, such as the weather. Ships are `s1`, `s2` and so on, in order. */
  facts?: readonly (F | CommonFact)[];
}

export const joining = (id: string, ship: Joining): Change<CommonFact> =>
  add({ act: 'join', ship: id, args: { ...ship } });

/** The changes of a battle's first entry. */
export function opening(game: Game, setup: Setup<Fact>): Change[] {
  const { name, book = standardBook(game.spec()), dice = 'app', cards = dice, from } = setup;
  return [
    add<CommonFact>({
      act: 'start',
      args: { game: game.id, name: name.slice(0, MAX_BATTLE_NAME), book, dice, cards, ...(from && { from }) },
    }),
    ...setup.ships.map((ship, index) => joining(`s${index + 1}`, ship)),
    ...(setup.facts ?? []).map(add),
  ];
}
