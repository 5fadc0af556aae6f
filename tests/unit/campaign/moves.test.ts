import { describe, expect, test } from 'vitest';
import { HEADINGS, neighbours, squareName, stepFrom } from '../../../src/campaign/chart';
import { isDummy, markersOf, picksOf } from '../../../src/campaign/fleet';
import { loadPlan, READY } from '../../../src/campaign/ready';
import { courseTo, reachOf } from '../../../src/campaign/routes';
import { moveName } from '../../../src/campaign/words/phrases';
import { battleship, CHART, cruiser, MapTable, ship, sq, table, type Force, said, textOf } from './table';

const FAR: Force = [['L5', cruiser('Far')]];
const objection = (t: MapTable, id: string, to: string) =>
  said(courseTo(t.view('red'), [t.unit(id)], sq(to)).objection);
const picks = (t: MapTable) => picksOf(t.view('red').units, t.view('red').looks);

test('a square has six neighbours, and each step can be retraced', () => {
  expect(neighbours(CHART, sq('C3')).map((at) => squareName(CHART, at))).toEqual(['C2', 'D3', 'C4', 'B4', 'B3', 'B2']);
  for (let at = 0; at < 72; at++)
    HEADINGS.forEach((heading, index) => {
      const next = stepFrom(CHART, at, heading);
      if (next !== undefined) expect(stepFrom(CHART, next, HEADINGS[(index + 3) % 6])).toBe(at);
    });
});

test.each(READY)('$name starts with its fleets from the library, and Red can move', async (sketch) => {
  const t = new MapTable(await loadPlan(sketch));
  for (const side of ['red', 'black'] as const)
    expect(t.view(side).units.flatMap((unit) => unit.ships.filter((vessel) => vessel.collier))).toHaveLength(1);
  for (const marker of markersOf(t.view('red').units).values())
    expect(reachOf(t.view('red'), marker).size).toBeGreaterThan(0);
});

test('the day is Red AM, Black AM, Red PM, Black PM', () => {
  const t = table([['C3', cruiser('A')]], FAR);
  expect([1, 2, 3, 4].map(() => moveName(t.idle().state.move))).toEqual([
    'Day 1, Black AM',
    'Day 1, Red PM',
    'Day 1, Black PM',
    'Day 2, Red AM',
  ]);
});

test('Red sets up first, and sides placed in one square learn of it only when the day begins', () => {
  const t = table([['C3', cruiser('A')]], FAR, { placing: true });
  t.do('place', { units: ['red1'], to: sq('E3') }).do('ready');
  t.do('place', { units: ['black1'], to: sq('E3') });
  expect(t.view('black').sightings).toEqual([]);
  expect(t.do('ready').view('red')).toMatchObject({ task: 'moving', shared: [sq('E3')] });
});

describe('a double move', () => {
  test.each([
    [20, undefined, undefined],
    [15, undefined, 'A makes two squares only in AM.'],
    [14, 'A is too slow for two squares.', 'A is too slow for two squares.'],
  ])('at %i knots', (knots, am, pm) => {
    const t = table([['C3', cruiser('B'), ship('A', 'battleship', knots)]], FAR);
    expect(objection(t, 'red1', 'E3')).toBe(am);
    expect(objection(t.idle(2), 'red1', 'E3')).toBe(pm);
    expect(objection(t, 'red1', 'D3')).toBeUndefined();
  });

  test('is barred by an obsolete ship, and by a bad sea boat only when it is rough', () => {
    const t = table([['C3', cruiser('A')]], FAR).do('by hand', { unit: 'red1', ship: 'red1-1', badSeaBoat: true });
    expect(objection(t, 'red1', 'E3')).toBeUndefined();
    t.do('set weather', { area: 0, sea: 'rough', visibility: 'clear' });
    expect(objection(t, 'red1', 'E3')).toMatch(/bad sea boat/);
    t.do('by hand', { unit: 'red1', ship: 'red1-1', obsolete: true });
    expect(objection(t, 'red1', 'E3')).toMatch(/obsolete/);
  });
});

test('an illegal move is explained, and can be made anyway', () => {
  const t = table([['C5', cruiser('A')]], FAR);
  expect(objection(t, 'red1', 'C6')).toBe('That is land.');
  expect(t.ask({ act: 'order', args: { units: ['red1'], to: sq('H5') } })).toMatch(/more than two/);
  expect(t.move('red1', 'H5', { anyway: true }).where('red1')).toBe('H5');
  expect(t.log('black')).toContain('Red overruled the umpire.');
});

describe('an order that has become illegal', () => {
  const doubled = () => table([['C3', cruiser('A')]], FAR).do('order', { units: ['red1'], to: sq('E3') });
  const slowed = () => doubled().do('by hand', { unit: 'red1', ship: 'red1-1', factor: 0 });

  test.each(['sail', 'end move'])('is not carried out by “%s”, and the enemy hears nothing', (act) => {
    const t = slowed();
    expect(t.ask({ act })).toBe('Red 1 can no longer go to E3. A is too slow for two squares.');
    expect(t.where('red1')).toBe('C3');
    expect(
      t
        .do('cancel order', { units: ['red1'] })
        .idle()
        .log('black'),
    ).not.toContain('overruled');
  });

  test('can be given again anyway, and the enemy is then told', () => {
    const t = slowed().move('red1', 'E3', { anyway: true });
    expect([t.where('red1'), t.log('black').includes('Red overruled the umpire.')]).toEqual(['E3', true]);
  });

  test('is caught when a squadron anchors, and leaves its dummy to sail from a port alone', () => {
    const t = table([['A1', cruiser('A')]], FAR).do('order', { units: ['red1'], to: sq('B1') });
    t.do('card', { unit: 'red1', activity: 'anchored' });
    expect(t.ask({ act: 'sail' })).toMatch('A dummy moves off only at sea.');
  });
});

describe('picks', () => {
  test('are one a marker that is not anchored, and one moves every part of a splitting fleet', () => {
    const t = table(
      [
        ['C3', cruiser('A')],
        ['C3', cruiser('B')],
        ['A1', cruiser('C')],
      ],
      FAR,
    );
    expect(picks(t)).toEqual({ all: 2, left: 2 });
    expect(picks(t.do('card', { unit: 'red3', activity: 'anchored' }))).toEqual({ all: 1, left: 1 });
    t.move('red1', 'D3').move('red2', 'B3');
    expect(picks(t)).toEqual({ all: 1, left: 0 });
    expect(t.ask({ act: 'look', args: { at: 0 } })).toBe('You have no pick left.');
    expect(objection(t, 'red1', 'E3')).toBe('It has already moved.');
  });

  test('a look spends one, shows only that a marker is there, and the enemy is not told', () => {
    const t = table([['C3', cruiser('A')]], FAR);
    const before = t.view('black');
    t.do('look', { at: sq('L5') });
    expect(t.view('red').news.map(textOf)).toEqual(['There is an enemy marker at L5.']);
    expect(t.view('black')).toEqual(before);
    expect(objection(t, 'red1', 'D3')).toBe('You have no pick left.');
  });
});

test('units that end a move in one square are one marker', () => {
  const t = table(
    [
      ['C3', cruiser('A')],
      ['E3', cruiser('B')],
    ],
    FAR,
  );
  t.move('red1 red3', 'D3').move('red2', 'D3').idle(2);
  expect(picks(t).all).toBe(1);
});

describe('dummies', () => {
  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [7, 3],
  ])('%i squadrons get %i', (squadrons, dummies) => {
    const force: Force = Array.from({ length: squadrons }, () => ['C3', cruiser('A')]);
    expect(table(force, FAR).view('red').units.filter(isDummy)).toHaveLength(dummies);
  });

  test('are never in a port: they cannot enter one, set out from one or be left in one', () => {
    expect(objection(table([['B1', cruiser('A')]], FAR), 'red2', 'A1')).toBe('A dummy is never in a port.');
    const t = table([['A1', cruiser('A')]], FAR);
    expect(objection(t, 'red2', 'B1')).toBe('A dummy moves off only at sea.');
    expect(t.move('red1', 'B1').where('red2')).toBe('B1');
  });

  test('one that runs into a marker goes back to where it began, silently', () => {
    const t = table([['C3', battleship('A')]], [['E3', cruiser('X')]]);
    const before = t.view('black');
    expect(t.move('red2', 'E3').where('red2')).toBe('C3');
    expect(t.view('red').sightings).toEqual([{ at: sq('E3'), move: 0, enemy: true }]);
    expect(t.view('black')).toEqual(before);
  });
});

describe('ports', () => {
  const blockade = () =>
    table([['J1', cruiser('Scout')]], [['L1', battleship('X'), cruiser('Y')]])
      .idle()
      .do('card', { unit: 'black1', activity: 'anchored' });

  test('an enemy passes a unit inside without combat, and may inspect by naming a ship', () => {
    const t = blockade().idle().move('red1', 'L1');
    expect(t.view('red')).toMatchObject({ encounters: [], passed: [sq('L1')] });
    expect(t.log('black')).not.toContain('Scout');
    t.do('inspect', { at: sq('L1'), ship: 'red1-1' });
    expect(t.log('red')).toContain('Scout inspected Blackport (L1): X and Y.');
    expect(t.log('black')).toContain('The enemy’s Scout inspected Blackport (L1).');
  });

  test('a unit that says it is outside can be met, and keeps its port from inspection', () => {
    const t = blockade().do('card', { unit: 'black1', outside: true }).idle().move('red1', 'L1');
    expect(t.view('red').encounters).toHaveLength(1);
    expect(t.ask({ act: 'inspect', args: { at: sq('L1'), ship: 'red1-1' } })).toMatch('must be searched for');
  });
});

test('rough weather is likelier after rough weather, and drives a squadron off a coastal anchorage', () => {
  const t = table(
    [
      ['C1', cruiser('A')],
      ['A1', cruiser('B')],
    ],
    FAR,
    {},
    [4, 5, 6, 6, 4, 1, 1, 1],
  );
  for (const unit of ['red1', 'red2']) t.do('card', { unit, activity: 'anchored' });
  expect(t.state.weather).toEqual([{ sea: 'moderate', visibility: 'mist' }]);
  expect(t.idle(4).state.weather).toEqual([{ sea: 'rough', visibility: 'fog' }]);
  expect([t.unit('red1').activity, t.unit('red2').activity]).toEqual(['steaming', 'anchored']);
  expect(t.idle(4).state.weather[0].sea).toBe('rough');
  expect(t.idle(4).state.weather[0].sea).toBe('calm');
});
