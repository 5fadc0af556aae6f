import { strToU8, zipSync } from 'fflate';
import { readList } from '../../../src/exchange/lists/read';
import { describeWarning } from '../../../src/exchange/lists/remarks';
import { columnLetter } from '../../../src/rules/column-letter';

export const utf8 = (text) => new TextEncoder().encode(text);

export async function read(source, choices?) {
  const { ships, warnings, questions } = await readList(source, choices);
  return {
    ships: ships.map(({ ship }) => ship),
    names: ships.map(({ ship }) => ship.name),
    squadrons: ships.map(({ squadron }) => squadron),
    players: ships.map(({ player }) => player),
    warnings: warnings.filter(({ unused }) => !unused).map(describeWarning),
    unused: warnings.filter(({ unused }) => unused).map(describeWarning),
    questions,
  };
}

/** One ship from one heading and one cell. */
export async function readCell(heading, cell) {
  const result = await read(`Name\t${heading}\nTest\t${cell}\n`);
  return { ...result, ship: result.ships[0] };
}

/** Such as "4x304.8 8x152". */
export function guns(ship, battery = 'main') {
  const counts = new Map();
  for (const mount of ship.mounts.filter((each) => each.battery === battery))
    counts.set(mount.calibreMm, (counts.get(mount.calibreMm) ?? 0) + mount.guns);
  return [...counts].map(([calibre, count]) => `${count}x${calibre}`).join(' ');
}

function cellXml(value, reference) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
  if (value.startsWith('#')) return `<c r="${reference}" t="e"><v>${value}</v></c>`;
  return `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** A sheet from lines of cells between commas. */
export const sheetOf = (text, merges?) =>
  sheetXml(
    text.split('\n').map((line) => line.split(',').map((cell) => Number(cell) || cell || null)),
    merges,
  );

export function sheetXml(rows, merges = []) {
  const body = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, column) => cellXml(value, columnLetter(column) + (row + 1))).join('')}</row>`,
  );
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet><sheetData>${body.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

/** An .xlsx file from each sheet's name and XML. */
export function workbook(sheets, states = {}) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const tabs = names.map(
    (name, i) => `<sheet name="${name}" sheetId="${i + 1}" state="${states[name] ?? 'visible'}" r:id="rId${i}"/>`,
  );
  const links = names.map((_, i) => `<Relationship Id="rId${i}" Type="${type}" Target="worksheets/sheet${i}.xml"/>`);
  return zipSync({
    ...Object.fromEntries(names.map((name, i) => [`xl/worksheets/sheet${i}.xml`, strToU8(sheets[name])])),
    'xl/workbook.xml': strToU8(`<workbook><sheets>${tabs.join('')}</sheets></workbook>`),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${links.join('')}</Relationships>`),
  });
}

export const longList = (ships) =>
  `Name,Tons,Speed,Guns,Belt (in)\n${Array.from({ length: ships }, (_, i) => `Ship ${i + 1},${12000 + i},18,4 x 12 in + 12 x 6 in,9\n`).join('')}`;
