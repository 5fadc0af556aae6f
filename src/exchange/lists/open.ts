import { readDelimited } from './delimited';
import { refuseNewerFormat } from './details';
import { isZip, refuseForeignBytes, refuseForeignText } from './foreign';
import { checkSize, emptyList, MAX_ROWS, MAX_SHEETS, tooManyRows } from './limits';
import { Remarks, type Answers, type Question, type Warning } from './remarks';
import { refuseCutOff } from './row-kinds';
import type { Sheet } from './sheet';
import { restoreSpans } from './spans';
import { findTables, type Table } from './tables';
import { readTextFile } from './text-file';
import { readWorkbook } from './workbook';

/** A list's cells, sorted under their headings. */
export interface OpenList {
  tables: Table[];
  /** About the file as a whole. A new answer to one means opening it again. */
  questions: Question[];
  warnings: Warning[];
}

/** Takes a file's bytes or pasted text; the content decides which kind it is. Throws an UnreadableList. */
export async function openList(source: Uint8Array | string, answers: Answers = {}): Promise<OpenList> {
  const remarks = new Remarks(answers);
  const tables = (await readSheets(source, remarks, answers.encoding || undefined))
    .map(restoreSpans)
    .flatMap(findTables);
  if (!tables.length) throw emptyList();
  if (tables.length > MAX_SHEETS || tables.reduce((sum, table) => sum + table.rows.length, 0) > MAX_ROWS)
    throw tooManyRows();
  for (const table of tables) {
    table.headings.forEach(refuseNewerFormat);
    refuseCutOff(table);
  }
  return { tables, questions: [...remarks.questions.values()], warnings: remarks.warnings };
}

async function readSheets(source: Uint8Array | string, remarks: Remarks, encoding?: string): Promise<Sheet[]> {
  checkSize(source.length);
  if (typeof source === 'string') {
    checkSize(new TextEncoder().encode(source).length);
    return [readText(source)];
  }
  if (isZip(source)) {
    const sheets = (await readWorkbook(source)).filter((sheet) => sheet.rows.length);
    // A sheet's name is only worth mentioning beside others.
    return sheets.length > 1 ? sheets : sheets.map((sheet) => ({ ...sheet, name: '' }));
  }
  refuseForeignBytes(source);
  const text = readTextFile(source, remarks, encoding);
  return [{ ...readText(text), endsAbruptly: !/[\r\n]/.test(text.slice(-1)) }];
}

function readText(text: string): Sheet {
  refuseForeignText(text);
  return readDelimited(text.replace(/^\ufeff+/, ''));
}
