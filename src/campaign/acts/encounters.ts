import * as v from 'valibot';
import { groupBy } from '../../rules/group-by';
import { act, NOTHING } from '../act';
import { halfOf } from '../calendar';
import { enemyOf, SquareSchema } from '../chart';
import { actionInHand } from '../duty';
import { fleetName, isReal, screenOf, unitsOf, weatherAt } from '../fleet';
import type { CampaignPlay } from '../play';
import { rollSearch, rollTime } from '../rolls';
import type { Encounter } from '../state';
import { lightAt, STARTS, type TimeOfDay } from '../tables';
import { joinBattle, reinforce, rejoin } from './action';
import { finishMove, keepTracks, settleCoal } from './day';
import { thenHandOver } from './hand-over';
import { enter, sail } from './orders';

/** On to whatever is next: a battle, an encounter, a paused battle whose time has come, or the next move. */
export function carryOn(play: CampaignPlay): void {
  const { state } = play;
  state.stage = 'encounters';
  if (actionInHand(state)) return;
  // An earlier encounter may have emptied the square.
  state.encounters = state.encounters.filter(
    ({ at }) => play.exposedAt(enemyOf(play.mover), at).length > 0 && play.unitsAt(play.mover, at).some(isReal),
  );
  const [next] = state.encounters;
  if (next) return play.keepReturnPoint({ code: 'at encounter', move: state.move, place: play.place(next.at) });
  const due = state.actions.find((action) => action.status === 'paused' && (action.resumes ?? 0) <= state.move);
  if (!due) return finishMove(play);
  rejoin(play, due);
  reinforce(play, due);
  const time = { from: STARTS[state.season][halfOf(state.move)], hours: 0 };
  play.editAction(due, { status: 'joined', time, weather: weatherAt(state, due.at) });
  play.tell('both', { code: 'battle goes on', place: play.place(due.at) }, 'alarm');
}

function goOn(play: CampaignPlay, { onward }: Encounter): void {
  const known = play.state.encounters.length;
  for (const [to, movers] of groupBy(onward, (mover) => mover.to)) {
    const ids = movers.map((mover) => mover.unit);
    const units = play.state.units.filter((unit) => ids.includes(unit.id));
    if (enter(play, ids, to, true))
      play.tell(play.mover, { code: 'went on', fleet: fleetName(units), place: play.place(to) });
  }
  announce(play, play.state.encounters.slice(known));
  keepTracks(play);
}

function announce(play: CampaignPlay, encounters: readonly Encounter[]): void {
  for (const { at } of encounters) {
    play.sight(enemyOf(play.mover), at, true);
    play.tell(enemyOf(play.mover), { code: 'declared', side: play.mover, place: play.place(at) }, 'alarm');
  }
}

function search(play: CampaignPlay, encounter: Encounter, time: TimeOfDay): void {
  const { state, mover, umpire } = play;
  const { at } = encounter;
  const [enemy, place] = [enemyOf(mover), play.place(at)];
  const odds = {
    screen: screenOf(play.unitsAt(mover, at)),
    light: lightAt(time),
    visibility: weatherAt(state, at).visibility,
  };
  const found = rollSearch(umpire, state.terms.book, odds);
  // The working would tell the enemy how large the screen is.
  play.tell(mover, { code: 'own search', place, found }, 'alarm');
  play.tell(enemy, { code: 'enemy search', side: mover, place, found }, 'alarm');
  state.encounters = state.encounters.slice(1);
  const quarry = play.exposedAt(enemy, at);
  if (!found) goOn(play, encounter);
  else if (quarry.some(isReal)) joinBattle(play, at, time);
  else {
    play.remove(quarry);
    play.sight(mover, at, play.unitsAt(enemy, at).length > 0);
    play.tell('both', { code: 'dummy found', side: enemy, place }, 'alarm');
  }
}

export const encounterActs = {
  'end move': act(['moving'], NOTHING, (play) => {
    const { state, side } = play;
    const sailing = play.known.units.some((unit) => unit.order);
    if (sailing) sail(play);
    settleCoal(play);
    for (const unit of unitsOf(state.units, side)) if (unit.leaving) play.edit(unit, { leaving: undefined });
    keepTracks(play);
    // In the order of the squares, since the order of sailing is the mover's secret.
    state.encounters = state.encounters.toSorted((a, b) => a.at - b.at);
    announce(play, state.encounters);
    if (state.encounters.length > 1) state.stage = 'ordering';
    else carryOn(play);
    if (!sailing) thenHandOver(play);
  }),

  'order encounters': act(
    ['ordering'],
    v.object({ squares: v.pipe(v.array(SquareSchema), v.maxLength(500)) }),
    (play, { squares }) => {
      const { state } = play;
      const rank = ({ at }: Encounter): number => (squares.includes(at) ? squares.indexOf(at) : squares.length);
      state.encounters = state.encounters.toSorted((a, b) => rank(a) - rank(b));
      const places = state.encounters.map(({ at }) => play.place(at));
      play.tell('both', { code: 'order chosen', side: play.side, places });
      carryOn(play);
      thenHandOver(play);
    },
  ),

  time: act(['encounters'], NOTHING, (play) => {
    const { state, umpire } = play;
    const [encounter, ...rest] = state.encounters;
    if (!encounter || encounter.time) return umpire.refuse({ code: 'time rolled' });
    const time = rollTime(umpire, state.season, halfOf(state.move), encounter.second);
    state.encounters = [{ ...encounter, time }, ...rest];
    // The working would tell the enemy that this was a double move.
    for (const side of [play.mover, enemyOf(play.mover)])
      play.tell(side, { code: 'time', place: play.place(encounter.at), time });
  }),

  search: act(['encounters'], NOTHING, (play) => {
    const [encounter] = play.state.encounters;
    if (!encounter?.time) return play.umpire.refuse({ code: 'time first' });
    search(play, encounter, encounter.time);
    carryOn(play);
  }),
};
