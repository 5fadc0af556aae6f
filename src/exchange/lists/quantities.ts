import { unitInOtherLanguage } from './languages';
import { MAX_QUANTITY_LENGTH } from './limits';
import { tidy } from './sheet';
import { unitNamed, type Unit } from './units';

export interface Quantity {
  value: number;
  unit?: Unit;
  /** "13,209" and "13.209" have the value 13.209, and could also be 13209. This is the mark between the digits. */
  mayGroup?: ',' | '.';
}

const UNKNOWN = /^([-?.*]*|n\/?a|n\.a\.?|unknown|unk|tb[acd]|null|nan)$/;
const NOTHING = /^(none|nil|no|unarmou?red|unarmed)$/;
const ROUGHLY = /^(~|≈|(circa|about|approx|ca|c|est)\b\.?|ca?(?=\d))|[?+*]+$|\b(est|approx)\.?$/g;
/** What armour is made of, which reference books put after its thickness. */
const PLATE =
  / (k\.?n?\.?c|krupp|harvey(i[sz]ed)?|terni|compound|nickel|(wrought )?iron|steel)\.?( (cemented|nickel|steel|armou?r|plate))*$/;

/** A cell in plain lower-case characters, without footnotes or asides in brackets. */
export function plain(cell: string): string {
  const text = tidy(cell.replace(/\n/g, '; '))
    .replace(/[¹²³⁰-⁹†‡]/g, '')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^="(.*)"$|^'(?=\d)/, '$1')
    .replace(/[‐-―−]/g, '-')
    .replace(/[′’‘]/g, "'")
    .replace(/''|[“”]/g, '"')
    .replace(/⁄/g, '/')
    .replace(/km\/h/g, 'kmh')
    .replace(/\((mm|cm|m|in|ft|kmh|mph)\)/g, '$1');
  if (text.length > MAX_QUANTITY_LENGTH) return text;
  const withoutAsides = text
    .replace(/\p{L}+/gu, (word) => unitInOtherLanguage(word) ?? word)
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ')
    .replace(/ +/g, ' ');
  return withoutAsides.trim() || text;
}

/** Blank, or a way of saying that the figure is not known. */
export const isUnknown = (cell: string): boolean =>
  !cell || (cell.length <= MAX_QUANTITY_LENGTH && UNKNOWN.test(plain(cell)));
export const isNothing = (cell: string): boolean => NOTHING.test(plain(cell));
export const isRough = (cell: string): boolean => plain(cell).search(ROUGHLY) >= 0 || /\((\?|est\.?)\)/i.test(cell);

function parseNumber(text: string): Quantity | undefined {
  const fraction = /^(?:(\d+)[ -])?([1357])\/([248])$/.exec(text);
  if (fraction) {
    const part = Number(fraction[2]) / Number(fraction[3]);
    return part < 1 ? { value: Number(fraction[1] ?? 0) + part } : undefined;
  }
  const either = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text);
  if (either) return { value: Number(text.replace(',', '.')), mayGroup: either[1] as ',' | '.' };
  if (/^-?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/.test(text)) return { value: Number(text.replace(',', '.')) };

  const [, whole, mark = '', point, decimals = '0'] =
    /^(\d{1,3}([ ,.'])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/.exec(text) ?? [];
  return whole && mark !== point ? { value: Number(`${whole.replaceAll(mark, '')}.${decimals}`) } : undefined;
}

/** One number, with its unit if it has one, from plain text. */
export function parseQuantity(text: string): Quantity | undefined {
  const feet = /^(\d+) ?(?:ft|feet|')[ .-]*(\d[\d ./]*?) ?(?:in|ins|inches|")?\.?$/.exec(text);
  const inches = feet && parseNumber(feet[2] ?? '');
  if (inches && inches.value < 12) return { value: Number(feet[1]) + inches.value / 12, unit: 'ft' };

  const [, digits, word] = /^(.*\d\.?)(?:[ -]?(?:long |metric )?([a-z]+|["'])\.?)?$/.exec(text) ?? [];
  const quantity = digits ? parseNumber(digits) : undefined;
  if (!quantity || !word) return quantity;
  const unit = unitNamed(word);
  return unit && { ...quantity, unit };
}

/** The figure in a cell, or the two ends of a range such as "4-9 in". Empty if it cannot be read. */
export function readQuantities(cell: string): Quantity[] {
  if (cell.length > MAX_QUANTITY_LENGTH) return [];
  if (isNothing(cell)) return [{ value: 0 }];
  const text = plain(cell).replace(ROUGHLY, '').trim().replace(PLATE, '');
  const one = parseQuantity(text);
  if (one) return [one];

  const ends = text.split(/ ?(?:[-/;]|\bto\b|\bor\b) ?/);
  const [first, second] = ends.length === 2 ? ends.map(parseQuantity) : [];
  return first && second
    ? [
        { ...first, unit: first.unit ?? second.unit },
        { ...second, unit: second.unit ?? first.unit },
      ]
    : [];
}

/** The speed among other words, as in "2 shafts, 18 kn". A range "at 10 kn" is not one. */
export function speedAmongWords(cell: string): Quantity[] {
  if (cell.length > MAX_QUANTITY_LENGTH) return [];
  const speeds = plain(cell).matchAll(/(?<!(?:\bat|@) ?|[\d.-])\d+(?:[.,]\d+)?(?:-[\d.]+)? ?(?:kn|kts?|knots?)\b/g);
  return [...speeds].slice(0, 2).flatMap(([speed]) => readQuantities(speed));
}

/** The year in a date, however it is written. */
export const yearIn = (cell: string): number | undefined =>
  Number(/(?<!\d)(1[5-9]|20)\d\d(?!\d)/.exec(plain(cell))?.[0]) || undefined;
