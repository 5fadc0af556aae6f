import type { Note } from '../../journal/note';
import type { Step } from '../../journal/step';
import { groupBy } from '../group-by';
import type { BattleNote, Called, Thrown } from './words';

/** What to call across the table for one target. */
export interface Call {
  target?: string;
  hits: Called[];
  /** Highest first, with those that hit before the rest. */
  dice: { face: number; hit: boolean }[];
}

const isThrown = (note: Note): note is Note & Thrown => note.code === ('thrown' satisfies BattleNote['code']);

export const countOf = (hits: readonly Called[]): number => hits.reduce((sum, { count }) => sum + count, 0);

/** In an order that does not depend on who fired first, so that 5s always come before 6s. */
const totalled = (hits: readonly Called[]): Called[] =>
  [...groupBy(hits, (hit) => JSON.stringify({ ...hit, count: 0 }))]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([, alike]) => alike.slice(0, 1).map((first) => ({ ...first, count: countOf(alike) })));

/** All that these steps threw, totalled by target. */
export function callsIn(steps: readonly Step[]): Call[] {
  const throws = steps.flatMap(({ told }) => told.map(({ note }) => note).filter(isThrown));
  return [...groupBy(throws, ({ target }) => target ?? '')].map(([target, all]) => ({
    target: target || undefined,
    hits: totalled(all.flatMap(({ hits }) => hits)),
    dice: all
      .flatMap(({ faces, hitOn }) => faces.map((face) => ({ face, hit: hitOn.includes(face) })))
      .sort((a, b) => Number(b.hit) - Number(a.hit) || b.face - a.face),
  }));
}
