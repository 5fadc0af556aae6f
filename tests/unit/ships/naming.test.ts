import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distinctNames, flotillaNames, listedNames, MAX_FLOTILLA, numberNamesakes } from '../../../src/ships/naming';
import { HYDRA } from '../../../src/ships/samples';
import { MAX_NAME } from '../../../src/ships/ship';

describe('a flotilla', () => {
  test.each([
    ['V 25', [], ['V 25', 'V 26', 'V 27']],
    ['G9', [], ['G9', 'G10', 'G11']],
    ['TB 08', [], ['TB 08', 'TB 09', 'TB 10']],
    ['Aetos', [], ['Aetos 1', 'Aetos 2', 'Aetos 3']],
    ['', [], ['1', '2', '3']],
    ['V 25', ['v 25', 'V 27'], ['V 26', 'V 28', 'V 29']],
  ])('counts up from %j, past %j', (first, taken, names) => expect(flotillaNames(first, 3, taken)).toEqual(names));

  test('keeps its numbers when the name is too long, and has a limit', () => {
    const names = flotillaNames('x'.repeat(MAX_NAME), 1e6);
    expect(new Set(names).size).toBe(MAX_FLOTILLA);
    expect(names.every((name) => name.length <= MAX_NAME)).toBe(true);
  });
});

test('sisters are typed as a list', () =>
  expect(listedNames(' Spetsai,Psara; ,\nHydra ')).toEqual(['Spetsai', 'Psara', 'Hydra']));

describe('namesakes', () => {
  test.each([
    [['Hydra', 'hydra', 'Hydra'], [], ['Hydra', 'hydra (2)', 'Hydra (3)']],
    [['Hydra', 'Hydra', 'Hydra (2)'], [], ['Hydra', 'Hydra (3)', 'Hydra (2)']],
    [
      ['Hydra (2)', 'Psara'],
      ['Hydra', 'Hydra (2)'],
      ['Hydra (3)', 'Psara'],
    ],
  ])('%j beside %j', (names, taken, numbered) => expect(distinctNames(names, taken)).toEqual(numbered));

  test('always end up different, and short enough', () => {
    const name = fc.constantFrom('A', 'a', 'A (2)', 'A (3)', 'x'.repeat(MAX_NAME), `${'x'.repeat(MAX_NAME - 1)}y`);
    fc.assert(
      fc.property(fc.array(name, { maxLength: 30 }), fc.array(name), (names, taken) => {
        const given = distinctNames(names, taken).map((each) => each.toLowerCase());
        expect(new Set(given).size).toBe(names.length);
        expect(given.filter((each) => each.length > MAX_NAME)).toEqual([]);
        expect(taken.filter((each) => given.includes(each.toLowerCase()))).toEqual([]);
      }),
    );
  });

  test('keep their damage, and leave the original alone', () => {
    const [, second] = numberNamesakes([{ ship: HYDRA }, { ship: HYDRA, sheet: { damage: 2 } }]);
    expect(second).toEqual({ ship: { ...HYDRA, name: 'Hydra (2)' }, sheet: { damage: 2 } });
    expect(HYDRA.name).toBe('Hydra');
  });
});
