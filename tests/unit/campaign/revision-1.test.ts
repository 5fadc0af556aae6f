import { expect, test } from 'vitest';
import { campaignRules, STANDARD_TERMS } from '../../../src/campaign/rules';
import { add } from '../../../src/journal/entry';
import { replayOf } from '../../../src/journal/replay';
import { cruiser, planOf, ship, sq } from './table';

/** Facts as they were stored before terms had a revision, including some that no tap would now make. */
function stored(way: string, ...facts: [act: string, args?: object][]) {
  const plan = planOf([['C3', ship('Mikasa', 'old battleship', 21)]], [['L5', cruiser('Far')]]);
  const terms = { ...STANDARD_TERMS, way, dice: 'table', revision: undefined };
  const draws = ['sea 0', 'visibility 0'].map((purpose) => ({ purpose, sides: 6, faces: [1], by: 'table' }));
  const entries = [['start', { plan, terms }], ...facts].map(([act, args], id) => ({
    id: `e${id}`,
    kind: 'act',
    changes: [add({ act, args, draws })],
  }));
  const { state, steps } = replayOf(campaignRules, entries);
  expect(steps.filter(({ status }) => status !== 'applied')).toEqual([]);
  return { at: state.units[0].at, coal: state.units[0].ships[0].coal };
}
const MIKASA = { unit: 'red1', ship: 'red1-1' };

test('a campaign under way keeps the coal that it began with, when it coals too', () => {
  expect(stored('cards').coal).toBe(8);
  expect(stored('cards', ['take coal', MIKASA]).coal).toBe(8);
  expect(stored('cards', ['by hand', { ...MIKASA, bunker: 'battleship' }]).coal).toBe(8);
});

test('its payments and moves stand as they were made', () => {
  const pay = ['pay', { unit: 'red1', days: 1 }];
  expect(stored('cards', ['new day'], ['new day'], pay, pay).coal).toBe(6);
  const order = ['order', { units: ['red1'], to: sq('E3') }];
  expect(stored('one phone', ['weather'], order, ['by hand', { ...MIKASA, factor: 0 }], ['sail']).at).toBe(sq('E3'));
});
