import { add, type Change, type Moment } from '../../journal/entry';
import { compareMoments } from '../../journal/order';
import type { Game } from './game';
import { hasShips, seenBy, type Claim, type SeatFact } from './players';
import { unitOf, type BattleState } from './state';

export type Taking = Omit<Claim, 'to'>;

/**
 * The changes that seat a player and take ships. Each ship is taken at the moment that her owner had got to, so that she
 * misses no turn's end and has none twice. A player who is behind that ends their own turns up to it first.
 */
export function taking(
  game: Game,
  state: BattleState,
  player: string,
  { name, ships, rest }: Taking,
): Change<SeatFact>[] {
  const byOwner = new Map<string | undefined, string[]>();
  for (const ship of ships) {
    const owner = unitOf(state, ship)?.owner;
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), ship]);
  }
  const momentOf = (id: string | undefined): Moment => (({ turn, phase }) => ({ turn, phase }))(seenBy(state, id));
  const claims = [...(byOwner.size > 0 ? byOwner : [[player, []] as const])]
    .map(([owner, taken]) => ({
      act: 'claim' as const,
      args: { ...(name && { name }), ships: [...taken], ...(rest && { rest }) },
      when: momentOf(owner),
    }))
    .sort((a, b) => compareMoments(a.when, b.when));
  const facts: SeatFact[] = [];
  let at = hasShips(state, player) ? momentOf(player) : undefined;
  for (const each of claims) {
    while (at && compareMoments(at, each.when) < 0) {
      facts.push(at.phase === 'move' ? { act: 'moved' } : { act: 'end turn' });
      at = at.phase === 'move' ? { ...at, phase: 'fire' } : { turn: at.turn + 1, phase: game.moves ? 'move' : 'fire' };
    }
    facts.push(each);
    at ??= each.when;
  }
  return facts.map(add<SeatFact>);
}
