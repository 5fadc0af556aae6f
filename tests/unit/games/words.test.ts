import { expect, test } from 'vitest';
import { COMMON_ACTS } from '../../../src/rules/battle/common-acts';
import { BATTLE_WORDS } from '../../../src/rules/battle/words';
import { GAMES, loadGame } from '../../../src/rules/list';

test.each(GAMES.map(({ id }) => id))('%s titles every act, and takes no name that all games share', async (id) => {
  const { acts, titles, words } = await loadGame(id);
  expect(Object.keys(titles)).toEqual(expect.arrayContaining(Object.keys(acts)));
  expect(Object.keys(acts).filter((act) => act in COMMON_ACTS)).toEqual([]);
  expect(Object.keys(words).filter((code) => code in BATTLE_WORDS)).toEqual([]);
});
