import * as v from 'valibot';
import { NameSchema, text } from '../../../ships/ship';
import { act } from '../../battle/act';
import type { OffSheet } from '../../battle/game';
import { present, unitOf } from '../../battle/state';
import { elementOf, ElementSchema } from './element';
import { grappledTo, grapplesIn, lock, type AncientsPlay, type Shared } from './grapples';
import { isGrappled } from './sheet';
import type { AncientsNote } from './words';

/** Ids differ from phone to phone, so an enemy goes by name, if it has one here. */
const FoeSchema = v.object({ element: ElementSchema, name: v.optional(NameSchema), side: v.optional(text(60)) });

function grappleAgain(play: AncientsPlay, { element, name, side }: v.InferOutput<typeof FoeSchema>): void {
  const { id } = play.ship();
  const here = present(play.state).find((unit) => unit.ship.name === name && unit.side === side && isGrappled(unit));
  if (!here || here.id === id) return lock(play, id, element);
  // Until now, this element was an enemy on another phone to that one.
  play.share({
    grapples: grapplesIn(play.state).filter(({ ship, foe }) => ship !== here.id || typeof foe === 'string'),
  });
  lock(play, id, here.id);
}

/** Whom an element is grappled to. */
export const offSheet: OffSheet<Shared, AncientsNote> = {
  of: (state, { id }) => ({
    foes: grappledTo(state, id).flatMap((foe) => {
      if (typeof foe !== 'string') return [{ element: foe }];
      const unit = unitOf(state, foe);
      return unit ? [{ element: elementOf(unit.ship), name: unit.ship.name, side: unit.side }] : [];
    }),
  }),
  set: act(
    v.object({ foes: v.optional(v.pipe(v.array(FoeSchema), v.maxLength(500)), []) }),
    (play: AncientsPlay, { foes }) => {
      // Whom she held when she was last here no longer counts.
      const { id } = play.ship();
      play.share({ grapples: play.state.shared.grapples.filter(({ ship, foe }) => ship !== id && foe !== id) });
      for (const foe of foes) grappleAgain(play, foe);
    },
  ),
};
