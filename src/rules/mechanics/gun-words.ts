import type { Note, NoteOf, Say } from '../../journal/note';
import type { Bearing } from '../../ships/ship';
import type { BattleState } from '../battle/state';
import { targetName } from '../battle/targets';
import { plural } from '../words';
import { bearingWords, firedWords, MOUNT_WORDS } from './mount-words';

interface OfVolley {
  volley: Note;
}

export const GUN_WORDS = {
  ...MOUNT_WORDS,
  'before moved': () => 'Entered before “Moved”.',
  'already moved': () => 'The ships had already moved in this turn.',
  'fired unaimed': ({ mounts, bearing }: { mounts: string[]; bearing?: Bearing }) =>
    `${firedWords(mounts, bearing)} Aim gives the dice.`,
  volley: ({ guns, calibre, round }: { guns: number; calibre: number; round?: string }) =>
    `${guns} × ${calibre} in${round ? ` ${round}` : ''}`,
  'volley aimed': ({ volley, working }: OfVolley & { working: Note }, say: Say) => `${say(volley)}: ${say(working)}`,
  'volley fell short': ({ volley }: OfVolley, say: Say) => `${say(volley)} could not reach.`,
  'volley missed': ({ volley }: OfVolley, say: Say) => `${say(volley)}: no hits.`,
  'roll to hit': ({ volley, count, hitOn }: OfVolley & { count: number; hitOn: readonly number[] }, say: Say) =>
    `Roll ${plural(count, 'die', 'dice')} for ${say(volley)}, hitting on ${hitOn.join(', ')}.`,
};
export type GunNote = NoteOf<typeof GUN_WORDS>;

export const GUN_TITLES = {
  fire({ mounts, target }: { mounts?: string[]; target?: string }, state: BattleState): string {
    const at = targetName(state, target);
    return at ? `Fire at ${at}` : mounts?.length === 1 ? `Fire ${mounts[0]}` : mounts ? 'Fire' : 'Fire all';
  },
  aim: ({ bearing }: { bearing: Bearing }) => `Guns laid ${bearingWords(bearing)}`,
  torpedo: () => 'Torpedo hit',
  result: () => 'Result from the book',
  moved: () => 'Moved',
};
