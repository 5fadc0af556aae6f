import * as v from 'valibot';
import { distinctNames } from '../../ships/naming';
import { between, MAX_NAME, NameSchema, whole } from '../../ships/ship';
import { act, Id } from '../act';
import { dayOf } from '../calendar';
import { portAt } from '../chart';
import { colliersIn, MAX_COAL, portCoals } from '../coal';
import { actionAt, isDummy, isReal, unitsOf, whyNotAnchor } from '../fleet';
import type { CampaignPlay } from '../play';
import type { MapUnit } from '../state';
import { ACTIVITIES, BUNKER_IDS, bunkerDays } from '../tables';
import { canBeTowed, canTow, type Vessel } from '../vessel';
import type { CampaignNote } from '../words';
import type { CardChange, RatingChange } from '../words/cards';

const WHEN = ['placing', 'moving', 'cards'] as const;
const Flag = v.optional(v.boolean());

const CardSchema = v.object({
  unit: Id,
  name: v.optional(NameSchema),
  activity: v.optional(v.picklist(ACTIVITIES)),
  spread: Flag,
  detached: v.optional(whole(0, 40)),
  outside: Flag,
  patrol: Flag,
} satisfies Record<'unit' | keyof CardChange, unknown>);
const RatingSchema = v.object({
  unit: Id,
  ship: Id,
  coal: v.optional(v.pipe(between(-MAX_COAL, MAX_COAL), v.multipleOf(0.5))),
  bunker: v.optional(v.picklist(BUNKER_IDS)),
  factor: v.optional(whole(0, 2)),
  obsolete: Flag,
  badSeaBoat: Flag,
  collier: Flag,
} satisfies Record<'unit' | 'ship' | keyof RatingChange, unknown>);

/** Without the changes that were left blank. */
function given<T extends object>(changes: T): Partial<T> {
  const kept: Partial<T> = {};
  for (const key in changes) if (changes[key] !== undefined) kept[key] = changes[key];
  return kept;
}

/** Gives a squadron new ships. Tows that have lost their ship are cast off, and an empty squadron is no more. */
export function refit(play: CampaignPlay, unit: MapUnit, ships: readonly Vessel[]): void {
  const adrift = ({ towedBy }: Vessel): boolean => Boolean(towedBy) && !ships.some(({ id }) => id === towedBy);
  if (ships.length > 0)
    return play.edit(unit, { ships: ships.map((each) => (adrift(each) ? { ...each, towedBy: undefined } : each)) });
  play.remove([unit]);
  const rest = play.unitsAt(unit.side, unit.at);
  if (portAt(play.state.chart, unit.at) && rest.every(isDummy)) play.remove(rest);
}

function squadron(play: CampaignPlay, id: string): MapUnit {
  const unit = play.unit(id);
  return isReal(unit) ? unit : play.umpire.refuse({ code: 'dummy has no card' });
}

function shipIn(play: CampaignPlay, unit: MapUnit, id: string): Vessel {
  return (
    unit.ships.find((vessel) => vessel.id === id) ??
    play.umpire.refuse({ code: 'not in squadron', squadron: unit.name })
  );
}

const replace = (play: CampaignPlay, unit: MapUnit, vessel: Vessel): void =>
  play.edit(unit, { ships: unit.ships.map((each) => (each.id === vessel.id ? vessel : each)) });

/** A new squadron for her, with no ships yet. */
function splitFrom(play: CampaignPlay, from: MapUnit, { ship }: Vessel): MapUnit {
  const taken = unitsOf(play.state.units, from.side).map((unit) => unit.name);
  const [name = ''] = distinctNames([`${ship.name.slice(0, MAX_NAME - 11)}’s squadron`], taken);
  return { ...from, id: play.newId(from.side), name, ships: [], detached: 0, formed: dayOf(play.state.move) };
}

function recordChange(play: CampaignPlay, note: CampaignNote): void {
  play.record(note);
  if (play.state.begun) play.flag({ code: 'cards too late' });
}

function whyNotActivity(play: CampaignPlay, { id }: MapUnit): CampaignNote | undefined {
  const { at, side, activity } = play.unit(id);
  if (activity === 'steaming' || play.onCards) return undefined;
  if (actionAt(play.state.actions, at)) return { code: 'in paused battle' };
  const supplied = portCoals(play.state.chart, side, at) || colliersIn(play.unitsAt(side, at)) > 0;
  return whyNotAnchor(play.state, at) ?? (activity === 'coaling' && !supplied ? { code: 'no supply' } : undefined);
}

export const cardActs = {
  card: act(WHEN, CardSchema, (play, { unit: id, ...changes }) => {
    const unit = squadron(play, id);
    const stays = changes.activity && changes.activity !== 'steaming';
    play.edit(unit, { ...given(changes), order: stays ? undefined : unit.order });
    recordChange(play, { code: 'card changed', squadron: unit.name, ...changes });
    const objection = changes.activity && whyNotActivity(play, unit);
    if (objection) play.flag(objection);
  }),

  'by hand': act(WHEN, RatingSchema, (play, { unit: id, ship, ...changes }) => {
    const unit = squadron(play, id);
    const vessel = { ...shipIn(play, unit, ship), ...given(changes) };
    if (changes.bunker) vessel.coal = Math.min(vessel.coal, bunkerDays(play.state.terms.book, changes.bunker));
    replace(play, unit, vessel);
    play.record({ code: 'set by hand', ship: vessel.ship.name, ...changes });
  }),

  'strike off': act(WHEN, v.object({ unit: Id, ship: Id }), (play, { unit: id, ship }) => {
    const unit = squadron(play, id);
    const vessel = shipIn(play, unit, ship);
    refit(
      play,
      unit,
      unit.ships.filter((each) => each !== vessel),
    );
    play.record({ code: 'struck off', ship: vessel.ship.name });
  }),

  tow: act(WHEN, v.object({ unit: Id, ship: Id, by: v.optional(Id) }), (play, { unit: id, ship, by }) => {
    const unit = squadron(play, id);
    const boat = shipIn(play, unit, ship);
    const tug = by === undefined ? undefined : shipIn(play, unit, by);
    if (tug && (tug === boat || tug.towedBy || unit.ships.some((vessel) => vessel.towedBy === boat.id)))
      play.umpire.refuse({ code: 'tows and towed' });
    replace(play, unit, { ...boat, towedBy: by });
    recordChange(play, { code: 'tow', ship: boat.ship.name, tug: tug?.ship.name });
    if (tug && !(canTow(tug) && canBeTowed(boat))) play.flag({ code: 'wrong tow' });
    else if (tug && unit.ships.some((vessel) => vessel !== boat && vessel.towedBy === by))
      play.flag({ code: 'second tow', ship: tug.ship.name });
  }),

  /** Without `to`, she forms a new squadron. */
  transfer: act(WHEN, v.object({ unit: Id, ship: Id, to: v.optional(Id) }), (play, { unit: id, ship, to }) => {
    const from = squadron(play, id);
    const vessel = shipIn(play, from, ship);
    const target = to ? squadron(play, to) : splitFrom(play, from, vessel);
    if (target === from || target.side !== from.side || (target.at !== from.at && !play.onCards))
      play.umpire.refuse({ code: 'too far to join' });
    if (!to) play.state.units = [...play.state.units, target];
    refit(play, target, [...target.ships, vessel]);
    refit(
      play,
      from,
      from.ships.filter((each) => each !== vessel),
    );
    recordChange(play, { code: 'transferred', ship: vessel.ship.name, squadron: target.name });
  }),
};
