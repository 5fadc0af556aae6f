import { battery } from './guns';
import { totalGuns } from './gun-groups';
import type { Ship } from './ship';

/** Names that differ only in case and spacing are one name. */
export const numberKey = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, '');

/** What a name measures, and the millimetres in its unit if it ends with one: "Deck armour (in)" is a deck, by 25.4. */
export function measureOf(name: string): { what: string; mm?: number } {
  const [, words = name, unit] = /^(.*?)[\s_,([]+(?:in )?(mm|cm|ins?|inch|inches|")[.)\]]*$/i.exec(name) ?? [];
  const what = numberKey(words)
    .replace(/^(no\.?|number)of/, '')
    .replace(/^(pts\.?|points)(value|cost|each)?$/, 'points')
    .replace('armor', 'armour')
    .replace(/^(armou?r(ed)?)?deck(armou?r|thickness)?$/, 'deck')
    .replace(/^((sea|float|air)?planes|aircraftcarried)$/, 'aircraft');
  return { what, mm: unit ? ({ mm: 1, cm: 10 }[unit.toLowerCase()] ?? 25.4) : undefined };
}

/** Whole millimetres stand for the quarter inch that they were rounded from: 51 mm is 2 in. */
export function fromMm(mm: number, unit = 25.4): number {
  const quarters = Math.round(mm / 6.35) / 4;
  return unit > 10 && Math.abs(quarters * unit - mm) < 1 ? quarters : Math.round((mm / unit) * 100) / 100;
}

/** The particulars that lists head with these very names, so that a ship need not hold them twice. */
function particular(ship: Ship, what: string, unit?: number): number | null | undefined {
  const mm = what === 'belt' ? ship.armour.beltMm : what === 'turret' ? ship.armour.mainMm : null;
  if (mm !== null) return fromMm(mm, unit);
  if (unit) return undefined;
  if (/^(tons|tonnes|tonnage|displacement)$/.test(what)) return ship.tonnes;
  if (/^(speed|knots)$/.test(what)) return ship.speedKnots;
  if (/^(year|launched)$/.test(what)) return ship.year;
  if (/^(torpedo)?tubes$/.test(what)) return ship.tubes;
  if (what === 'funnels') return ship.funnels;
  return what === 'mainguns' ? totalGuns(battery(ship, 'main')) : undefined;
}

/**
 * The number that a sheet calls by this name, if she has it. One of that very name comes first, then the same thing in
 * another unit, and last a particular, with armour in inches unless the name says otherwise.
 */
export function ownNumber(ship: Ship, name: string, orParticular = true): number | undefined {
  const own = Object.entries(ship.numbers ?? {});
  const exact = own.find(([written]) => numberKey(written) === numberKey(name));
  if (exact) return exact[1];
  const { what, mm } = measureOf(name);
  const listed = (orParticular ? particular(ship, what, mm) : null) ?? undefined;
  const [written, value] = own.find(([each]) => measureOf(each).what === what) ?? [];
  if (written === undefined || value === undefined) return listed;
  const unit = measureOf(written).mm;
  if (!mm || unit === mm) return value;
  return unit ? fromMm(value * unit, mm) : (listed ?? value);
}

/** She with one number set, or with none of that name. It takes the place of the same thing in another unit. */
export function withNumber(ship: Ship, name: string, value: number | undefined): Ship {
  const own = Object.entries(ship.numbers ?? {});
  const exact = own.find(([each]) => numberKey(each) === numberKey(name));
  const old = exact ?? own.find(([each]) => measureOf(each).what === measureOf(name).what);
  const fresh = value === undefined ? [] : [[exact?.[0] ?? name, value] as [string, number]];
  const kept = old ? own.toSpliced(own.indexOf(old), 1, ...fresh) : [...own, ...fresh];
  const copy: Ship = { ...ship, numbers: Object.fromEntries(kept) };
  if (!kept.length) delete copy.numbers;
  // A rating of that name, such as her flotation, is the same thing, and would otherwise stand in its way.
  const rating = name.toLowerCase();
  if (value !== undefined && ship.ratings && Object.hasOwn(ship.ratings, rating))
    copy.ratings = { ...ship.ratings, [rating]: Math.max(0, value) };
  return copy;
}

/** Every name that these ships have a number for, as it was first written. */
export function numberNames(ships: readonly Ship[]): string[] {
  const names = new Map<string, string>();
  for (const name of ships.flatMap((ship) => Object.keys(ship.numbers ?? {})))
    if (!names.has(numberKey(name))) names.set(numberKey(name), name);
  return [...names.values()];
}
