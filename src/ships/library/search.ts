import type { ShipType } from '../ship';
import { fold, type ShipClass } from './ship-class';

/** Whatever is left out or empty does not filter. The years are inclusive. */
export interface LibraryQuery {
  text?: string;
  nation?: string;
  type?: ShipType | '';
  from?: number | null;
  to?: number | null;
}

/** Letters that have no accent to take off, as an English keyboard types them. */
const PLAIN: Record<string, string> = { ł: 'l', đ: 'd', ð: 'd', þ: 'th', œ: 'oe' };
/** Letters that are also written as two. */
const SPELT_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

const respell = (text: string, letters: Record<string, string>): string =>
  text.replace(/[^ -~]/g, (letter) => letters[letter] ?? letter);

/** The ways that a name is typed with no accents, case or punctuation: Lützow is "lutzow" and "luetzow". */
export function spellings(text: string): string[] {
  const plain = respell(text.normalize('NFC').toLowerCase(), PLAIN);
  return [...new Set([plain, respell(plain, SPELT_OUT)].map(fold))];
}

/** Spaces do not count, so that "V 48" finds V48. */
const squeezed = (text: string): string[] => spellings(text).map((each) => each.replaceAll(' ', ''));

/** A test of whether some text holds every word of a search, however either is spelt. An empty search finds all. */
export function seeking(search: string): (text: string) => boolean {
  const ways = spellings(search).map((each) => each.split(' '));
  return (text) => squeezed(text).some((name) => ways.some((words) => words.every((word) => name.includes(word))));
}

/** 0 for the very name, then a name's start, then a part of one, then words in any order; -1 for no match. */
function rank(shipClass: ShipClass, text: string): number {
  const sought = squeezed(text).filter(Boolean);
  if (!sought.length) return 0;
  const names = [shipClass.className, ...shipClass.names].flatMap(squeezed);
  const about = ` ${fold(shipClass.nation)} ${shipClass.type} ${shipClass.year} class`;
  const ways = spellings(text).map((each) => each.split(' '));
  const tests: ((name: string) => boolean)[] = [
    (name) => sought.includes(name),
    (name) => sought.some((each) => name.startsWith(each)),
    (name) => sought.some((each) => name.includes(each)),
    (name) => ways.some((words) => words.every((word) => name.includes(word) || about.includes(` ${word}`))),
  ];
  return tests.findIndex((test) => names.some(test));
}

/** The classes that match, best first. */
export function searchLibrary(classes: readonly ShipClass[], query: LibraryQuery): ShipClass[] {
  const { text = '', nation, type, from, to } = query;
  return classes
    .filter((each) => (!nation || fold(each.nation) === fold(nation)) && (!type || each.type === type))
    .filter(({ year }) => (!from || (year ?? 0) >= from) && (!to || (year ?? Infinity) <= to))
    .map((shipClass) => ({ shipClass, rank: rank(shipClass, text) }))
    .filter((found) => found.rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map((found) => found.shipClass);
}

/** The ships of a class that a search names, so that a result can offer "Warspite" and not only her class. */
export function matchingNames(shipClass: ShipClass, text: string): string[] {
  const sought = squeezed(text).filter(Boolean);
  return shipClass.names.filter((name) => squeezed(name).some((own) => sought.some((each) => own.includes(each))));
}
