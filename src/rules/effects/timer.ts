import type { Unit } from '../battle/state';

export const MAX_TURNS = 99;

/** A count starts with the turn after the one in which it is set. Until then its turns are `waiting`. */
interface Count {
  running: number;
  waiting: number;
}

/** Something that lasts for so many turns. Each game has its own way of keeping the count on a sheet. */
export interface Timer {
  get(unit: Unit): Count;
  set(unit: Unit, count: Count): void;
  /** The turn in which it is set counts too. */
  atOnce?: boolean;
  /** Two counts run one after the other. Otherwise they run side by side. */
  adds?: boolean;
}

export const together = ({ adds }: Timer, a: number, b: number): number => (adds ? a + b : Math.max(a, b));

export function turnsLeft(unit: Unit, timer: Timer): number {
  const { running, waiting } = timer.get(unit);
  return together(timer, running, waiting);
}

export function start(unit: Unit, timer: Timer, turns: number): void {
  const { running, waiting } = timer.get(unit);
  if (!timer.atOnce) timer.set(unit, { running, waiting: together(timer, waiting, turns) });
  else if (turns >= waiting) timer.set(unit, { running: together(timer, running, turns), waiting: 0 });
}

export function lengthen(unit: Unit, timer: Timer, turns: number): void {
  const { running, waiting } = timer.get(unit);
  if (waiting > 0) timer.set(unit, { running, waiting: waiting + turns });
  else if (running > 0) timer.set(unit, { running: running + turns, waiting });
  else start(unit, timer, turns);
}

export const stop = (unit: Unit, timer: Timer): void => timer.set(unit, { running: 0, waiting: 0 });

/** Takes a turn off a count that is running, and says whether one was. */
export function tick(unit: Unit, timer: Timer): boolean {
  const { running, waiting } = timer.get(unit);
  if (running > 0) timer.set(unit, { running: running - 1, waiting });
  return running > 0;
}

/** At the end of a turn, whatever was waiting begins to run. */
export const endWait = (unit: Unit, timer: Timer): void =>
  timer.set(unit, { running: turnsLeft(unit, timer), waiting: 0 });
