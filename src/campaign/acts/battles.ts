import * as v from 'valibot';
import { listOf } from '../../rules/words';
import { between, text } from '../../ships/ship';
import { canSteer, COLOURS, HEADINGS, SIDES } from '../chart';
import { act, Id, Ids, type CampaignAct, type Draft } from '../draft';
import { actionInHand, ambushersOf } from '../duty';
import { isReal, shipsOf } from '../fleet';
import { rollAmbush } from '../rolls';
import type { Action, Loss } from '../state';
import { namesOf } from '../vessel';
import { beginIfPlaced } from './action';
import { refit } from './cards';
import { carryOn } from './encounters';

const Heading = v.optional(v.picklist(HEADINGS));
const FateSchema = v.object({
  id: Id,
  lost: v.boolean(),
  sheet: v.record(text(160), between(0, 1e6)),
  damage: text(200),
});
const ResultSchema = v.object({
  ships: v.pipe(v.array(FateSchema), v.maxLength(1000)),
  /** It has outlasted the 12 hours. */
  paused: v.boolean(),
  headings: v.object({ red: Heading, black: Heading }),
});
export type Fate = v.InferOutput<typeof FateSchema>;

const inHand = (draft: Draft): Action => actionInHand(draft.state) ?? draft.umpire.refuse('There is no battle.');

/** Gives the ships that were lost. */
function applyFates(draft: Draft, action: Action, given: readonly Fate[]): Loss[] {
  const fates = new Map(given.filter(({ id }) => action.ships.some((ship) => ship.id === id)).map((f) => [f.id, f]));
  const losses: Loss[] = [];
  for (const unit of draft.state.units) {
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
    losses.push(...namesOf(lost).map((name) => ({ side, name })));
    refit(draft, unit, ships);
  }
  return losses;
}

export const battleActs: Record<string, CampaignAct> = {
  ambush: act(['ambush'], v.object({ groups: v.pipe(v.array(Ids), v.maxLength(100)) }), (draft, { groups }) => {
    const { side, state, umpire } = draft;
    const action = inHand(draft);
    if (groups.flat().sort().join() !== ambushersOf(action, side).sort().join())
      umpire.refuse('Put each ambushing boat in one group.');
    const placed = groups.map((boats, index) => {
      const place = rollAmbush(umpire, index + 1);
      const names = namesOf(shipsOf(state.units).filter((vessel) => boats.includes(vessel.id)));
      draft.tell('both', `${COLOURS[side]} ambush by ${listOf(names)}: ${place}.`);
      return { side, boats, place };
    });
    const ambushes = [...action.ambushes, ...placed];
    draft.editAction(action, { ambushes });
    beginIfPlaced(draft, { ...action, ambushes });
  }),

  result: act(['battle'], ResultSchema, (draft, { ships, paused, headings }) => {
    const { state } = draft;
    const action = inHand(draft);
    draft.editAction(action, { lost: [...(action.lost ?? []), ...applyFates(draft, action, ships)] });
    const fighting = SIDES.filter((side) => draft.exposedAt(side, action.at).some(isReal));
    const goesOn = paused && fighting.length === SIDES.length;
    // Twelve hours are one move for each side.
    draft.editAction(action, goesOn ? { status: 'paused', resumes: state.move + 2 } : { status: 'over' });
    draft.tell('both', `The battle at ${draft.place(action.at)} ${goesOn ? 'has paused' : 'is over'}.`, 'alarm');
    for (const side of SIDES) {
      const heading = headings[side];
      for (const unit of draft.exposedAt(side, action.at).filter(isReal))
        draft.edit(unit, { activity: 'steaming', heading: heading ?? unit.heading, leaving: heading });
      const held = heading && canSteer(state.chart, action.at, heading);
      if (held && !goesOn && fighting.length === SIDES.length)
        draft.tell(
          side,
          `While the enemy stays, you can leave ${draft.place(action.at)} only on your last heading, ${heading}.`,
          'warning',
        );
      if (!fighting.includes(side)) for (const told of SIDES) if (told !== side) draft.sight(told, action.at, false);
    }
    carryOn(draft);
  }),
};
