import { strToU8, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { notAList } from './foreign';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, UnreadableList, tooManyColumns, tooManyRows } from './limits';
import type { Sheet } from './sheet';
import { damagedWorkbook, unpack } from './unpack';
import { address, attribute, prepareWorksheet, tags } from './worksheet';

/** Twice Excel's own limit: a sheet formatted to the very bottom is still only a list. */
const MAX_BLANK_ROWS = 2 ** 21;

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpack(bytes);
  if (!parts.has('xl/workbook.xml')) throw notAList(kindOfZip([...parts.keys()]));
  const tabs = findTabs(parts);
  if (tabs.length > MAX_SHEETS)
    throw new UnreadableList(
      `This workbook has more than ${MAX_SHEETS} sheets, which is the limit. Save the list on its own.`,
    );
  const worksheets = tabs.map(({ part, hidden }) => ({ part, hidden, ...prepareWorksheet(parts.get(part) ?? '') }));
  checkExtent(worksheets.map(({ xml }) => xml));
  for (const { part, xml } of worksheets) if (xml) parts.set(part, xml);

  // The library gets an uncompressed copy, so it has nothing to inflate.
  const files = [...parts].map(([name, xml]) => [name, strToU8(xml)] as const);
  const copy = zipSync(Object.fromEntries(files.filter(([name]) => name.startsWith('xl/'))), { level: 0 });
  const sheets = await readXlsx(copy.buffer as ArrayBuffer, { trim: false }).catch(() => {
    throw damagedWorkbook();
  });

  let room = MAX_CELLS * 10;
  return sheets.map(({ sheet, data }, index) => {
    const grid = (data ?? []).map((row) => row.map(cellText));
    const { xml = '', hidden, hiddenRows, unworked } = worksheets[index] ?? {};
    fillMergedCells(grid, xml);
    // One long shared string can stand in a million cells.
    for (const cells of grid) for (const cell of cells) room -= cell.length;
    if (room < 0) throw new UnreadableList('This workbook expands to too much text. Save the list as CSV.');
    const rows = grid
      .map((cells, at) => ({ number: at + 1, cells, hidden: hiddenRows?.has(at + 1), unworked: unworked?.get(at + 1) }))
      .filter((row) => row.unworked ?? row.cells.some((cell) => cell.trim()));
    if (rows.length > MAX_ROWS) throw tooManyRows();
    return { name: sheet, rows, hidden };
  });
}

function kindOfZip(names: string[]): string {
  if (names.includes('word/document.xml')) return 'a Word document';
  if (names.includes('content.xml')) return 'an OpenDocument (.ods or .odt) file';
  if (names.includes('xl/workbook.bin')) return 'a binary Excel workbook (.xlsb)';
  if (names.some((name) => name.endsWith('.iwa'))) return 'a Numbers or Pages file';
  return 'a zip archive';
}

/** Each sheet, in the order of the tabs. */
function findTabs(parts: Map<string, string>): { part: string; hidden: boolean }[] {
  const links = tags(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  return tags(parts.get('xl/workbook.xml'), 'sheet').map((sheet) => {
    const target = targets.get(attribute(sheet, 'id')) ?? '';
    const part = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    return { part, hidden: /hidden/i.test(attribute(sheet, 'state')) };
  });
}

/** The library fills in every gap, so a single far-off cell would cost it gigabytes. */
function checkExtent(worksheets: string[]): void {
  let cells = 0;
  let rows = 0;
  for (const xml of worksheets) {
    const filled = { rows: 0, columns: 0 };
    let lastRow = 0;
    for (const [, name, reference = '', rest = ''] of xml.matchAll(
      /<(?:\w{1,20}:)?(c|row)(?=\s)[^<>]*?\sr\s*=\s*["']([^"'<>]*)([^<>]*)/g,
    )) {
      const { row, column } = address(reference);
      lastRow = Math.max(lastRow, row);
      if (name === 'row' || rest.endsWith('/')) continue;
      filled.rows = Math.max(filled.rows, row);
      filled.columns = Math.max(filled.columns, column);
    }
    if (filled.columns > MAX_COLUMNS) throw tooManyColumns();
    cells += lastRow > MAX_ROWS ? filled.rows * Math.max(filled.columns, 10) : lastRow * filled.columns;
    rows += lastRow;
    if (cells > MAX_CELLS || rows > MAX_BLANK_ROWS) throw tooManyRows();
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '#DATE' : value.toISOString().slice(0, 10);
  // Fifteen digits are all that a spreadsheet shows: 9.2 can be stored as 9.1999999999999993.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return String(value ?? '');
}

/** A cell merged downwards, such as a nation beside its ships, belongs to each of those rows. */
function fillMergedCells(grid: string[][], xml: string): void {
  let room = MAX_CELLS;
  for (const tag of tags(xml, 'mergeCell')) {
    const [from, to] = attribute(tag, 'ref').split(':', 2).map(address);
    if (!from || !to) continue;
    const value = grid[from.row - 1]?.[from.column - 1];
    if (!value) continue;
    for (const cells of grid.slice(from.row, to.row)) {
      if (--room < 0) throw damagedWorkbook();
      if (cells.some(Boolean)) cells[from.column - 1] = value;
    }
  }
}
