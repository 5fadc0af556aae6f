import * as v from 'valibot';
import { plural } from '../../rules/words';
import { distinctNames } from '../../ships/naming';
import { between, MAX_NAME, NameSchema, whole } from '../../ships/ship';
import { portAt } from '../chart';
import { colliersIn, daysWords, MAX_COAL, portCoals } from '../coal';
import { act, Id, type CampaignAct, type Draft } from '../draft';
import { actionAt, isDummy, isReal, unitsOf, whyNotAnchor } from '../fleet';
import { ACTIVITIES, dayOf, type Unit } from '../state';
import { bunkerDays, BUNKERS, type Bunker } from '../tables';
import { canBeTowed, canTow, type Vessel } from '../vessel';

const WHEN = ['placing', 'moving', 'cards'] as const;
export const TOO_LATE = 'Cards are changed before the first look or sailing of a move.';
const Flag = v.optional(v.boolean());

const CardSchema = v.object({
  unit: Id,
  name: v.optional(NameSchema),
  activity: v.optional(v.picklist(ACTIVITIES)),
  spread: Flag,
  detached: v.optional(whole(0, 40)),
  outside: Flag,
  patrol: Flag,
});
const RatingSchema = v.object({
  unit: Id,
  ship: Id,
  coal: v.optional(v.pipe(between(-MAX_COAL, MAX_COAL), v.multipleOf(0.5))),
  bunker: v.optional(v.picklist(Object.keys(BUNKERS) as Bunker[])),
  factor: v.optional(whole(0, 2)),
  obsolete: Flag,
  badSeaBoat: Flag,
  collier: Flag,
});
export type CardChange = Omit<v.InferOutput<typeof CardSchema>, 'unit'>;
export type RatingChange = Omit<v.InferOutput<typeof RatingSchema>, 'unit' | 'ship'>;

const either = (on: boolean | undefined, yes: string, no: string): string | false =>
  on !== undefined && (on ? yes : no);
const given = <T extends object>(changes: T): Partial<T> =>
  Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Partial<T>;

const cardWords = ({ name, activity, spread, detached, outside, patrol }: CardChange): string =>
  [
    name && `now called ${name}`,
    activity,
    either(spread, 'spread out', 'close order'),
    detached !== undefined && `${plural(detached, 'cruiser')} detached`,
    either(outside, 'outside the port', 'inside the port'),
    either(patrol, 'boats on patrol', 'no boats on patrol'),
  ]
    .filter(Boolean)
    .join(', ');

const ratingWords = ({ coal, bunker, factor, obsolete, badSeaBoat, collier }: RatingChange): string =>
  [
    coal !== undefined && `coal for ${daysWords(coal)}`,
    bunker && BUNKERS[bunker][0],
    factor !== undefined && `free movement factor ${factor}`,
    either(obsolete, 'obsolete', 'not obsolete'),
    either(badSeaBoat, 'a bad sea boat', 'a good sea boat'),
    either(collier, 'a collier', 'not a collier'),
  ]
    .filter(Boolean)
    .join(', ');

/** Gives a squadron new ships. Tows that have lost their ship are cast off, and an empty squadron is no more. */
export function refit(draft: Draft, unit: Unit, ships: readonly Vessel[]): void {
  const adrift = ({ towedBy }: Vessel): boolean => Boolean(towedBy) && !ships.some(({ id }) => id === towedBy);
  if (ships.length > 0)
    return draft.edit(unit, { ships: ships.map((each) => (adrift(each) ? { ...each, towedBy: undefined } : each)) });
  draft.remove([unit]);
  const rest = draft.unitsAt(unit.side, unit.at);
  if (portAt(draft.state.chart, unit.at) && rest.every(isDummy)) draft.remove(rest);
}

function squadron(draft: Draft, id: string): Unit {
  const unit = draft.unit(id);
  return isReal(unit) ? unit : draft.umpire.refuse('A dummy has no record card.');
}

function shipIn(draft: Draft, unit: Unit, id: string): Vessel {
  return unit.ships.find((vessel) => vessel.id === id) ?? draft.umpire.refuse(`That ship is not in ${unit.name}.`);
}

const replace = (draft: Draft, unit: Unit, vessel: Vessel): void =>
  draft.edit(unit, { ships: unit.ships.map((each) => (each.id === vessel.id ? vessel : each)) });

/** A new squadron for her, with no ships yet. */
function splitFrom(draft: Draft, from: Unit, { ship }: Vessel): Unit {
  const taken = unitsOf(draft.state.units, from.side).map((unit) => unit.name);
  const [name = ''] = distinctNames([`${ship.name.slice(0, MAX_NAME - 11)}’s squadron`], taken);
  return { ...from, id: draft.newId(from.side), name, ships: [], detached: 0, formed: dayOf(draft.state.move) };
}

function recordChange(draft: Draft, words: string): void {
  draft.record(words);
  if (draft.state.begun) draft.flag(TOO_LATE);
}

function whyNotActivity(draft: Draft, { id }: Unit): string | undefined {
  const { at, side, activity } = draft.unit(id);
  if (activity === 'steaming' || draft.onCards) return undefined;
  if (actionAt(draft.state.actions, at)) return 'It is in a battle that has paused.';
  const supplied = portCoals(draft.state.chart, side, at) || colliersIn(draft.unitsAt(side, at)) > 0;
  const dry = activity === 'coaling' && !supplied ? 'Coal comes from a port, or from a collier at anchor.' : undefined;
  return whyNotAnchor(draft.state, at) ?? dry;
}

export const cardActs: Record<string, CampaignAct> = {
  card: act(WHEN, CardSchema, (draft, { unit: id, ...changes }) => {
    const unit = squadron(draft, id);
    const stays = changes.activity && changes.activity !== 'steaming';
    draft.edit(unit, { ...given(changes), order: stays ? undefined : unit.order });
    recordChange(draft, `${unit.name}: ${cardWords(changes)}`);
    if (changes.activity) draft.flag(whyNotActivity(draft, unit));
  }),

  'by hand': act(WHEN, RatingSchema, (draft, { unit: id, ship, ...changes }) => {
    const unit = squadron(draft, id);
    const vessel = { ...shipIn(draft, unit, ship), ...given(changes) };
    if (changes.bunker) vessel.coal = Math.min(vessel.coal, bunkerDays(draft.state.terms.book, changes.bunker));
    replace(draft, unit, vessel);
    draft.record(`${vessel.ship.name}, set by hand: ${ratingWords(changes)}`);
  }),

  'strike off': act(WHEN, v.object({ unit: Id, ship: Id }), (draft, { unit: id, ship }) => {
    const unit = squadron(draft, id);
    const vessel = shipIn(draft, unit, ship);
    refit(
      draft,
      unit,
      unit.ships.filter((each) => each !== vessel),
    );
    draft.record(`${vessel.ship.name} struck off by hand`);
  }),

  tow: act(WHEN, v.object({ unit: Id, ship: Id, by: v.optional(Id) }), (draft, { unit: id, ship, by }) => {
    const unit = squadron(draft, id);
    const boat = shipIn(draft, unit, ship);
    const tug = by === undefined ? undefined : shipIn(draft, unit, by);
    if (tug && (tug === boat || tug.towedBy || unit.ships.some((vessel) => vessel.towedBy === boat.id)))
      draft.umpire.refuse('A ship cannot both tow and be towed.');
    replace(draft, unit, { ...boat, towedBy: by });
    recordChange(draft, tug ? `${tug.ship.name} tows ${boat.ship.name}` : `${boat.ship.name} casts off`);
    if (tug && !(canTow(tug) && canBeTowed(boat)))
      draft.flag('A second-class cruiser or larger tows a destroyer or smaller.');
    else if (tug && unit.ships.some((vessel) => vessel !== boat && vessel.towedBy === by))
      draft.flag(`${tug.ship.name} already has a tow.`);
  }),

  /** Without `to`, she forms a new squadron. */
  transfer: act(WHEN, v.object({ unit: Id, ship: Id, to: v.optional(Id) }), (draft, { unit: id, ship, to }) => {
    const from = squadron(draft, id);
    const vessel = shipIn(draft, from, ship);
    const target = to ? squadron(draft, to) : splitFrom(draft, from, vessel);
    if (target === from || target.side !== from.side || (target.at !== from.at && !draft.onCards))
      draft.umpire.refuse('A ship can only join another squadron in the same square.');
    if (!to) draft.state.units = [...draft.state.units, target];
    refit(draft, target, [...target.ships, vessel]);
    refit(
      draft,
      from,
      from.ships.filter((each) => each !== vessel),
    );
    recordChange(draft, `${vessel.ship.name} joins ${target.name}`);
  }),
};
