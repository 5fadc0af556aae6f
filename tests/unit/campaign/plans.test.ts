import { expect, test } from 'vitest';
import { sideInBattle } from '../../../src/campaign/conditions';
import { withDistinctNames, type Plan } from '../../../src/campaign/plan';
import { withGround, withoutPort } from '../../../src/campaign/redraw';
import { namesOf } from '../../../src/campaign/vessel';
import { CHART, cruiser, MapTable, planOf, sq, table, type Force } from './table';

const ONE: Force = [['C3', cruiser('A')]];
const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const charted = (chart): Plan => ({ ...planOf(ONE, ONE), chart: { ...CHART, ...chart } });

test.each([
  [charted({ columns: 61 }), 'A map has from 2 to 60 columns.'],
  [charted({ rows: 61 }), 'A map has from 2 to 60 rows.'],
  [charted({ ports: many(201, () => CHART.ports[0]) }), 'A map has room for 200 ports.'],
  [
    planOf(
      many(61, () => ONE[0]),
      ONE,
    ),
    'A side has room for 60 squadrons.',
  ],
  [planOf([['C3', ...many(41, (index) => cruiser(`A${index}`))]], ONE), 'A squadron has room for 40 ships.'],
])('a plan past a limit is refused in plain words: %#', (plan, words) => {
  expect(() => new MapTable(plan)).toThrow(new Error(`This campaign cannot be played. ${words}`));
});

test('the Coastal brush leaves a port where it is', () => {
  const ports = (chart) => chart.ports.map(({ name }) => name);
  expect(ports(withGround(CHART, sq('A1'), 'c'))).toEqual(['Redport', 'Freeport', 'Blackport']);
  expect(ports(withGround(CHART, sq('A1'), '#'))).toEqual(['Freeport', 'Blackport']);
  expect(ports(withoutPort(CHART, sq('F1')))).toEqual(['Redport', 'Blackport']);
});

test.each([
  ['Russia', 'Japan', ['Russia', 'Japan']],
  ['', '', ['Red', 'Black']],
  ['Chile', 'chile ', ['Red: Chile', 'Black: chile']],
  ['Black', '', ['Red: Black', 'Black']],
])('navies called “%s” and “%s” are two sides in a battle', (red, black, sides) => {
  expect([sideInBattle({ red, black }, 'red'), sideInBattle({ red, black }, 'black')]).toEqual(sides);
});

test('namesakes among a side’s ships and squadrons, and among ports, are numbered', () => {
  const plan = planOf([...ONE, ...ONE], ONE);
  plan.red.squadrons[1].name = 'Red 1';
  plan.chart = { ...CHART, ports: CHART.ports.map((port) => ({ ...port, name: 'Haven' })) };
  const t = new MapTable(withDistinctNames(plan));
  const cards = ['red1', 'red2', 'black1'].map((id) => [t.unit(id).name, ...namesOf(t.unit(id).ships)].join(': '));
  expect(cards).toEqual(['Red 1: A', 'Red 1 (2): A (2)', 'Black 1: A']);
  expect(t.state.chart.ports.map(({ name }) => name)).toEqual(['Haven', 'Haven (2)', 'Haven (3)']);
});

test('a ship that forms a second squadron does not give it the first one’s name', () => {
  const t = table([['C3', cruiser('A'), cruiser('B'), cruiser('C')]], [['L5', cruiser('X')]]);
  t.do('transfer', { unit: 'red1', ship: 'red1-1' }).do('transfer', { unit: 'red1', ship: 'red1-2', to: 'red3' });
  t.do('transfer', { unit: 'red3', ship: 'red1-1' });
  expect([t.unit('red3').name, t.unit('red4').name]).toEqual(['A’s squadron', 'A’s squadron (2)']);
});
