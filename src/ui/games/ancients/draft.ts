import { fleetName, MAX_SQUADRONS, type Fleet } from '../../../rules/games/ancients/fleet';
import { Clash, reversed, same } from '../../../store/three-way';

export type Change<T> = (now: T) => T;

/**
 * A change that throws work away. `undo` reverses it alone in whatever has come of it, or throws a `Clash`. Squadrons have
 * no names by which a general merge could follow them, so each such change has an undo of its own.
 */
export interface Loss<T> {
  words: string;
  make: Change<T>;
  undo: Change<T>;
}

function refuse(why: string): never {
  throw new Clash(why);
}

const REBUILT = 'The fleet has been changed since, so it stays as it is now.';

export const replacing = (before: Fleet, after: Fleet, words: string): Loss<Fleet> => ({
  words,
  make: () => after,
  undo: (now) =>
    now.nation === after.nation && same(now.squadrons, after.squadrons)
      ? reversed(before, after, now)
      : refuse(REBUILT),
});

export const removingSquadron = ({ nation, squadrons }: Fleet, place: number): Loss<Fleet> => ({
  words: 'Squadron removed.',
  make: (now) => ({ ...now, squadrons: now.squadrons.toSpliced(place, 1) }),
  undo(now) {
    if (now.nation !== nation) refuse(REBUILT);
    if (now.squadrons.length >= MAX_SQUADRONS) refuse(`A fleet has ${MAX_SQUADRONS} squadrons at most.`);
    return { ...now, squadrons: now.squadrons.toSpliced(place, 0, ...squadrons.slice(place, place + 1)) };
  },
});

export const removingFleet = (fleet: Fleet, place: number): Loss<Fleet[]> => ({
  words: `${fleetName(fleet)} removed.`,
  make: (now) => (now.length > 1 ? now.toSpliced(place, 1) : now),
  undo: (now) => (now.length > 1 ? refuse('Another fleet has taken its place.') : now.toSpliced(place, 0, fleet)),
});

/** A change to one of the draft's fleets, as a change to the draft. */
export const toFleet =
  (place: number, change: Change<Fleet>): Change<Fleet[]> =>
  (fleets) =>
    fleets.with(place, change(fleets[place] ?? refuse('That fleet has been removed.')));
