import * as v from 'valibot';
import { text, whole } from '../../../ships/ship';
import type { Joining } from '../../battle/joining';
import type { RuleBook } from '../../tables/book';
import { numberIn } from '../../tables/table';
import { constant, listed } from './book';
import { asShip, CRAFT_WORDS, element, type Kind } from './element';
import { nationOf, NATIONS, tableId, type ListRow, type Nation } from './lists';

export const MAX_SQUADRONS = 4;
export const MAX_OF_A_KIND = 60;
export const MAX_FLEET_NAME = 50;

const SquadronPlanSchema = v.object({
  /** Its flagship has the nation's upgrade. */
  upgraded: v.boolean(),
  /** By kind, without the flagship and baggage. */
  elements: v.record(text(20), whole(0, MAX_OF_A_KIND)),
});

/** A fleet as it is built and kept. The first squadron is the admiral's. */
export const FleetSchema = v.object({
  version: v.literal(1),
  name: text(MAX_FLEET_NAME),
  nation: v.picklist(NATIONS.map(({ id }) => id)),
  /** What the players agreed to spend. */
  points: whole(0, 2000),
  /** The baggage starts on the beach. */
  beached: v.boolean(),
  squadrons: v.pipe(v.array(SquadronPlanSchema), v.minLength(1), v.maxLength(MAX_SQUADRONS)),
});
export type Fleet = v.InferOutput<typeof FleetSchema>;
export type SquadronPlan = Fleet['squadrons'][number];

export const EMPTY_SQUADRON: SquadronPlan = { upgraded: false, elements: {} };

export const newFleet = (nation: string, points: number): Fleet => ({
  version: 1,
  name: '',
  nation,
  points,
  beached: false,
  squadrons: [EMPTY_SQUADRON, EMPTY_SQUADRON],
});

export const fleetName = (fleet: Fleet): string => fleet.name.trim() || `${nationOf(fleet.nation).adjective} fleet`;

export const listNumber = (book: RuleBook, nation: Nation, row: ListRow, column: 'cost' | 'most'): number =>
  numberIn(listed(book, tableId(nation.list), row), column);

/** Something that a nation may buy. An upgraded ship shares the `row`, and so the limit, of the ordinary one. */
export interface Offer {
  kind: Kind;
  row: Kind;
  cost: number;
  most: number;
}

export function offers(book: RuleBook, nation: Nation): Offer[] {
  return nation.list.others.flatMap(([kind]): Offer[] => {
    const cost = listNumber(book, nation, kind, 'cost');
    const offer = { kind, row: kind, cost, most: listNumber(book, nation, kind, 'most') };
    if (nation.upgrade !== 'superior ships' || kind !== 'Irr Shp (O)') return [offer];
    return [offer, { ...offer, kind: 'Irr Shp (S)', cost: cost + constant(book, nation.upgrade) }];
  });
}

export function flagshipKind(nation: Nation, upgraded: boolean): Kind {
  if (!upgraded || !nation.upgrade) return nation.list.flagship;
  return nation.upgrade === 'great flagship' ? 'Reg Gal (X)' : 'Irr Shp (S)';
}

export const flagshipCost = (book: RuleBook, nation: Nation, place: number, upgraded: boolean): number =>
  listNumber(book, nation, place === 0 ? 'admiral' : 'subordinate', 'cost') +
  (upgraded && nation.upgrade ? constant(book, nation.upgrade) : 0);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Each squadron's points and its count of elements, with the flagship and without baggage. */
export function tally(book: RuleBook, fleet: Fleet): { points: number; elements: number }[] {
  const nation = nationOf(fleet.nation);
  const list = offers(book, nation);
  return fleet.squadrons.map(({ upgraded, elements }, place) => ({
    points:
      flagshipCost(book, nation, place, upgraded) + sum(list.map(({ kind, cost }) => cost * (elements[kind] ?? 0))),
    elements: 1 + sum(list.map(({ kind }) => elements[kind] ?? 0)),
  }));
}

export const costOf = (book: RuleBook, fleet: Fleet): number => sum(tally(book, fleet).map(({ points }) => points));

export const squadronName = (place: number): string => `${['Admiral’s', 'Second', 'Third', 'Fourth'][place]} squadron`;

function squadronsOf(book: RuleBook, fleet: Fleet, side: string, prefix: string): Joining[] {
  const nation = nationOf(fleet.nation);
  let [number, baggage] = [0, 0];
  return fleet.squadrons.flatMap(({ upgraded, elements }, place) => {
    const join = (name: string, ...made: Parameters<typeof element>): Joining => ({
      ship: asShip(`${prefix} ${name}`, nation.name, element(...made)),
      side,
      squadron: squadronName(place),
    });
    const commander = place === 0 ? 'admiral' : `${nation.list.allies ? 'ally' : 'subordinate'} ${'ABC'[place - 1]}`;
    return [
      join(commander, flagshipKind(nation, upgraded), 'flagship'),
      ...offers(book, nation).flatMap(({ kind }) =>
        Array.from({ length: elements[kind] ?? 0 }, () =>
          join(`${CRAFT_WORDS[element(kind).craft]} ${++number}`, kind),
        ),
      ),
      ...Array.from({ length: constant(book, 'baggage') }, () => ({
        ...join(`baggage ${++baggage}`, 'Irr Shp (I)', 'baggage'),
        ...(fleet.beached && { sheet: { beached: 1 } }),
      })),
    ];
  });
}

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The second fleet's name is told apart as "rival" where it is the first's. */
const rivals = (names: readonly string[]): string[] =>
  names.map((name, place) => (names.slice(0, place).some((other) => sameName(other, name)) ? `Rival ${name}` : name));

/** What the one or two fleets of a battle are called in it. */
export const sideNames = (fleets: readonly Fleet[]): string[] => rivals(fleets.map(fleetName));

/** The fleets' elements, ready to join a battle. */
export function muster(book: RuleBook, fleets: readonly Fleet[]): Joining[] {
  const [sides, prefixes] = [sideNames(fleets), rivals(fleets.map(({ nation }) => nationOf(nation).adjective))];
  return fleets.flatMap((fleet, place) => squadronsOf(book, fleet, sides[place] ?? '', prefixes[place] ?? ''));
}
