import { listOf } from '../../rules/words';
import { COLOURS, enemyOf, SIDES, type Heading, type Side } from '../chart';
import type { Draft } from '../draft';
import { isAbsent, toAmbush } from '../duty';
import { isReal, partsOf, weatherAt } from '../fleet';
import { rollPost } from '../rolls';
import { moveName, type Action, type Combatant, type Unit } from '../state';
import { lightAt, weatherWords } from '../tables';
import { isTorpedoCraft, namesOf } from '../vessel';

/** The mover rolls for both sides' boats, so the enemy's are known by number. One that misses the action stays unnamed. */
function combatants(draft: Draft, side: Side, units: readonly Unit[], night: boolean): Combatant[] {
  const finder = side === draft.mover;
  let boats = 0;
  return units.flatMap((unit) =>
    unit.ships.map((vessel) => {
      const { id, ship } = vessel;
      const combatant = { id, name: ship.name, side, squadron: unit.name };
      if (!night || !unit.patrol || !isTorpedoCraft(vessel)) return combatant;
      const name = `${COLOURS[side]}’s ${finder ? ship.name : `boat ${++boats}`}`;
      const post = rollPost(draft.umpire, { id, name }, finder);
      draft.tell(post === 'misses the action' ? side : 'both', `${ship.name}, on patrol: ${post}.`);
      return { ...combatant, post };
    }),
  );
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
  const night = lightAt(time) === 'night';
  const action: Action = {
    number: ++state.actionsBegun,
    at,
    move: state.move,
    time,
    weather,
    finder: mover,
    headings: Object.fromEntries(SIDES.map((side) => [side, headingOf(side)])),
    contact,
    ships: [mover, enemyOf(mover)].flatMap((side) => combatants(draft, side, fleetOf(side), night)),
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

/** Brings in the boats that missed the action, and only then names them. */
export function rejoin(draft: Draft, action: Action): void {
  for (const side of SIDES) {
    const boats = action.ships.filter((ship) => ship.side === side && isAbsent(action, ship)).map(({ name }) => name);
    if (boats.length > 0) draft.tell('both', `${COLOURS[side]}’s ${listOf(boats)} rejoined from patrol.`);
  }
  draft.editAction(action, { rejoined: true });
}

/** Whoever has come to a paused battle is in it. That is told only as it goes on, when both sides have had their move. */
export function reinforce(draft: Draft, action: Action): void {
  const ships = [...action.ships];
  for (const unit of SIDES.flatMap((side) => draft.exposedAt(side, action.at))) {
    const fresh = unit.ships.filter((vessel) => !ships.some(({ id }) => id === vessel.id));
    if (fresh.length === 0) continue;
    const joined = { resumes: action.resumes, heading: unit.heading };
    ships.push(...fresh.map(({ id, ship }) => ({ id, name: ship.name, side: unit.side, squadron: unit.name, joined })));
    const words = `${COLOURS[unit.side]} brought ${listOf(namesOf(fresh))} to the battle at ${draft.place(action.at)}.`;
    draft.tell('both', words, 'alarm');
  }
  draft.editAction(action, { ships });
}
