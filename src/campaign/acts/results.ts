import * as v from 'valibot';
import { between, text, whole } from '../../ships/ship';
import { canSteer, HEADINGS, SIDES } from '../chart';
import { act, Id, type CampaignAct } from '../draft';
import { foughtSince } from '../duty';
import { isReal } from '../fleet';
import { propose } from './agreements';
import { inHand } from './battles';
import { carryOn } from './encounters';
import { applyFates } from './losses';

const Heading = v.optional(v.picklist(HEADINGS));
const FateSchema = v.object({
  id: Id,
  lost: v.boolean(),
  sheet: v.record(text(160), between(0, 1e6)),
  damage: text(200),
});
const Fates = v.pipe(v.array(FateSchema), v.maxLength(1000));
const ResultSchema = v.object({
  ships: Fates,
  /** It has outlasted the 12 hours. */
  paused: v.boolean(),
  headings: v.object({ red: Heading, black: Heading }),
});

export const resultActs: Record<string, CampaignAct> = {
  result: act(['battle'], ResultSchema, (draft, { ships, paused, headings }) => {
    const { state } = draft;
    const action = inHand(draft);
    applyFates(draft, action, ships);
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

  /** Asks the other side to accept these ships' fates in place of those that were reported. */
  'amend result': act(['morning', 'moving'], v.object({ battle: whole(1, 1e6), ships: Fates }), (draft, result) => {
    const { state, umpire } = draft;
    const action =
      state.actions.find(({ number, status }) => number === result.battle && status === 'over') ??
      umpire.refuse('That battle has no result.');
    if (result.ships.some(({ id }) => foughtSince(state.actions, action, id)))
      umpire.refuse('A ship that has fought again is put right on her later record sheet.');
    const words = `put right the result of the battle at ${draft.place(action.at)}`;
    propose(draft, { result, words });
  }),
};
