import type { Note, NoteOf, Say } from '../../journal/note';
import { CARDS_STAY } from '../tables/cards';
import { marksWords, type Mark } from '../tables/table';
import { capital, plural } from '../words';

export interface Amount {
  by: number;
}
type Change = [was: number, now: number];

export const SPOTS = ['at the bow', 'forward', 'aft', 'at the stern'] as const;

const COURSES = ['turning to port', 'going straight', 'turning to starboard'];

/** Ready to follow other words: ", turning to port". */
export const helmWords = (helm: number): string => (COURSES[helm - 1] ? `, ${COURSES[helm - 1]}` : '');

/** Those with a small letter are parts of a blow's sentence. */
export const EFFECT_WORDS = {
  blow({ place, parts }: { place?: Note; parts: Note[] }, say: Say): string {
    const sentence = [place && say(place), parts.map((part) => say(part)).join(', ')].filter(Boolean).join(': ');
    return sentence && `${capital(sentence)}.`;
  },
  'no effect': () => 'no effect',
  'already sunk': () => 'She had already sunk.',
  'mount out': ({ mount }: { mount: string }) => `${mount} is out`,
  'blows up': () => 'she blows up',
  'cards stay': () => CARDS_STAY,

  'which course': () => 'Her course?',
  course: ({ helm }: { helm: 'port' | 'straight' | 'starboard' }) => capital(helm),

  'fire gained': ({ by }: Amount) => `fire +${by}`,
  'rate gained': ({ by }: Amount) => `flooding rate +${by}`,
  'water gained': ({ by }: Amount) => `water +${by}`,
  leaking: ({ rate, turns }: { rate: number; turns: number }) =>
    `Leaking ${rate} a turn: sinks in ${plural(turns, 'turn')}`,
  floods: ({ ship, rate, water }: { ship: string; rate: number; water: number }) =>
    `${ship} floods at ${plural(rate, 'box', 'boxes')} a turn: ${water} aboard.`,
  'control roll': () => 'Damage control',
  'control row': ({ face, fire, flooding, marks }: { face: number; fire: number; flooding: number; marks: Mark[] }) =>
    `A ${face} takes off ${fire} fire and ${flooding} flooding (${marksWords(marks)}).`,
  'control sums': ({ fire, rate, water }: { fire: Change; rate: Change; water: Change }) =>
    `Fire ${fire.join(' to ')}; rate ${rate.join(' to ')}; water ${water.join(' to ')}.`,
  'control rolled': ({ face }: { face: number }) => `rolled ${face}`,
  'fire fought': ({ by, out }: Amount & { out: boolean }) => (out ? 'fire out' : `fire −${by}`),
  'leak fought': ({ by, out }: Amount & { out: boolean }) => (out ? 'leak stopped' : `rate −${by}`),
  pumped: ({ by }: Amount) => `${by} pumped out`,
  'which repair': () => 'Which repair?',
  cleared: ({ critical }: { critical: Note }, say: Say) => `${say(critical).toLowerCase()} cleared`,
  'no repairs': () => 'no repairs made',
};
export type EffectNote = NoteOf<typeof EFFECT_WORDS>;
