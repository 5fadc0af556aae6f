import type { Titles } from '../../battle/act';
import { plural } from '../../words';
import type { ACTS } from './acts';
import { whoIs, type Shared } from './grapples';
import type { Result } from './results';
import { named } from './words';

export const RESULT_WORDS: Record<Result, string> = {
  recoils: 'Recoils',
  flees: 'Flees from shooting',
  destroyed: 'Destroyed',
  'off the table': 'Leaves the table',
  freed: 'Cut free',
  launched: 'Off the beach',
};

export const TITLES: Titles<typeof ACTS, Shared> = {
  pips: () => 'Rolls for pips',
  move: (move) =>
    `Moves under ${move.under}${move.with.length > 0 ? ` with ${plural(move.with.length, 'other')}` : ''}`,
  fight: ({ foe }, state) => `Fights ${named(whoIs(state, foe))}`,
  result: ({ result }) => RESULT_WORDS[result],
  'shoots as': ({ as }) => `Shoots as ${as}`,
};
