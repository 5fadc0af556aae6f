import fc from 'fast-check';
import { expect, it } from 'vitest';
import { add } from '../../../src/journal/entry';
import { replayOf } from '../../../src/journal/replay';
import { resolve } from '../../../src/journal/tap';
import { taking } from '../../../src/rules/battle/taking';
import { game } from '../../../src/rules/games/combined';
import { GREEK } from '../../../src/ships/samples';
import { hit } from '../games/ships';
import { seededDie, table } from '../table';

it('an entry names its author, clock, turn and phase, and an undo or a redo names its act', () => {
  const played = table(game, GREEK).play('moved').play('end turn');
  played.tap('undo');
  played.tap('redo');
  const named = ({ author, clock, turn, phase, target }) => [author, clock, turn, phase, target];
  expect(played.entries.slice(1).map(named)).toEqual([
    ['p1', 2, 1, 'move', undefined],
    ['p1', 3, 1, 'fire', undefined],
    ['p1', 4, 2, 'move', 'e2'],
    ['p1', 5, 1, 'fire', 'e2'],
  ]);
});

it('undo takes back a player’s own last act, as if it had never been made, and redo puts it back in its place', () => {
  const taps = fc.record({
    author: fc.constantFrom('a', 'b', 'c'),
    kind: fc.constantFrom('hit', 'hit', 'strike', 'retime', 'undo', 'undo', 'redo'),
    at: fc.nat(),
  });
  fc.assert(
    fc.property(fc.array(taps, { minLength: 10, maxLength: 40 }), (script) => {
      const played = table(game, GREEK);
      const die = seededDie(1);
      let { battle } = played;
      let standing = [...played.entries];
      const undone = { a: [], b: [], c: [] };
      for (const author of Object.keys(undone)) {
        const seated = resolve(
          battle,
          taking(game, battle.state, author, { ships: [] }),
          { id: author, at: 0, author },
          die,
        );
        [battle, standing] = [seated.replay, [...standing, seated.entry]];
      }
      script.forEach(({ author, kind, at }, index) => {
        const { lines } = battle.ledger;
        const target = lines[8 + (at % (lines.length - 8))]?.id ?? 'none';
        const changes = { hit: add({ ...hit(5), ship: `s${1 + (at % 4)}` }), strike: { do: kind, target } };
        const change = kind === 'retime' ? { do: kind, target, before: null } : changes[kind];
        const outcome = resolve(battle, change ? [change] : kind, { id: `t${index}`, at: 0, author }, die);
        const own =
          kind === 'undo' ? standing.slice(4).findLast((act) => act.author === author) : undone[author].at(-1);
        if (change) [standing, undone[author]] = [[...standing, outcome.entry], []];
        else expect(outcome.entry?.target).toBe(own?.id);
        if (kind === 'undo' && own) undone[author].push(...standing.splice(standing.indexOf(own), 1));
        if (kind === 'redo' && own) standing = [...standing, undone[author].pop()].sort((a, b) => a.clock - b.clock);
        battle = outcome.replay ?? battle;
      });
      const without = replayOf(battle.rules, standing);
      expect([battle.ledger.lines, battle.state]).toEqual([without.ledger.lines, without.state]);
    }),
  );
});
