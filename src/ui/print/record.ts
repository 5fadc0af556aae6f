import { troubleWords } from '../../rules/battle/battle';
import { ratingWords, type SheetField, type Game, type Track } from '../../rules/battle/game';
import { read, type BattleState, type Unit } from '../../rules/battle/state';
import { fateWords } from '../../rules/battle/words';
import { groupBy } from '../../rules/group-by';
import { capital } from '../../rules/words';
import { boxTracks } from '../fleets/shared/tracks';

/** The plan shows these, and a pencil can mark it directly. */
const DRAWN = 'Marks on the plan';
/** Past this, a number is written in rather than counted off. */
export const MOST_TRACK_BOXES = 200;
/** More than this is a running count, not a list of thresholds. */
const MOST_THRESHOLDS = 8;

export interface Marked extends SheetField {
  value: number;
}

/** Figures that repeat for several things, such as mounts: "A, guns lost" is row "A", column "Guns lost". */
export interface Grid {
  columns: string[];
  rows: { name: string; cells: (Marked | undefined)[] }[];
}

export type Section = { title: string } & ({ grid: Grid } | { fields: Marked[] });

export interface PaperTrack extends Track {
  /** What takes up its boxes. */
  fields: Marked[];
  thresholds: string[];
}

/** What goes on paper for one ship, in any game. */
export interface PaperRecord {
  ratings: { label: string; value: string }[];
  tracks: PaperTrack[];
  sections: Section[];
}

/** What befalls her as a track fills, found by filling it: "13 left: Half speed". */
function thresholdsOf(game: Game, state: BattleState, unit: Unit, field: SheetField, track: Track): string[] {
  const seen = new Set(troubleWords(game, { ...unit, sheet: {} }, state));
  const thresholds: string[] = [];
  for (let marked = 1; marked <= Math.min(track.max, MOST_TRACK_BOXES); marked++) {
    const then = { ...unit, sheet: { [field.id]: marked } };
    const fate = game.fate(then, state.book);
    const fresh = fate ? [fateWords(fate)] : troubleWords(game, then, state).filter((words) => !seen.has(words));
    const at = track.counts === 'left' ? `${track.max - marked} left` : marked;
    if (fresh.length > 0) thresholds.push(`At ${at}: ${fresh.join(', ')}.`);
    if (fate) break;
    for (const words of fresh) seen.add(words);
  }
  return thresholds.length <= MOST_THRESHOLDS ? thresholds : [];
}

function gridOf(fields: readonly Marked[]): Grid | undefined {
  const cells = fields.flatMap((field) => {
    const [, row, column] = /^(.+), ([^,]+)$/.exec(field.label) ?? [];
    return row && column ? [{ row, column: capital(column), field }] : [];
  });
  const columns = [...new Set(cells.map(({ column }) => column))];
  const places = new Set(cells.map(({ field }) => field.label));
  if (places.size < fields.length || columns.length > 4) return undefined;
  const rows = [...groupBy(cells, ({ row }) => row)].map(([name, own]) => ({
    name,
    cells: columns.map((column) => own.find((cell) => cell.column === column)?.field),
  }));
  return { columns, rows };
}

/** "Fire boxes 9" says no more than nine boxes do. */
const repeats = ({ label, value }: PaperRecord['ratings'][number], track: Track): boolean =>
  value === String(track.max) && label.replace(/ \w+$/, '') === track.label;

export function recordOf(game: Game, state: BattleState, unit: Unit): PaperRecord {
  const { book } = state;
  const marked = (field: SheetField): Marked => ({ ...field, value: read(unit, field.id) });
  const tracks = boxTracks(game, unit, book).map(({ fields, ...track }) => ({
    ...track,
    fields: fields.map(marked),
    thresholds: fields[0] ? thresholdsOf(game, state, unit, fields[0], track) : [],
  }));
  const onTracks = new Set(tracks.flatMap(({ fields }) => fields.map(({ id }) => id)));
  const ratings = game
    .ratings(book)
    .filter(({ id }) => id in unit.rated)
    .map((rating) => ({ label: rating.label, value: ratingWords(rating, unit.rated) }))
    .filter((rating) => !tracks.some((track) => repeats(rating, track)));
  const fields = game
    .fields(unit, book)
    .filter(({ id, max, group }) => max > 0 && group !== DRAWN && !onTracks.has(id))
    .map(marked);
  const sections = [...groupBy(fields, ({ group }) => group)].map(([title, own]) => {
    const grid = gridOf(own);
    return grid ? { title, grid } : { title, fields: own };
  });
  return { ratings, tracks, sections };
}
