import * as v from 'valibot';
import { groupBy } from '../../rules/group-by';
import { COLOURS, enemyOf, SquareSchema } from '../chart';
import { act, NOTHING, type CampaignAct, type Draft } from '../draft';
import { actionInHand } from '../duty';
import { fleetName, isReal, screenOf, unitsOf, weatherAt } from '../fleet';
import { rollSearch, rollTime } from '../rolls';
import { halfOf, moveName, type Encounter } from '../state';
import { lightAt, STARTS } from '../tables';
import { joinBattle, reinforce, rejoin } from './action';
import { finishMove, keepTracks, settleCoal } from './day';
import { enter, sail } from './orders';

/** On to whatever is next: a battle, an encounter, a paused battle whose time has come, or the next move. */
export function carryOn(draft: Draft): void {
  const { state } = draft;
  state.stage = 'encounters';
  if (actionInHand(state)) return;
  // An earlier encounter may have emptied the square.
  state.encounters = state.encounters.filter(
    ({ at }) => draft.exposedAt(enemyOf(draft.mover), at).length > 0 && draft.unitsAt(draft.mover, at).some(isReal),
  );
  const [next] = state.encounters;
  if (next) return draft.keepMoment(`${moveName(state.move)}: the encounter at ${draft.place(next.at)}`);
  const due = state.actions.find((action) => action.status === 'paused' && (action.resumes ?? 0) <= state.move);
  if (!due) return finishMove(draft);
  rejoin(draft, due);
  reinforce(draft, due);
  const time = STARTS[state.season][halfOf(state.move)];
  draft.editAction(due, { status: 'joined', time, weather: weatherAt(state, due.at) });
  draft.tell('both', `The battle at ${draft.place(due.at)} goes on.`, 'alarm');
}

function goOn(draft: Draft, { onward }: Encounter): void {
  const known = draft.state.encounters.length;
  for (const [to, movers] of groupBy(onward, (mover) => mover.to)) {
    const ids = movers.map((mover) => mover.unit);
    const units = draft.state.units.filter((unit) => ids.includes(unit.id));
    if (enter(draft, ids, to, true)) draft.tell(draft.mover, `${fleetName(units)} went on to ${draft.place(to)}.`);
  }
  announce(draft, draft.state.encounters.slice(known));
  keepTracks(draft);
}

function announce(draft: Draft, encounters: readonly Encounter[]): void {
  for (const { at } of encounters) {
    draft.sight(enemyOf(draft.mover), at, true);
    draft.tell(enemyOf(draft.mover), `${COLOURS[draft.mover]} declared an encounter at ${draft.place(at)}.`, 'alarm');
  }
}

function search(draft: Draft, encounter: Encounter, time: string): void {
  const { state, mover, umpire } = draft;
  const { at } = encounter;
  const [enemy, place] = [enemyOf(mover), draft.place(at)];
  const odds = {
    screen: screenOf(draft.unitsAt(mover, at)),
    light: lightAt(time),
    visibility: weatherAt(state, at).visibility,
  };
  const found = rollSearch(umpire, state.terms.book, odds);
  // The working would tell the enemy how large the screen is.
  draft.tell(mover, `Your search at ${place} found ${found ? 'the enemy' : 'nothing'}.`, 'alarm');
  draft.tell(enemy, `${COLOURS[mover]}’s search at ${place} ${found ? 'found you' : 'missed you'}.`, 'alarm');
  state.encounters = state.encounters.slice(1);
  const quarry = draft.exposedAt(enemy, at);
  if (!found) goOn(draft, encounter);
  else if (quarry.some(isReal)) joinBattle(draft, at, time);
  else {
    draft.remove(quarry);
    draft.sight(mover, at, draft.unitsAt(enemy, at).length > 0);
    draft.tell('both', `${COLOURS[enemy]}’s marker at ${place} was a dummy. It is gone for good.`, 'alarm');
  }
}

export const encounterActs: Record<string, CampaignAct> = {
  'end move': act(['moving'], NOTHING, (draft) => {
    const { state, side } = draft;
    const sailing = draft.known.units.some((unit) => unit.order);
    if (sailing) sail(draft);
    settleCoal(draft);
    for (const unit of unitsOf(state.units, side)) if (unit.leaving) draft.edit(unit, { leaving: undefined });
    keepTracks(draft);
    // In the order of the squares, since the order of sailing is the mover's secret.
    state.encounters = state.encounters.toSorted((a, b) => a.at - b.at);
    announce(draft, state.encounters);
    if (state.encounters.length > 1) state.stage = 'ordering';
    else carryOn(draft);
    if (!sailing) draft.thenHandOver();
  }),

  'order encounters': act(
    ['ordering'],
    v.object({ squares: v.pipe(v.array(SquareSchema), v.maxLength(500)) }),
    (draft, { squares }) => {
      const { state } = draft;
      const rank = ({ at }: Encounter): number => (squares.includes(at) ? squares.indexOf(at) : squares.length);
      state.encounters = state.encounters.toSorted((a, b) => rank(a) - rank(b));
      const places = state.encounters.map(({ at }) => draft.place(at)).join(', then ');
      draft.tell('both', `${COLOURS[draft.side]} chose the order of the encounters: ${places}.`);
      carryOn(draft);
      draft.thenHandOver();
    },
  ),

  time: act(['encounters'], NOTHING, (draft) => {
    const { state, umpire } = draft;
    const [encounter, ...rest] = state.encounters;
    if (!encounter || encounter.time) return umpire.refuse('The time has been rolled already.');
    const time = rollTime(umpire, state.season, halfOf(state.move), encounter.second);
    state.encounters = [{ ...encounter, time }, ...rest];
    // The working would tell the enemy that this was a double move.
    for (const side of [draft.mover, enemyOf(draft.mover)])
      draft.tell(side, `The time at ${draft.place(encounter.at)}: ${time}.`);
  }),

  search: act(['encounters'], NOTHING, (draft) => {
    const [encounter] = draft.state.encounters;
    if (!encounter?.time) return draft.umpire.refuse('Roll the time of day first.');
    search(draft, encounter, encounter.time);
    carryOn(draft);
  }),
};
