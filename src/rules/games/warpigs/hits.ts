import * as v from 'valibot';
import { between } from '../../../ships/ship';
import type { Play } from '../../battle/play';
import { mark, rating } from '../../battle/state';
import type { Blow } from '../../effects/engine';
import { landBlow } from '../../mechanics/blow';
import { verbatim } from '../../../journal/note';
import { ROUNDS } from '../../mechanics/gunnery';
import { constant, listed, rowsOf, type RuleBook } from '../../tables/book';
import { effectsIn, numberIn, rowForBand, rowForRoll, textIn } from '../../tables/table';
import { whose } from '../../tables/whose';
import { tidy } from '../../words';
import { EFFECTS } from './effects';
import { fate } from './sheet';
import type { WarPigsEffectNote } from './effect-words';

export const RANGES = ['short', 'medium', 'long'] as const;

/** What the firer calls across the table. The calibre is in inches. */
export const HitSchema = v.object({ calibre: between(0.3, 24), range: v.picklist(RANGES), round: v.picklist(ROUNDS) });
export type Hit = v.InferOutput<typeof HitSchema>;

export const isQuickFirer = (book: RuleBook, calibre: number): boolean => calibre < constant(book, 'quick under');

/** In inches of armour. */
export const penetration = (book: RuleBook, { calibre, range, round }: Hit): number =>
  tidy(
    calibre *
      numberIn(listed(book, 'ranges', range), 'penetration') *
      (round === 'shell' ? constant(book, 'shell share') : 1),
  );

export const strike = (
  play: Play<unknown, WarPigsEffectNote>,
  rule: (blow: Blow<unknown, WarPigsEffectNote>) => void,
  ship?: string,
): void => landBlow<unknown, WarPigsEffectNote>(play, EFFECTS, (unit) => fate(unit) === 'sunk', rule, ship);

export const some = (effect: string, by: number): { do: string; by: number }[] => (by > 0 ? [{ do: effect, by }] : []);

export function gunHit(blow: Blow<unknown, WarPigsEffectNote>, hit: Hit): void {
  const { unit, play } = blow;
  const { umpire, book } = play;
  if (isQuickFirer(book, hit.calibre) && textIn(listed(book, 'ranges', hit.range), 'quick') === 'no')
    umpire.warn(`Quick-firers do not reach ${hit.range} range.`);

  const location = rowForRoll(rowsOf(book, 'location'), umpire.roll(blow.call('location', 'Where it struck')));
  if (!location) return;
  const place = textIn(location, 'name');
  blow.place = verbatim(place);
  const part = textIn(location, 'armour');
  const [pierces, armour] = [penetration(book, hit), rating(unit, `${part}Armour`)];
  umpire.show(
    `${place} (${whose(location, 'armour', 'effects')}): penetration ${pierces} in against ${armour} in of armour.`,
  );
  if (pierces < armour) return blow.say(`stopped by ${armour} in of armour`);
  if (part === 'belt' || part === 'hull') mark(unit, part === 'belt' ? 'waterline:2' : 'hull:3', 1, 99);

  const [first = 0, second = 0] = umpire.dice({ ...blow.call('damage', 'Damage'), count: 2 });
  const roll = rowForRoll(rowsOf(book, 'damage'), first + second);
  const grade = textIn(roll, 'grade');
  const gun = rowForBand(rowsOf(book, 'calibres'), hit.calibre);
  const hull = numberIn(gun, `hull ${grade}`);
  const fire = hit.round === 'shell' ? numberIn(gun, `fire ${grade}`) : numberIn(roll, 'shot fire');
  if (gun)
    umpire.show(
      `${first + second} is ${grade} damage: ${hull} hull and ${fire} fire (${whose(gun, `hull ${grade}`, ...(hit.round === 'shell' ? [`fire ${grade}`] : []))}).`,
    );
  blow.inflict([...some('hull', hull), ...some('fire', fire), ...effectsIn(location)]);

  if (first !== second) return;
  if (isQuickFirer(book, hit.calibre)) return umpire.show('A double from a quick-firer is no critical hit.');
  const critical = rowForRoll(rowsOf(book, 'criticals'), first);
  if (critical)
    umpire.show(`Double ${first} is a critical hit: ${textIn(critical, 'name')} (${whose(critical, 'effects')}).`);
  blow.inflict(effectsIn(critical));
}

export function torpedoHit(blow: Blow<unknown, WarPigsEffectNote>): void {
  const { umpire, book } = blow.play;
  const hull = umpire.roll({
    ...blow.call('torpedo damage', 'Hull lost to the torpedo'),
    count: constant(book, 'torpedo dice'),
  });
  mark(blow.unit, 'waterline:2', 1, 99);
  blow.inflict([...some('hull', hull), ...some('rate', constant(book, 'torpedo rate'))]);
}
