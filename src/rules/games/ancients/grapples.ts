import type { Play } from '../../battle/play';
import { unitOf, type BattleState, type Unit } from '../../battle/state';
import type { Element } from './element';
import { isGrappled, JUST_GRAPPLED, read, write } from './sheet';
import { fleetMorale, squadronOf, type Morale } from './squadrons';
import type { AncientsNote, Who } from './words';

/** An enemy: a ship's id if it is on this phone, and otherwise what it is. */
export type Foe = string | Element;

export interface Grapple {
  ship: string;
  foe: Foe;
}

export interface Shared {
  grapples: readonly Grapple[];
}

export type AncientsState = BattleState<Shared>;
export type AncientsPlay = Play<Shared, AncientsNote>;

export const whoIs = (state: BattleState, foe: Foe): Who =>
  typeof foe === 'string' ? unitOf(state, foe)?.ship.name : foe;

const holds = (state: AncientsState, id: string): boolean => {
  const unit = unitOf(state, id);
  return unit !== undefined && !unit.left && isGrappled(unit);
};

/** The sheets have the last word, so a hand edit that frees or sinks an element ends its pair. */
export const grapplesIn = (state: AncientsState): Grapple[] =>
  state.shared.grapples.filter(({ ship, foe }) => holds(state, ship) && (typeof foe !== 'string' || holds(state, foe)));

export const grappledTo = (state: AncientsState, id: string): Foe[] =>
  grapplesIn(state).flatMap(({ ship, foe }) => (ship === id ? [foe] : foe === id ? [ship] : []));

/** Enemies that are not on this phone cannot be told apart, so an element is taken to hold one at most. */
const joins = ({ ship, foe }: Grapple, id: string, other: Foe): boolean =>
  typeof other === 'string'
    ? (ship === id && foe === other) || (ship === other && foe === id)
    : ship === id && typeof foe !== 'string';

export function lock(play: AncientsPlay, ship: string, foe: Foe): void {
  const others = grapplesIn(play.state).filter((pair) => !joins(pair, ship, foe));
  for (const id of [ship, foe]) {
    if (typeof id !== 'string') continue;
    const unit = play.ship(id);
    write(unit, 'grappled', read(unit, 'grappled') || JUST_GRAPPLED);
  }
  play.share({ grapples: [...others, { ship, foe }] });
}

/** Ends an element's grapple with one enemy, or with all. Whoever is left holding nothing is free. */
export function release(play: AncientsPlay, ship: string, foe?: Foe): void {
  const held = foe === undefined ? grappledTo(play.state, ship) : [foe];
  play.share({ grapples: grapplesIn(play.state).filter((pair) => !held.some((each) => joins(pair, ship, each))) });
  for (const id of [ship, ...held])
    if (typeof id === 'string' && grappledTo(play.state, id).length === 0) write(play.ship(id), 'grappled', 0);
}

const NO_SHIP = '';

/** Tells of any squadron or fleet that the loss breaks. `how` is a place in `FATES`. */
export function lose(play: AncientsPlay, unit: Unit, how: number): void {
  const { side, squadron } = unit;
  const morale = (): [Morale, Morale] => [squadronOf(play.state, unit).morale, fleetMorale(play.state, side)];
  release(play, unit.id);
  const [ownWas, fleetWas] = morale();
  write(unit, 'lost', how);
  const [own, fleet] = morale();
  if (own.broken && !ownWas.broken) play.umpire.tell({ code: 'squadron breaks', side, squadron, morale: own }, NO_SHIP);
  if (fleet.broken && !fleetWas.broken) play.umpire.tell({ code: 'fleet breaks', side, morale: fleet }, NO_SHIP);
}
