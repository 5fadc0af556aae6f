import type { SheetField, Game, Track } from '../../../rules/battle/game';
import type { Unit } from '../../../rules/battle/state';
import type { RuleBook } from '../../../rules/tables/book';

export interface BoxTrack extends Track {
  /** What takes up its boxes: in Combined's flotation, both hits and water. */
  fields: SheetField[];
}

/** Her rows of boxes. A track that only repeats a part of an earlier one, as Combined's flooding does, is left out. */
export function boxTracks(game: Game, unit: Unit, book: RuleBook): BoxTrack[] {
  const counts = game.fields(unit, book).filter(({ options, max }) => !options && max > 0);
  const valueWith = (sheet: Unit['sheet'], place: number): number | undefined =>
    game.tracks({ ...unit, sheet }, book)[place]?.value;
  const tracks = game.tracks(unit, book).map((track, place) => ({
    ...track,
    // Found by marking each figure and seeing what moves.
    fields: counts.filter(({ id, max }) => max === track.max && valueWith({ [id]: 1 }, place) !== valueWith({}, place)),
  }));
  return tracks.filter(
    ({ fields: [first] }, place) => !first || !tracks.slice(0, place).some(({ fields }) => fields.includes(first)),
  );
}
