import type { Note, NoteOf, Say } from '../../../journal/note';
import type { Battery } from '../../../ships/ship';
import { cardName } from '../../tables/cards';
import { marksWords, markWords, type Mark } from '../../tables/table';
import { capital, listOf, plural, spelt, tidy } from '../../words';
import { EFFECT_WORDS, helmWords, SPOTS, type Amount } from '../effect-words';
import { GUN_TITLES, GUN_WORDS } from '../gun-words';

export type Steering = 'rudder' | 'bridge';
type Made = readonly { face: number; count: number }[];

/** "two 5s and one 6". */
export const madeWords = (made: Made): string =>
  listOf(made.map(({ face, count }) => `${spelt(count)} ${face}${count > 1 ? 's' : ''}`));

const speedWords = (hexes: number, lead = 'Speed'): string =>
  hexes > 0 ? `${lead} ${plural(hexes, 'hex', 'hexes')}` : 'Stopped';

type DiceSum = Record<'power' | 'range' | 'guns' | 'divisor' | 'exact' | 'dice' | 'reload', number> & { mark: Mark };

export const FLOTATION_WORDS = {
  ...GUN_WORDS,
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
  'screws hit': ({ hexes }: { hexes: number }) => speedWords(hexes).toLowerCase(),
  'mast hit': () => 'no signals to or from her',

  'which funnel': () => 'Which funnel, from the bow',
  funnel: ({ number }: { number: number }) => `Funnel ${number}`,
  'funnel holed': ({ number, already }: { number: number; already: boolean }) =>
    `funnel ${number} ${already ? 'was already holed' : 'holed'}`,
  'every funnel holed': ({ hexes }: { hexes: number }) => `every funnel holed, ${speedWords(hexes).toLowerCase()}`,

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

  'range in hexes': () => 'Range in hexes',
  hexes: ({ hexes }: { hexes: number }) => `${hexes}`,
  faces: ({ face }: { face: number }) => `${face}s`,
  reach: ({ hexes }: { hexes: number }) => `reaches ${hexes} hexes.`,
  'dice sum'({ power, range, guns, divisor, exact, dice, reload, mark }: DiceSum): string {
    const slow = reload > 0 ? `, × ${reload + 1} for slow loading` : '';
    return `(power ${power} − range ${range}) × ${plural(guns, 'gun')} ÷ ${divisor} = ${tidy(exact)}, so ${dice}${slow}. The sum is Plimsoll’s; the power is ${markWords(mark)}.`;
  },
  'faces called': (made: Made[number]) => madeWords([made]),
  'torpedoes called': ({ count }: { count: number }) => `${spelt(count)} torpedo${count > 1 ? 'es' : ''}`,
  'hits called': ({ volley, made }: { volley: Note; made: Made }, say: Say) => `${say(volley)}: ${madeWords(made)}.`,

  'torpedoes away': ({ tubes }: { tubes: number }) => `Torpedoes away. ${plural(tubes, 'tube')} left.`,
  'pattern roll': () => 'Torpedo pattern',
  'pattern hits': ({ hits }: { hits: number }) =>
    hits > 0 ? `${plural(hits, 'torpedo hit')}.` : 'The torpedoes miss.',
  'torpedo place roll': () => 'Where the torpedo struck',
  'torpedo row': ({ face, name, mark }: { face: number; name: string; mark: Mark }) =>
    `Torpedo, ${face}: ${name} (${markWords(mark)}).`,
  'torpedo damage roll': () => 'Flotation lost to the torpedo',

  'must withdraw': () => 'Must withdraw',
  slowed: ({ hexes }: { hexes: number }) => speedWords(hexes, 'Slowed to'),
  'no signals': () => 'No signals',
  'funnels hit': ({ funnels }: { funnels: number }) => `${plural(funnels, 'funnel')} hit`,
  critical: ({ part }: { part: Steering | 'screws' | 'mast' }) => capital(part),
};
export type FlotationNote = NoteOf<typeof FLOTATION_WORDS>;

export const FLOTATION_TITLES = {
  ...GUN_TITLES,
  hit: ({ face }: { face: number }) => `Hit ${face}`,
  launch: () => 'Launch torpedoes',
  reshuffle: () => 'Deck reshuffled',
};
