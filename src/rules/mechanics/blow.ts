import * as v from 'valibot';
import type { Note } from '../../journal/note';
import { act, type Act, type Telling } from '../battle/act';
import type { Play } from '../battle/play';
import { atOpening, type Unit } from '../battle/state';
import { Blow, type EffectRule, type Registry } from '../effects/engine';
import { EffectSchema } from '../tables/table';
import type { EffectNote } from './effect-words';

/** A built-in game tells all that a blow did in one sentence, headed by where it struck. */
export const registryOf = <Shared, N extends Note>(
  rules: readonly EffectRule<Shared, N>[],
): Registry<Shared, N | EffectNote> => ({
  find: (id) => rules.find((rule) => rule.do === id),
  draw: (kind, nth) => ({ purpose: nth > 1 ? `${kind} ${nth}` : kind, kind }),
  sentences({ place, said, play }) {
    const nothing: EffectNote[] = play.umpire.step.missing.length > 0 ? [] : [{ code: 'no effect' }];
    const parts = said.length > 0 ? said : nothing;
    return place || parts.length > 0 ? [{ code: 'blow', place, parts }] : [];
  },
});

/** Lands a blow on the fact's ship, or another. Fire is simultaneous, so more hits in the phase that sinks her are not flagged. */
export function landBlow<Shared, N extends Note>(
  play: Play<Shared, N | EffectNote>,
  rules: readonly EffectRule<NoInfer<Shared>, NoInfer<N>>[],
  sunk: (unit: Unit) => boolean,
  rule: (blow: Blow<Shared, N | EffectNote>) => void,
  ship?: string,
): void {
  const unit = play.ship(ship);
  if (sunk(unit) && sunk(atOpening(play.state, unit))) play.umpire.warn({ code: 'already sunk' });
  new Blow(play, registryOf(rules), unit).land(rule);
}

export const HIT: Telling = { blow: 'hit' };
export const TORPEDO: Telling = { blow: 'torpedo' };

export const ResultSchema = v.object({ effects: v.pipe(v.array(EffectSchema), v.maxLength(40)) });

/** A result that the player has already looked up in the book. */
export const resultAct = <Shared, N extends Note>(
  rules: readonly EffectRule<Shared, N>[],
): Act<Shared, N | EffectNote, typeof ResultSchema> =>
  act(ResultSchema, (play: Play<Shared, N | EffectNote>, { effects }) =>
    new Blow(play, registryOf(rules)).land((blow) => blow.inflict(effects)),
  );
