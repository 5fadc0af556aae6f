import fc from 'fast-check';
import { expect, test } from 'vitest';
import { history } from '../../../src/journal/log';
import { replayOf } from '../../../src/journal/replay';
import { inWords } from '../../../src/journal/step';
import { battleRules, troubleWords } from '../../../src/rules/battle/battle';
import { summarise } from '../../../src/rules/battle/summary';
import { GAMES } from '../../../src/rules/list';
import { parseLines } from '../../../src/store/pages';
import { entryWords } from '../../../src/ui/battle/entry-words';
import { resultsOf, sentences } from '../../../src/ui/battle/results';
import { EVERY_GAME, freshBattle, junkJournals } from './junk';

test('every game is fuzzed', () => {
  expect(EVERY_GAME.map(({ id }) => id).sort()).toEqual(GAMES.map(({ id }) => id).sort());
});

test.each(EVERY_GAME)('junk facts and draws never crash the replay, the log or the cards of $id', (game) => {
  const rules = battleRules(game);
  const seen = new Set();
  fc.assert(
    fc.property(junkJournals(game), (lines) => {
      const { entries, unreadable } = parseLines(lines);
      expect(unreadable).toBe(0);
      const battle = replayOf(rules, entries);
      const { state } = battle;
      const words = entries.flatMap((entry) => (entry.kind === 'act' ? entryWords(battle, entry) : []));
      for (const { line, step } of history(battle)) {
        words.push(
          rules.describe(state, line.fact),
          ...sentences(battle, line, inWords(step, rules.say)).map(({ text }) => text),
        );
        if (!line.id.startsWith('e0.')) seen.add(step.status);
      }
      for (const unit of state.fleet) {
        words.push(...troubleWords(game, unit, state));
        for (const { value, max } of game.tracks(unit, state.book)) expect(value >= 0 && value <= max).toBe(true);
        expect(Object.values(unit.sheet).every(Number.isFinite)).toBe(true);
      }
      expect(words.filter((text) => typeof text !== 'string')).toEqual([]);
      expect(resultsOf(battle, undefined).latest).toBeInstanceOf(Array);
      expect(summarise(game, state).turn).toBeGreaterThan(0);
    }),
    { numRuns: 40, endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['applied', 'refused', 'struck']));
});

test('a stored line with any stretch changed is read, or set aside in its place', () => {
  const { entries, battle } = freshBattle(EVERY_GAME[0]).play({ act: 'hit', ship: 's1', args: { face: 6 } });
  fc.assert(
    fc.property(fc.nat(1), fc.nat(), fc.nat(6), fc.string({ maxLength: 4 }), (which, place, cut, put) => {
      const lines = entries.map((entry) => JSON.stringify(entry));
      const at = place % lines[which].length;
      lines[which] = lines[which].slice(0, at) + put + lines[which].slice(at + cut);
      const read = parseLines(lines).entries;
      expect(read[1 - which]).toEqual(entries[1 - which]);
      expect(summarise(EVERY_GAME[0], replayOf(battle.rules, read).state).ships.length).toBeLessThan(5);
    }),
  );
});
