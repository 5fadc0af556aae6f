import { listOf } from '../../rules/words';
import { COLOURS, enemyOf, SIDES, type Heading, type Side } from '../chart';
import type { Draft } from '../draft';
import { toAmbush } from '../duty';
import { isReal, partsOf, weatherAt } from '../fleet';
import { rollPost } from '../rolls';
import { moveName, type Action, type Combatant, type Unit } from '../state';
import { lightAt, weatherWords } from '../tables';
import { isBoat, namesOf } from '../vessel';

function combatants(draft: Draft, unit: Unit, night: boolean): Combatant[] {
  return unit.ships.map((vessel) => {
    const { id, ship } = vessel;
    const combatant = { id, side: unit.side, squadron: unit.name };
    if (!night || !unit.patrol || !isBoat(vessel)) return combatant;
    const post = rollPost(
      draft.umpire,
      { id, name: `${COLOURS[unit.side]}’s ${ship.name}` },
      unit.side === draft.mover,
    );
    draft.tell('both', `${ship.name}, on patrol: ${post}.`);
    return { ...combatant, post };
  });
}

export function joinBattle(draft: Draft, at: number, time: string): void {
  const { state, mover, umpire } = draft;
  const fleetOf = (side: Side): Unit[] => draft.exposedAt(side, at).filter(isReal);
  const headingOf = (side: Side): Heading | undefined =>
    fleetOf(side).find((unit) => unit.activity === 'steaming' && unit.heading)?.heading;
  const weather = weatherAt(state, at);
  const call = { purpose: 'contact', label: 'Which part of the screen made contact' };
  const contact = umpire.pick(call, partsOf(fleetOf(mover)), (part) => part);
  const words = `Battle at ${draft.place(at)}: ${time}; ${weatherWords(weather)}. ${COLOURS[mover]}’s ${contact} made contact.`;
  draft.tell('both', words, 'alarm');
  const units = [...fleetOf(mover), ...fleetOf(enemyOf(mover))];
  const action: Action = {
    number: ++state.actionsBegun,
    at,
    move: state.move,
    time,
    weather,
    finder: mover,
    headings: Object.fromEntries(SIDES.map((side) => [side, headingOf(side)])),
    contact,
    ships: units.flatMap((unit) => combatants(draft, unit, lightAt(time) === 'night')),
    ambushes: [],
    status: 'joined',
  };
  state.actions = [...state.actions, action];
  beginIfPlaced(draft, action);
}

/** Once no ambush is left to place, the side that is acting keeps the record sheets. */
export function beginIfPlaced(draft: Draft, action: Action): void {
  if (toAmbush(action)) return;
  draft.editAction(action, { keeper: draft.side });
  draft.keepMoment(`${moveName(draft.state.move)}: the battle at ${draft.place(action.at)}`);
}

/** Whoever has come to a paused battle is in it. That is told only as it goes on, when both sides have had their move. */
export function reinforce(draft: Draft, action: Action): void {
  const ships = [...action.ships];
  for (const unit of SIDES.flatMap((side) => draft.exposedAt(side, action.at))) {
    const fresh = unit.ships.filter((vessel) => !ships.some(({ id }) => id === vessel.id));
    if (fresh.length === 0) continue;
    const joined = { resumes: action.resumes, heading: unit.heading };
    ships.push(...fresh.map(({ id }) => ({ id, side: unit.side, squadron: unit.name, joined })));
    const words = `${COLOURS[unit.side]} brought ${listOf(namesOf(fresh))} to the battle at ${draft.place(action.at)}.`;
    draft.tell('both', words, 'alarm');
  }
  draft.editAction(action, { ships });
}
