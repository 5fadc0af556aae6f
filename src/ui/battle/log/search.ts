import { flaggedIn, logOf, type Logged } from '../../../journal/log';
import type { Outline } from '../../../journal/step';
import type { Battle } from '../../../rules/battle/battle';

export const FLAGGED = 'flagged';

export interface Query {
  /** A ship's id, `FLAGGED`, or empty for everything. */
  filter: string;
  /** 0 for every turn. */
  turn: number;
  /** The first line of the ledger to look at. */
  first: number;
  /** How many entries to give. A salvo is never cut short, so there may be more. */
  limit: number;
}

const isAbout = (ship: string, { line, step }: Logged): boolean =>
  line.fact.ship === ship || step.told.some((told) => told.ship === ship);

/** Her entries, and the fire that scored any hit on her. */
function about(ship: string, log: Logged[]): Logged[] {
  const hers = new Set(
    log.filter((logged) => isAbout(ship, logged)).flatMap(({ line, cause }) => [line.id, cause?.id]),
  );
  return log.filter(({ line }) => hers.has(line.id));
}

/** At least `limit` entries if there are so many, oldest first, and how many lines before them have not been looked at. */
function matching(battle: Battle, { filter, turn, first, limit }: Query): [Logged[], number] {
  const { steps } = battle;
  const inTurn = (step: Outline): boolean => !turn || step.turn === turn;
  if (filter === FLAGGED) return [flaggedIn(battle).filter(({ step, at }) => at >= first && inTurn(step)), 0];
  const [begins, ends] = [Math.max(first, steps.findIndex(inTurn)), steps.findLastIndex(inTurn) + 1];
  if (filter) return [about(filter, logOf(battle, begins, ends)), 0];
  const from = Math.max(begins, ends - limit);
  return [logOf(battle, from, ends), from - begins];
}

/** The newest facts first, each followed by its consequences as they befell, and how many `earlier` facts there are. */
export function searchLog(battle: Battle, query: Query): { shown: Logged[]; earlier: number } {
  const [found, unsearched] = matching(battle, query);
  const oldest = found.at(-query.limit)?.at ?? 0;
  return {
    shown: found.filter(({ at }) => at >= oldest).sort((a, b) => b.at - a.at),
    earlier: unsearched + new Set(found.flatMap(({ at }) => (at < oldest ? at : []))).size,
  };
}
