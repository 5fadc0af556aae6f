import type { NoteOf } from '../../../journal/note';
import type { Battery } from '../../../ships/ship';
import { EFFECT_WORDS, type Amount } from '../../mechanics/effect-words';
import { plural, tidy } from '../../words';

export const WARPIGS_EFFECT_WORDS = {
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
    `${part} hit (${knots > 0 ? plural(tidy(knots), 'knot') : 'stopped'})`,
};
export type WarPigsEffectNote = NoteOf<typeof WARPIGS_EFFECT_WORDS>;
