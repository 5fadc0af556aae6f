import type { Note, Say } from '../../journal/note';
import { listOf, plural } from '../../rules/words';
import { COLOURS, type Heading, type Side } from '../chart';
import type { AmbushPlace, Post, TimeOfDay, Weather } from '../tables';
import { AMBUSH_WORDS, moveName, timeWords, weatherWords } from './phrases';

type At = { place: string };
type By = { side: Side };
type Ship = { ship: string };
type Ships = { ships: string[] };
type Fleet = { fleet: Note };
type Move = { move: number };

/** Moves, encounters and battles on the map, and what the sides agree. */
export const MAP_WORDS = {
  dummies: ({ count }: { count: number }) => (count > 1 ? `${count} dummies` : 'Dummy'),
  squadrons: ({ names }: { names: string[] }) => listOf(names),
  'many squadrons': ({ first, others }: { first: string; others: number }) => `${first} and ${others} others`,

  weather: ({ area, weather }: { area: string; weather: Weather }) => `${area}: ${weatherWords(weather)}.`,
  'weather set': ({ area, side, weather }: { area: string; side?: Side; weather: Weather }) =>
    `${area}, set by hand${side ? ` by ${COLOURS[side]}` : ''}: ${weatherWords(weather)}.`,
  dice: ({ byApp }: { byApp: boolean }) => (byApp ? 'The app rolls the dice.' : 'The players roll the dice.'),
  'driven from anchor': ({ squadron, place }: At & { squadron: string }) =>
    `${squadron} cannot stay at anchor at ${place}, and is under way.`,

  placed: ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} placed at ${place}.`,
  ordered: ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} ordered to ${place}.`,
  stays: ({ fleet }: Fleet, say: Say) => `${say(fleet)} is to stay.`,
  reached: ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} reached ${place}.`,
  'went on': ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} went on to ${place}.`,
  'slipped back': ({ fleet, place }: Fleet & At, say: Say) =>
    `${say(fleet)} ran into an enemy marker at ${place}, and slipped back unseen.`,
  'reached battle': ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} reached the battle at ${place}.`,
  'marker in port': ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} found an enemy marker inside ${place}.`,
  'ran into': ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} ran into an enemy marker at ${place}.`,
  'will search': ({ fleet, place }: Fleet & At, say: Say) => `${say(fleet)} will search ${place} again.`,
  looked: ({ place, enemy }: At & { enemy: boolean }) =>
    `There is ${enemy ? 'an enemy marker' : 'nothing'} at ${place}.`,
  inspected: ({ ship, place, ships }: Ship & At & Ships) =>
    `${ship} inspected ${place}: ${listOf(ships) || 'no ships'}.`,
  'was inspected': ({ ship, place }: Ship & At) => `The enemy’s ${ship} inspected ${place}.`,

  declared: ({ side, place }: By & At) => `${COLOURS[side]} declared an encounter at ${place}.`,
  'order chosen': ({ side, places }: By & { places: string[] }) =>
    `${COLOURS[side]} chose the order of the encounters: ${places.join(', then ')}.`,
  time: ({ place, time }: At & { time: TimeOfDay }) => `The time at ${place}: ${timeWords(time)}.`,
  'own search': ({ place, found }: At & { found: boolean }) =>
    `Your search at ${place} found ${found ? 'the enemy' : 'nothing'}.`,
  'enemy search': ({ side, place, found }: By & At & { found: boolean }) =>
    `${COLOURS[side]}’s search at ${place} ${found ? 'found you' : 'missed you'}.`,
  'dummy found': ({ side, place }: By & At) =>
    `${COLOURS[side]}’s marker at ${place} was a dummy. It is gone for good.`,

  battle: (
    { place, time, weather, side, contact }: At & By & { time: TimeOfDay; weather: Weather; contact: Note },
    say: Say,
  ) =>
    `Battle at ${place}: ${timeWords(time)}; ${weatherWords(weather)}. ${COLOURS[side]}’s ${say(contact)} made contact.`,
  'on patrol': ({ ship, post }: Ship & { post: Post }) => `${ship}, on patrol: ${post}.`,
  ambush: ({ side, ships, where }: By & Ships & { where: AmbushPlace }) =>
    `${COLOURS[side]} ambush by ${listOf(ships)}: ${AMBUSH_WORDS[where]}.`,
  rejoined: ({ side, ships }: By & Ships) => `${COLOURS[side]}’s ${listOf(ships)} rejoined from patrol.`,
  reinforced: ({ side, ships, place }: By & Ships & At) =>
    `${COLOURS[side]} brought ${listOf(ships)} to the battle at ${place}.`,
  'battle goes on': ({ place }: At) => `The battle at ${place} goes on.`,
  'battle stops': ({ place, paused }: At & { paused: boolean }) =>
    `The battle at ${place} ${paused ? 'has paused' : 'is over'}.`,
  lost: ({ side, ships }: By & Ships) => `${COLOURS[side]} lost ${listOf(ships) || 'no ship'}.`,
  damaged: ({ ships }: Ships) => `Damaged: ${listOf(ships)}. See Cards.`,
  refloated: ({ side, ship }: By & Ship) => `${COLOURS[side]}’s ${ship} is afloat after all.`,
  'held to heading': ({ place, heading }: At & { heading: Heading }) =>
    `While the enemy stays, you can leave ${place} only on your last heading, ${heading}.`,

  'at set-up': ({ move }: Move) => moveName(move),
  'before weather': ({ day }: { day: number }) => `Day ${day}: before the weather`,
  'at start of move': ({ move }: Move) => `${moveName(move)}: the start of the move`,
  'at encounter': ({ move, place }: Move & At) => `${moveName(move)}: the encounter at ${place}`,
  'at battle': ({ move, place }: Move & At) => `${moveName(move)}: the battle at ${place}`,

  'to go back': ({ to }: { to: Note }, say: Say) => `go back to “${say(to)}”`,
  'to amend result': ({ place }: At) => `put right the result of the battle at ${place}`,
  'to end': () => 'finish the campaign and show everything',
  asked: ({ side, aim }: By & { aim: Note }, say: Say) => `${COLOURS[side]} asked to ${say(aim)}.`,
  declined: ({ side }: By) => `${COLOURS[side]} declined.`,
  'went back': ({ to }: { to: Note }, say: Say) => `Correction, accepted by both sides. Back to “${say(to)}”.`,
  'result amended': ({ place }: At) => `Both sides put right the result of the battle at ${place}.`,
  ended: ({ day }: { day: number }) => `Both sides agreed to finish the campaign on day ${day}.`,

  'got through': ({ place, ships }: At & { ships: number }) => `Objective: ${plural(ships, 'ship')} reached ${place}.`,
  'on station': ({ place, kind, days, of }: At & { kind: 'hold' | 'blockade'; days: number; of: number }) =>
    `Objective: ${place} ${kind === 'hold' ? 'held' : 'blockaded'} for ${days} of ${plural(of, 'day')}.`,
  'last day': ({ day }: { day: number }) => `Day ${day} was the last. The campaign is over.`,
  'no warships': ({ side }: By) =>
    `${COLOURS[side]} has no warship left. The campaign is over, and a surviving fleet scores the objectives that it had time for.`,

  'told to': ({ side, told }: By & { told: Note }, say: Say) => `To ${COLOURS[side]}: ${say(told)}`,
  reckoning: ({ battles, losses }: { battles: number; losses: Note[] }, say: Say) =>
    battles > 0 ? `${plural(battles, 'battle')}. ${losses.map(say).join(' ')}` : 'No battle was fought.',
};
