import { fold } from '../../ships/library/ship-class';
import { SHIP_TYPES, type Ship, type ShipType } from '../../ships/ship';
import { typeInOtherLanguage } from './languages';

/** Tried in order, so that "torpedo boat destroyer" is a destroyer. */
const OTHER_NAMES: [RegExp, ShipType][] = [
  [/(coal|ore|oil|bulk|cargo|troop|stores?|ammunition) carrier/, 'auxiliary'],
  [/carrier|seaplane|^(av|cv|cve|cvl)$/, 'seaplane carrier'],
  [/tender|depot|merchant|auxiliary/, 'auxiliary'],
  [/chaser|cutter/, 'gunboat'],
  [/pre ?dread|semi ?dread|^(pd|pdn|ob|obb|b)$/, 'old battleship'],
  [/battle ?cruiser|schlachtkreuzer|^(bc|cc)$/, 'battlecruiser'],
  [/coast(al)? (defen|battle)|^(cd|cds|coast|coastal)$/, 'coast defence ship'],
  [/ironclad|turret ship|barbette ship|central battery|(armou?red|iron) (frigate|corvette)|^ram$/, 'ironclad'],
  [/battle ?ship|dreadnought|linienschiff|schlachtschiff|^(bb|dn|cuirasse|acorazado|corazzata)$/, 'battleship'],
  [/(armou?red|heavy|belted) cruiser|panzerkreuzer|^(ca|ac|acr)$/, 'armoured cruiser'],
  [/protected cruiser|^(pc|cp)$/, 'protected cruiser'],
  [/(light|scout) cruiser|kleiner kreuzer|^(cl|lc|scout)$/, 'light cruiser'],
  [/destroyer|zerstorer|flotilla leader|^(dd|tbd|dl|de)$/, 'destroyer'],
  [/torpedo (gun ?boat|cruiser)|^tgb$/, 'torpedo gunboat'],
  [/torpedo ?bo[ao]t|torpilleur|motor boat|^(tb|mtb|cmb)$/, 'torpedo boat'],
  [/gun ?boat|sloop|aviso|^(gb|pg|pf)$/, 'gunboat'],
  [/submarine|\bu ?bo[ao]t|^(ss|sub)$/, 'submarine'],
  [/monitor|^bm$/, 'monitor'],
  [/(escort|patrol)(?! cruiser)/, 'gunboat'],
  [/wooden|(sail|sailing|paddle) (frigate|corvette)|of the line|^(brig|schooner)$/, 'wooden ship'],
  [/mine ?layer|^(ml|cm)$/, 'minelayer'],
  [/transport|collier|liner|yacht|hospital|sweeper|troop|supply|repair|store ?ship|^(aux|amc|ao|ak|ap)$/, 'auxiliary'],
  [
    /civil|cargo|freight|tanker|oiler|steamer|trawler|drifter|fishing|^((car|train) )?ferry|passenger|\btug/,
    'auxiliary',
  ],
];

function inEnglish(cell: string): string {
  const name = fold(cell.slice(0, 80));
  return typeInOtherLanguage(name) ?? name;
}

export function typeNamed(cell: string): ShipType | undefined {
  const name = inEnglish(cell);
  return SHIP_TYPES.find((type) => type === name) ?? OTHER_NAMES.find(([forms]) => forms.test(name))?.[1];
}

export const isCruiser = (cell: string): boolean => /cruiser|kreuzer|croiseur|crucero|^cr?$/.test(inEnglish(cell));

/** Words that meant a wooden ship, then a small cruiser, and from the 1930s an escort. */
export const isFrigate = (cell: string): boolean => /frigate|fregat|corvett|korvett/.test(inEnglish(cell));

export const namesType = (cell: string): boolean => !!typeNamed(cell) || isCruiser(cell) || isFrigate(cell);

type Clues = Pick<Ship, 'tonnes' | 'year' | 'speedKnots'> & { beltMm: number | null; calibreMm: number };

export function guessCruiser({ tonnes, year, speedKnots, beltMm }: Clues): ShipType {
  if ((beltMm ?? 0) > 80 || (tonnes ?? 0) > 12_000) return 'armoured cruiser';
  return (speedKnots ?? 0) > 23.5 || (year ?? 0) > 1904 ? 'light cruiser' : 'protected cruiser';
}

/** Undefined if nothing tells her age. */
export function guessFrigate(clues: Clues): ShipType | undefined {
  const { tonnes, year, speedKnots, beltMm } = clues;
  if (year === null && speedKnots === null) return undefined;
  if (year === null ? (speedKnots ?? 0) < 15 : year < 1880) return beltMm ? 'ironclad' : 'wooden ship';
  if ((speedKnots ?? 0) >= 25) return 'destroyer';
  return year !== null && year < 1915 && (tonnes ?? 0) >= 2000 ? guessCruiser(clues) : 'gunboat';
}

/** For a list that gives no type. The ship is marked as estimated. */
export function guessType(clues: Clues): ShipType {
  const { tonnes, year, speedKnots, beltMm, calibreMm } = clues;
  if (tonnes === null) return calibreMm && calibreMm < 240 ? guessCruiser(clues) : 'battleship';
  if (tonnes < 250) return 'torpedo boat';
  if (tonnes < 2000 && (speedKnots ?? 0) >= 25) return 'destroyer';
  if (tonnes < 1500) return 'gunboat';
  if (tonnes > 16_500) return (speedKnots ?? 0) > 24.5 ? 'battlecruiser' : 'battleship';
  const early = year === null ? (speedKnots ?? 99) < 15.5 : year < 1886;
  if (early && beltMm) return 'ironclad';
  if (calibreMm >= 240 || (!calibreMm && tonnes > 10_000))
    return tonnes < 6000 ? 'coast defence ship' : 'old battleship';
  return guessCruiser(clues);
}
