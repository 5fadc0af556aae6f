import * as v from 'valibot';
import { text, whole } from '../../../ships/ship';
import { act, NO_ARGS, type Act } from '../../battle/game';
import type { Play } from '../../battle/play';
import { read } from '../../battle/state';
import { constant, rowsOf } from '../../tables/book';
import { effectsIn, markOf, markWords, rowForRoll, textIn } from '../../tables/table';
import { plural } from '../../words';
import { HIT, landBlow, resultAct, TORPEDO } from '../blow';
import type { Blow, EffectRule } from '../../effects/engine';
import { verbatim } from '../../../journal/note';
import { fireAct, type Gunnery } from '../gunnery';
import type { MountNote } from '../mount-words';
import { fireTube } from '../mounts';
import { RESHUFFLE, type DeckState } from './deck';
import { damage } from './effects';
import { flotationLeft } from './sheet';
import type { FlotationEffectNote } from './effect-words';

const strike = (
  play: Play<DeckState, FlotationEffectNote>,
  effects: readonly EffectRule<DeckState, FlotationEffectNote>[],
  rule: (blow: Blow<DeckState, FlotationEffectNote>) => void,
): void => landBlow<DeckState, FlotationEffectNote>(play, effects, (unit) => flotationLeft(unit) === 0, rule);

function torpedoHit(blow: Blow<DeckState, FlotationEffectNote>): void {
  const { umpire, book } = blow.play;
  const face = umpire.roll(blow.call('torpedo place', 'Where the torpedo struck'));
  const row = rowForRoll(rowsOf(book, 'torpedo'), face);
  Object.assign(blow, { place: verbatim(textIn(row, 'name')), spot: face >= 2 && face <= 5 ? face - 1 : undefined });
  if (row) umpire.show(`Torpedo, ${face}: ${textIn(row, 'name')} (${markWords(markOf(row, 'effects'))}).`);
  damage(
    blow,
    umpire.roll({
      ...blow.call('torpedo damage', 'Flotation lost to the torpedo'),
      count: constant(book, 'torpedo damage'),
    }),
  );
  blow.inflict(effectsIn(row));
}

function launch(gunnery: Gunnery, play: Play<unknown, MountNote>, roll: boolean, target: string | undefined): void {
  const { umpire, book } = play;
  const unit = play.ship();
  play.attack(target);
  fireTube(gunnery, play, unit);
  if (!roll) return umpire.tell(`Torpedoes away. ${plural(unit.ship.tubes - read(unit, 'tubes'), 'tube')} left.`);
  const faces = umpire.dice({
    purpose: 'pattern',
    label: 'Torpedo pattern',
    count: constant(book, 'torpedo dice'),
    byApp: true,
  });
  const hits = faces.filter((face) => face >= constant(book, 'torpedo hits on'));
  umpire.tell(hits.length > 0 ? `${plural(hits.length, 'torpedo hit')}.` : 'The torpedoes miss.');
  if (target) hits.forEach((_, at) => umpire.leadTo(`torpedo ${at + 1}`, { act: 'torpedo', ship: target }));
}

/** `onFire` runs before a hit or a launch: in these games a torpedo is fire like any other. */
export const flotationActs = (
  effects: readonly EffectRule<DeckState, FlotationEffectNote>[],
  gunnery: Gunnery,
  onFire: (play: Play) => void,
): Record<string, Act<DeckState>> => ({
  hit: act(
    v.object({ face: whole(1, 6) }),
    ({ face }) => `Hit ${face}`,
    (play: Play<DeckState, FlotationEffectNote>, { face }) => {
      onFire(play);
      strike(play, effects, (blow) => blow.inflict(effectsIn(rowForRoll(rowsOf(play.book, 'hits'), face))));
    },
    HIT,
  ),
  torpedo: act(
    NO_ARGS,
    () => 'Torpedo hit',
    (play: Play<DeckState, FlotationEffectNote>) => {
      onFire(play);
      strike(play, effects, torpedoHit);
    },
    TORPEDO,
  ),
  launch: act(
    v.object({ roll: v.optional(v.boolean(), false), target: v.optional(text(200)) }),
    () => 'Launch torpedoes',
    (play: Play<unknown, MountNote>, { roll, target }) => {
      onFire(play);
      launch(gunnery, play, roll, target);
    },
    { deed: 'launched torpedoes', at: ({ target }) => target },
  ),
  fire: fireAct(gunnery),
  result: resultAct(effects),
  reshuffle: RESHUFFLE,
});
