import { among } from '../../journal/note';
import { sayIn } from '../../rules/battle/battle';
import { ratingWords, type SheetField, type Game, type Ladder, type Track } from '../../rules/battle/game';
import { anySheet } from '../../rules/battle/sheet';
import type { BattleState, Unit } from '../../rules/battle/state';
import { fateWords } from '../../rules/battle/words';
import { groupBy } from '../../rules/group-by';
import { gunsLeft } from '../../rules/mechanics/mounts';
import { totalGuns } from '../../ships/gun-groups';
import { battery, inches } from '../../ships/guns';
import { boxTracks } from '../fleets/shared/tracks';

/** Past this, a number is written in rather than counted off. */
export const MOST_TRACK_BOXES = 200;
/** More than this is a running count, not a list of thresholds. */
const MOST_THRESHOLDS = 8;

export interface Marked extends SheetField {
  value: number;
}

/** Figures that repeat for several things, such as mounts. */
export interface Grid {
  columns: string[];
  rows: { name: string; cells: (Marked | undefined)[] }[];
}

export type Section = { title: string } & ({ grid: Grid } | { fields: Marked[] });

export interface PaperTrack extends Track {
  /** What takes up its boxes. */
  fields: Marked[];
  thresholds: string[];
  ladders: Ladder[];
}

/** What goes on paper for one ship, in any game. */
export interface PaperRecord {
  ratings: { label: string; value: string }[];
  tracks: PaperTrack[];
  sections: Section[];
  /** "4 × 12 in, 6 of 8 × 9.2 in". */
  mainGuns: string;
}

function mainGunsOf(game: Game, { book }: BattleState, unit: Unit): string {
  const mounts = battery(unit.ship, 'main').toSorted((a, b) => b.calibreMm - a.calibreMm);
  // The lightest go first, as they do in play.
  let allowed = Math.max(0, Math.floor(game.mainGunsLeft?.(unit, book) ?? Infinity));
  return Array.from(
    groupBy(mounts, ({ calibreMm }) => inches(calibreMm)),
    ([calibre, own]) => {
      const [built, sound] = [totalGuns(own), own.reduce((sum, mount) => sum + gunsLeft(unit, mount), 0)];
      const left = Math.min(allowed, sound);
      allowed -= left;
      return `${left < built ? `${left} of ` : ''}${built} × ${calibre} in`;
    },
  ).join(', ');
}

/** What befalls her as a track fills, found by filling it: "13 left: Half speed". */
function thresholdsOf(game: Game, state: BattleState, unit: Unit, field: SheetField, track: Track): string[] {
  const seen = [...game.troubles({ ...unit, sheet: {} }, state)];
  const thresholds: string[] = [];
  const { step = 1 } = field;
  for (let marked = step; marked <= Math.min(track.max, MOST_TRACK_BOXES); marked += step) {
    const then = { ...unit, sheet: { [field.id]: marked } };
    const fate = game.fate(then, state.book);
    const fresh = game.troubles(then, state).filter((note) => !among(seen, note));
    const words = fate ? [fateWords(fate)] : fresh.map(sayIn(game));
    const at = track.counts === 'left' ? `${track.max - marked} left` : marked;
    if (words.length > 0) thresholds.push(`At ${at}: ${words.join(', ')}.`);
    if (fate) break;
    seen.push(...fresh);
  }
  return thresholds.length <= MOST_THRESHOLDS ? thresholds : [];
}

function gridOf(fields: readonly Marked[]): Grid | undefined {
  const cells = fields.flatMap((field) => (field.cell ? { ...field.cell, field } : []));
  const columns = [...new Set(cells.map(({ column }) => column))];
  const places = new Set(cells.map(({ row, column }) => JSON.stringify([row, column])));
  if (places.size < fields.length || columns.length > 4) return undefined;
  const rows = [...groupBy(cells, ({ row }) => row)].map(([name, own]) => ({
    name,
    cells: columns.map((column) => own.find((cell) => cell.column === column)?.field),
  }));
  return { columns, rows };
}

export function recordOf(game: Game, state: BattleState, unit: Unit): PaperRecord {
  const { book } = state;
  const marked = (field: SheetField): Marked => ({ ...field, value: anySheet.read(unit, field.id) });
  const ladders = game.ladders?.(unit, book) ?? [];
  const tracks = boxTracks(game, unit, book).map(({ fields, ...track }) => ({
    ...track,
    fields: fields.map(marked),
    ladders: ladders.filter((ladder) => ladder.track === track.id),
    thresholds: fields[0] ? thresholdsOf(game, state, unit, fields[0], track) : [],
  }));
  const onTracks = new Set(tracks.flatMap(({ fields }) => fields.map(({ id }) => id)));
  const ratings = game
    .ratings(book)
    // "Fire boxes 9" says no more than nine boxes do.
    .filter(
      ({ id, track, own }) =>
        (own || id in unit.rated) && !tracks.some((each) => each.id === track && each.max === unit.rated[id]),
    )
    .map((rating) => ({ label: rating.label, value: ratingWords(rating, unit.rated) }));
  const fields = game
    .fields(unit, book)
    .filter(({ id, max, onPlan }) => max > 0 && !onPlan && !onTracks.has(id))
    .map(marked);
  const sections = [...groupBy(fields, ({ group }) => group)].map(([title, own]) => {
    const grid = gridOf(own);
    return grid ? { title, grid } : { title, fields: own };
  });
  return { ratings, tracks, sections, mainGuns: mainGunsOf(game, state, unit) };
}
