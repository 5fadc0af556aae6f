import * as v from 'valibot';
import { between, whole } from '../../../ships/ship';
import { act } from '../../battle/act';
import { divisionKey } from '../../battle/divisions';
import type { OffSheet } from '../../battle/game';
import type { Play } from '../../battle/play';
import { present } from '../../battle/state';
import { ConditionsSchema, joined, OrderSchema, type JutlandShared } from './shared';

const OffSheetSchema = v.partial(
  v.object({
    order: v.object({ ...OrderSchema.entries, age: whole(0, 1e6) }),
    initiative: whole(1, 1e6),
    unspotted: v.boolean(),
    conditions: ConditionsSchema,
    smallGuns: v.pipe(v.array(between(0, 30)), v.maxLength(300)),
  }),
);

/** A squadron that has gone will bring its own orders, if it comes back. */
function forget(play: Play<JutlandShared>, key: string): void {
  const { orders, initiative, unspotted } = play.state.shared;
  const without = <T>(all: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([other]) => other !== key));
  play.share({
    orders: without(orders),
    initiative: { ...initiative, rolls: without(initiative.rolls) },
    unspotted: without(unspotted),
  });
}

/**
 * The conditions that she fights in, and her squadron's orders, its initiative and whether it has been spotted. Ships that
 * stay keep them too.
 */
export const offSheet: OffSheet<JutlandShared, never> = {
  of({ shared, turn }, unit) {
    const key = divisionKey(unit);
    const order = shared.orders[key];
    return {
      order: order && { ...v.parse(OrderSchema, order), age: turn - order.turn },
      initiative: shared.initiative.turn === turn ? shared.initiative.rolls[key] : undefined,
      unspotted: shared.unspotted[key],
      conditions: shared.conditions,
      smallGuns: shared.smallGuns,
    };
  },
  set: act(OffSheetSchema, (play: Play<JutlandShared>, { order, initiative, unspotted, conditions, smallGuns }) => {
    const unit = play.ship();
    const key = divisionKey(unit);
    if (!present(play.state).some((other) => other.id !== unit.id && divisionKey(other) === key)) forget(play, key);
    const { shared, turn } = play.state;
    // What this phone already has stands.
    if (conditions) play.share({ conditions: joined(shared.conditions, conditions) });
    if (smallGuns && shared.smallGuns.length === 0) play.share({ smallGuns });
    if (order) {
      const { age, ...written } = order;
      play.share({ orders: { [key]: { ...written, turn: turn - age }, ...shared.orders } });
    }
    const rolls = shared.initiative.turn === turn ? shared.initiative.rolls : {};
    if (initiative) play.share({ initiative: { turn, rolls: { [key]: initiative, ...rolls } } });
    if (unspotted) play.share({ unspotted: { [key]: true, ...shared.unspotted } });
  }),
};
