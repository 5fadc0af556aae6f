import { LARGEST, type Conventions } from './conventions';
import type { Field } from './fields';
import { isRough, isUnknown, plain, readQuantities, speedAmongWords, yearIn, type Quantity } from './quantities';
import { place, type Remarks, type Warning } from './remarks';
import { quoted, tidy, type Row } from './sheet';
import type { Table } from './tables';
import { convert, pounderMm, type SmallUnit, type Unit } from './units';

interface Measure {
  /** The units that a cell may be in. The first is the one that a ship keeps. None is a whole number. */
  units: Unit[];
  least: number;
  most: number;
}

const THICKNESS: Measure = { units: ['mm', 'cm', 'in'], least: 0, most: 1000 };
const MEASURES = {
  tonnes: { units: ['t'], least: 1, most: 500_000 },
  lengthMetres: { units: ['m', 'ft'], least: 1, most: 500 },
  speedKnots: { units: ['kn', 'kmh', 'mph'], least: 0, most: 100 },
  beltMm: THICKNESS,
  mainMm: THICKNESS,
  secondaryMm: THICKNESS,
  hullMm: THICKNESS,
  funnels: { units: [], least: 0, most: 8 },
  tubes: { units: [], least: 0, most: 30 },
} satisfies Partial<Record<Field, Measure>>;
const CALIBRE: Measure = { units: ['mm', 'cm', 'in'], least: 10, most: 600 };

/** A column whose figures the ships keep as their own numbers. */
export interface OwnColumn {
  index: number;
  name: string;
  /** Of a thickness. */
  unit?: SmallUnit;
  /** It gives a particular as well. */
  shared: boolean;
}

export interface TableContext {
  id: string;
  table: Table;
  conventions: Conventions;
  remarks: Remarks;
  /** Set where rows are named only by their type, as in "Destroyer, 4". */
  namedByType?: boolean;
  ownColumns?: OwnColumn[];
}

/** Reads the figures of one row, and says where in it anything is amiss. */
export class RowReader {
  /** The particulars that the list itself gives as rough, and those that had to be made up. */
  readonly estimated = new Set<string>();

  constructor(
    readonly context: TableContext,
    readonly row: Row,
    private readonly ship?: string,
  ) {}

  has(field: Field): boolean {
    return this.context.table.mapping.includes(field);
  }

  cell(field: Field): string {
    return this.row.cells[this.context.table.mapping.indexOf(field)] ?? '';
  }

  typeCell(): string {
    return this.cell(this.context.namedByType ? 'name' : 'type');
  }

  heading(field: Field): string {
    const { mapping, headings } = this.context.table;
    return headings[mapping.indexOf(field)] ?? '';
  }

  private where(field: Field | null): Omit<Warning, 'text'> {
    const { sheet, mapping, headings } = this.context.table;
    const index = field ? mapping.indexOf(field) : -1;
    const column = index < 0 ? undefined : { index, heading: (headings[index] ?? '').slice(0, 40) };
    return { sheet: sheet.name || undefined, row: this.row.number, ship: this.ship && tidy(this.ship), column };
  }

  warn(field: Field | null, text: string): void {
    this.context.remarks.warn({ ...this.where(field), text });
  }

  /** One answer serves for every cell like this one in the table. */
  ask<Value extends string>(
    topic: string,
    field: Field,
    text: string,
    labels: Record<Value, string>,
    guess: NoInfer<Value>,
  ): Value {
    const question = `${place(this.where(field))}: ${quoted(this.cell(field))} ${text}`;
    return this.context.remarks.ask(`${this.context.id}/${topic}`, question, labels, guess);
  }

  private leaveOut(field: Field, why: string): null {
    this.warn(field, `${quoted(this.cell(field))} ${why}, so it is left out.`);
    return null;
  }

  year(): number | null {
    const cell = this.cell('year');
    if (isUnknown(cell)) return null;
    const [quantity, second] = readQuantities(cell);
    const year =
      quantity && !second
        ? quantity.mayGroup
          ? Math.round(quantity.value * 1000)
          : quantity.value
        : Number(yearIn(cell));
    if (!Number.isInteger(year) || year < -1000 || year > 2100) return this.leaveOut('year', 'is not a year');
    if (isRough(cell)) this.estimated.add('year');
    return year;
  }

  quantity(field: keyof typeof MEASURES): number | null {
    const cell = this.cell(field);
    if (isUnknown(cell)) return null;
    const quantities = readQuantities(field === 'tubes' ? plain(cell).replace(/^(\d+) ?[x×] ?(?=\d\d).*/, '$1') : cell);
    if (!quantities.length && field === 'speedKnots') quantities.push(...speedAmongWords(cell));
    if (!quantities.length) return this.leaveOut(field, 'cannot be read as a figure');

    const values: number[] = [];
    for (const quantity of quantities) {
      const value = this.measure(field, this.settleMark(field, quantity), MEASURES[field]);
      if (value === null) return null;
      values.push(value);
    }
    if (isRough(cell)) this.estimated.add(field);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    if (least === most) return most;
    const labels = { larger: 'The larger', smaller: 'The smaller' };
    return this.ask(
      `range/${field}`,
      field,
      'gives two figures. Which is used in cells like this?',
      labels,
      'larger',
    ) === 'larger'
      ? most
      : least;
  }

  calibre(field: Field, quantity: Quantity, smoothbore: boolean): number | null {
    if ((quantity.unit ?? this.context.conventions.units[field]) !== 'pdr')
      return this.measure(field, quantity, CALIBRE);
    return pounderMm(quantity.value, smoothbore) ?? this.leaveOut(field, 'names a gun whose bore is not known');
  }

  /** "13.209" follows the table's decimal mark, except as a tonnage, which is far likelier to be in thousands. */
  private settleMark(field: Field, quantity: Quantity): Quantity {
    if (!quantity.mayGroup || (quantity.mayGroup === '.' && this.cell('details'))) return quantity;
    const thousands = Math.round(quantity.value * 1000);
    const labels = {
      thousands: `Thousands (${thousands})`,
      decimal: `A decimal (about ${Math.round(quantity.value)})`,
    };
    const asDecimal = quantity.mayGroup === (this.context.conventions.decimalMark ?? '.');
    if (asDecimal && field !== 'tonnes') return quantity;
    const question = 'can be read two ways. What does the mark show in cells like this?';
    const decimal =
      asDecimal && this.ask(`mark${quantity.mayGroup}`, 'tonnes', question, labels, 'thousands') === 'decimal';
    return decimal ? quantity : { ...quantity, value: thousands };
  }

  private measure(field: Field, quantity: Quantity, measure: Measure): number | null {
    const [kept] = measure.units;
    const from = kept && (quantity.unit ?? this.unitFor(field, quantity.value, measure) ?? kept);
    if (from ? !measure.units.includes(from) : quantity.unit) return this.leaveOut(field, 'has the wrong kind of unit');
    const value = from && kept ? convert(quantity.value, from, kept) : quantity.value;
    if (!(value >= measure.least && value <= measure.most) || (!kept && !Number.isInteger(value))) {
      const range = `${measure.least} to ${measure.most}${kept && kept !== 't' ? ` ${kept}` : ''}`;
      return this.leaveOut(field, `is implausible (the range is ${range})`);
    }
    return value;
  }

  /** The column's unit, unless this one figure makes sense only in another. */
  private unitFor(field: Field, value: number, measure: Measure): Unit | undefined {
    const unit = this.context.conventions.units[field];
    if (measure !== CALIBRE && measure !== THICKNESS) return unit;
    const largest = measure === CALIBRE ? LARGEST.calibre : LARGEST.armour;
    const tooLarge = (unit === 'in' || unit === 'cm') && value > largest[unit] && value <= measure.most;
    const tooSmall = measure === CALIBRE && unit === 'mm' && value > 1 && value <= 18;
    if (!tooLarge && !tooSmall) return unit;
    this.warn(field, `${value} ${unit} is implausible, so it is read as ${value} ${tooLarge ? 'mm' : 'in'}.`);
    return tooLarge ? 'mm' : 'in';
  }
}
