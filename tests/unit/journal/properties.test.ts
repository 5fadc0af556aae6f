import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { add } from '../../../src/journal/entry';
import { history, logOf } from '../../../src/journal/log';
import { replayOf } from '../../../src/journal/replay';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { DECK } from '../../../src/rules/tables/cards';
import { GREEK } from '../../../src/ships/samples';
import { fairDie } from '../../../src/store/ids';
import { hit, STANDARD } from '../games/ships';
import { entry, marksOf, seededDie, table } from '../table';

const ship = fc.constantFrom('s1', 's2', 's3', 's4');
const shells = fc.record({
  calibre: fc.constantFrom(4, 8, 12, 16),
  range: fc.constantFrom('short', 'medium'),
  round: fc.constantFrom('shot', 'shell'),
});
const faces = fc.record({ face: fc.constantFrom(5, 6, 6) });
const facts = (game) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.record({ act: fc.constant('hit'), ship, args: game === warpigs ? shells : faces }) },
    fc.record({ act: fc.constantFrom('torpedo', 'fire'), ship }),
    fc.record({
      act: fc.constant('by hand'),
      ship,
      args: fc.record({
        figure: fc.constantFrom('damage', 'hull', 'fire', 'water', 'flotation'),
        how: fc.constantFrom('set', 'add'),
        amount: fc.integer({ min: -30, max: 30 }),
      }),
    }),
    { weight: 3, arbitrary: fc.constant('next') },
  );
const next = (played) => ({ act: played.state.phase === 'move' ? 'moved' : 'end turn' });
const record = (played, fact) => played.tap([add(fact === 'next' ? next(played) : fact)]);

const corrections = fc.record({
  do: fc.constantFrom('strike', 'restore', 'move', 'retime', 'redraw'),
  at: fc.nat(),
  to: fc.nat(),
  ship,
});
function correct(played, { do: kind, at, to, ship }) {
  const lines = played.battle.ledger.lines.slice(5);
  if (lines.length === 0) return;
  const extra = { move: { ship }, retime: { before: lines[to % lines.length].id } }[kind];
  played.tap([{ do: kind, target: lines[at % lines.length].id, ...extra }]);
}

describe.each([[combined], [chromium], [warpigs]].map(([game]) => [game.id, game]))('%s', (_, game) => {
  const switches = fc.record(Object.fromEntries(game.spec().switches.map(({ id }) => [id, fc.boolean()])));
  const taps = fc.array(fc.oneof({ weight: 8, arbitrary: facts(game) }, corrections, fc.constantFrom('undo', 'redo')), {
    minLength: 10,
    maxLength: 70,
    size: 'max',
  });
  const battles = fc.tuple(fc.nat(), switches, taps).map(([seed, switches, taps]) => {
    const played = table(game, GREEK, { seed, switches });
    for (const tap of taps) {
      if (tap === 'undo' || tap === 'redo') played.tap(tap);
      else if (tap.do) correct(played, tap);
      else record(played, tap);
    }
    return played;
  });
  const holds = (check) =>
    fc.assert(
      fc.property(battles, (played) => void check(played)),
      { numRuns: 50 },
    );

  it('keeps every figure and track in range', () =>
    holds(({ state, battle }) => {
      expect(battle.steps.flatMap((step) => step.warnings).join()).not.toContain('could not be read');
      for (const unit of state.fleet) {
        const limits = new Map(game.fields(unit, state.book).map(({ id, max }) => [id, max]));
        expect(
          marksOf(unit).filter(([id, value]) => !(Number.isInteger(value) && value > 0 && value <= limits.get(id))),
        ).toEqual([]);
        expect(game.tracks(unit, state.book).filter(({ value, max }) => !(value >= 0 && value <= max))).toEqual([]);
      }
    }));

  it('replays from its stored entries to the same state and working, with no roll missing', () =>
    holds(({ battle, entries }) => {
      const again = replayOf(battle.rules, JSON.parse(JSON.stringify(entries)));
      expect([again.state, again.steps, again.ledger.spares]).toEqual([
        battle.state,
        battle.steps,
        battle.ledger.spares,
      ]);
      expect(again.steps.flatMap((step) => step.missing)).toEqual([]);
    }));

  it('undoes to the start and redoes to the same state', () =>
    holds((played) => {
      const { state, ledger } = played.battle;
      let undone = 0;
      while (!played.tap('undo')) undone++;
      expect(played.state).toEqual(replayOf(played.battle.rules, played.entries.slice(0, 1)).state);
      while (undone--) played.tap('redo');
      expect([played.state, played.battle.ledger.lines]).toEqual([state, ledger.lines]);
    }));

  it('gives a corrected journal the same sheets as one entered rightly the first time', () =>
    fc.assert(
      fc.property(
        fc.nat(),
        fc.array(fc.tuple(facts(game), fc.constantFrom('right', 'right', 'ship', 'act', 'extra', 'late'), ship), {
          minLength: 5,
          maxLength: 40,
        }),
        (seed, script) => {
          const right = table(game, GREEK, { seed });
          const mistakes = script.flatMap(([fact, mistake, other]) =>
            record(right, fact) ? [] : [{ fact: right.battle.ledger.lines.at(-1).fact, mistake, other }],
          );

          // The same dice fall on a real table, where the player slips and then puts it right.
          const wrong = table(game, GREEK, { dice: 'table' });
          const enter = (fact) => {
            wrong.entries.push(entry(`w${wrong.entries.length}`, [add(fact)]));
            return `${wrong.entries.at(-1).id}.0`;
          };
          const [fixes, late] = [[], []];
          for (const { fact, mistake, other } of mistakes) {
            if (mistake === 'late') {
              late.push({ fact, before: null });
              continue;
            }
            if (mistake === 'extra') fixes.push({ do: 'strike', target: enter({ act: 'torpedo', ship: other }) });
            const slip = fact.ship && { ship: { ship: other }, act: { act: 'torpedo', args: {} } }[mistake];
            const target = enter({ ...fact, ...slip });
            if (slip)
              fixes.push(
                slip.ship
                  ? { do: 'move', target, ship: fact.ship }
                  : { do: 'amend', target, act: fact.act, args: fact.args ?? {} },
              );
            for (const forgotten of late) forgotten.before ??= target;
          }
          for (const { fact, before } of late) fixes.push({ do: 'retime', target: enter(fact), before });
          wrong.battle = replayOf(wrong.battle.rules, wrong.entries);
          for (const fix of fixes) wrong.tap([fix]);

          expect([wrong.state.turn, wrong.state.fleet]).toEqual([right.state.turn, right.state.fleet]);
        },
      ),
    ));
});

describe('every card is equally likely', () => {
  it('each face of the die is one card', () => {
    const drawn = DECK.map((face) => {
      const played = table(chromium, [STANDARD], { dice: 'table', cards: 'app' }).play(hit(6), face);
      return played.battle.ledger.lines.at(-1).fact.draws[0].faces[0];
    });
    expect(drawn).toEqual(DECK);
  });

  it('the die is even, and throws away the values that would bias it', () => {
    const random = seededDie(53);
    const words = [2 ** 32 - 1, 52];
    const source = vi
      .spyOn(crypto, 'getRandomValues')
      .mockImplementation((array) => array.fill(words.shift() ?? random(2 ** 32) - 1));
    expect(fairDie(53)).toBe(53);
    const counts = DECK.map(() => 0);
    for (let draw = 0; draw < 53 * 400; draw++) counts[fairDie(53) - 1]++;
    source.mockRestore();
    // Chi-squared with 52 degrees of freedom passes 90 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 400) ** 2 / 400, 0)).toBeLessThan(90);
  });
});

it('a long battle keeps only its recent steps, and gives the rest back unchanged', () => {
  const played = table(
    combined,
    GREEK.map((one) => ({ ...one, ratings: { flotation: 9000 } })),
    { seed: 7, switches: { joker: false } },
  );
  const script = fc.sample(facts(combined), 1500).filter((fact) => fact.act !== 'by hand');
  for (const fact of script) record(played, fact);
  const whole = (battle) => logOf(battle).map(({ step }) => step);
  expect(replayOf(played.battle.rules, played.entries).steps[5]).toEqual({ status: 'applied', turn: 1 });
  expect(whole(replayOf(played.battle.rules, played.entries))).toEqual(whole(played.battle));

  played.tap([
    { do: 'move', target: played.battle.ledger.lines.find(({ fact }) => fact.act === 'hit').id, ship: 's4' },
  ]);
  played.tap([{ do: 'strike', target: played.battle.ledger.lines.find(({ fact }) => fact.act === 'end turn').id }]);
  expect(whole(played.battle)).toEqual([...history(played.battle)].map(({ step }) => step));
  for (let count = 0; count < 400; count++) played.tap('undo');
  expect(played.state).toEqual(replayOf(played.battle.rules, played.entries).state);
});
