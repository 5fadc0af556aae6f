import { describe, expect, it } from 'vitest';
import { troubleWords } from '../../../src/rules/battle/battle';
import { add } from '../../../src/journal/entry';
import { game, gunnery } from '../../../src/rules/games/combined';
import { flotationLeft } from '../../../src/rules/mechanics/flotation/sheet';
import { volleys } from '../../../src/rules/mechanics/gunnery';
import { mountStates } from '../../../src/rules/mechanics/mounts';
import { table } from '../table';
import { card, fire, hit, set, STANDARD, torpedo } from './ships';

const battle = (switches = {}) => table(game, [STANDARD], { switches }).play('moved');
const nextTurn = (played, ...faces) => played.play('end turn').play('moved', ...faces);
const fate = (played) => game.fate(played.unit(), played.state.book);
const marks = (played) => {
  const { damage = 0, fire = 0, rate = 0, water = 0 } = played.unit().sheet;
  return { damage, fire, rate, water, left: flotationLeft(played.unit()) };
};

it('plays the worked example', () => {
  const played = battle().play(hit(5)).play(hit(6), card('3H')).play(hit(6), card('4C'));
  expect(played.unit().rated.fireBoxes).toBe(8);
  expect(marks(played)).toEqual({ damage: 5, fire: 1, rate: 2, water: 0, left: 11 });
  expect(marks(nextTurn(played, 3))).toEqual({ damage: 5, fire: 0, rate: 1, water: 1, left: 10 });
  expect(troubleWords(game, played.unit(), played.state)).toEqual(['Leaking 1 a turn: sinks in 10 turns']);
  expect(marks(nextTurn(played, 5))).toEqual({ damage: 5, fire: 0, rate: 0, water: 0, left: 11 });
});

it.each([
  [13, 7],
  [4, 3],
  [20, 10],
])('%d FP gives %d Fire boxes', (flotation, boxes) =>
  expect(table(game, [{ ...STANDARD, ratings: { flotation } }]).unit().rated.fireBoxes).toBe(boxes),
);

it('a torpedo opens a leak only on the waterline', () =>
  expect([3, 6].map((place) => marks(battle().play(torpedo(), place, 2)).rate)).toEqual([1, 0]));

it('sinks when damage and water together reach her flotation', () => {
  const played = battle().play(set('damage', 14)).play(set('rate', 1));
  expect([fate(nextTurn(played, 1)), fate(nextTurn(played, 1))]).toEqual([undefined, 'sunk']);
});

it('an abandoned ship rolls no more, does not fire, and still floods', () => {
  const played = battle().play(set('rate', 2)).play(set('fire', 7)).play(hit(5));
  expect(fate(played)).toBe('abandoned');
  expect(marks(nextTurn(played))).toMatchObject({ fire: 8, water: 2 });
  expect(played.tap([add(fire())])).toMatch(/no guns ready/);
});

describe('damage control', () => {
  it.each([
    [1, 5, 5],
    [2, 4, 5],
    [3, 4, 4],
    [4, 3, 4],
    [5, 3, 3],
    [6, 2, 3],
  ])('a %d leaves fire %d and rate %d, from 5 each', (face, fire, rate) =>
    expect(marks(nextTurn(battle().play(set('fire', 5)).play(set('rate', 5)), face))).toMatchObject({
      fire,
      rate,
      water: rate,
    }),
  );

  it('pumps only from the next roll, with that switch off', () => {
    const played = battle({ pump: false }).play(set('rate', 1)).play(set('water', 3));
    expect([marks(nextTurn(played, 6)).water, marks(nextTurn(played, 6)).water]).toEqual([3, 1]);
  });

  it('clears one critical hit on a 5 or 6, the worst unless the player says', () => {
    const played = battle().play(hit(6), card('AS')).play(hit(6), card('AC')).play(hit(6), card('KH'));
    expect(nextTurn(played, 4).unit().sheet).toMatchObject({ screws: 2, mast: 1 });
    expect(nextTurn(played, 5).unit().sheet).toMatchObject({ screws: 1, mast: 1 });
    played.tap([{ do: 'answer', target: played.lastId, choices: { 'clear s1': 'mast' } }]);
    expect(played.unit().sheet).toEqual({ damage: 3, screws: 2 });
  });

  it('never mends guns, magazines or funnels, and does not roll for them', () => {
    const played = battle().play(hit(6), card('QH')).play(hit(6), card('9S')).play(hit(6), card('10H'));
    expect(nextTurn(played).unit().sheet).toEqual({ damage: 3, 'lost:A': 1, 'flooded:X': 1, 'funnel:1': 1 });
  });
});

it('steering runs out by itself, counting from the turn after the hit', () => {
  const played = table(game, [STANDARD]).play(torpedo(), 1, 1, 3);
  expect(troubleWords(game, played.unit(), played.state)).toEqual(['Rudder 2 turns']);
  expect(troubleWords(game, nextTurn(played, 1).unit(), played.state)).toEqual(['Rudder 1 turn']);
  expect(troubleWords(game, nextTurn(played).unit(), played.state)).toEqual([]);
});

it('slow guns roll their dice times the reload and one', () => {
  const { state } = battle();
  const [unit] = state.fleet;
  expect(volleys(gunnery, state.book, unit, mountStates(gunnery, state, unit), 3).map(({ dice }) => dice)).toEqual([
    15, 2,
  ]);
});

it('gunfire opens the first firing phase, so its holes let in no water that turn', () => {
  const played = table(game, [STANDARD]).play(hit(6), card('2H'));
  expect([played.state.phase, played.step.warnings]).toEqual(['fire', []]);
  expect(played.play('end turn').play(hit(5)).step.warnings).toEqual(['Entered before “Moved”.']);
});
