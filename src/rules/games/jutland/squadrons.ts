import type { Unit } from '../../battle/state';
import { fate } from '../sheets/reading';
import { knotsOf, type JutlandState } from './modifiers';
import { MOST_KNOTS, type Order } from './shared';
import { rating } from './sheet';

export interface Formation {
  key: string;
  side: string;
  name: string;
  /** Those still fighting. */
  ships: Unit[];
  /** This turn's die. */
  initiative?: number;
}

/** Both fleets have a 1st Battle Squadron. */
export const squadronKey = (unit: Unit): string => `${unit.side}/${unit.squadron}`;

/** The squadrons still fighting, in the order in which they move: lowest initiative first. */
export function squadronsOf(state: JutlandState): Formation[] {
  const { turn, rolls } = state.shared.initiative;
  const found = new Map<string, Formation>();
  for (const unit of state.fleet) {
    if (unit.left || fate(unit, state.book)) continue;
    const key = squadronKey(unit);
    const name = unit.squadron || unit.side || 'Squadron';
    const formation = found.get(key) ?? { key, name, side: unit.squadron && unit.side, ships: [] };
    if (turn === state.turn) formation.initiative = rolls[key];
    formation.ships.push(unit);
    found.set(key, formation);
  }
  return [...found.values()].sort((a, b) => (a.initiative ?? 99) - (b.initiative ?? 99));
}

/** A ship whose speed is not known is rated at none, and holds nobody back. */
export const slowestOf = (ships: readonly Unit[], state: JutlandState): Unit | undefined =>
  ships.filter((unit) => rating(unit, 'full knots') > 0).sort((a, b) => knotsOf(a, state) - knotsOf(b, state))[0];

/** Straight on, as fast as the slowest can go. */
export function fullAhead(ships: readonly Unit[], state: JutlandState): Order {
  const slowest = slowestOf(ships, state);
  const knots = slowest ? Math.min(MOST_KNOTS, Math.floor(knotsOf(slowest, state))) : 0;
  return { helm: 'hold course', points: 4, together: false, knots, note: '' };
}

/** The slowest of these ships, if she cannot make the speed. */
export function tooFast(
  knots: number,
  ships: readonly Unit[],
  state: JutlandState,
): { name: string; knots: number } | undefined {
  const slowest = slowestOf(ships, state);
  if (!slowest || knotsOf(slowest, state) >= knots) return undefined;
  return { name: slowest.ship.name, knots: knotsOf(slowest, state) };
}

/** Her squadron's standing order, if damage or the sea has put its speed beyond her. */
export function orderBeyond(unit: Unit, state: JutlandState): Order | undefined {
  const order = state.shared.orders[squadronKey(unit)];
  return order && !fate(unit, state.book) && tooFast(order.knots, [unit], state) ? order : undefined;
}
