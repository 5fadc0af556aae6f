import * as v from 'valibot';
import { isWater, portAt, SIDES, SquareSchema, type Side } from '../chart';
import { act, Ids, NOTHING, type CampaignAct, type Draft } from '../draft';
import { dummiesFor, fleetName, isReal, unitsOf, whyNotAnchor } from '../fleet';
import { planFault, PlanSchema, TermsSchema, type PlannedSquadron } from '../plan';
import type { Unit } from '../state';
import { commission } from '../vessel';
import { beginMove, finishMove } from './day';
import { withStranded } from './orders';

function raise(draft: Draft, side: Side, { name, at, ships, anchored }: PlannedSquadron): void {
  const id = draft.newId(side);
  const unit: Unit = {
    id,
    side,
    name,
    at,
    ships: ships.map((ship, index) => commission(`${id}-${index + 1}`, ship, draft.state.terms)),
    spread: false,
    detached: 0,
    activity: anchored ? 'anchored' : 'steaming',
    outside: false,
    patrol: false,
  };
  draft.state.units = [...draft.state.units, unit];
}

/** Dummies begin aboard the squadrons, those at sea first. */
function muster(draft: Draft, side: Side, squadrons: readonly PlannedSquadron[]): void {
  for (const squadron of squadrons) raise(draft, side, squadron);
  if (draft.onCards) return;
  const inPort = ({ at }: PlannedSquadron): number => (portAt(draft.state.chart, at) ? 1 : 0);
  const carriers = squadrons.toSorted((a, b) => inPort(a) - inPort(b)).slice(0, dummiesFor(squadrons.length));
  for (const { at } of carriers) raise(draft, side, { name: 'Dummy', at, ships: [] });
}

export const startActs: Record<string, CampaignAct> = {
  start: act('any time', v.object({ plan: PlanSchema, terms: TermsSchema }), (draft, { plan, terms }) => {
    const fault = draft.state.name ? 'The campaign has already begun.' : planFault(plan);
    if (fault) draft.umpire.refuse(fault);
    const { name, season, chart } = plan;
    const navies = { red: plan.red.name, black: plan.black.name };
    Object.assign(draft.state, { name, season, chart, terms, navies, holder: terms.host });
    for (const side of SIDES) muster(draft, side, plan[side].squadrons);
    draft.state.size = Math.max(...SIDES.map((side) => unitsOf(draft.state.units, side).length));
    beginMove(draft, terms.placing && !draft.onCards ? -2 : 0);
  }),

  place: act(['placing'], v.object({ units: Ids, to: SquareSchema }), (draft, { units: ids, to }) => {
    const { chart } = draft.state;
    const units = withStranded(draft, ids);
    if (!isWater(chart, to)) draft.umpire.refuse('That is land.');
    const alone = ![...units, ...draft.unitsAt(draft.side, to)].some(isReal);
    if (alone && portAt(chart, to)) draft.umpire.refuse('A dummy is never in a port.');
    for (const unit of units)
      draft.edit(unit, { at: to, activity: whyNotAnchor(draft.state, to) ? 'steaming' : unit.activity });
    draft.record(`${fleetName(units)} placed at ${draft.place(to)}`);
  }),

  ready: act(['placing'], NOTHING, (draft) => {
    finishMove(draft);
    draft.thenHandOver();
  }),
};
