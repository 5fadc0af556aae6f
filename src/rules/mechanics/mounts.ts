import { inches } from '../../ships/guns';
import type { Mount } from '../../ships/ship';
import type { SheetField } from '../battle/game';
import type { Play } from '../battle/play';
import { atOpening, mark, read, write, type BattleState, type Unit } from '../battle/state';
import type { RuleBook } from '../tables/book';
import { listOf, plural } from '../words';

/** What the mounts' mechanics need to know of a game. */
export interface GunRules {
  /** Turns spent loading between shots. */
  reload(mount: Mount, book: RuleBook): number;
  fate(unit: Unit): string | undefined;
}

/** The values of a mount's `flooded` figure. */
export const LAST_SHOT = 1;
const SPENT = 2;

export interface MountState {
  mount: Mount;
  /** Its guns still in action. */
  guns: number;
  /** The guns that may fire in this phase, which include any lost in it. */
  firing: number;
  /** Turns until it is loaded. */
  loading: number;
  jammed: boolean;
  lastShot: boolean;
  ready: boolean;
}

const mountKeys = new Map<string, Map<string, string>>();

/** Remembered, because a string made afresh must be hashed at each look-up, and that was a third of a long replay. */
export function mountKey(what: string, { name }: Mount): string {
  let ids = mountKeys.get(what);
  if (!ids) mountKeys.set(what, (ids = new Map<string, string>()));
  let id = ids.get(name);
  if (!id) ids.set(name, (id = `${what}:${name}`));
  return id;
}

const readOf = (unit: Unit, what: string, mount: Mount): number => read(unit, mountKey(what, mount));

export const gunsLeft = (unit: Unit, mount: Mount): number =>
  readOf(unit, 'flooded', mount) === SPENT ? 0 : Math.max(0, mount.guns - readOf(unit, 'lost', mount));

const able = (unit: Unit, mount: Mount): number => (readOf(unit, 'jammed', mount) ? 0 : gunsLeft(unit, mount));

/** Gives the state of any of a ship's mounts. */
function stateOf(rules: GunRules, state: BattleState, unit: Unit): (mount: Mount) => MountState {
  const opening = atOpening(state, unit);
  const [fights, fought] = [!rules.fate(unit), opening !== unit && !rules.fate(opening)];
  return (mount) => {
    const [guns, jammed] = [gunsLeft(unit, mount), readOf(unit, 'jammed', mount) > 0];
    const now = fights && !jammed ? guns : 0;
    const firing = fought && now < mount.guns ? Math.max(now, able(opening, mount)) : now;
    const loading = readOf(unit, 'loading', mount);
    const lastShot = readOf(unit, 'flooded', mount) === LAST_SHOT;
    return { mount, guns, firing, loading, jammed, lastShot, ready: firing > 0 && loading === 0 };
  };
}

export const mountState = (rules: GunRules, state: BattleState, unit: Unit, mount: Mount): MountState =>
  stateOf(rules, state, unit)(mount);

export const mountStates = (rules: GunRules, state: BattleState, unit: Unit): MountState[] =>
  unit.ship.mounts.map(stateOf(rules, state, unit));

/** The mounts named, or else all that are ready. One that should not fire is flagged, and fires. */
export function mountsToFire(rules: GunRules, play: Play, unit: Unit, names?: readonly string[]): MountState[] {
  const { umpire } = play;
  const all = mountStates(rules, play.state, unit);
  const chosen = all.filter(({ mount, ready }) => (names ? names.includes(mount.name) : ready));
  if (chosen.length === 0) umpire.refuse(`${unit.ship.name} has no ${names ? 'such mount' : 'guns ready'}.`);
  for (const { mount, firing, loading, jammed } of chosen) {
    if (firing === 0) umpire.warn(`${mount.name} was ${jammed ? 'jammed' : 'out of action'}.`);
    else if (loading > 0) umpire.warn(`${mount.name} was not loaded.`);
  }
  return chosen;
}

export function discharge(rules: GunRules, play: Play, unit: Unit, mounts: readonly MountState[]): void {
  const opening = atOpening(play.state, unit);
  for (const { mount } of mounts) {
    const reload = rules.reload(mount, play.book);
    write(unit, mountKey('loading', mount), reload + 1);
    // A magazine flooded in this very phase has not yet given its last shot.
    if (readOf(unit, 'flooded', mount) === LAST_SHOT && readOf(opening, 'flooded', mount) === LAST_SHOT)
      write(unit, mountKey('flooded', mount), SPENT);
    play.umpire.show(
      `${mount.name}, ${inches(mount.calibreMm)} in: reload ${reload}, ready in turn ${play.state.turn + reload + 1}.`,
    );
  }
}

export const firedWords = (mounts: readonly MountState[]): string =>
  `${mounts.length > 3 ? plural(mounts.length, 'mount') : listOf(mounts.map(({ mount }) => mount.name))} fired.`;

const isLoading = (unit: Unit): boolean => unit.ship.mounts.some((mount) => readOf(unit, 'loading', mount) > 0);

/** At the end of a turn. A mount that spent the turn jammed has done no loading. */
export function load(play: Play): void {
  play.eachShip(isLoading, (unit) => {
    const opening = atOpening(play.state, unit);
    for (const mount of unit.ship.mounts)
      if (readOf(unit, 'loading', mount) && !readOf(opening, 'jammed', mount))
        mark(unit, mountKey('loading', mount), -1);
  });
}

/** `more` adds the figures that only some games have. */
export const mountFields = (unit: Unit, more: (mount: Mount) => Omit<SheetField, 'group'>[]): SheetField[] =>
  unit.ship.mounts.flatMap((mount) =>
    [
      { id: mountKey('lost', mount), label: `${mount.name}, guns lost`, max: mount.guns },
      { id: mountKey('loading', mount), label: `${mount.name}, turns until ready`, max: 21, passing: true },
      ...more(mount),
    ].map((field) => ({ ...field, group: mount.battery === 'main' ? 'Main guns' : 'Secondary guns' })),
  );

export const floodedField = (mount: Mount): Omit<SheetField, 'group'> => ({
  id: mountKey('flooded', mount),
  label: `${mount.name}, magazine`,
  max: SPENT,
  options: ['Dry', 'Last shot', 'Spent'],
});

export const tubesField = (unit: Unit): SheetField[] =>
  unit.ship.tubes > 0
    ? [{ id: 'tubes', label: 'Torpedo tubes fired', max: unit.ship.tubes, group: 'Torpedoes', passing: true }]
    : [];

/** Marks a tube as fired. One that is not loaded is flagged, and fires. */
export function fireTube(rules: Pick<GunRules, 'fate'>, play: Play, unit: Unit): void {
  if (read(unit, 'tubes') >= unit.ship.tubes) play.umpire.warn('She had no loaded tube.');
  if (rules.fate(unit) && rules.fate(atOpening(play.state, unit))) play.voidDeed('She was out of action.');
  mark(unit, 'tubes', 1, unit.ship.tubes);
}

export function gunTroubles(unit: Unit): string[] {
  const troubles: string[] = [];
  let secondaries = 0;
  for (const mount of unit.ship.mounts) {
    const left = gunsLeft(unit, mount);
    if (mount.battery === 'secondary') secondaries += mount.guns - left;
    else if (left === 0) troubles.push(`${mount.name} out`);
    else if (readOf(unit, 'flooded', mount)) troubles.push(`${mount.name} last shot`);
    else if (left < mount.guns) troubles.push(`${mount.name} ${plural(left, 'gun')} left`);
  }
  return secondaries > 0 ? [...troubles, `${plural(secondaries, 'secondary gun')} out`] : troubles;
}
