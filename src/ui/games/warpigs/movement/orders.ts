import { present, type BattleState, type Unit } from '../../../../rules/battle/state';
import { rating } from '../../../../rules/games/warpigs/keys';
import { writeOrder } from '../../../../rules/games/warpigs/notation';
import { orderFact, type OrderFact } from '../../../../rules/games/warpigs/orders';
import { BOAT, fate } from '../../../../rules/games/warpigs/sheet';
import type { WarPigs } from '../props';

export const underWay = (state: BattleState): Unit[] => present(state).filter((unit) => !fate(unit));

export const withoutOrders = (state: WarPigs): Unit[] => underWay(state).filter(({ id }) => !state.shared.orders[id]);

export const anyHidden = (state: WarPigs): boolean => Object.values(state.shared.orders).some(({ shown }) => !shown);

/** Last turn's order again, for each ship that has none yet. */
export const repeats = (state: WarPigs): OrderFact[] =>
  withoutOrders(state).flatMap(({ id }) => {
    const last = state.shared.lastOrders[id];
    return last ? [orderFact(id, last)] : [];
  });

/** By her size rating, which a player may override, and not by her type. */
export const movesAsBoat = (unit: Unit): boolean => rating(unit, 'size') === BOAT;

/** The boats that shared her last order and still lack one, which are taken to be in company yet. */
export function inCompany(state: WarPigs, unit: Unit): string[] {
  const last = ({ id }: Unit): string | undefined =>
    state.shared.lastOrders[id] && writeOrder(state.shared.lastOrders[id]);
  if (!movesAsBoat(unit) || !last(unit)) return [];
  return withoutOrders(state)
    .filter(
      (other) => other.id !== unit.id && other.side === unit.side && movesAsBoat(other) && last(other) === last(unit),
    )
    .map(({ id }) => id);
}
