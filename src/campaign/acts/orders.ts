import * as v from 'valibot';
import { listOf } from '../../rules/words';
import { enemyOf, headingTo, SquareSchema } from '../chart';
import { BURN, burning } from '../coal';
import { act, Id, Ids, NOTHING, type CampaignAct, type Draft } from '../draft';
import { actionAt, fleetName, hasSailed, isDummy, isReal, picksOf, shipsOf, strandedBy } from '../fleet';
import { scoutsAt, whyNotInspect } from '../inspection';
import { courseTo, objectionsTo, orderedFleets } from '../routes';
import type { Encounter, Unit } from '../state';
import { namesOf } from '../vessel';
import { burnUnderWay } from './day';

const Anyway = v.optional(v.boolean());

/** The units named, which share a square, with any dummies that they would otherwise leave alone in a port. */
export function withStranded(draft: Draft, ids: readonly string[]): Unit[] {
  const units = [...new Set(ids)].map((id) => draft.unit(id));
  const at = units[0]?.at ?? -1;
  if (units.some((unit) => unit.at !== at)) draft.umpire.refuse('Those squadrons are not in one square.');
  return [...units, ...strandedBy(draft.state.chart, draft.unitsAt(draft.side, at), units)];
}

function declare(draft: Draft, { at, second, onward }: Encounter): void {
  const { state } = draft;
  const earlier = state.encounters.find((encounter) => encounter.at === at);
  const merged = earlier && { at, second: earlier.second && second, onward: [...earlier.onward, ...onward] };
  state.encounters = merged
    ? state.encounters.map((encounter) => (encounter === earlier ? merged : encounter))
    : [...state.encounters, { at, second, onward }];
}

/** Takes units into the next square. True if they may go on. */
export function enter(draft: Draft, ids: readonly string[], at: number, second: boolean, onward?: number): boolean {
  const { state, mover } = draft;
  const units = state.units.filter((unit) => ids.includes(unit.id));
  for (const unit of units)
    draft.edit(unit, {
      at,
      order: undefined,
      activity: 'steaming',
      heading: headingTo(state.chart, unit.at, at) ?? unit.heading,
      wake: [...(unit.wake ?? [unit.at]), at],
      ships: burning(unit.ships, second ? BURN.double : BURN.steaming),
    });
  const met = draft.unitsAt(enemyOf(mover), at).length > 0;
  if (met || state.knowledge[mover].sightings.some((sighting) => sighting.at === at)) draft.sight(mover, at, met);
  if (!met) return true;
  const [name, place] = [fleetName(units), draft.place(at)];
  if (units.every(isDummy)) {
    for (const { id, wake = [], at: from } of units) {
      const start = wake[0] ?? from;
      draft.edit({ id }, { at: start, wake: [...(wake.length > 0 ? wake : [from]), at, start] });
    }
    draft.tell(mover, `${name} ran into an enemy marker at ${place}, and slipped back unseen.`, 'alarm');
  } else if (actionAt(state.actions, at)) draft.tell(mover, `${name} reached the battle at ${place}.`, 'alarm');
  else if (draft.exposedAt(enemyOf(mover), at).length === 0) {
    state.passed = [...new Set([...state.passed, at])];
    draft.tell(mover, `${name} found an enemy marker inside ${place}.`, 'alarm');
    return true;
  } else {
    declare(draft, { at, second, onward: onward === undefined ? [] : ids.map((unit) => ({ unit, to: onward })) });
    draft.tell(mover, `${name} ran into an enemy marker at ${place}.`, 'alarm');
  }
  return false;
}

/** From here on the mover knows more, so whoever is under way has burnt coal. */
function begin(draft: Draft): void {
  if (draft.state.begun) return;
  draft.state.begun = true;
  burnUnderWay(draft, draft.side);
}

function carryOut(draft: Draft, units: readonly Unit[], [first, second]: readonly number[]): void {
  if (first === undefined) return;
  const ids = units.map((unit) => unit.id);
  const clear = enter(draft, ids, first, false, second) && (second === undefined || enter(draft, ids, second, true));
  if (clear) draft.tell(draft.side, `${fleetName(units)} reached ${draft.place(second ?? first)}.`);
}

export function sail(draft: Draft): void {
  const fleets = orderedFleets(draft.known.units);
  // An order given before a look is still good after it.
  const objections = objectionsTo({ ...draft.known, begun: false }, fleets);
  if (objections.length > 0) draft.overrule(objections.join(' '));
  begin(draft);

  for (const units of fleets) carryOut(draft, units, units[0]?.order ?? []);
}

export const orderActs: Record<string, CampaignAct> = {
  order: act(
    ['moving'],
    v.object({ units: Ids, to: SquareSchema, via: v.optional(SquareSchema), anyway: Anyway }),
    (draft, { units: ids, to, via, anyway }) => {
      const units = withStranded(draft, ids);
      const { paths, objection } = courseTo(draft.known, units, to);
      const order = paths.find((path) => path.length > 1 && path[0] === via) ?? paths[0];
      if (!order || (objection && !anyway)) draft.umpire.refuse(objection ?? 'There is no way there.');
      for (const unit of units) draft.edit(unit, { order, anyway });
      draft.record(`${fleetName(units)} ordered to ${draft.place(to)}`);
      draft.flag(objection);
    },
  ),

  'cancel order': act(['moving'], v.object({ units: Ids }), (draft, { units: ids }) => {
    const units = ids.map((id) => draft.unit(id));
    for (const unit of units) draft.edit(unit, { order: undefined });
    draft.record(`${fleetName(units)} is to stay`);
  }),

  sail: act(['moving'], NOTHING, (draft) => {
    if (!draft.known.units.some((unit) => unit.order)) draft.umpire.refuse('No marker has an order.');
    sail(draft);
  }),

  look: act(['moving'], v.object({ at: SquareSchema, anyway: Anyway }), (draft, { at, anyway }) => {
    const { state, side } = draft;
    if (at >= state.chart.ground.length) draft.umpire.refuse('That is off the map.');
    if (picksOf(draft.known.units, state.looks).left <= 0) {
      if (!anyway) draft.umpire.refuse('You have no pick left.');
      draft.overrule('a look with no pick left.');
    }
    begin(draft);
    state.looks += 1;
    const enemy = draft.unitsAt(enemyOf(side), at).length > 0;
    draft.sight(side, at, enemy);
    if (enemy) draft.tell(side, `There is an enemy marker at ${draft.place(at)}.`, 'alarm');
    else draft.tell(side, `There is nothing at ${draft.place(at)}.`);
  }),

  'search again': act(['moving'], v.object({ at: SquareSchema }), (draft, { at }) => {
    const { state, side } = draft;
    const units = draft.unitsAt(side, at).filter((unit) => isReal(unit) && !unit.order && !hasSailed(unit));
    if (units.length === 0 || !state.shared.includes(at) || actionAt(state.actions, at))
      draft.umpire.refuse('You have no squadron there that can search.');
    for (const unit of units) draft.edit(unit, { wake: [at], activity: 'steaming' });
    if (picksOf(draft.known.units, state.looks).left < 0) draft.umpire.refuse('You have no pick left.');
    declare(draft, { at, second: false, onward: [] });
    draft.record(`${fleetName(units)} will search ${draft.place(at)} again`);
  }),

  inspect: act(['moving'], v.object({ at: SquareSchema, ship: Id }), (draft, { at, ship }) => {
    const { state, side } = draft;
    const scout = scoutsAt(draft.known.units, at).find((vessel) => vessel.id === ship);
    const objection = whyNotInspect(state, side, at);
    if (!scout || objection) return draft.umpire.refuse(objection ?? 'That ship has not passed an enemy port.');
    begin(draft);
    state.passed = state.passed.filter((port) => port !== at);
    const inside = namesOf(shipsOf(draft.unitsAt(enemyOf(side), at)));
    draft.sight(side, at, inside.length > 0);
    draft.tell(side, `${scout.ship.name} inspected ${draft.place(at)}: ${listOf(inside) || 'no ships'}.`, 'alarm');
    draft.tell(enemyOf(side), `The enemy’s ${scout.ship.name} inspected ${draft.place(at)}.`, 'alarm');
  }),
};
