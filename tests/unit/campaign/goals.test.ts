import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nextRequest } from '../../../src/admiral/campaign/orders';
import { seeded } from '../../../src/admiral/seeded';
import { enemyOf, SIDES } from '../../../src/campaign/chart';
import { planFault } from '../../../src/campaign/plan';
import { loadPlan, READY } from '../../../src/campaign/ready';
import { resized } from '../../../src/campaign/redraw';
import { campaignScore } from '../../../src/campaign/score';
import { game } from '../../../src/rules/games/combined';
import { battleship, cruiser, MapTable, planOf, said, sq, type Force } from './table';

const RED: Force = [['E1', cruiser('A'), cruiser('B')]];
const BLACK: Force = [['K2', cruiser('X'), cruiser('Y')]];
const REACH = { kind: 'reach', side: 'red', at: sq('F1'), worth: 100 };
const withGoals = (lastDay, objectives, red = RED, black = BLACK) => ({
  ...planOf(red, black),
  goals: { lastDay, objectives },
});
const score = (t: MapTable) => campaignScore(game, t.view('red'));

describe('a campaign with objectives', () => {
  test('ends on its last day, and a fleet that got through has won', () => {
    const t = new MapTable(withGoals(1, [REACH])).move('red1', 'F1').idle(3);
    expect([t.view('red').over, t.view('red').standing.progress[0].arrived.length]).toEqual([false, 2]);
    expect(t.view('black').standing).toMatchObject({ objectives: [REACH], progress: [], ships: [] });
    expect(t.log('black')).not.toContain('Freeport');
    expect(score(t.idle())).toMatchObject({ margin: 'decisive', winner: 'Red', sides: [{ share: 50 }, { share: 0 }] });
  });

  test.each([
    ['blockade', 'A1', 'B1', false, 1],
    ['blockade', 'A1', 'C1', false, 0],
    ['hold', 'L1', 'L1', false, 1],
    ['hold', 'L1', 'L1', true, 0],
  ])('to %s %s from %s, inside: %s, counts %i days', (kind, port, from, inside, days) => {
    const objective = { kind, side: 'black', at: sq(port), days: 2, worth: 100 };
    const t = new MapTable(withGoals(3, [objective], RED, [[from, cruiser('X')]])).idle();
    if (inside) t.do('card', { unit: 'black1', activity: 'anchored' });
    expect(t.idle(3).view('black').standing.progress[0].days).toBe(days);
  });

  test('scores losses and cripples, and ends when a side has no warship', () => {
    const t = new MapTable(withGoals(9, [], RED, [['F1', cruiser('X')]])).move('red1', 'F1').idle();
    t.do('time', {}, [1]).do('search', {}, [6]);
    const ships = [
      { id: 'black1-1', lost: true, sheet: {}, damage: '' },
      { id: 'red1-1', lost: false, sheet: { damage: 6 }, damage: 'hurt' },
    ];
    t.do('result', { ships, paused: false, headings: {} });
    expect([t.view('red').over, score(t).sides.map(({ share }) => share)]).toEqual([true, [100, 25]]);
  });

  test.each([
    [9, 3],
    [2, 2],
  ])('with %i days in all, sinking the last enemy on the first gives %i days of a blockade', (lastDay, days) => {
    const blockade = { kind: 'blockade', side: 'red', at: sq('L1'), days: Math.min(3, lastDay), worth: 100 };
    const objectives = [blockade, { ...REACH, at: sq('A1') }, { ...blockade, side: 'black' }];
    const t = new MapTable(withGoals(lastDay, objectives, RED, [['F1', cruiser('X')]])).move('red1', 'F1').idle();
    t.do('time', {}, [1]).do('search', {}, [6]);
    const ships = ['black1-1', 'red1-1'].map((id) => ({ id, lost: true, sheet: {}, damage: '' }));
    t.do('result', { ships, paused: false, headings: {} });
    expect(t.view('red').standing.progress).toMatchObject([{ days }, { arrived: ['red1-2'] }, { days: 0 }]);
  });

  test('on two phones, the end is handed to the other side', () =>
    expect(new MapTable(withGoals(1, []), { way: 'two phones' }).idle(4).state).toMatchObject({
      stage: 'over',
      holder: 'red',
    }));

  test('a secret set-up cannot begin nearer to the port', () => {
    const t = new MapTable(withGoals(1, [REACH]), { placing: true });
    expect(t.ask({ act: 'place', args: { units: ['red1'], to: sq('F1') } })).toMatch(/no nearer to Freeport/);
    expect(t.ask({ act: 'place', args: { units: ['red1'], to: sq('D1') } })).toBeUndefined();
  });

  test('a plan says what is wrong with an objective, which stays on its port when the map grows', () => {
    expect(said(planFault(withGoals(1, [{ ...REACH, at: sq('G1') }])))).toMatch(/no port/);
    expect(said(planFault(withGoals(1, [{ ...REACH, squadron: 'Gone' }])))).toMatch(/Gone/);
    expect(said(planFault(withGoals(1, [{ ...REACH, kind: 'hold', days: 2 }])))).toMatch(/more days/);
  });

  test('one without goes on, and has no score', () => {
    const t = new MapTable(planOf(RED, BLACK)).idle(40);
    expect([t.view('red').over, t.view('red').standing]).toEqual([false, undefined]);
  });
});

const plans = await Promise.all(READY.map(loadPlan));
const diceFrom = (seed: number) =>
  Array.from(
    { length: 900 },
    (
      (die) => () =>
        die(6)
    )(seeded(seed)),
  );

/** The admiral in both seats, with battles that hurt nobody. Gives what each side asked for. */
function playOut(t: MapTable, until = Infinity) {
  const asked = { red: [], black: [] };
  while (t.state.stage !== 'over' && t.state.move < until) {
    const view = t.view(t.state.holder);
    const request = nextRequest(view) ?? { act: 'result', args: { ships: [], paused: false, headings: {} } };
    expect(t.ask(request), JSON.stringify(request)).toBeUndefined();
    asked[view.side].push(request);
    expect(t.entries.length).toBeLessThan(1500);
  }
  return asked;
}

describe('the admiral on the map', () => {
  test.each(plans)(
    'plays $name to its end, breaks no rule and keeps its coal',
    (plan) => {
      expect(planFault(resized(plan, 14, 14))).toBeUndefined();
      const acts = new Set();
      fc.assert(
        fc.property(fc.nat(), fc.boolean(), (seed, placing) => {
          const t = new MapTable(plan, { placing }, diceFrom(seed));
          for (const { act, args } of Object.values(playOut(t)).flat()) acts.add(args?.activity ?? act);
          const codes = SIDES.flatMap((side) => t.view(side).log.map(({ note }) => note.code));
          expect(codes.filter((code) => ['against the rules', 'overruled', 'out of coal'].includes(code))).toEqual([]);
          expect(score(t).sides.some(({ share }) => share > 0)).toBe(true);
        }),
        { numRuns: 3 },
      );
      expect([...acts]).toEqual(expect.arrayContaining(['order', 'look', 'coaling', 'search']));
    },
    60_000,
  );

  test('what it cannot see never changes its orders', () => {
    const hidden = fc.array(fc.constantFrom('K4', 'L1', 'L6', 'K2'), { minLength: 1, maxLength: 3 });
    const ordersAgainst = (seed: number, squares: string[]) => {
      const black = squares.map((at, place) => [at, (place % 2 ? cruiser : battleship)(`Secret ${place}`)]);
      const red = [
        ['A3', battleship('A')],
        ['B1', cruiser('B')],
      ];
      const plan = withGoals(2, [{ kind: 'blockade', side: 'red', at: sq('A1'), days: 2, worth: 10 }], red, black);
      const t = new MapTable(plan, { admiral: 'red' }, diceFrom(seed));
      return [0, 2, 4].flatMap((move) => [playOut(t, move + 1).red, void t.idle()]);
    };
    fc.assert(
      fc.property(
        fc.nat(),
        hidden,
        hidden,
        (seed, one, other) => void expect(ordersAgainst(seed, one)).toEqual(ordersAgainst(seed, other)),
      ),
      { numRuns: 15 },
    );
  });

  test('leaves the record sheets to the player, whoever found whom', () => {
    const t = new MapTable(withGoals(9, [], RED, [['F1', cruiser('X')]]), { admiral: 'red' }).move('red1', 'F1').idle();
    t.do('time', {}, [1]).do('search', {}, [6]);
    expect(t.ask(nextRequest(t.view('red')))).toBeUndefined();
    expect(t.view(enemyOf('red')).task).toBe('battle');
  });
});
