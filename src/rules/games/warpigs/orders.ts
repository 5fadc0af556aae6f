import * as v from 'valibot';
import { act } from '../../battle/game';
import type { Play } from '../../battle/play';
import { atOpening, read, unitOf, write, type BattleState, type Unit } from '../../battle/state';
import { constant, type RuleBook } from '../../tables/book';
import { plural } from '../../words';
import { parseOrder, writeOrder, type Order } from './notation';
import { topSpeed } from './sheet';
import type { WarPigsState } from './state';

/** Below 0 when going astern. */
export const knotsOf = (book: RuleBook, { astern, legs }: Order): number =>
  legs.reduce((sum, { helm, count }) => sum + (astern ? -count : count) * (helm ? constant(book, 'segment') : 1), 0);

/** Nothing if she had no order last turn, when any speed will do. */
export const lastSpeed = (unit: Unit): number | undefined =>
  [undefined, read(unit, 'speed'), -read(unit, 'speed')][read(unit, 'way')];

/** The least and most that she may order. Damage takes off at once the speed that she can no longer make. */
export function speedLimits(unit: Unit, book: RuleBook): [least: number, most: number] {
  const ahead = Math.floor(topSpeed(unit, book));
  const astern = -Math.floor(topSpeed(unit, book) * constant(book, 'astern share'));
  const was = lastSpeed(unit);
  if (was === undefined) return [astern, ahead];
  const possible = (knots: number): number => Math.max(astern, Math.min(ahead, knots));
  return [possible(was - constant(book, 'speed change')), possible(was + constant(book, 'speed change'))];
}

export const knotsWords = (knots: number): string => plural(Math.abs(knots), 'knot') + (knots < 0 ? ' astern' : '');

/** What is against the rules in an order. */
export function orderFaults(state: BattleState<WarPigsState>, ship: Unit, order: Order): string[] {
  const unit = atOpening(state, ship);
  const last = state.shared.lastOrders[unit.id];
  const [least, most] = speedLimits(unit, state.book);
  const allowed = (knots: number): boolean => knots >= least && knots <= most;
  const knots = knotsOf(state.book, order);
  const held = [last?.legs.at(-1)?.helm, 'P', '', 'S'][read(unit, 'helm')] ?? order.legs[0]?.helm;
  const mustRepeat = read(unit, 'conning') > 0 && last && allowed(knotsOf(state.book, last));
  return [
    !allowed(knots) && `She can make ${knotsWords(least)} to ${knotsWords(most)}, not ${knotsWords(knots)}.`,
    read(unit, 'steering') > 0 &&
      order.legs.some(({ helm }) => helm !== held) &&
      'Her steering is jammed: she holds her course or turn.',
    mustRepeat &&
      writeOrder(last) !== writeOrder(order) &&
      `Her conning tower is hit: she repeats ${writeOrder(last)}.`,
  ].filter((words) => typeof words === 'string');
}

/** Says nothing of the order, not even its faults, until it is shown. */
export const orderAct = act(
  v.object({ order: v.string() }),
  () => 'Order written',
  (play: Play<WarPigsState>, args) => {
    const order = parseOrder(args.order) ?? play.umpire.refuse('Write an order like 4,P2,1,S2.');
    const { orders } = play.state.shared;
    const { id } = play.ship();
    if (orders[id]?.shown) play.umpire.warn('Her order had already been shown.');
    play.share({ orders: { ...orders, [id]: { order } } });
  },
);

/** Gives whether any was still hidden. */
export function showOrders(play: Play<WarPigsState>): boolean {
  const { state, umpire } = play;
  const hidden = Object.entries(state.shared.orders).filter(([, { shown }]) => !shown);
  const orders = { ...state.shared.orders };
  for (const [id, { order }] of hidden) {
    const unit = unitOf(state, id);
    if (!unit) continue;
    orders[id] = { order, shown: true };
    umpire.tell(`${writeOrder(order)} (${knotsWords(knotsOf(state.book, order))}).`, id);
    for (const fault of orderFaults(state, unit, order)) umpire.warn(`${unit.ship.name}: ${fault}`);
  }
  if (hidden.length > 0) play.share({ orders });
  return hidden.length > 0;
}

/** At the end of a turn, what she did becomes what her next order is checked against. */
export function fileOrders(play: Play<WarPigsState>): void {
  showOrders(play);
  const { orders, slowed } = play.state.shared;
  const lastOrders = { ...play.state.shared.lastOrders };
  play.eachShip(
    (unit) => unit.id in orders || unit.id in slowed || read(unit, 'way') > 0,
    (unit) => {
      const order = orders[unit.id]?.order;
      const knots = slowed[unit.id] ?? (order && knotsOf(play.book, order));
      if (order) lastOrders[unit.id] = order;
      write(unit, 'way', knots === undefined ? 0 : knots < 0 ? 2 : 1);
      write(unit, 'speed', Math.abs(knots ?? 0), 99);
    },
  );
  play.share({ orders: {}, slowed: {}, lastOrders });
}
