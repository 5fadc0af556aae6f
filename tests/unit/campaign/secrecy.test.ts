import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enemyOf, neighbours } from '../../../src/campaign/chart';
import { ambushersOf } from '../../../src/campaign/duty';
import { campaignRules } from '../../../src/campaign/rules';
import type { CampaignRequest } from '../../../src/campaign/taps';
import type { View } from '../../../src/campaign/view';
import { say, type CampaignNote } from '../../../src/campaign/words';
import { replayOf } from '../../../src/journal/replay';
import { battleship, CHART, cruiser, destroyer, sq, table, type Force, type MapTable } from './table';

// Red and Black's picket fight in the west, columns A to F. The rest of Black's fleet keeps to the east, out of sight.
const inWest = (at: number) => at % 12 < 6;
const RED: Force = [
  ['B3', cruiser('A'), destroyer('B')],
  ['C4', battleship('C')],
  ['A1', destroyer('D')],
];
const PICKET: Force = [['D3', cruiser('Picket'), destroyer('Boat')]];
const OPEN = ['red1', 'red2', 'red3', 'red4', 'black1'];

const whim = fc.tuple(fc.nat(11), fc.nat(99), fc.nat(99));
type Whim = [number, number, number];
const choose = <T>(from: readonly T[], number: number) => from[number % from.length];

/** Something that a player might ask for, with units from `units` and squares where `within` allows. */
function request(
  view: View,
  units: View['units'],
  within: (at: number) => boolean,
  [kind, a, b]: Whim,
): CampaignRequest {
  const unit = choose(units, a);
  if (!unit) return { act: 'nothing' };
  const near = neighbours(CHART, unit.at).flatMap((at) => [at, ...neighbours(CHART, at)]);
  const to = choose(near.filter(within), b);
  const ship = choose(unit.ships, b)?.id ?? '';
  if (kind < 4) return { act: 'order', args: { units: [unit.id], to } };
  if (kind === 4) return { act: 'card', args: { unit: unit.id, patrol: true, spread: b % 2 === 0 } };
  if (kind === 5) return { act: 'by hand', args: { unit: unit.id, ship, coal: b % 5 } };
  if (kind === 6) return { act: 'card', args: { unit: unit.id, activity: choose(['anchored', 'coaling'], b) } };
  if (kind === 7) return { act: 'transfer', args: { unit: unit.id, ship } };
  if (kind === 8) return { act: 'look', args: { at: to } };
  if (kind === 9) return { act: 'search again', args: { at: unit.at } };
  return kind === 10 && view.side === 'red' ? 'undo' : { act: 'sail' };
}

/** The next thing that must be done before anyone can move again. */
function duty({ task, side, encounters, battle }: View): CampaignRequest {
  if (task === 'hand over') return { act: task, args: { to: enemyOf(side) } };
  if (task === 'ordering') return { act: 'order encounters', args: { squares: [] } };
  if (task === 'encounters') return { act: encounters[0].time ? 'search' : 'time' };
  if (task === 'ambush') return { act: task, args: { groups: [ambushersOf(battle!, side)] } };
  const paused = battle!.resumes === undefined && battle!.at % 2 === 0;
  return { act: 'result', args: { ships: [], paused, headings: {} } };
}

const secret = fc.record({
  squadrons: fc.array(fc.constantFrom('I2', 'K4', 'L1', 'H6'), { minLength: 1, maxLength: 2 }),
  whims: fc.array(fc.array(whim, { maxLength: 6 }), { minLength: 8, maxLength: 8 }),
});
const script = fc.array(fc.array(whim, { maxLength: 5 }), { minLength: 8, maxLength: 8 });
const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 60, maxLength: 60 });

/** All that Red sees and is told, from first to last. */
function play(moves: Whim[][], faces: number[], hidden: { squadrons: string[]; whims: Whim[][] }) {
  const rest: Force = hidden.squadrons.map((at) => [at, battleship(`Secret ${at}`), destroyer('Secret boat')]);
  const t: MapTable = table(RED, [...PICKET, ...rest], { placing: true }, [...faces]);
  t.do('ready');
  t.do('place', { units: [`black${rest.length + 2}`], to: sq('J5') }).do('ready');
  const seen: unknown[] = [];
  const ask = (asked: CampaignRequest) => {
    const red = t.state.holder === 'red';
    const refusal = t.ask(asked);
    if (red) seen.push(refusal);
    seen.push(t.view('red'));
  };
  moves.forEach((whims, move) => {
    const side = t.state.holder;
    const own = (open: boolean) =>
      t.view(side).units.filter((unit) => side === 'red' || OPEN.includes(unit.id) === open);
    // The picket's own orders come first, so that picks spent in the east cannot change them.
    for (const each of whims) if (side === 'red' || each[0] < 5) ask(request(t.view(side), own(true), inWest, each));
    if (side === 'black') {
      t.ask({ act: 'sail' });
      const before = t.view('red');
      for (const each of hidden.whims[move]) {
        t.ask(request(t.view(side), own(false), (at) => !inWest(at), each));
        expect(t.view('red')).toEqual(before);
      }
      t.ask({ act: 'sail' });
      // An order that has become illegal would keep the move from ending.
      for (const { id, order } of own(false)) if (order) t.ask({ act: 'cancel order', args: { units: [id] } });
    }
    ask({ act: 'end move' });
    while (t.view(t.state.holder).task !== 'moving') {
      const length = t.entries.length;
      ask(duty(t.view(t.state.holder)));
      expect(t.entries.length).toBeGreaterThan(length);
    }
  });
  return { t, seen };
}

test('two campaigns that differ only in what Red has not learnt give Red identical views', () => {
  let [pauses, differing] = [0, 0];
  // Few random scripts lead to a battle, so one that does is always played.
  const quiet = (square: string) => ({ squadrons: [square], whims: Array(8).fill([]) });
  const paused = [[[], [], [], [[0, 0, 31]], [], [], [], []], Array(60).fill(6), quiet('I2'), quiet('K4')];
  fc.assert(
    fc.property(script, dice, secret, secret, (moves, faces, one, other) => {
      const [first, second] = [play(moves, faces, one), play(moves, faces, other)];
      expect(JSON.stringify(first.seen)).toBe(JSON.stringify(second.seen));
      expect(JSON.stringify(first.seen)).not.toContain('Secret');
      pauses += first.t.state.actions.filter((action) => action.resumes).length;
      differing += Number(JSON.stringify(first.t.view('black')) !== JSON.stringify(second.t.view('black')));
    }),
    { numRuns: 80, examples: [paused] },
  );
  expect(pauses).toBeGreaterThan(0);
  expect(differing).toBeGreaterThan(60);
}, 60_000);

/** Each way of changing one name or figure in a value. */
function* variations(value: unknown): Generator<unknown> {
  if (typeof value === 'string') yield `${value}?`;
  else if (typeof value === 'number') yield value + 1;
  else if (typeof value === 'boolean') yield !value;
  else if (value)
    for (const [key, part] of Object.entries(value))
      for (const other of variations(part)) yield Object.assign(structuredClone(value), { [key]: other });
}

test('a note holds no name or figure that its sentence does not tell', () => {
  const notes = new Map<string, CampaignNote>();
  const collect = (_: string, value) => (value?.code && notes.set(JSON.stringify(value), value), value);
  fc.assert(
    fc.property(script, dice, secret, (moves, faces, hidden) => {
      const { t } = play(moves, faces, hidden);
      JSON.stringify([t.view('red'), t.view('black')], collect);
    }),
    { numRuns: 30 },
  );
  const crowd = table(
    [...'ABC'].map((name) => ['C3', cruiser(name)]),
    PICKET,
  ).move('red1 red2 red3', 'D3');
  crowd.idle().do('time').do('search', {}, [6]);
  JSON.stringify([crowd.view('red'), crowd.view('black')], collect);
  for (const note of notes.values())
    for (const other of variations(note)) expect(say(other), JSON.stringify(other)).not.toBe(say(note));
  expect(new Set([...notes.values()].map(({ code }) => code)).size).toBeGreaterThan(30);
}, 60_000);

test('a campaign read back from its stored entries is the same campaign', () => {
  fc.assert(
    fc.property(script, dice, secret, (moves, faces, hidden) => {
      const { t } = play(moves, faces, hidden);
      const { state } = replayOf(campaignRules, JSON.parse(JSON.stringify(t.entries)));
      expect({ ...state, returnPoints: [] }).toEqual({ ...t.state, returnPoints: [] });
    }),
    { numRuns: 15 },
  );
}, 60_000);

test('a marker looks the same whether it is a dummy or a fleet, until it is found', () => {
  const views = ['black1', 'black2'].map((unit) => {
    const t = table(RED, [['F3', cruiser('X')]])
      .idle()
      .move(unit, 'D3')
      .idle();
    t.do('look', { at: sq('D3') })
      .move('red1', 'D3')
      .idle()
      .do('time')
      .do('search', {}, [1]);
    return t.view('red');
  });
  expect(views[0]).toEqual(views[1]);
});

test('the side that is searched for is not shown the size of the screen', () => {
  const views = [0, 1].map((detached) => {
    const t = table([['C3', cruiser('A'), cruiser('B')]], PICKET).do('card', { unit: 'red1', detached });
    return t.move('red1', 'D3').idle().do('time').do('search', {}, [1]).view('black');
  });
  expect(views[0]).toEqual(views[1]);
});

test('a boat on patrol that misses the action is not named to the enemy until she arrives, whoever rolls for her', () => {
  const way = fc.record({
    finder: fc.constantFrom('red', 'black'),
    dice: fc.constantFrom('app', 'table'),
    arrival: fc.constantFrom('never', 'at dawn', 'after a pause'),
  });
  fc.assert(
    fc.property(way, fc.integer({ min: 1, max: 6 }), ({ finder, dice, arrival }, otherBoat) => {
      const runs = [destroyer('Secret'), { ...destroyer('Hidden'), speedKnots: 27 }].map((late) => {
        const t = table(RED, [['D3', cruiser('Picket'), late, destroyer('Boat')]]);
        const seen: unknown[] = [];
        const ask = (asked: CampaignRequest) => {
          expect(t.ask(asked)).toBeUndefined();
          seen.push(t.view('red'));
        };
        const settle = () => {
          const acting = () => t.view(t.state.holder);
          while (['hand over', 'ambush'].includes(acting().task)) ask(acting().roll ? { face: 1 } : duty(acting()));
        };
        t.idle()
          .do('card', { unit: 'black1', patrol: true })
          .idle(finder === 'red' ? 1 : 2);
        t.move(finder === 'red' ? 'red1' : 'black1', finder === 'red' ? 'D3' : 'B3').idle();
        t.do('time', {}, [finder === 'red' ? 1 : 2]).do('dice', { dice });
        const faces = [6, 1, otherBoat];
        if (dice === 'app') t.dice.push(...faces);
        ask({ act: 'search' });
        if (dice === 'table') for (const face of faces) ask({ face });
        settle();
        if (arrival === 'at dawn') return { seen, after: t.do('rejoin').view('red') };
        t.do('dice', { dice: 'app' });
        ask({ act: 'result', args: { ships: [], paused: arrival !== 'never', headings: {} } });
        settle();
        return { seen, after: t.idle(2).view('red') };
      });
      expect(JSON.stringify(runs[0].seen)).toBe(JSON.stringify(runs[1].seen));
      expect(JSON.stringify(runs[0].after).includes('Secret')).toBe(arrival !== 'never');
    }),
    { numRuns: 40 },
  );
});

test('ships that reach a paused battle are not seen until it goes on', () => {
  const [came, stayed] = [true, false].map((joining) => {
    const t = table(RED, [...PICKET, ['E3', cruiser('Late')]]).move('red1', 'D3');
    t.idle().do('time', {}, [1]).do('search', {}, [6]).do('result', { ships: [], paused: true, headings: {} }).pass();
    return (joining ? t.move('black2', 'D3') : t).idle();
  });
  expect(came.view('red').task).toBe('moving');
  expect(came.view('red')).toEqual(stayed.view('red'));
  expect(came.idle().log('red')).toContain('Black brought Late to the battle at D3.');
  expect(came.view('red').battle?.fighters.at(-1)).toMatchObject({ joined: { heading: 'west' } });
});

test('an enemy’s unit is refused in the same words as one that does not exist', () => {
  const t = table(RED, PICKET);
  const refusal = (unit: string) => t.ask({ act: 'card', args: { unit, spread: true } });
  expect([refusal('black1'), refusal('black9')]).toEqual(Array(2).fill('You have no such squadron.'));
});
