import { verbatim } from '../../../journal/note';
import type { Play } from '../../battle/play';
import type { Blow } from '../../effects/engine';
import { landBlow } from '../../mechanics/blow';
import type { RuleBook } from '../../tables/book';
import { effectsIn, marksOf, numberIn, rowForBand, rowForRoll, textIn, type Effect } from '../../tables/table';
import { tidy } from '../../words';
import { EFFECTS } from './effects';
import { mark, rating } from './keys';
import { fate } from './sheet';
import type { Hit, WarPigsState } from './state';
import { ARMOURS, constant, GRADES, listed, rowsOf } from './tables';
import type { WarPigsNote } from './words';

export type WarPigsPlay = Play<WarPigsState, WarPigsNote>;
export type WarPigsBlow = Blow<WarPigsState, WarPigsNote>;

const isQuickFirer = (book: RuleBook, calibre: number): boolean => calibre < constant(book, 'quick under');

export const reaches = (book: RuleBook, { calibre, range }: Hit): boolean =>
  !isQuickFirer(book, calibre) || textIn(listed(book, 'ranges', range), 'quick') !== 'no';

/** In inches of armour. */
export const penetration = (book: RuleBook, { calibre, range, round }: Hit): number =>
  tidy(
    calibre *
      numberIn(listed(book, 'ranges', range), 'penetration') *
      (round === 'shell' ? constant(book, 'shell share') : 1),
  );

export const strike = (play: WarPigsPlay, rule: (blow: WarPigsBlow) => void, ship?: string): void =>
  landBlow(play, EFFECTS, (unit) => fate(unit) === 'sunk', rule, ship);

export const some = (effect: 'hull' | 'fire' | 'rate', by: number): Effect[] => (by > 0 ? [{ do: effect, by }] : []);

export function gunHit(blow: WarPigsBlow, hit: Hit): void {
  const { unit, play } = blow;
  const { umpire, book } = play;
  if (!reaches(book, hit)) umpire.warn({ code: 'quick-firer too far', range: hit.range });

  const location = rowForRoll(rowsOf(book, 'location'), umpire.roll(blow.call('location', { code: 'location roll' })));
  if (!location) return;
  const name = textIn(location, 'name');
  blow.place = verbatim(name);
  const part = ARMOURS.find((each) => each === textIn(location, 'armour'));
  const [pierces, armour] = [penetration(book, hit), part ? rating(unit, `${part}Armour`) : 0];
  umpire.show({ code: 'penetration', name, marks: marksOf(location, 'armour', 'effects'), pierces, armour });
  if (pierces < armour) return blow.say({ code: 'armour holds', armour });
  if (part === 'belt' || part === 'hull') mark(unit, part === 'belt' ? 'waterline:2' : 'hull:3', 1, 99);

  const [first = 0, second = 0] = umpire.dice({ ...blow.call('damage', { code: 'damage roll' }), count: 2 });
  const total = first + second;
  const roll = rowForRoll(rowsOf(book, 'damage'), total);
  const grade = GRADES.find((each) => each === textIn(roll, 'grade'));
  const gun = rowForBand(rowsOf(book, 'calibres'), hit.calibre);
  const shell = hit.round === 'shell';
  const hull = grade ? numberIn(gun, `hull ${grade}`) : 0;
  const fire = !shell ? numberIn(roll, 'shot fire') : grade ? numberIn(gun, `fire ${grade}`) : 0;
  if (gun && grade) {
    const marks = shell ? marksOf(gun, `hull ${grade}`, `fire ${grade}`) : marksOf(gun, `hull ${grade}`);
    umpire.show({ code: 'damage row', total, grade, hull, fire, marks });
  }
  blow.inflict([...some('hull', hull), ...some('fire', fire), ...effectsIn(location)]);

  if (first !== second) return;
  if (isQuickFirer(book, hit.calibre)) return umpire.show({ code: 'no critical' });
  const critical = rowForRoll(rowsOf(book, 'criticals'), first);
  if (!critical) return;
  umpire.show({
    code: 'critical row',
    face: first,
    name: textIn(critical, 'name'),
    marks: marksOf(critical, 'effects'),
  });
  blow.inflict(effectsIn(critical));
}

export function torpedoHit(blow: WarPigsBlow): void {
  const { umpire, book } = blow.play;
  const hull = umpire.roll({
    ...blow.call('torpedo damage', { code: 'torpedo damage roll' }),
    count: constant(book, 'torpedo dice'),
  });
  mark(blow.unit, 'waterline:2', 1, 99);
  blow.inflict([...some('hull', hull), ...some('rate', constant(book, 'torpedo rate'))]);
}
