import { countIn, isCount, isQuantity, isScore, LOOKS_LIKE, mostly, sample } from './cell-kinds';
import type { Field, Mapping } from './fields';
import { headingField, isUnit, meanings, NEAR, type Meaning } from './headings';
import type { Row } from './sheet';

/** Each field goes to the first column with its surest heading, among those whose cells bear the heading out. */
export function guessMapping(headings: string[], rows: readonly Row[] = []): Mapping {
  const mapping: Mapping = headings.map(() => null);
  const offers = headings
    .flatMap((heading, column) => meanings(heading).map((meaning) => ({ ...meaning, heading, column })))
    .sort((a, b) => a.rank - b.rank);
  for (const { column, ...offer } of offers) {
    // A plain "Calibre" belongs to the guns beside it.
    const beside = offer.field === 'mainCalibreMm' && offer.rank > 0 && mapping[column - 1] === 'secondaryGuns';
    const field: Field = beside ? 'secondaryCalibreMm' : offer.field;
    if (mapping[column] || mapping.includes(field)) continue;
    if (bearsOut(sample(rows, column), offer, headings)) mapping[column] = field;
  }
  if (!mapping.includes('count')) {
    const column = headings.findIndex((heading, at) => !mapping[at] && countsShips(heading, at, mapping, rows));
    if (column >= 0) mapping[column] = 'count';
  }
  return mapping;
}

const MODELS = /^((no\.?|number|#) (of )?)?(models|minis|miniatures|owned|how many)\W*$/i;
const NUMBER = /^(number|num|no|nr)\W*$/i;
/** A column of greater figures holds pennant or catalogue numbers. */
const USUAL_COUNT = 12;

/** "Models" and "Number" may count ships or only number them, so their cells decide. */
function countsShips(heading: string, column: number, mapping: Mapping, rows: readonly Row[]): boolean {
  const ofModels = MODELS.test(heading);
  if (!ofModels && !NUMBER.test(heading)) return false;
  const cells = sample(rows, column);
  if (!mostly(cells, isCount)) return false;
  const counts = cells.flatMap((cell) => countIn(cell) ?? []);
  // Rows may be numbered afresh in each squadron.
  const rises = counts.filter((count, at) => counts[at - 1] === count - 1).length;
  const inOrder = counts.every((count, at) => at === 0 || count === 1 || counts[at - 1] === count - 1);
  if (inOrder && rises >= Math.max(ofModels ? 2 : 1, counts.length / 2)) return false;
  if (ofModels) return true;
  // Beside a calibre it is the number of guns.
  if (mapping[column - 1]?.endsWith('CalibreMm') || mapping[column + 1]?.endsWith('CalibreMm')) return false;
  if (!mostly(cells, (cell) => (countIn(cell) ?? Infinity) <= USUAL_COUNT)) return false;
  const repeats = new Set(counts).size < counts.length;
  return repeats || (counts.length < 4 && Math.max(...counts) - Math.min(...counts) > counts.length - 1);
}

function bearsOut(
  cells: string[],
  { field, rank, heading }: Meaning & { heading: string },
  headings: string[],
): boolean {
  const looksRight = LOOKS_LIKE[field] ?? ((): boolean => true);
  if (!cells.length) return field === headingField(heading);
  if (rank > 0 ? cells.some(isScore) : mostly(cells, isScore)) return false;
  if (rank === NEAR || field === 'count') return mostly(cells, looksRight);
  if (field === 'name') return !holdsCounts(cells, heading, headings);
  if (/^\W*sides?\b\W*(in|mm|cm)?\W*$/i.test(heading)) {
    const besideDeck = headings.some((each) => /deck/i.test(each));
    // Figures are armour, unless they only number the two sides of a game.
    const numbersSides = cells.every((cell) => /^[12]$/.test(cell)) && !besideDeck;
    if (mostly(cells, (cell) => isQuantity(cell) || (besideDeck && /^\d[\d.,]*(?![\d.,]|st|nd|rd|th)/.test(cell))))
      return field === (numbersSides ? 'squadron' : 'beltMm');
  }
  if (field === 'nation' && rank > 0) return mostly(cells, looksRight);
  // A usual heading is believed, and its odd cells are warned of one by one.
  return rank === 0 || isUnit(heading) || cells.some(looksRight);
}

/** Small numbers are counts, except that torpedo boats can be named 11, 12 and 14. */
function holdsCounts(cells: string[], heading: string, headings: string[]): boolean {
  if (!mostly(cells, isCount)) return false;
  const different = new Set(cells).size;
  if (/name/i.test(heading)) return different <= cells.length / 2;
  const besideClass = headings.some((each) => headingField(each) === 'className');
  return besideClass || different < cells.length || /s\W*$/i.test(heading);
}
