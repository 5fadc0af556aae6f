import type { Note, NoteOf, Say } from '../../../journal/note';
import type { Battery } from '../../../ships/ship';
import { unitOf, type BattleState } from '../../battle/state';
import type { Called } from '../../battle/words';
import { EFFECT_WORDS, helmWords, type Amount } from '../../mechanics/effect-words';
import { GUN_TITLES, GUN_WORDS } from '../../mechanics/gun-words';
import type { Round } from '../../mechanics/gunnery';
import { marksWords, markWords, type Mark } from '../../tables/table';
import { capital, listOf, plural, spelt, tidy } from '../../words';
import type { Critical } from './keys';
import type { Hit } from './state';

const speedWords = (knots: number): string => (knots > 0 ? plural(tidy(knots), 'knot') : 'Stopped');

export const knotsWords = (knots: number): string => plural(Math.abs(knots), 'knot') + (knots < 0 ? ' astern' : '');

export const CRITICAL_NAMES = { steering: 'Steering', engine: 'Engine', boiler: 'Boiler', conning: 'Conning tower' };

type Numbers<Name extends string> = Record<Name, number>;
interface Marked {
  marks: Mark[];
}

export const WORDS = {
  ...GUN_WORDS,
  ...EFFECT_WORDS,
  'hull sum': ({ was, by, now }: Amount & { was: number; now: number }) => `Hull ${was} − ${by} leaves ${now}.`,
  'hull lost': ({ by }: Amount) => `${by} hull lost`,
  'which mount is out': ({ battery }: { battery: Battery }) => `Which ${battery} mount is out`,
  'which mount jams': () => 'Which main mount jams',
  'mount jammed': ({ mount }: { mount: string }) => `${mount} jammed`,
  'magazine roll': () => 'Does the magazine explode',
  'magazine alight': () => 'magazine alight',
  'steering hit': () => 'steering jammed',
  'conning hit': () => 'conning tower hit',
  'machinery hit': ({ part, knots }: { part: 'engine' | 'boiler'; knots: number }) =>
    `${part} hit (${speedWords(knots).toLowerCase()})`,

  range: () => 'Range',
  'range band': ({ band, reach }: { band: Hit['range']; reach: number }) => `${capital(band)}, ${reach} in`,
  hits: () => 'Hits',
  'beyond quick-firers': () => 'quick-firers do not reach so far.',
  'a die a gun': ({ mark, pierces }: { mark: Mark; pierces: number }) =>
    `a die for each gun (${markWords(mark)}). Pierces ${pierces} in.`,
  'rounds called': ({ count, calibre }: Called & Numbers<'calibre'>) => `${spelt(count)} ${calibre} in`,
  'round at range': ({ round, range }: Omit<Hit, 'calibre'>) => `${round}, ${range}`,
  'hits called': ({ made }: { made: (Hit & Numbers<'count'>)[] }) =>
    made
      .map(({ count, calibre, round, range }) => `${plural(count, 'hit')}, ${calibre} inch, ${round}, ${range}.`)
      .join(' '),
  'fires and loads': ({ mount, fired, loaded }: { mount: string; fired: Round; loaded: Round }) =>
    `${mount} fires ${fired} and loads ${loaded}.`,
  'loaded late': () => 'A round is chosen when the gun fires.',

  'quick-firer too far': ({ range }: Pick<Hit, 'range'>) => `Quick-firers do not reach ${range} range.`,
  'location roll': () => 'Where it struck',
  penetration: ({ name, marks, pierces, armour }: Marked & Numbers<'pierces' | 'armour'> & { name: string }) =>
    `${name} (${marksWords(marks)}): penetration ${pierces} in against ${armour} in of armour.`,
  'armour holds': ({ armour }: Numbers<'armour'>) => `stopped by ${armour} in of armour`,
  'damage roll': () => 'Damage',
  'damage row': ({
    total,
    grade,
    hull,
    fire,
    marks,
  }: Marked & Numbers<'total' | 'hull' | 'fire'> & { grade: string }) =>
    `${total} is ${grade} damage: ${hull} hull and ${fire} fire (${marksWords(marks)}).`,
  'no critical': () => 'A double from a quick-firer is no critical hit.',
  'critical row': ({ face, name, marks }: Marked & { face: number; name: string }) =>
    `Double ${face} is a critical hit: ${name} (${marksWords(marks)}).`,
  'hulk roll': () => 'Does the hulk explode',
  hulk: ({ explodes }: { explodes: boolean }) => (explodes ? 'The hulk blows up.' : 'The hulk burns on.'),

  critical: ({ part }: { part: Critical }) => CRITICAL_NAMES[part],
  jam: ({ mount }: { mount: string }) => `${mount} jam`,
  'steering jammed': ({ helm }: Numbers<'helm'>) => `Steering jammed${helmWords(helm)}`,
  slowed: ({ parts, knots }: { parts: Critical[]; knots: number }) =>
    `${capital(listOf(parts))}: ${speedWords(knots).toLowerCase()}`,
  'repeats order': () => 'Repeats her last order',

  'bad order': () => 'Write an order like 4,P2,1,S2.',
  'order already shown': () => 'Her order had already been shown.',
  'no order hidden': () => 'No order is hidden.',
  'order shown': ({ order, knots }: { order: string; knots: number }) => `${order} (${knotsWords(knots)}).`,
  'order fault': ({ ship, fault }: { ship: string; fault: Note }, say: Say) => `${ship}: ${say(fault)}`,
  'beyond her speed': ({ least, most, knots }: Numbers<'least' | 'most' | 'knots'>) =>
    `She can make ${knotsWords(least)} to ${knotsWords(most)}, not ${knotsWords(knots)}.`,
  'must hold course': () => 'Her steering is jammed: she holds her course or turn.',
  'must repeat': ({ order }: { order: string }) => `Her conning tower is hit: she repeats ${order}.`,

  torpedo: ({ number, from }: { number: number; from?: string }) => `Torpedo ${number}${from ? ` from ${from}` : ''}`,
  launched: ({ number, turn }: Numbers<'number' | 'turn'>) => `Torpedo ${number} runs from turn ${turn}.`,
  'still to run': () => 'A torpedo has still to run: see Torpedoes, in the menu.',
  'none to run': () => 'No torpedo is waiting to run.',
  'drift roll': ({ number }: Numbers<'number'>) => `Torpedo ${number}: drift`,
  'drift row': ({ face, course, mark }: { face: number; course: string; mark: Mark }) =>
    `A ${face} is ${course} (${markWords(mark)}).`,
  'torpedo runs': ({ number, course, inches }: Numbers<'number' | 'inches'> & { course: string }) =>
    `Torpedo ${number} runs ${course}, ${inches} inches.`,
  'not running': () => 'That torpedo was not running.',
  'crossing roll': ({ needs }: Numbers<'needs'>) => `Torpedo: hits on ${needs}+`,
  'torpedo misses': ({ name }: { name?: Note }, say: Say) => `${name ? say(name) : 'It'} misses.`,
  'torpedo hits': ({ name, here }: { name?: Note; here: boolean }, say: Say) =>
    `${name ? say(name) : 'It'} hits${here ? '' : ': call it across the table'}.`,
  'torpedo called': ({ count }: Called) => plural(count, 'torpedo hit'),
  'torpedo damage roll': () => 'Hull lost to the torpedo',

  'rams herself': () => 'A ship cannot ram herself.',
  'one had sunk': () => 'One of the two had already sunk.',
  scraped: () => 'No damage.',
  collided: ({ keepsWay }: { keepsWay: boolean }) => (keepsWay ? 'speed halved' : 'stopped dead'),
  'ram roll': ({ knots }: Numbers<'knots'>) => `Hull lost in a ram at ${knots} knots`,
};
export type WarPigsNote = NoteOf<typeof WORDS>;

const PARTS = { rams: 'Rams', rammed: 'Rammed by', scrapes: 'Scrapes past' };

export const TITLES = {
  ...GUN_TITLES,
  hit: ({ calibre, round, range }: Hit) => `Hit by ${calibre} in ${round}, ${range}`,
  load: ({ round }: { round: Round }) => `Load ${round}`,
  order: () => 'Order written',
  'show orders': () => 'Orders shown',
  launch: () => 'Launch a torpedo',
  drift: () => 'Torpedoes run',
  crossing: () => 'Torpedo crosses the track',
  ram: ({ part, other }: { part: keyof typeof PARTS; other: string | number }, state: BattleState) =>
    `${PARTS[part]} ${unitOf(state, String(other))?.ship.name ?? 'another ship'}`,
};
