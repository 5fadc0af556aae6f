import type { Fact, Moment } from '../../journal/entry';
import type { Note } from '../../journal/note';
import { compareMoments, isClosing, openPhase } from '../../journal/order';
import type { Seating } from '../../journal/replay';
import type { Umpire } from '../../journal/umpire';
import { isAct } from './common-acts';
import type { Game } from './game';
import { hasShips, inPlay, personalIn, playerOf, reach, seenBy, withPersonal } from './players';
import { concealed, ordersOpenUntil } from './secrets';
import { unitOf, type BattleState, type Player } from './state';
import type { BattleNote } from './words';

const APP_DRAWS = { dice: 'app', cards: 'app' } as const;

/** The last of these stands. So each goes after all that its author has heard, however far behind that player is. */
const isOffTheTable = (fact: Fact): boolean => isAct(fact, 'finish', 'rename', 'rename ship', 'notes');

/** `tried` gives what a fact would make of a state on one phone. */
export const seatingFor = (
  game: Game,
  tried: (state: BattleState, fact: Fact) => BattleState,
): Seating<BattleState> => ({
  seenBy,
  shownTo: (state, player) => concealed(game, seenBy(state, player), ordersOpenUntil(game, state, player)),
  hiddenIn: (state, player, { by, when }) =>
    game.hidden && when && by !== player && when.turn > ordersOpenUntil(game, state, player) ? game.hidden.notes : [],
  reach,
  drawer: (state, roll, line) => unitOf(state, roll.ship)?.owner ?? line.by,
  places(state, player, facts) {
    const seen = seenBy(state, player);
    let at: Moment = { turn: seen.turn, phase: seen.phase };
    return facts.map((fact) => {
      const { turn, phase } = at;
      if (isAct(fact, 'claim') && fact.when) {
        if (fact === facts[0] && !hasShips(state, player)) at = fact.when;
        return fact.when;
      }
      if (isOffTheTable(fact)) return compareMoments(state, at) > 0 ? { turn: state.turn, phase: state.phase } : at;
      if (isAct(fact, 'end turn')) {
        at = { turn: turn + 1, phase: game.moves ? 'move' : 'fire' };
        return { turn, phase: 'end' };
      }
      // In the first turn, gunfire may open the firing phase.
      if (isAct(fact, 'moved') || (phase === 'move' && turn === 1 && tried(seen, fact).phase === 'fire'))
        at = { turn, phase: 'fire' };
      return isAct(fact, 'moved') ? { turn, phase: 'moved' } : at;
    });
  },
});

/** The table moves on once every player with a ship in action has. */
function keptUp(game: Game, state: BattleState): BattleState {
  const [last] = inPlay(game, state).sort(compareMoments);
  return last ? reach(state, last) : state;
}

function newlyInPlay(game: Game, before: BattleState, after: BattleState): string[] {
  const already = new Set(inPlay(game, before).map(({ id }) => id));
  return inPlay(game, after).flatMap(({ id }) => (already.has(id) ? [] : id));
}

/**
 * Applies a fact of a shared battle. Its rule runs as on one phone, in its author's turn and phase and with their deck.
 * What it does to those then goes back to that player, and the rest to the table.
 */
export function applySeated(
  game: Game,
  table: BattleState,
  umpire: Umpire<Note>,
  rule: (own: BattleState) => BattleState,
): BattleState {
  const { by, when = table, fact, corrections } = umpire.line;
  const author = playerOf(table, by);
  const { turn } = when;
  if (author && author.turn > turn && isAct(fact, 'end turn'))
    umpire.refuse({ code: 'turn ended', turn } satisfies BattleNote as Note);
  // Real cards come from the deck in the hands of the ship's owner.
  const owner = playerOf(table, unitOf(table, fact.ship)?.owner);
  const dealer = owner?.cards === 'table' ? owner : author;
  const phase = isClosing(when) && author?.turn === turn ? author.phase : openPhase(when);
  // Whoever shared the battle keeps its dice. The others begin with the app's.
  const { dice, cards, movedIn } = author ?? { ...table, ...(table.players && APP_DRAWS) };
  const after = rule({ ...table, turn, phase, dice, cards, movedIn, shared: withPersonal(table, dealer), player: by });

  const movedOn = after.turn !== turn || after.phase !== phase;
  // Only their own End turn, or taking ships, brings a player to a later turn. Anyone may have moved this fact there.
  const inOwnTurn = turn === author?.turn && !corrections?.includes('retimed') && !isOffTheTable(fact);
  // A player with no ship in action has had no turns to end, and so takes up where their new ships are.
  const broughtOn = isAct(fact, 'claim', 'join') ? newlyInPlay(game, table, after) : [];
  if (by && (movedOn || inOwnTurn || isAct(fact, 'claim'))) broughtOn.push(by);
  const updated = (was: Player): Player => {
    let player = was.id === dealer?.id ? { ...was, personal: personalIn(game, after.shared) } : was;
    if (broughtOn.includes(was.id) && compareMoments(after, was) > 0)
      player = { ...player, turn: after.turn, phase: after.phase };
    if (was.id !== by) return player;
    const shownIn = fact.act === game.hidden?.shows ? turn : was.shownIn;
    return { ...player, dice: after.dice, cards: after.cards, movedIn: after.movedIn, shownIn };
  };
  const state: BattleState = {
    ...after,
    turn: table.turn,
    phase: table.phase,
    opening: movedOn ? table.opening : after.opening,
    dice: table.dice,
    cards: table.cards,
    movedIn: table.movedIn,
    players: after.players?.map(updated),
    player: undefined,
  };
  return isClosing(when) ? keptUp(game, state) : state;
}
