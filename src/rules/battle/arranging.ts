import * as v from 'valibot';
import type { Note } from '../../journal/note';
import { text } from '../../ships/ship';
import { divisionKey } from './divisions';
import type { Game } from './game';
import { MAX_SHIPS } from './joining';
import { setSquadronNotes, squadronNotesOf } from './jottings';
import type { Play } from './play';
import { present, unitOf } from './state';

export const MAX_DIVISION_NAME = 60;

/** One side's divisions in order, each with the ids of its ships from the flagship back. */
export const ArrangementSchema = v.object({
  divisions: v.pipe(
    v.array(v.object({ name: text(MAX_DIVISION_NAME), ships: v.pipe(v.array(text(200)), v.maxLength(MAX_SHIPS)) })),
    v.maxLength(MAX_SHIPS),
  ),
});
export type Arrangement = v.InferOutput<typeof ArrangementSchema>['divisions'];

/** A ship that a correction has since taken out of the battle is passed over. */
export function arrange(play: Play<unknown, Note>, { divisions }: { divisions: Arrangement }, game: Game): void {
  const { state, umpire }: Play = play;
  const known = new Set(present(state).map(divisionKey));
  let station = 0;
  for (const { name, ships } of divisions) {
    const units = ships.filter((id) => unitOf(state, id)).map((id) => play.ship(id));
    const [flagship] = units;
    if (!flagship) continue;
    const [from, key] = [divisionKey(flagship), divisionKey({ side: flagship.side, squadron: name })];
    const notes = squadronNotesOf(state, flagship);
    for (const unit of units) Object.assign(unit, { squadron: name, station: station++ });
    if (!known.has(key)) {
      game.formDivision?.(play, key, from);
      if (notes !== squadronNotesOf(state, flagship)) setSquadronNotes(state, flagship, notes ?? '');
    }
    umpire.tell({ code: 'division', name: name || flagship.side, flagship: flagship.ship.name, ships: units.length });
  }
}
