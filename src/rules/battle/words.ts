import type { NoteOf } from '../../journal/note';

/** What is said in every game. */
export const BATTLE_WORDS = {
  'no such ship': () => 'That ship was not in the battle then.',
  'bad arguments': ({ cause }: { cause: string }) => `This entry cannot be read. ${cause}`,
  'own target': () => 'A ship cannot attack herself.',
};
export type BattleNote = NoteOf<typeof BATTLE_WORDS>;
