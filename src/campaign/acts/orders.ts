import * as v from 'valibot';
import { act, Id, Ids, NOTHING } from '../act';
import { enemyOf, headingTo, SquareSchema } from '../chart';
import { BURN, burning } from '../coal';
import { actionAt, fleetName, hasSailed, isDummy, isReal, picksOf, shipsOf, strandedBy } from '../fleet';
import { scoutsAt, whyNotInspect } from '../inspection';
import type { CampaignPlay } from '../play';
import { courseTo, objectionsTo, orderedFleets } from '../routes';
import type { Encounter, MapUnit } from '../state';
import { namesOf } from '../vessel';
import { burnUnderWay } from './day';

const Anyway = v.optional(v.boolean());

/** The units named, which share a square, with any dummies that they would otherwise leave alone in a port. */
export function withStranded(play: CampaignPlay, ids: readonly string[]): MapUnit[] {
  const units = [...new Set(ids)].map((id) => play.unit(id));
  const at = units[0]?.at ?? -1;
  if (units.some((unit) => unit.at !== at)) play.umpire.refuse({ code: 'not together' });
  return [...units, ...strandedBy(play.state.chart, play.unitsAt(play.side, at), units)];
}

function declare(play: CampaignPlay, { at, second, onward }: Encounter): void {
  const { state } = play;
  const earlier = state.encounters.find((encounter) => encounter.at === at);
  const merged = earlier && { at, second: earlier.second && second, onward: [...earlier.onward, ...onward] };
  state.encounters = merged
    ? state.encounters.map((encounter) => (encounter === earlier ? merged : encounter))
    : [...state.encounters, { at, second, onward }];
}

/** Takes units into the next square. True if they may go on. */
export function enter(
  play: CampaignPlay,
  ids: readonly string[],
  at: number,
  second: boolean,
  onward?: number,
): boolean {
  const { state, mover } = play;
  const units = state.units.filter((unit) => ids.includes(unit.id));
  for (const unit of units)
    play.edit(unit, {
      at,
      order: undefined,
      activity: 'steaming',
      heading: headingTo(state.chart, unit.at, at) ?? unit.heading,
      wake: [...(unit.wake ?? [unit.at]), at],
      ships: burning(unit.ships, second ? BURN.double : BURN.steaming),
    });
  const met = play.unitsAt(enemyOf(mover), at).length > 0;
  if (met || state.knowledge[mover].sightings.some((sighting) => sighting.at === at)) play.sight(mover, at, met);
  if (!met) return true;
  const [fleet, place] = [fleetName(units), play.place(at)];
  if (units.every(isDummy)) {
    for (const { id, wake = [], at: from } of units) {
      const start = wake[0] ?? from;
      play.edit({ id }, { at: start, wake: [...(wake.length > 0 ? wake : [from]), at, start] });
    }
    play.tell(mover, { code: 'slipped back', fleet, place }, 'alarm');
  } else if (actionAt(state.actions, at)) play.tell(mover, { code: 'reached battle', fleet, place }, 'alarm');
  else if (play.exposedAt(enemyOf(mover), at).length === 0) {
    state.passed = [...new Set([...state.passed, at])];
    play.tell(mover, { code: 'marker in port', fleet, place }, 'alarm');
    return true;
  } else {
    declare(play, { at, second, onward: onward === undefined ? [] : ids.map((unit) => ({ unit, to: onward })) });
    play.tell(mover, { code: 'ran into', fleet, place }, 'alarm');
  }
  return false;
}

/** From here on the mover knows more, so whoever is under way has burnt coal. */
function begin(play: CampaignPlay): void {
  if (play.state.begun) return;
  play.state.begun = true;
  burnUnderWay(play, play.side);
}

function carryOut(play: CampaignPlay, units: readonly MapUnit[], [first, second]: readonly number[]): void {
  if (first === undefined) return;
  const ids = units.map((unit) => unit.id);
  const clear = enter(play, ids, first, false, second) && (second === undefined || enter(play, ids, second, true));
  if (clear) play.tell(play.side, { code: 'reached', fleet: fleetName(units), place: play.place(second ?? first) });
}

export function sail(play: CampaignPlay): void {
  const fleets = orderedFleets(play.known.units);
  // An order given before a look is still good after it.
  const objections = objectionsTo({ ...play.known, begun: false }, fleets);
  if (objections.length > 0) play.overrule(...objections);
  begin(play);

  for (const units of fleets) carryOut(play, units, units[0]?.order ?? []);
}

export const orderActs = {
  order: act(
    ['moving'],
    v.object({ units: Ids, to: SquareSchema, via: v.optional(SquareSchema), anyway: Anyway }),
    (play, { units: ids, to, via, anyway }) => {
      const units = withStranded(play, ids);
      const { paths, objection } = courseTo(play.known, units, to);
      const order = paths.find((path) => path.length > 1 && path[0] === via) ?? paths[0];
      if (!order || (objection && !anyway)) play.umpire.refuse(objection ?? { code: 'no way' });
      for (const unit of units) play.edit(unit, { order, anyway });
      play.record({ code: 'ordered', fleet: fleetName(units), place: play.place(to) });
      if (objection) play.flag(objection);
    },
  ),

  'cancel order': act(['moving'], v.object({ units: Ids }), (play, { units: ids }) => {
    const units = ids.map((id) => play.unit(id));
    for (const unit of units) play.edit(unit, { order: undefined });
    play.record({ code: 'stays', fleet: fleetName(units) });
  }),

  sail: act(['moving'], NOTHING, (play) => {
    if (!play.known.units.some((unit) => unit.order)) play.umpire.refuse({ code: 'no order' });
    sail(play);
  }),

  look: act(['moving'], v.object({ at: SquareSchema, anyway: Anyway }), (play, { at, anyway }) => {
    const { state, side } = play;
    if (at >= state.chart.ground.length) play.umpire.refuse({ code: 'off the map' });
    if (picksOf(play.known.units, state.looks).left <= 0) {
      if (!anyway) play.umpire.refuse({ code: 'no pick' });
      play.overrule({ code: 'look with no pick' });
    }
    begin(play);
    state.looks += 1;
    const enemy = play.unitsAt(enemyOf(side), at).length > 0;
    play.sight(side, at, enemy);
    play.tell(side, { code: 'looked', place: play.place(at), enemy }, enemy ? 'alarm' : undefined);
  }),

  'search again': act(['moving'], v.object({ at: SquareSchema }), (play, { at }) => {
    const { state, side } = play;
    const units = play.unitsAt(side, at).filter((unit) => isReal(unit) && !unit.order && !hasSailed(unit));
    if (units.length === 0 || !state.shared.includes(at) || actionAt(state.actions, at))
      play.umpire.refuse({ code: 'nobody to search' });
    for (const unit of units) play.edit(unit, { wake: [at], activity: 'steaming' });
    if (picksOf(play.known.units, state.looks).left < 0) play.umpire.refuse({ code: 'no pick' });
    declare(play, { at, second: false, onward: [] });
    play.record({ code: 'will search', fleet: fleetName(units), place: play.place(at) });
  }),

  inspect: act(['moving'], v.object({ at: SquareSchema, ship: Id }), (play, { at, ship }) => {
    const { state, side } = play;
    const scout = scoutsAt(play.known.units, at).find((vessel) => vessel.id === ship);
    const objection = whyNotInspect(state, side, at);
    if (!scout || objection) return play.umpire.refuse(objection ?? { code: 'no port passed' });
    begin(play);
    state.passed = state.passed.filter((port) => port !== at);
    const inside = namesOf(shipsOf(play.unitsAt(enemyOf(side), at)));
    play.sight(side, at, inside.length > 0);
    play.tell(side, { code: 'inspected', ship: scout.ship.name, place: play.place(at), ships: inside }, 'alarm');
    play.tell(enemyOf(side), { code: 'was inspected', ship: scout.ship.name, place: play.place(at) }, 'alarm');
  }),
};
