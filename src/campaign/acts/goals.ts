import { dayOf } from '../calendar';
import { enemyOf, SIDES, type Side } from '../chart';
import { shipsOf, unitsOf } from '../fleet';
import { squaresFor, type Goals, type Progress } from '../goals';
import type { CampaignPlay } from '../play';
import type { MapUnit } from '../state';
import type { Vessel } from '../vessel';
import { thenHandOver } from './hand-over';

const warships = (units: readonly MapUnit[]): Vessel[] => shipsOf(units).filter(({ collier }) => !collier);

/** Once the fleets have been raised. */
export function setGoals({ state }: CampaignPlay, { lastDay, objectives }: Goals): void {
  const progress = objectives.map((objective): Progress => {
    const own = unitsOf(state.units, objective.side);
    const meant = objective.kind === 'reach' ? own.filter(({ name }) => name === (objective.squadron ?? name)) : [];
    return { objective, ships: warships(meant).map(({ id }) => id), arrived: [], days: 0 };
  });
  const ships = state.units.flatMap(({ side, ships }) => ships.map(({ id, ship }) => ({ id, side, ship })));
  state.contest = { lastDay, progress, ships };
}

function advanced(play: CampaignPlay, progress: Progress, dayEnds: boolean): Progress {
  const { objective } = progress;
  const { side, at } = objective;
  const place = play.place(at);
  if (objective.kind === 'reach') {
    const come = shipsOf(play.unitsAt(side, at)).filter(
      ({ id }) => progress.ships.includes(id) && !progress.arrived.includes(id),
    );
    if (come.length > 0) play.tell(side, { code: 'got through', place, ships: come.length }, 'alarm');
    return { ...progress, arrived: [...progress.arrived, ...come.map(({ id }) => id)] };
  }
  const onStation = squaresFor(play.state.chart, objective).flatMap((square) => play.exposedAt(side, square));
  if (!dayEnds || progress.days >= objective.days || warships(onStation).length === 0) return progress;
  const days = progress.days + 1;
  play.tell(side, { code: 'on station', place, kind: objective.kind, days, of: objective.days });
  return { ...progress, days };
}

/** With the sea to itself, a side is given what it had time to do. Or sinking the last enemy could cost it the campaign. */
function unopposed(progress: Progress, afloat: readonly Vessel[], daysLeft: number): Progress {
  const { objective, ships, arrived, days } = progress;
  if (afloat.length === 0 || daysLeft <= 0) return progress;
  return objective.kind === 'reach'
    ? { ...progress, arrived: ships.filter((id) => arrived.includes(id) || afloat.some((ship) => ship.id === id)) }
    : { ...progress, days: Math.min(objective.days, days + daysLeft) };
}

/** At the end of a move. True if the campaign ends with it. */
export function judgeMove(play: CampaignPlay): boolean {
  const { state } = play;
  const { contest, move } = state;
  if (!contest || move < 0) return false;
  const dayEnds = dayOf(move + 1) > dayOf(move);
  const afloat = (side: Side): Vessel[] => warships(unitsOf(state.units, side));
  const beaten = SIDES.find((side) => afloat(side).length === 0);
  const daysLeft = contest.lastDay + 1 - dayOf(move + 1);
  const progress = contest.progress
    .map((each) => advanced(play, each, dayEnds))
    .map((each) => (beaten ? unopposed(each, afloat(each.objective.side), daysLeft) : each));
  state.contest = { ...contest, progress };
  if (!beaten && daysLeft > 0) return false;
  play.tell('both', beaten ? { code: 'no warships', side: beaten } : { code: 'last day', day: contest.lastDay });
  state.stage = 'over';
  if (state.terms.way === 'two phones') state.untold = enemyOf(play.side);
  thenHandOver(play);
  return true;
}
