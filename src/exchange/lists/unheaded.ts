import { columnLetter } from '../../rules/column-letter';
import { isWords, mostly, ROWS_SAMPLED, sample } from './cell-kinds';
import type { Field, Mapping } from './fields';
import { readGunCell } from './gun-cells';
import { headingField } from './headings';
import { readQuantities } from './quantities';
import { isBlank } from './row-kinds';
import type { TableContext } from './row-reader';
import { quoted } from './sheet';
import { namesType } from './ship-types';
import type { Table } from './tables';
import type { Unit } from './units';

const isSentence = (cell: string): boolean => /^(\S+\s+){3,}\S*[.!?:]$/.test(cell.slice(0, 200)) || cell.length > 200;
const isName = (cell: string): boolean => isWords(cell) && !isSentence(cell) && !isArmament(cell);
const isArmament = (cell: string): boolean =>
  readGunCell(cell, 'count').groups.some(({ count, calibre }) => count && calibre);

const inUnit = (cell: string, ...units: Unit[]): boolean =>
  readQuantities(cell).some(({ unit }) => unit && units.includes(unit));

function bareNumber(cell: string): number {
  const [quantity] = readQuantities(cell);
  return !quantity || quantity.unit ? 0 : quantity.value * (quantity.mayGroup ? 1000 : 1);
}

/** Cells that say for themselves what they hold. A bare 18 could be knots, guns or armour, so it is left alone. */
const TELLTALES: [Field, (cells: string[]) => boolean][] = [
  ['type', (cells) => mostly(cells, namesType)],
  ['speedKnots', (cells) => mostly(cells, (cell) => inUnit(cell, 'kn'))],
  ['lengthMetres', (cells) => mostly(cells, (cell) => inUnit(cell, 'm', 'ft'))],
  ['guns', (cells) => mostly(cells, isArmament)],
  ['tonnes', (cells) => mostly(cells, (cell) => inUnit(cell, 't'))],
  ['year', (cells) => cells.every((cell) => /^(18[5-9]|19[0-5])\d$/.test(cell))],
  [
    'tonnes',
    (cells) => cells.some((cell) => bareNumber(cell) > 2100) && mostly(cells, (cell) => bareNumber(cell) >= 50),
  ],
];

/** For a table in which no heading points to the names: asks which column has them, and reads the rest by their cells. */
export function mappingFromCells({ id, table, remarks }: TableContext): Mapping {
  const rows = table.rows.filter((row) => !isBlank(row, table));
  const columns = table.mapping.map((field, index) => ({ index, field, cells: sample(rows, index) }));
  // Ships' names are the last thing to be repeated or left blank.
  const isVaried = (cells: string[]): boolean => new Set(cells).size > Math.min(rows.length, ROWS_SAMPLED) / 2;
  const doubt = ({ field, cells }: (typeof columns)[number]): number =>
    (field ? 4 : 0) + (mostly(cells, namesType) ? 2 : 0) + (isVaried(cells) ? 0 : 1);
  const wordy = columns.filter(({ field, cells }) => (!field || field === 'type') && mostly(cells, isName));
  const [likeliest] = wordy.toSorted((a, b) => doubt(a) - doubt(b));
  if (!likeliest) return table.mapping;

  const labels: Record<string, string> = { none: 'None of them' };
  for (const { index, cells } of wordy) labels[index] = `Column ${columnLetter(index)}: ${quoted(cells[0] ?? '')}`;
  const where = table.sheet.name ? ` in sheet ${table.sheet.name}` : '';
  const text = `No heading${where} says which column holds the ships’ names. Which is it?`;
  const names = remarks.ask(`${id}/names`, text, labels, String(likeliest.index));
  if (names === 'none') return table.mapping;

  const mapping = table.mapping.with(Number(names), 'name');
  for (const [field, tells] of TELLTALES) {
    // A heading that is not known may say that these are tons of coal, so only a column with none is guessed at.
    const column = columns.find(
      ({ index, cells }) => !mapping[index] && !table.headings[index] && cells.length && tells(cells),
    );
    if (column && !mapping.includes(field)) mapping[column.index] = field;
  }
  return mapping;
}

/** Whether the column taken for the names holds types. Under a heading such as Name, Monitor and Scout are only names. */
export function isNamedByType({ mapping, headings, rows }: Table): boolean {
  const names = mapping.indexOf('name');
  if (mapping.includes('type') || headingField(headings[names] ?? '') === 'name') return false;
  return mostly(sample(rows, names), namesType);
}
