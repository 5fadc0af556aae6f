import type { Say } from '../../journal/note';
import type { Roll } from '../../journal/step';
import { markWords, type Mark } from '../../rules/tables/table';
import { COLOURS, type Side } from '../chart';
import {
  LIGHT_WORDS,
  type AmbushPlace,
  type Light,
  type Post,
  type SeaState,
  type TimeOfDay,
  type Visibility,
} from '../tables';
import { timeWords } from './phrases';

/** What a die is rolled for, what its faces stand for, and the working. */
export const ROLL_WORDS = {
  'sea roll': ({ area }: { area: string }) => `${area}: sea state`,
  'visibility roll': ({ area }: { area: string }) => `${area}: visibility`,
  'time roll': ({ again }: { again: boolean }) => (again ? 'Time of day, again' : 'Time of day'),
  'search roll': () => 'Search',
  'contact roll': () => 'Which part of the screen made contact',
  'part roll': () => 'Which part made contact',
  'patrol roll': ({ side, boat }: { side?: Side; boat: string | number }) =>
    `${side ? `${COLOURS[side]}’s ` : ''}${typeof boat === 'number' ? `boat ${boat}` : boat} on patrol`,
  'ambush roll': ({ group }: { group: number }) => `Where group ${group} lies`,

  face: ({ result }: { result: SeaState | Visibility | Post | AmbushPlace }) => result,
  'time face': ({ time }: { time?: TimeOfDay }) => (time ? timeWords(time) : 'roll again'),
  'search face': ({ found }: { found: boolean }) => (found ? 'found' : 'not found'),

  swell: ({ face, more }: { face: number; more: number }) => `Rough yesterday: ${face} + ${more} = ${face + more}.`,
  'weather table': ({ mark }: { mark: Mark }) => `The weather table is ${markWords(mark)}.`,
  'second square': ({ face }: { face: number }) => `Second square of a double move: ${face} + 2 = ${face + 2}.`,
  murk: ({ visibility, face, less }: { visibility: Visibility; face: number; less: number }) =>
    `In ${visibility}: ${face} − ${less} = ${face - less}.`,
  'search needs': ({ light, screen, needs }: { light: Light; screen: number; needs: number }) =>
    `${LIGHT_WORDS[light]}, a screen of ${screen} needs ${needs}. A 6 on the die always finds.`,

  'die entered': ({ face, roll }: { face?: number; roll: Roll['label'] }, say: Say) => `The ${face} for “${say(roll)}”`,
  'roll begun': () => 'The roll',
};
