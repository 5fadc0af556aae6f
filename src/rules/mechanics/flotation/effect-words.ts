import type { Note, NoteOf, Say } from '../../../journal/note';
import type { Battery } from '../../../ships/ship';
import { cardName } from '../../tables/cards';
import type { Mark } from '../../tables/table';
import { marksWords } from '../../tables/whose';
import { capital, listOf, plural } from '../../words';
import { EFFECT_WORDS, helmWords, SPOTS, type Amount } from '../effect-words';

export type Steering = 'rudder' | 'bridge';

const speed = ({ hexes }: { hexes: number }): string =>
  hexes > 0 ? `speed ${plural(hexes, 'hex', 'hexes')}` : 'stopped';

export const FLOTATION_EFFECT_WORDS = {
  ...EFFECT_WORDS,
  'flotation sum': ({ was, by, now }: Amount & { was: number; now: number }) =>
    `Flotation ${was} − ${by} leaves ${now}.`,
  'flotation lost': ({ by }: Amount) => `${by} flotation lost`,
  'she must withdraw': () => 'she must withdraw',
  'damage card': () => 'Damage card',
  'card not in deck': ({ card }: { card: number }) => `The ${cardName(card)} was not in the deck.`,
  'deck row': ({ card, name, marks, onTop }: { card: number; name: string; marks: Mark[]; onTop: boolean }) =>
    `Damage deck, ${cardName(card)}: ${name} (${marksWords(marks)}).${onTop ? ' The hit itself adds 1.' : ''}`,
  'along the hull': ({ place, spot }: { place: Note; spot: number }, say: Say) => `${say(place)} ${SPOTS[spot - 1]}`,
  'magazine flooded': ({ mounts }: { mounts: string[] }) => `${listOf(mounts)} may fire once more`,
  'screws hit': speed,
  'mast hit': () => 'no signals to or from her',

  'which funnel': () => 'Which funnel, from the bow',
  funnel: ({ number }: { number: number }) => `Funnel ${number}`,
  'funnel holed': ({ number, already }: { number: number; already: boolean }) =>
    `funnel ${number} ${already ? 'was already holed' : 'holed'}`,
  'every funnel holed': (note: { hexes: number }) => `every funnel holed, ${speed(note)}`,

  'how long out': ({ part }: { part: Steering }) => `How long the ${part} is out`,
  'rounded up': ({ face, divisor, turns }: { face: number; divisor: number; turns: number }) =>
    `${face} over ${divisor}, rounded up, is ${turns}.`,
  'stays on target': () => 'If she was firing she stays on that target while she can, and otherwise ceases fire.',
  'no steering': ({ turns }: { turns: number }) => `no steering for ${plural(turns, 'turn')}`,
  'steers again': () => 'She answers the helm again.',
  'cannot steer': ({ parts, turns, helm }: { parts: Steering[]; turns: number; helm: number }) =>
    `${capital(listOf(parts))} ${plural(turns, 'turn')}${helmWords(helm)}`,

  'which mount': ({ battery }: { battery: Battery }) => `Which ${battery} mount`,
  'gun face': ({ mount, oneGun }: { mount: string; oneGun?: boolean }) => `${oneGun ? 'One gun of ' : ''}${mount}`,
  'roll again': () => 'Roll again',
  'by colour': () => 'By colour: red is forward and black is aft.',
  'by suit': () => 'By suit: hearts and clubs are forward, and red is the starboard gun.',
  'no such battery': ({ battery }: { battery: Battery }) => `she has no ${battery} guns`,
  'already out': ({ mount }: { mount: string }) => `${mount} was already out`,
  'hit passes': ({ from, to }: { from: string; to: string }) => `${from} is already out, so the hit passes to ${to}.`,
  'gun lost': ({ gun, mount }: { gun: 'one' | 'port' | 'starboard'; mount: string }) => `${gun} gun of ${mount} lost`,
};
export type FlotationEffectNote = NoteOf<typeof FLOTATION_EFFECT_WORDS>;
