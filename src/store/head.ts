import type { Entry } from '../journal/entry';
import { extend, type Rules } from '../journal/replay';
import type { JournalRow, PageRow } from './database';
import { linesIn, parseLines, workOut, type WorkedOut } from './pages';

/** A journal as one tab last read or wrote it. */
export interface Head<S> extends Omit<WorkedOut<S>, 'unreadable'> {
  row: JournalRow;
  /** Its last page, which saves reading it back. */
  page?: PageRow;
}

/** Whether the stored row says that its pages must be read again. */
export const isBehind = <S>(head: Head<S>, row: JournalRow): boolean =>
  row.length !== head.length || !Object.is(row.updated, head.row.updated) || !head.page;

export const advanced = <S>(
  head: Head<S>,
  added: readonly Entry[],
  now: Pick<Head<S>, 'replay' | 'row' | 'page'>,
): Head<S> => ({ ...head, ...now, length: head.length + added.length, entries: head.entries.concat(added) });

export function caughtUp<S>(head: Head<S>, rules: Rules<S>, row: JournalRow, pages: readonly PageRow[]): Head<S> {
  const [lines, page] = [linesIn(pages, row.length), pages.at(-1)];
  const last: unknown = Array.isArray(head.page?.lines) ? head.page.lines.at(-1) : undefined;
  const replaced = typeof last === 'string' && lines[head.length - 1] !== last;
  // Deleted in another tab, and then restored from a backup that is older or went another way.
  if (lines.length < head.length || replaced) return { ...workOut(rules, lines), row, page };
  const { entries } = parseLines(lines.slice(head.length));
  return advanced(head, entries, {
    replay: entries.length > 0 ? extend(head.replay, entries) : head.replay,
    row,
    page,
  });
}
