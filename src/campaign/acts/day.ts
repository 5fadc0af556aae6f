import * as v from 'valibot';
import { listOf } from '../../rules/words';
import { SIDES, type Side } from '../chart';
import { BURN, burning, coaled, coalOf, colliersIn, daysWords, paying, portCoals, servedBy } from '../coal';
import { act, NOTHING, type CampaignAct, type Draft } from '../draft';
import { dutyIn } from '../duty';
import { actionAt, isDummy, isInside, isReal, markersOf, shipsOf, unitsOf, whyNotAnchor } from '../fleet';
import { rollWeather } from '../rolls';
import { dayOf, moveName, type Unit } from '../state';
import { bunkerDays, weatherWords } from '../tables';
import { namesOf, type Vessel } from '../vessel';

function payForYesterday(draft: Draft, unit: Unit): void {
  const cost = Math.max(...unit.ships.map((vessel) => vessel.burnt));
  if (cost === 0) return;
  const ships = paying(unit.ships);
  const left = coalOf(ships);
  draft.edit(unit, { ships });
  if (left <= 0) draft.tell(unit.side, `${unit.name} is out of coal.`, 'warning');
  else draft.tell(unit.side, `${unit.name} burnt ${daysWords(cost)} of coal, and has ${daysWords(left)} left.`);
}

/** Weather and coal. */
export function dawn(draft: Draft): void {
  const { state, umpire } = draft;
  state.weather = state.chart.seas.map(({ name }, sea) => {
    const weather = rollWeather(umpire, state.terms.book, sea, name, state.weather[sea]);
    draft.tell('both', `${name}: ${weatherWords(weather)}.`);
    return weather;
  });
  state.stage = 'moving';
  if (draft.onCards) return;
  for (const unit of state.units.filter(isReal)) {
    payForYesterday(draft, unit);
    if (unit.activity === 'steaming' || !whyNotAnchor(state, unit.at)) continue;
    draft.edit(unit, { activity: 'steaming' });
    draft.tell(
      unit.side,
      `${unit.name} cannot stay at anchor at ${draft.place(unit.at)}, and is under way.`,
      'warning',
    );
  }
  draft.keepMoment(`${moveName(state.move)}: the start of the move`);
}

/** Markers in one square know of each other, unless one is inside its port. */
function noteShared(draft: Draft): void {
  const { state } = draft;
  const exposed = markersOf(state.units.filter((unit) => !isInside(state.chart, unit)));
  const met = [...exposed].filter(([, units]) => SIDES.every((side) => units.some((unit) => unit.side === side)));
  state.shared = met.map(([at]) => at).sort((a, b) => a - b);
  for (const at of state.shared) for (const side of SIDES) draft.sight(side, at, true);
}

export function beginMove(draft: Draft, move: number): void {
  const { state } = draft;
  Object.assign(state, { move, looks: 0, begun: false, passed: [], encounters: [] });
  if (move < 0) {
    state.stage = 'placing';
    return draft.keepMoment(moveName(move));
  }
  if (!draft.onCards) noteShared(draft);
  if (move % 4 > 0) {
    state.stage = 'moving';
    return draft.keepMoment(`${moveName(move)}: the start of the move`);
  }
  state.stage = 'morning';
  draft.keepMoment(`Day ${dayOf(move)}: before the weather`);
  if (state.terms.dice === 'app') dawn(draft);
}

export function takeCoal(draft: Draft, unit: Unit, served: readonly Vessel[]): string {
  const ships = unit.ships.map((vessel) => (served.includes(vessel) ? coaled(vessel, draft.state.terms.book) : vessel));
  const taken = unit.ships.filter((vessel) => served.includes(vessel));
  draft.edit(unit, { ships });
  if (taken.length === 0) return `${unit.name} took no coal`;
  const who = taken.length === ships.length ? '' : ` ${listOf(namesOf(taken))}`;
  return `${unit.name} coaled${who}, and has ${daysWords(coalOf(ships))}`;
}

function coalMarker(draft: Draft, at: number, marker: readonly Unit[]): void {
  const wanting = (vessel: Vessel): boolean => vessel.coal < bunkerDays(draft.state.terms.book, vessel.bunker);
  const coaling = marker.filter((unit) => unit.activity === 'coaling' && unit.ships.some(wanting));
  if (coaling.length === 0 || actionAt(draft.state.actions, at)) return;
  const served = portCoals(draft.state.chart, draft.mover, at)
    ? shipsOf(coaling)
    : servedBy(colliersIn(marker), shipsOf(coaling), draft.state.terms.book);
  for (const unit of coaling) draft.tell(unit.side, `${takeCoal(draft, unit, served)}.`);
}

/** Whoever is under way burns coal, even if they stay in their square. */
export function burnUnderWay({ state }: Draft, side: Side): void {
  state.units = state.units.map((unit) =>
    unit.side === side && unit.activity === 'steaming' ? { ...unit, ships: burning(unit.ships, BURN.steaming) } : unit,
  );
}

/** The mover's coal: what its move has cost, and what it takes on. */
export function settleCoal(draft: Draft): void {
  burnUnderWay(draft, draft.mover);
  for (const [at, marker] of markersOf(unitsOf(draft.state.units, draft.mover))) coalMarker(draft, at, marker);
}

export function keepTracks(draft: Draft): void {
  const { state } = draft;
  const units = state.units.map((unit) => ({
    side: unit.side,
    name: unit.name,
    dummy: isDummy(unit),
    squares: unit.wake ?? [unit.at],
  }));
  state.tracks = [...state.tracks.filter(({ move }) => move !== state.move), { move: state.move, units }];
}

export function finishMove(draft: Draft): void {
  const { state } = draft;
  if (state.tracks.at(-1)?.move !== state.move) keepTracks(draft);
  state.units = state.units.map((unit) => (unit.wake ? { ...unit, wake: undefined } : unit));
  beginMove(draft, state.move + 1);
}

export const dayActs: Record<string, CampaignAct> = {
  weather: act(['morning'], NOTHING, dawn),

  /** `read` is set when the side has its news before it, and does not hand over as part of another tap. */
  'hand over': act(
    'any time',
    v.object({ to: v.picklist(SIDES), read: v.optional(v.boolean()) }),
    (draft, { to, read }) => {
      const { state, side } = draft;
      if (draft.onCards || to === side || dutyIn(state).side !== to) draft.umpire.refuse('You have not finished yet.');
      if (read) draft.learn(side, { read: state.knowledge[side].log.length });
      state.holder = to;
    },
  ),
};
