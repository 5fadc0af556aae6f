import * as v from 'valibot';
import type { Moment } from '../../journal/entry';
import type { Note } from '../../journal/note';
import { compareMoments, openPhase } from '../../journal/order';
import { MAX_NAME, text } from '../../ships/ship';
import type { Game } from './game';
import { MAX_SHIPS } from './joining';
import type { Play } from './play';
import { unitOf, type BattleState, type Player } from './state';

export const MAX_PLAYERS = 8;

export const ClaimSchema = v.object({
  /** What the player is to be called. */
  name: v.optional(text(MAX_NAME)),
  ships: v.pipe(v.array(text(200)), v.maxLength(MAX_SHIPS)),
  /** The player who is given them, if it is not the author. */
  to: v.optional(text(200)),
  /** It is for what is left of a side, and spares any squadron that another guest took at the same time. */
  rest: v.optional(v.boolean()),
});
export type Claim = v.InferOutput<typeof ClaimSchema>;
export type SeatFact = { act: 'claim'; args: Claim; when: Moment } | { act: 'moved' } | { act: 'end turn' };

export const playersOf = (state: BattleState): readonly Player[] => state.players ?? [];

export const playerOf = (state: BattleState, id: string | undefined): Player | undefined =>
  state.players?.find((player) => player.id === id);

export const hasShips = (state: BattleState, player: string): boolean =>
  state.fleet.some(({ owner, left }) => owner === player && !left);

/** Those with a ship in action, who are the only ones that the table waits for. */
export function inPlay(game: Game, state: BattleState): Player[] {
  const owners = new Set(state.fleet.map((unit) => !unit.left && !game.fate(unit, state.book) && unit.owner));
  return playersOf(state).filter(({ id }) => owners.has(id));
}

/** The part of the game's state of which each player has their own. */
export const personalIn = (game: Game, shared: unknown): object =>
  Object.fromEntries(Object.entries(shared ?? {}).filter(([key]) => game.personal?.includes(key)));

function freeName(players: readonly Player[], id: string, wanted: string): string {
  let name = wanted;
  for (let count = 2; players.some((each) => each.id !== id && each.name === name); count++)
    name = `${wanted} ${count}`;
  return name;
}

/** Seats a player who is new, and changes the owner of ships. Of two claims, the later in the order of play stands. */
export function claim(play: Play<unknown, Note>, { name, ships, to, rest }: Claim, game: Game): void {
  const { state, umpire }: Play = play;
  const id = to ?? state.player ?? umpire.refuse({ code: 'no such player' });
  const [players, known] = [playersOf(state), playerOf(state, id)];
  if (!known && to) umpire.refuse({ code: 'no such player' });
  if (!known && players.length >= MAX_PLAYERS) umpire.refuse({ code: 'table full', most: MAX_PLAYERS });
  const { dice, cards, turn, phase, movedIn } = state;
  // Whoever shared the battle keeps the deck that it was played with.
  const personal = personalIn(game, players.length > 0 ? game.shared : state.shared);
  const standIn = freeName(players, id, players.length > 0 ? 'Scoreboard' : 'Host');
  const seated = known ?? { id, dice, cards, turn, phase, movedIn, personal, name: standIn, unnamed: true };
  const player = name ? { ...seated, name: freeName(players, id, name), unnamed: false } : seated;
  state.players = known ? players.map((each) => (each === known ? player : each)) : [...players, player];
  const isFirstGuest = !known && players.length === 1;
  const followers = state.fleet.filter(({ follows }) => isFirstGuest && follows && ships.includes(follows));
  for (const ship of [...ships, ...followers.map((unit) => unit.id)]) {
    const was = unitOf(state, ship);
    if (!was || was.owner === id || (rest && was.owner !== players[0]?.id)) continue;
    play.ship(ship).owner = id;
    const from = playerOf(state, was.owner)?.name;
    if (players.length > 0) umpire.tell({ code: 'new owner', ship: was.ship.name, from, to: player.name }, ship);
  }
  for (const { id: each } of playersOf(state).filter(({ unnamed }) => unnamed)) {
    const [side, another] = new Set(state.fleet.flatMap((unit) => (unit.owner === each ? unit.side : [])));
    if (!side || another !== undefined) continue;
    const named = { name: freeName(playersOf(state), each, side), unnamed: false };
    state.players = playersOf(state).map((one) => (one.id === each ? { ...one, ...named } : one));
  }
}

/** The table at a later moment, which some player has got to. Each player's own ships are moved on by their own facts. */
export function reach(state: BattleState, when: Moment): BattleState {
  const [{ turn }, phase] = [when, openPhase(when)];
  if (compareMoments({ turn, phase }, state) <= 0) return state;
  const opened = { ...state, turn, phase, opening: phase === 'fire' ? state.fleet : null };
  if (turn === state.turn) return opened;
  const players = state.players?.map((each) => (each.turn === state.turn ? { ...each, opening: state.opening } : each));
  return { ...opened, players, sightings: undefined, paired: undefined };
}

export const withPersonal = <Shared>(state: BattleState<Shared>, player: Player | undefined): Shared =>
  player ? { ...state.shared, ...player.personal } : state.shared;

/** The battle at a player's own turn and phase, with their dice and deck. One with no ships keeps up with the table. */
export function seenBy<Shared>(state: BattleState<Shared>, id: string | undefined): BattleState<Shared> {
  const player = playerOf(state, id);
  if (!player) return id && state.players ? { ...state, player: id } : state;
  const { dice, cards, movedIn } = player;
  const { turn, phase } = hasShips(state, player.id) ? player : state;
  const table = reach(state, { turn, phase });
  const opening = phase === 'move' ? null : ((turn === table.turn ? table : player).opening ?? table.fleet);
  return { ...table, turn, phase, opening, dice, cards, movedIn, shared: withPersonal(state, player), player: id };
}
