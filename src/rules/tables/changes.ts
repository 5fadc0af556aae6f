import { listOf } from '../words';
import { completed, rowsOf, standardBook, type BookSpec, type RuleBook, type SheetWords } from './book';
import { counterpart, plainKey, sameCell } from './compare';
import { marksIn } from './edit';
import type { EffectSpec, Row, TableSpec } from './table';
import { rowWords } from './wording';
import { cellWords } from './cell-words';

/** How one version of a table differs from another, a sentence for each figure. Marks do not count. */
export function tableChanges(
  spec: TableSpec,
  before: readonly Row[],
  after: readonly Row[],
  effects: readonly EffectSpec[],
): string[] {
  const gone = new Set(before);
  const changes = after.flatMap((row) => {
    const was = counterpart(spec, row, before);
    const place = `${spec.title}, ${rowWords(spec, row)}`;
    if (!was) {
      const cells = spec.columns.map(({ id, title }) => `${title}: ${cellWords(row.cells[id], effects)}`);
      return `${place}: a new row. ${cells.join('; ')}.`;
    }
    gone.delete(was);
    const cells = spec.columns
      .filter(({ id }) => !sameCell(was, row, id))
      .map(({ id, title }) => {
        const [now, old] = [row, was].map(({ cells }) => cellWords(cells[id], effects));
        return `${place}${spec.columns.length > 1 ? `, ${title}` : ''}: ${now} (was ${old}).`;
      });
    const moved = plainKey(spec, was) !== plainKey(spec, row);
    return moved
      ? [`${spec.title}: the row for ${rowWords(spec, was)} now takes ${rowWords(spec, row)}.`, ...cells]
      : cells;
  });
  return [...changes, ...[...gone].map((row) => `${spec.title}, ${rowWords(spec, row)}: row removed.`)];
}

export const bookChanges = (spec: BookSpec, before: RuleBook, after: RuleBook): string[] => [
  ...spec.switches
    .filter(({ id }) => !before.switches[id] !== !after.switches[id])
    .map(({ id, label }) => `${label}: ${after.switches[id] ? 'on' : 'off'}.`),
  ...spec.tables.flatMap((table) =>
    tableChanges(table, rowsOf(before, table.id), rowsOf(after, table.id), spec.effects),
  ),
];

/** What a club has changed. A table that is newer than its book is played as standard, so is no change. */
export const changesFromStandard = (spec: BookSpec, book: RuleBook): string[] =>
  bookChanges(spec, standardBook(spec), completed(spec, book));

type SheetPart = SheetWords['parts'][number];

function partChanges(was: SheetPart | undefined, now: SheetPart): string[] {
  if (!was) return [`${now.label} is new. ${now.sentences.join(' ')}`];
  const only = (a: SheetPart, b: SheetPart): string =>
    a.sentences.filter((each) => !b.sentences.includes(each)).join(' ');
  const [gained, lost] = [only(now, was), only(was, now)];
  const [whole, old] = [now.sentences.join(' '), was.sentences.join(' ')];
  const what = [gained, lost && `No longer: ${lost}`].filter(Boolean).join(' ') || whole;
  return [
    ...(was.label === now.label ? [] : [`${was.label} is now called ${now.label}.`]),
    ...(whole === old ? [] : [`${now.label}: ${what}`]),
  ];
}

/** How one record sheet differs from another, a line for each part. The rows of its tables are left to `tableChanges`. */
export function sheetChanges(before: BookSpec, after: BookSpec): string[] {
  const [was, now] = [before.sheet?.(), after.sheet?.()];
  if (!was || !now) return [];
  const twinIn = ({ parts }: SheetWords, part: SheetPart): SheetPart | undefined =>
    parts.find(({ id }) => id === part.id);
  const order = (sheet: SheetWords, other: SheetWords): string =>
    sheet.parts.flatMap((part) => (twinIn(other, part) ? part.id : [])).join();
  const gone = was.parts.flatMap((part) => (twinIn(now, part) ? [] : part.label));
  const parts = [
    ...(gone.length > 0 ? [`Taken off the sheet: ${listOf(gone)}.`] : []),
    ...now.parts.flatMap((part) => partChanges(twinIn(was, part), part)),
    ...(order(was, now) === order(now, was) ? [] : ['The parts are in a new order.']),
  ];
  if (was.name !== now.name) return [`Record sheet: “${now.name}”, in place of “${was.name}”.`, ...parts];
  return parts.length > 0 ? [`Record sheet: another version of “${now.name}”.`, ...parts] : [];
}

type Rules = readonly [BookSpec, RuleBook];

/** All but the name. Unlike `bookChanges`, it takes books with different record sheets, and marks count. */
export function allChanges([oldSpec, before]: Rules, [spec, after]: Rules): string[] {
  const effects = [...spec.effects, ...oldSpec.effects];
  const known = (id: string): boolean => oldSpec.tables.some((table) => table.id === id);
  // A book may still hold the rows of a table that its sheet does not have.
  const played = { ...before, tables: Object.fromEntries(Object.entries(before.tables).filter(([id]) => known(id))) };
  const remarked = spec.tables.filter((table) => {
    const [was, now] = [rowsOf(played, table.id), rowsOf(after, table.id)];
    return (
      tableChanges(table, was, now, effects).length === 0 && marksIn(table, was).join() !== marksIn(table, now).join()
    );
  });
  return [
    ...sheetChanges(oldSpec, spec),
    ...bookChanges({ ...spec, effects }, played, after),
    ...remarked.map(({ title }) => `${title}: the same figures, with other marks.`),
  ];
}
