import type { NoteOf } from '../../journal/note';
import type { Fate } from './state';

const FATE_WORDS: Record<Fate, string> = {
  sunk: 'sunk',
  abandoned: 'abandoned',
  'out of action': 'out of action',
  captured: 'captured',
  destroyed: 'destroyed',
  'off the table': 'off the table',
};

/** Follows "she is". With no fate, she has recovered from one. */
export const fateWords = (fate: Fate | undefined): string => (fate ? FATE_WORDS[fate] : 'back in action');

/** What is said in every game. */
export const BATTLE_WORDS = {
  'no such ship': () => 'That ship was not in the battle then.',
  'bad arguments': ({ cause }: { cause: string }) => `This entry cannot be read. ${cause}`,
  'own target': () => 'A ship cannot attack herself.',
};
export type BattleNote = NoteOf<typeof BATTLE_WORDS>;
