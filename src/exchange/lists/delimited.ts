import Papa from 'papaparse';
import { headingField } from './headings';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, tooManyColumns, tooManyRows } from './limits';
import type { Row, Sheet } from './sheet';

const SEPARATORS = ['\t', ';', ',', '|', ':', '~'];
const SAMPLE_LENGTH = 20_000;
const SAMPLE_ROWS = 60;
const MOST_STRAY_QUOTES = 5;
/** Stands in for a quotation mark that opens nothing. Unicode keeps this code free for such a use. */
const STRAY_QUOTE = '\uffff';

/** Cells from CSV, TSV or pasted text, with the separator that it names or else the one that fits best. */
export function readDelimited(raw: string): Sheet {
  let text = raw.replace(/\r\n?/g, '\n').replaceAll('\x1a', '');
  const [sepLine, named] = /^"?sep=(.)"?[,;\t]*\n/i.exec(text) ?? [];
  if (sepLine) text = text.slice(sepLine.length - 1);

  let separator = named ?? guessSeparator(text);
  if (!separator) {
    // Columns lined up with spaces, or a single column.
    text = text.replace(/^ +/gm, '').replace(/ {2,}/g, '\t');
    separator = '\t';
  }

  const rows: Row[] = [];
  let cells = 0;
  splitRows(text, separator, (row) => {
    cells += row.cells.length;
    if (row.cells.length > MAX_COLUMNS) throw tooManyColumns();
    if (rows.push(row) > MAX_ROWS || cells > MAX_CELLS) throw tooManyRows();
  });
  return { name: '', rows, separator };
}

/** The separator that shows most headings; failing that, the one that gives most rows the same width. */
function guessSeparator(text: string): string | undefined {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  let best = { separator: undefined as string | undefined, score: 0 };
  for (const separator of SEPARATORS.filter((each) => sample.includes(each))) {
    const rows: string[][] = [];
    splitRows(sample, separator, ({ cells }) => rows.length < SAMPLE_ROWS && rows.push(cells));

    const headings = Math.max(
      0,
      ...rows.map((cells) => new Set(cells.slice(0, MAX_COLUMNS).map(headingField).filter(Boolean)).size),
    );
    const split = rows.filter((cells) => cells.length > 1);
    const alike = Math.max(0, ...split.map(({ length }) => split.filter((cells) => cells.length === length).length));
    const score = (headings > 1 ? headings : 0) + (alike > rows.length / 2 ? alike / rows.length : 0);
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** Gives each row that has anything in it. */
function splitRows(raw: string, delimiter: string, take: (row: Row) => void): void {
  const text = `${withoutSpaceBeforeQuotes(raw, delimiter).replace(/(?<!\n)\n*$/, '')}\n`;
  let number = 0;
  let from = 0;
  const add = ({ cells, unclosedQuote }: Omit<Row, 'number'>): void => {
    number++;
    // Spreadsheets can pad a row with thousands of empty cells.
    const width = cells.findLastIndex((cell) => cell.trim()) + 1;
    if (width) take({ number, cells: cells.slice(0, Math.max(width, MAX_COLUMNS)), unclosedQuote });
  };
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      if (errors.length || data.some((cell) => endsAtInchMark(cell, delimiter)))
        for (const line of text.slice(from, meta.cursor - 1).split('\n')) add(splitLine(line, delimiter));
      else add({ cells: data });
      from = meta.cursor;
    },
  });
}

/** People type a space after a comma, where Papa Parse sees a quotation only at the very start of a cell. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  const mark = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
  return text.replace(new RegExp(`(^|${mark}) +(?="[^"\\n${mark}])`, 'gmu'), '$1');
}

/** Fleet lists are full of inch marks, so a quotation that was never closed can seem to close at a 12" rows below. */
const endsAtInchMark = (cell: string, delimiter: string): boolean =>
  cell.includes('\n') && /\d/.test(cell.slice(-1)) && cell.includes(delimiter, cell.lastIndexOf('\n'));

/** One line by itself, so that a stray quotation mark spoils no other. */
function splitLine(line: string, delimiter: string): Omit<Row, 'number'> {
  let text = line;
  for (let strays = 0; ; strays++) {
    const fastMode = strays === MOST_STRAY_QUOTES;
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode });
    const afterQuote = errors[0]?.index;
    if (afterQuote) {
      text = text.slice(0, afterQuote - 1) + STRAY_QUOTE + text.slice(afterQuote);
      continue;
    }
    const cells = data[0] ?? [];
    const isUnclosed = (cell: string): boolean => cell.startsWith(STRAY_QUOTE) && !cell.includes('"');
    return {
      cells: cells.map((cell) => cell.replace(STRAY_QUOTE, isUnclosed(cell) ? '' : '"')),
      unclosedQuote: cells.some(isUnclosed),
    };
  }
}
