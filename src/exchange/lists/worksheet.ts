import { columnLetter } from '../../rules/column-letter';
import { MAX_COLUMNS, tooManyColumns } from './limits';
import { damagedWorkbook } from './unpack';

export const tags = (xml: string | undefined, name: string): string[] =>
  xml?.match(new RegExp(`<(?:\\w{1,20}:)?${name}\\s[^<>]*>`, 'g')) ?? [];

const ATTRIBUTES = /[\s:](\w{1,20})\s*=\s*["']([^"']*)/g;

export function attribute(tag: string, name: string): string {
  for (const [, key, value = ''] of tag.matchAll(ATTRIBUTES)) if (key === name) return value;
  return '';
}

/** "C7" is column 3 of row 7. */
export function address(reference: string): { row: number; column: number } {
  const [, letters = '', digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(reference) ?? [];
  if (!digits) throw damagedWorkbook();
  return { row: Number(digits), column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) };
}

export interface Worksheet {
  xml: string;
  hiddenRows: Set<number>;
  /** By row, the columns whose formula has no stored result. */
  unworked: Map<number, number[]>;
}

/** A row's or a cell's opening tag, and then a formula and the start of its value, if it has them. */
const ROW_OR_CELL =
  /(<(?:\w{1,20}:)?(row|c))((?:\s[^<>]*|\/)?>)(?=(\s*<(?:\w{1,20}:)?f\b[^<>]*>(?:[^<]*<\/(?:\w{1,20}:)?f>)?\s*)?(<(?:\w{1,20}:)?(?:v|is)\b[^<>]*>([^<\s])?)?)/g;

/**
 * Notes what read-excel-file does not report, and rewrites what it cannot take: it needs every cell's optional
 * address, fails on a time of day stored as a date, and would drop an error such as #REF! without a word.
 */
export function prepareWorksheet(source: string): Worksheet {
  const hiddenRows = new Set<number>();
  const unworked = new Map<number, number[]>();
  let at = { row: 0, column: 0 };
  let hidden = false;

  const xml = source.replace(
    ROW_OR_CELL,
    (tag, start: string, name: string, rest: string, formula?: string, value?: string, result?: string) => {
      const reference = attribute(rest, 'r');
      if (name === 'row') {
        at = reference ? address(reference) : { row: at.row + 1, column: 0 };
        hidden = ['1', 'true'].includes(attribute(rest, 'hidden'));
        return tag;
      }
      at = reference ? address(reference) : { row: at.row, column: at.column + 1 };
      if (rest.endsWith('/>')) return '';
      if (at.column > MAX_COLUMNS && value) throw tooManyColumns();
      if (hidden) hiddenRows.add(at.row);
      // A formula may rightly give empty text.
      const stored = result ?? (value && /str$/i.test(attribute(rest, 't')));
      if (formula && !stored)
        unworked.set(at.row, [...(unworked.get(at.row) ?? []), at.column - 1].slice(0, MAX_COLUMNS));
      const named = reference ? '' : ` r="${columnLetter(at.column - 1)}${at.row}"`;
      return start + named + rest.replace(/\st\s*=\s*["'][de]["']/, ' t="str"');
    },
  );
  return { xml, hiddenRows, unworked };
}
