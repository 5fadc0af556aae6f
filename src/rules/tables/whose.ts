import { listOf } from '../words';
import { markOf, markWords, type Mark, type Row } from './table';

/** For working that rests on several cells: a club's figure must not pass as the source's because its neighbour is. */
export const marksOf = <C extends string>(row: Row<C>, ...columns: NoInfer<C>[]): Mark[] => [
  ...new Set(columns.map((column) => markOf(row, column))),
];

export const marksWords = (marks: readonly Mark[]): string => listOf(marks.map(markWords));
