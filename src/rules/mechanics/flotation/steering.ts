import type { SheetField } from '../../battle/game';
import type { Play } from '../../battle/play';
import { mark, read, write, type Sheet, type Unit } from '../../battle/state';
import { constant, type RuleBook } from '../../tables/book';
import { capital, plural } from '../../words';
import type { Blow } from '../blow';
import { askHelm, HELM_FIELD, helmWords } from '../helm';

// The count starts with the turn after the hit, so a fresh hit waits in its own figure until the turn ends.
export const STEERING = ['rudder', 'bridge'] as const;
export type Steering = (typeof STEERING)[number];
const fresh = (part: Steering): string => (part === 'rudder' ? 'rudder next' : 'bridge next');

const together = (book: RuleBook, a: number, b: number): number =>
  book.switches['steering adds'] ? a + b : Math.max(a, b);

export const isStuck = (unit: Unit, part: Steering): boolean => read(unit, part) + read(unit, fresh(part)) > 0;
const cannotSteer = (unit: Unit): boolean => isStuck(unit, 'rudder') || isStuck(unit, 'bridge');

const activationsLeft = (unit: Unit, book: RuleBook, part: Steering): number =>
  together(book, read(unit, part), read(unit, fresh(part)));

export const steeringLeft = (unit: Unit, book: RuleBook): Sheet =>
  Object.fromEntries(
    STEERING.filter((part) => isStuck(unit, part)).map((part) => [part, activationsLeft(unit, book, part)]),
  );

export function jam(blow: Blow, part: Steering): void {
  const { play, unit } = blow;
  const face = play.umpire.roll(blow.call(part, `How long the ${part} is out`));
  const divisor = constant(play.book, `${part} divisor`);
  const turns = Math.ceil(face / divisor);
  if (divisor > 1) play.umpire.show(`${face} over ${divisor}, rounded up, is ${turns}.`);
  if (part === 'bridge')
    play.umpire.show('If she was firing she stays on that target while she can, and otherwise ceases fire.');
  write(unit, fresh(part), together(play.book, read(unit, fresh(part)), turns), 99);
  blow.say(`no steering for ${plural(turns, 'turn')}`);
  askHelm(blow);
}

export function free(unit: Unit, part: Steering): void {
  write(unit, part, 0);
  write(unit, fresh(part), 0);
  if (!cannotSteer(unit)) write(unit, 'helm', 0);
}

/** Once the ships have moved. Hits that add up run one after the other, and otherwise side by side. */
export function countDown(play: Play, fate: (unit: Unit) => string | undefined): void {
  play.eachShip(
    (unit) => read(unit, 'rudder') + read(unit, 'bridge') > 0,
    (unit) => {
      const running = STEERING.filter((part) => read(unit, part) > 0);
      for (const part of play.book.switches['steering adds'] ? running.slice(0, 1) : running) mark(unit, part, -1);
      if (cannotSteer(unit)) return;
      write(unit, 'helm', 0);
      if (!fate(unit)) play.umpire.tell('She answers the helm again.', unit.id);
    },
  );
}

/** At the end of a turn. */
export function startCounts(play: Play): void {
  play.eachShip(cannotSteer, (unit) => {
    for (const part of STEERING) {
      write(unit, part, activationsLeft(unit, play.book, part), 99);
      write(unit, fresh(part), 0);
    }
  });
}

export function steeringTroubles(unit: Unit, book: RuleBook): string[] {
  const parts = STEERING.filter((part) => isStuck(unit, part));
  const turns = together(book, activationsLeft(unit, book, 'rudder'), activationsLeft(unit, book, 'bridge'));
  return turns > 0 ? [`${capital(parts.join(' and '))} ${plural(turns, 'turn')}${helmWords(unit)}`] : [];
}

export const STEERING_FIELDS: readonly SheetField[] = [
  ...STEERING.flatMap((part) => [
    { id: part, label: `${capital(part)}, turns left` },
    { id: fresh(part), label: `${capital(part)}, turns from the next` },
  ]).map((item) => ({ ...item, max: 99, group: 'Critical hits', passing: true })),
  HELM_FIELD,
];
