import { columnLetter } from '../../rules/column-letter';
import { measureOf, numberKey, ownNumber } from '../../ships/numbers';
import { MAX_NAME, MAX_NUMBERS, MAX_RATING, type Ship } from '../../ships/ship';
import { isScore, sample } from './cell-kinds';
import { unguard } from './details';
import type { Mapping } from './fields';
import { headingField, headingUnit, meanings } from './headings';
import { MAX_QUANTITY_LENGTH } from './limits';
import { isUnknown, plain, readQuantities, type Quantity } from './quantities';
import { isBlank } from './row-kinds';
import type { OwnColumn, TableContext } from './row-reader';
import { quoted, type Row } from './sheet';
import type { Table } from './tables';
import { convert, SMALL_UNITS, type SmallUnit, type Unit } from './units';

const COUNTED = / ?(%|pts?\.?|points?|mines?|aircraft|(sea|float)?planes?)$/;

/** A figure as rule books write them, such as 3+, +1 or 120 pts. Of a range of thicknesses, the greater. */
function figureIn(cell: string, thickness = false): Quantity | undefined {
  if (cell.length > MAX_QUANTITY_LENGTH) return undefined;
  const found = readQuantities(plain(cell).replace(/^\+/, '').replace(COUNTED, ''));
  return found.length > 1 && !thickness ? undefined : found.toSorted((a, b) => b.value - a.value)[0];
}

const isDeck = (heading: string): boolean => measureOf(heading).what === 'deck';
const isNamed = (heading: string, named: readonly string[]): boolean =>
  named.some((name) => measureOf(name).what === measureOf(heading).what);
const isSmall = (unit: Unit | undefined): unit is SmallUnit => !!unit && unit in SMALL_UNITS;
/** An object cannot be trusted with the last three as keys. */
const canName = (heading: string): boolean =>
  /\p{L}/u.test(heading) && !/^(__proto__|prototype|constructor)$/.test(heading);

const cellsOf = (table: Table, column: number): string[] =>
  sample(
    table.rows.filter((row) => row.cells[column]?.trim() && !isBlank(row, table)),
    column,
  );

/** One figure is enough in a column that is sure to be wanted. */
function holdsFigures(table: Table, column: number, wanted: boolean): boolean {
  const [heading, cells] = [table.headings[column] ?? '', cellsOf(table, column)];
  const figures = cells.filter((cell) => /\d/.test(cell) && figureIn(cell, isDeck(heading)));
  const odd = cells.filter((cell) => !figureIn(cell, isDeck(heading)));
  return canName(heading) && figures.length > (wanted ? 0 : odd.length);
}

/** The mapping, with the columns of figures that nothing else takes as own numbers. An export has them before its details. */
export function withOwnColumns(table: Table, named: readonly string[]): Mapping {
  const { mapping, headings } = table;
  const [after, before] = [mapping.indexOf('estimated'), mapping.indexOf('details')];
  return mapping.map((field, column) => {
    const heading = headings[column] ?? '';
    const exported = after >= 0 && column > after && column < before;
    const wanted = exported || isNamed(heading, named);
    const free = exported || (!field && (wanted || headingField(heading) !== 'year'));
    return free && holdsFigures(table, column, wanted) ? 'own' : field;
  });
}

/** A deck with no unit is measured as the belt is, unless its figures say otherwise. */
function deckUnit({ id, table, conventions, remarks }: TableContext, column: number): SmallUnit {
  const figures = cellsOf(table, column).flatMap((cell) => figureIn(cell, true) ?? []);
  const thickest = Math.max(0, ...figures.filter(({ unit }) => !unit).map(({ value }) => value));
  if (!thickest) return figures.map(({ unit }) => unit).find(isSmall) ?? 'in';
  const belt = conventions.units.beltMm ?? conventions.units.mainMm;
  const guess = belt === 'cm' && thickest <= 25 ? 'cm' : thickest > 10 ? 'mm' : 'in';
  if (guess === belt || thickest > 25 || cellsOf(table, column).some(isScore)) return guess;
  const where = `column ${columnLetter(column)} ${quoted(table.headings[column] ?? '')}`;
  return remarks.ask(`${id}/deck`, `What unit is used for decks such as ${thickest}, in ${where}?`, SMALL_UNITS, guess);
}

/**
 * A column that gives a particular is kept too if a sheet may want it: if one of those in `named` does, or if its heading
 * is a single word or a loose one, as Armour and Size are.
 */
export function ownColumns(context: TableContext, named: readonly string[]): OwnColumn[] {
  const { table, remarks } = context;
  const exported = table.mapping.includes('details');
  const wanted = new Set(named.map(numberKey));
  const mayBeWanted = (heading: string): boolean =>
    !exported &&
    (wanted.has(numberKey(heading)) ||
      (!headingUnit(heading) &&
        (/^([a-z]+|main guns)$/i.test(heading) || meanings(heading).every(({ rank }) => rank > 0))));

  const columns = new Map<string, OwnColumn>();
  table.mapping.forEach((field, index) => {
    const heading = unguard(table.headings[index] ?? '');
    const shared = field !== 'own';
    if (!field || (shared && (NEVER_OWN.includes(field) || !mayBeWanted(heading) || !holdsFigures(table, index, true))))
      return;
    const [written, said] = [headingUnit(heading), measureOf(heading).mm];
    const guessed = !said && !exported && isDeck(heading) ? deckUnit(context, index) : undefined;
    const stem = canName(heading) ? heading : `Column ${columnLetter(index)}`;
    const name = (guessed && guessed !== 'in' ? `${stem} (${guessed})` : stem).slice(0, MAX_NAME);
    const first = columns.get(numberKey(name));
    if (!first)
      columns.set(numberKey(name), { index, name, shared, unit: said && isSmall(written) ? written : guessed });
    else if (!first.shared || shared)
      remarks.warn({
        sheet: table.sheet.name || undefined,
        text: `Column ${columnLetter(index)} (${name}) is not used: column ${columnLetter(first.index)} has the same heading.`,
        unused: true,
      });
    else columns.set(numberKey(name), { index, name, shared });
  });
  return [...columns.values()];
}

const NEVER_OWN: Mapping = [
  'name',
  'className',
  'nation',
  'player',
  'squadron',
  'count',
  'type',
  'estimated',
  'details',
];

/** A row's own numbers. Those that only repeat a particular of `ship` are left to it. */
export function readNumbers(context: TableContext, row: Row, ship: Ship): [name: string, value: number][] {
  const { id, table, remarks, conventions } = context;
  const numbers: [string, number][] = [];
  for (const { index, name, unit, shared } of context.ownColumns ?? []) {
    const cell = row.cells[index] ?? '';
    if (isUnknown(cell) && !row.unworked?.includes(index)) continue;
    const where = { sheet: table.sheet.name || undefined, row: row.number, ship: ship.name };
    const leaveOut = (why: string): void => {
      if (!shared) remarks.warn({ ...where, column: { index, heading: name }, text: `${why}, so it is left out.` });
    };
    const figure = figureIn(cell, !!unit);
    if (!figure) {
      leaveOut(cell ? `${quoted(cell)} cannot be read as a number` : 'This formula has no stored result');
      continue;
    }

    let { value } = figure;
    if (figure.mayGroup && !(figure.mayGroup === '.' && table.mapping.includes('details'))) {
      const thousands = Math.round(value * 1000);
      const labels = { thousands: `Thousands (${thousands})`, decimal: `A decimal (about ${Math.round(value)})` };
      const text = `Column ${columnLetter(index)} (${name}): ${quoted(cell)} can be read two ways. What does the mark show?`;
      const likely = unit ? 'decimal' : 'thousands';
      const mayBeDecimal = !shared && figure.mayGroup === (conventions.decimalMark ?? '.');
      if (!mayBeDecimal || remarks.ask(`${id}/mark/${index}`, text, labels, likely) === 'thousands') value = thousands;
    }
    if (unit && isSmall(figure.unit)) value = convert(value, figure.unit, unit);

    // A speed that was left out as a slip must not come back as a number. One in inches is a game's.
    if (shared && table.mapping[index] === 'speedKnots' && ship.speedKnots === null && !figure.unit) continue;
    if (Math.abs(value) > MAX_RATING) leaveOut(`${quoted(cell)} is beyond 999,999`);
    else if (numbers.length === MAX_NUMBERS) leaveOut(`A ship keeps ${MAX_NUMBERS} numbers at most`);
    else if (!shared || ownNumber(ship, name) !== value) numbers.push([name, value]);
  }
  return numbers;
}
