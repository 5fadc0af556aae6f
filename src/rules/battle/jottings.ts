// What the players write down. They call these notes, but here a `Note` is something that the rules say.
import * as v from 'valibot';
import { NotesSchema, text, withNotes } from '../../ships/ship';
import { divisionKey } from './divisions';
import type { Play } from './play';
import type { BattleState, Unit } from './state';

type Posting = Pick<Unit, 'side' | 'squadron'>;

/** On the fact's ship, or else on the squadron `of`, or else on the battle. They take the place of any before. */
export const JottingSchema = v.object({
  text: NotesSchema,
  of: v.optional(v.object({ side: text(60), squadron: text(60) })),
});

export const squadronNotesOf = (state: BattleState, of: Posting): string | undefined =>
  state.squadronNotes?.[divisionKey(of)] || undefined;

export function setSquadronNotes(state: BattleState, of: Posting, notes: string): void {
  state.squadronNotes = { ...state.squadronNotes, [divisionKey(of)]: notes };
}

export function jot(play: Play, { text, of }: v.InferOutput<typeof JottingSchema>): void {
  if (play.fact.ship) {
    const unit = play.ship();
    unit.ship = withNotes(unit.ship, text);
  } else if (of) setSquadronNotes(play.state, of, text);
  else play.state.notes = text;
  play.umpire.tell({ code: 'jotted', text });
}
