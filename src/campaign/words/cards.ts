import { capital, listOf, plural } from '../../rules/words';
import { BUNKERS, type Activity, type AmbushPlace, type Bunker, type TimeOfDay } from '../tables';
import { AMBUSH_WORDS, daysWords, timeWords } from './phrases';

type Ship = { ship: string };
type Squadron = { squadron: string };

export interface CardChange {
  name?: string;
  activity?: Activity;
  spread?: boolean;
  detached?: number;
  outside?: boolean;
  patrol?: boolean;
}

export interface RatingChange {
  coal?: number;
  bunker?: Bunker;
  factor?: number;
  obsolete?: boolean;
  badSeaBoat?: boolean;
  collier?: boolean;
}

const either = (on: boolean | undefined, yes: string, no: string): string | false =>
  on !== undefined && (on ? yes : no);
const those = (...changes: (string | false | undefined)[]): string => changes.filter(Boolean).join(', ');

/** Record cards and coal, and play beside a real map. */
export const CARD_WORDS = {
  'card changed': ({ squadron, name, activity, spread, detached, outside, patrol }: Squadron & CardChange) =>
    `${squadron}: ${those(
      name && `now called ${name}`,
      activity,
      either(spread, 'spread out', 'close order'),
      detached !== undefined && `${plural(detached, 'cruiser')} detached`,
      either(outside, 'outside the port', 'inside the port'),
      either(patrol, 'boats on patrol', 'no boats on patrol'),
    )}.`,
  'set by hand': ({ ship, coal, bunker, factor, obsolete, badSeaBoat, collier }: Ship & RatingChange) =>
    `${ship}, set by hand: ${those(
      coal !== undefined && `coal for ${daysWords(coal)}`,
      bunker && BUNKERS[bunker][0],
      factor !== undefined && `free movement factor ${factor}`,
      either(obsolete, 'obsolete', 'not obsolete'),
      either(badSeaBoat, 'a bad sea boat', 'a good sea boat'),
      either(collier, 'a collier', 'not a collier'),
    )}.`,
  'struck off': ({ ship }: Ship) => `${ship} struck off by hand.`,
  tow: ({ ship, tug }: Ship & { tug?: string }) => (tug === undefined ? `${ship} casts off.` : `${tug} tows ${ship}.`),
  transferred: ({ ship, squadron }: Ship & Squadron) => `${ship} joins ${squadron}.`,

  burnt: ({ squadron, days, left }: Squadron & { days: number; left: number }) =>
    `${squadron} burnt ${daysWords(days)} of coal, and has ${daysWords(left)} left.`,
  'out of coal': ({ squadron }: Squadron) => `${squadron} is out of coal.`,
  'took no coal': ({ squadron }: Squadron) => `${squadron} took no coal.`,
  coaled: ({ squadron, only, left }: Squadron & { only?: string[]; left: number }) =>
    `${squadron} coaled${only ? ` ${listOf(only)}` : ''}, and has ${daysWords(left)}.`,
  'no coal left': ({ squadron }: Squadron) => `${squadron} has no coal left.`,
  'coal runs out': ({ squadron }: Squadron) => `${squadron} will be out of coal tomorrow.`,
  'far from coal': ({ squadron, left, days, port }: Squadron & { left: number; days: number; port: string }) =>
    `${squadron} will have coal for ${daysWords(left)} tomorrow, and be at least ${daysWords(days)} from ${port}.`,

  'new day': ({ day }: { day: number }) => `The weather for day ${day}`,
  paid: ({ squadron, days, left }: Squadron & { days: number; left: number }) =>
    `${squadron} paid ${daysWords(days)} of coal, and has ${daysWords(left)}.`,
  'payment changed': () => 'The payment put right',
  unpaid: ({ squadrons, day }: { squadrons: number; day: number }) =>
    `${plural(squadrons, 'squadron')} did not pay for day ${day}. Pay now, on ${squadrons > 1 ? 'their cards' : 'its card'}.`,
  searched: ({ time, found }: { time: TimeOfDay; found: boolean }) =>
    `${capital(timeWords(time))}: the search found ${found ? 'the enemy' : 'nothing'}.`,
  'part made contact': ({ part, of }: { part: number; of: number }) =>
    `Part ${part} of ${of} made contact, counting from port.`,
  patrolled: ({ boats }: { boats: number }) => `The patrol of ${plural(boats, 'boat')}`,
  'group ambushes': ({ where }: { where: AmbushPlace }) => `The group ambushes ${AMBUSH_WORDS[where]}.`,
  closed: () => 'The campaign ended.',
};

export const OLD_COAL =
  'This campaign keeps the coal that it began with, so its pre-dreadnoughts carry an ironclad’s. In a new one they are first-class battleships. If both sides agree, change Coal as on each ship’s card.';
