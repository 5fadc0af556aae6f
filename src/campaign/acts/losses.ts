import { listOf } from '../../rules/words';
import { COLOURS } from '../chart';
import type { Draft } from '../draft';
import type { Action, Fate, Loss } from '../state';
import { namesOf } from '../vessel';
import { refit } from './cards';

/** She goes back to her squadron, or brings it back where it was lost. */
function refloat(draft: Draft, id: string): void {
  const { state } = draft;
  const wreck = state.wrecks.find(({ vessel }) => vessel.id === id);
  if (!wreck) return;
  state.wrecks = state.wrecks.filter((other) => other !== wreck);
  const { vessel, unit: was } = wreck;
  const unit = state.units.find((each) => each.id === was.id) ?? { ...was, ships: [], wake: undefined };
  if (unit.ships.length === 0) state.units = [...state.units, unit];
  refit(draft, unit, [...unit.ships, vessel]);
  draft.tell('both', `${COLOURS[unit.side]}’s ${vessel.ship.name} is afloat after all.`, 'alarm');
}

/** Brings a battle's damage and losses to the map, in place of whatever was reported of those ships before. */
export function applyFates(draft: Draft, action: Action, given: readonly Fate[]): void {
  const { state } = draft;
  const fates = new Map(given.filter(({ id }) => action.ships.some((ship) => ship.id === id)).map((f) => [f.id, f]));
  const losses: Loss[] = [];
  for (const loss of action.lost ?? [])
    if (fates.get(loss.id)?.lost === false) refloat(draft, loss.id);
    else losses.push(loss);
  for (const unit of state.units) {
    if (!unit.ships.some((vessel) => fates.has(vessel.id))) continue;
    const { side } = unit;
    const lost = unit.ships.filter((vessel) => fates.get(vessel.id)?.lost);
    const afloat = unit.ships.filter((vessel) => !lost.includes(vessel));
    const ships = afloat.map((vessel) => {
      const { sheet, damage } = fates.get(vessel.id) ?? vessel;
      return { ...vessel, sheet, damage };
    });
    const hurt = ships.filter(({ damage }, at) => damage && damage !== afloat[at]?.damage);
    if (lost.length > 0) draft.tell('both', `${COLOURS[side]} lost ${listOf(namesOf(lost))}.`, 'alarm');
    if (hurt.length > 0) draft.tell(side, `Damaged: ${listOf(namesOf(hurt))}. See Cards.`, 'warning');
    losses.push(...lost.map(({ id, ship }) => ({ id, side, name: ship.name })));
    state.wrecks = [...state.wrecks, ...lost.map((vessel) => ({ vessel, unit }))];
    refit(draft, unit, ships);
  }
  const reported = [...(action.reported ?? []).filter(({ id }) => !fates.has(id)), ...fates.values()];
  draft.editAction(action, { lost: losses, reported, declined: undefined });
}
