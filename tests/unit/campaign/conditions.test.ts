import { expect, test } from 'vitest';
import { battleName, conditionFacts } from '../../../src/campaign/conditions';
import type { TimeOfDay, Weather } from '../../../src/campaign/tables';
import { emptyReplay } from '../../../src/journal/replay';
import { resolve } from '../../../src/journal/tap';
import { battleRules, opening } from '../../../src/rules/battle/battle';
import { graded, spotting } from '../../../src/rules/games/jutland/conditions';
import type { JutlandShared } from '../../../src/rules/games/jutland/shared';
import { conditionWords } from '../../../src/rules/games/jutland/words';
import { GAMES, loadGame } from '../../../src/rules/list';
import { CHART, sq } from './table';

const scene = (from: TimeOfDay['from'], hours: number, sea: Weather['sea'], visibility: Weather['visibility']) => ({
  at: sq('F1'),
  time: { from, hours },
  weather: { sea, visibility },
});

test.each([
  [scene('sunrise', 0, 'calm', 'clear'), /^Clear, .* sea 1$/, 10],
  [scene('dusk', 0, 'moderate', 'mist'), /^Light fog, .* sea 4$/, 3.75],
  [scene('sunset', -3, 'rough', 'fog'), /^Heavy fog, .* sea 6$/, 1],
  [scene('dusk', 2, 'calm', 'clear'), /^Clear, .* sea 1$/, 2],
])('a Jutland battle opens in the campaign’s weather and light: $time', async (now, words, miles) => {
  const game = await loadGame('jutland');
  const changes = opening(game, { name: 'Test', ships: [], facts: conditionFacts(game, now) });
  const outcome = resolve(emptyReplay(battleRules(game)), changes, { id: 'e', at: 0 }, () => 1);
  if ('refused' in outcome) throw new Error(outcome.refused);
  const { shared, book } = outcome.replay.state;
  const { conditions } = shared as JutlandShared;
  expect(conditionWords(graded(conditions, book))).toMatch(words);
  expect(spotting(conditions, book).miles).toBe(miles);
});

test('a game with no weather of its own is given none', async () => {
  for (const { id } of GAMES.filter((game) => game.id !== 'jutland'))
    expect(conditionFacts(await loadGame(id), scene('dusk', 0, 'rough', 'fog'))).toEqual([]);
});

test('a battle’s name begins with its light and weather', () => {
  expect(battleName(CHART, scene('dusk', 2, 'calm', 'mist'))).toBe('Night, mist, calm; dusk + 2 h; off Freeport (F1)');
});
