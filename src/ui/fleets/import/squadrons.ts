import type { ListedShip } from '../../../exchange/lists/read';
import { MAX_NAME } from '../../../ships/ship';
import type { Squadron } from '../../../store/shelves';
import type { Source } from './messages';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

export const suggestedName = (source: Source): string =>
  (typeof source === 'string'
    ? ''
    : source.name
        .replace(/\.\w{1,5}$/, '')
        .replaceAll('_', ' ')
        .replace(/([a-z]{2}|\d)([A-Z][a-z])/g, '$1 $2')
        .trim()
        .slice(0, MAX_NAME)) || 'Imported ships';

/** What parts the ships into squadrons. */
export interface Grouping {
  byPlayer: boolean;
  bySquadron: boolean;
  byNavy: boolean;
}

/** Names that differ only in capitals or spaces are the same name. */
export const nameKey = (name: string): string => name.toLowerCase().replace(/\s+/g, '');

/** The squadron that each ship would join, as it was first spelt, or an empty name where the list gives her none. */
export function squadronNames(ships: readonly ListedShip[], { byPlayer, bySquadron, byNavy }: Grouping): string[] {
  const spellings = new Map<string, string>();
  return ships.map(({ ship, player, squadron }) => {
    const own = [byPlayer && player, bySquadron && squadron].filter(Boolean).join(': ');
    const navy = byNavy ? ship.nation : '';
    const name = (own && navy ? `${own} (${navy})` : own || navy).slice(0, MAX_NAME);
    const first = spellings.get(nameKey(name)) ?? name;
    spellings.set(nameKey(name), first);
    return first;
  });
}

const countSquadrons = (ships: readonly ListedShip[], by: Partial<Grouping>): number =>
  new Set(squadronNames(ships, { byPlayer: false, bySquadron: false, byNavy: false, ...by })).size;

const NUMBERED = /\d|\b([IVX]+|[Ff]irst|[Ss]econd|[Tt]hird)\b/;

/** A player's ships stay together. In an order of battle, both navies may have a 1st Battle Squadron, and a 2nd. */
export function suggestedGrouping(ships: readonly ListedShip[]): Grouping {
  if (ships.some(({ player }) => player)) return { byPlayer: true, bySquadron: false, byNavy: false };
  const numbered = ships.filter(({ squadron }) => NUMBERED.test(squadron));
  const named = countSquadrons(numbered, { bySquadron: true });
  const navies = countSquadrons(numbered, { byNavy: true });
  const both = countSquadrons(numbered, { bySquadron: true, byNavy: true });
  return { byPlayer: false, bySquadron: true, byNavy: named > navies && both > named + 1 };
}

/** In the list's order. `names` has one for each ship, and `otherwise` stands in for an empty one. */
export function formSquadrons(ships: readonly ListedShip[], names: string[], otherwise: string): Squadron[] {
  const formed = new Map<string, Squadron>();
  ships.forEach(({ ship }, index) => {
    const name = names[index] || otherwise;
    const squadron = formed.get(name) ?? { name, ships: [] };
    squadron.ships.push({ ship });
    formed.set(name, squadron);
  });
  return [...formed.values()];
}
