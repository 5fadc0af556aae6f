import { expect, test } from 'vitest';
import { afterKey, faultIn } from '../../../src/ui/parts/keyed-number';

const COUNT = { min: 1, max: 20, step: 1 };
const COAL = { min: -30, max: 30, step: 0.5 };

test.each([
  ['007', COUNT, '7', undefined],
  ['-1.2x', COUNT, '12', undefined],
  ['21', COUNT, '21', 'Too high: key 1 to 20.'],
  ['0', COUNT, '0', 'Too low: key 1 to 20.'],
  ['.5.-', COAL, '-0.5', undefined],
  ['2,25', COAL, '2.25', 'It goes in steps of 0.5.'],
  ['10.8', { ...COAL, step: 0.1 }, '10.8', undefined],
])('the keys %s', (keys, limits, shown, fault) => {
  const keyed = [...keys].reduce((before, key) => afterKey(before, key, limits), '');
  expect([keyed, faultIn(keyed, limits)]).toEqual([shown, fault]);
});
