import * as v from 'valibot';
import { text, whole } from '../../../ships/ship';
import { act } from '../../battle/act';
import type { OffSheet } from '../../battle/game';
import type { Play } from '../../battle/play';
import { parseOrder, writeOrder } from './notation';
import type { WarPigsState } from './state';

const OffSheetSchema = v.partial(
  v.object({
    order: v.string(),
    shown: v.boolean(),
    lastOrder: v.string(),
    slowed: whole(-1e6, 1e6),
    /** Spent ones too, so that each keeps the number on its marker. `course` is this turn's. */
    torpedoes: v.array(v.object({ age: whole(0, 1e6), course: v.optional(text(200)), hit: v.optional(v.boolean()) })),
  }),
);

/** Her orders and her torpedoes. */
export const offSheet: OffSheet<WarPigsState, never> = {
  of({ shared, turn: now }, { id }) {
    const [written, last] = [shared.orders[id], shared.lastOrders[id]];
    return {
      order: written && writeOrder(written.order),
      shown: written?.shown,
      lastOrder: last && writeOrder(last),
      slowed: shared.slowed[id],
      torpedoes: shared.torpedoes
        .filter(({ ship }) => ship === id)
        .map(({ turn, drift, hit }) => ({ age: now - turn, course: drift[now], hit })),
    };
  },
  set: act(
    OffSheetSchema,
    (play: Play<WarPigsState>, { order: written = '', shown, lastOrder = '', slowed, torpedoes = [] }) => {
      const { shared, turn } = play.state;
      const ship = play.ship().id;
      const withHers = <T>(all: Record<string, T>, hers: T | undefined): Record<string, T> =>
        Object.fromEntries(
          Object.entries({ ...all, [ship]: hers }).filter((pair): pair is [string, T] => pair[1] !== undefined),
        );
      const order = parseOrder(written);
      play.share({
        orders: withHers(shared.orders, order && { order, shown }),
        lastOrders: withHers(shared.lastOrders, parseOrder(lastOrder)),
        slowed: withHers(shared.slowed, slowed),
        torpedoes: [
          ...shared.torpedoes.filter((torpedo) => torpedo.ship !== ship),
          ...torpedoes.map(({ age, course, hit }, index) => ({
            id: `${ship} ${index}`,
            ship,
            turn: turn - age,
            drift: course ? { [turn]: course } : {},
            hit,
          })),
        ],
      });
    },
  ),
};
