import { MAX_QUANTITY_LENGTH } from './limits';
import { isNothing, isUnknown, parseQuantity, plain, type Quantity } from './quantities';

/** Guns of one calibre. */
export interface GunGroup {
  count?: number;
  calibre?: Quantity;
}

export interface GunCell {
  groups: GunGroup[];
  tubes?: number;
  /** Whether some of the cell could not be understood. */
  unread: boolean;
}

const IN_A_MOUNT: Record<string, number> = {
  single: 1,
  twin: 2,
  dual: 2,
  double: 2,
  triple: 3,
  treble: 3,
  quad: 4,
  quadruple: 4,
};
/** Such as "2 twin", "2 x dual turrets of", or "twin" alone for one mount. */
const MOUNTS = new RegExp(
  `^(?:(\\d+) ?[x-]? ?)?(${Object.keys(IN_A_MOUNT).join('|')})(?:[ -]gun)?(?: (?:turret|mount)s?(?: of| with)?)?[ -](?=\\d)`,
);
/** How a gun loads, which British lists put before its calibre. */
const LOADING = /\b(?:bl|qf|rml|rbl|ml|sb) (?=\d)/;
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve thirteen fourteen'.split(' ');
const NUMBER_WORD = new RegExp(`^(${NUMBERS.join('|')}) (?:x )?`);

const UNIT = String.raw`[ -]?(?:"|(?:mm|cm|in|ins|inch|inches|pdrs?|prs?|lbs?|lbers?|pounds?|pounders?)\b)`;
/** A number before one of these is the weight of the gun or her shot, and no calibre. */
const WEIGHT = String.raw` ?(?:cwt|tons?|kg|p[a-z]*nd[a-z]*|livres?)\b`;
const CALIBRE = String.raw`\d+(?:[.,]\d+| [1357]/[248])?(?:${UNIT}|(?!${UNIT}|${WEIGHT}))`;
/** What may follow a calibre: its length, as in "/45", its weight, or a mark of gun, as in "BL Mk X". */
const MODEL = String.raw`(?:\.?$|\.? ?/ ?l?\d.*|(?<!\d),? \d+[ -]?(?:cwt|tons?|cal).*|\.? (?!x ?\d)[a-z].*)`;
const COUNT_FIRST = new RegExp(
  String.raw`^(\d+)(?: ?x ?| ?- ?| )(?:([1-4])(?: ?x ?| ?- ?| (?!\d/))(?=\d))?(${CALIBRE})${MODEL}`,
);
const COUNT_LAST = new RegExp(String.raw`^(${CALIBRE})(?:/\d+)? ?x ?(\d+)$`);
const CALIBRE_ALONE = new RegExp(`^(${CALIBRE})${MODEL}`);

function readGroup(text: string, bare: keyof GunGroup): GunGroup | undefined {
  const alone = parseQuantity(text.replace(/ guns?$|\?$/, ''));
  if (alone) return alone.unit || bare === 'calibre' ? { calibre: alone } : { count: alone.value };

  const [, lastCalibre = '', lastCount] = COUNT_LAST.exec(text) ?? [];
  const leading = parseQuantity(lastCalibre);
  // With no unit, "12 x 4" is twelve guns. Only a figure that cannot be a count is taken as the calibre.
  if (leading && (leading.unit || !Number.isInteger(leading.value) || leading.value > 140))
    return { count: Number(lastCount), calibre: leading };

  const [, mounts, each = 1, calibre = ''] = COUNT_FIRST.exec(text) ?? [];
  if (mounts) return { count: Number(mounts) * Number(each), calibre: parseQuantity(calibre) };

  const model = parseQuantity(CALIBRE_ALONE.exec(text)?.[1] ?? '');
  return model && (model.unit || bare === 'calibre') ? { calibre: model } : undefined;
}

/** Reads such as `4 x 12"`, `2x2 30,5 cm` or `8 × 203 mm and 8 × 178 mm`. `bare` says what a lone number is. */
export function readGunCell(cell: string, bare: keyof GunGroup): GunCell {
  const result: GunCell = { groups: [], unread: cell.length > MAX_QUANTITY_LENGTH };
  if (result.unread || isUnknown(cell) || isNothing(cell)) return result;

  const parts = plain(cell)
    .replace(/[×*х]/g, 'x')
    .split(
      /[;&]|(?<!\de)\+|\band\b|\bplus\b|(?<!\d),|,(?!\d)|,(?=\d+ ?x ?\d+(?:\D|$))|(?<=["a-w]) (?=\d+ ?x ?\d)|\/ ?(?=\d+ ?x ?\d+[ ".,a-z])/,
    );
  for (const part of parts.map((each) => each.trim()).filter(Boolean)) {
    const text = part
      .replace(LOADING, '')
      .replace(NUMBER_WORD, (_, word: string) => `${NUMBERS.indexOf(word) + 1} x `)
      .replace(MOUNTS, (_, mounts: string | undefined, word: string) => `${mounts ?? 1} x ${IN_A_MOUNT[word]} x `);
    const group = readGroup(text, bare);
    if (/torpedo|tubes?\b|tt\b/.test(text))
      result.tubes = (result.tubes ?? 0) + (group?.count ?? (parseInt(text) || 0));
    else if (group) result.groups.push(group);
    else result.unread = true;
  }
  return result;
}
