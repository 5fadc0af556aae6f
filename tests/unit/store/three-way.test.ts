import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Clash, merge, reversed, same } from '../../../src/store/three-way';

type Member = { ship: { name: string; knots: number; guns: number } };
type Line = { name: string; ships: Member[] };

const member = (name: string, knots = 18, guns = 4): Member => ({ ship: { name, knots, guns } });
const line = (...ships: (string | Member)[]): Line => ({
  name: 'Van',
  ships: ships.map((each) => (typeof each === 'string' ? member(each) : each)),
});

describe('merging two changes', () => {
  test('keeps a change to one ship and the moving of her', () => {
    expect(merge(line('A', 'B', 'C'), line('C', 'A', 'B'), line('A', 'B', member('C', 21)))).toEqual(
      line(member('C', 21), 'A', 'B'),
    );
  });

  test('follows a ship that was renamed', () => {
    expect(merge(line('A', 'B'), line('A', 'Z'), line('A', member('B', 21)))).toEqual(line('A', member('Z', 21)));
  });

  test.each([
    ['one figure changed two ways', line('A', member('B', 20)), line('A', member('B', 21))],
    ['a ship changed and removed', line('A'), line('A', member('B', 21))],
    ['a ship changed, and replaced by another', line('A', member('Z', 18, 9)), line('A', member('B', 21))],
    ['a ship replaced two ways', line('A', member('Y', 9)), line('A', member('Z', 8))],
    ['two new ships of one name', line('A', 'B', member('C', 9)), line('A', 'B', member('C', 8))],
  ])('refuses %s', (_, mine, theirs) => {
    expect(() => merge(line('A', 'B'), mine, theirs)).toThrow(Clash);
    expect(() => merge(line('A', 'B'), theirs, mine)).toThrow(Clash);
  });

  test('refuses two new orders, and makes no square out of two', () => {
    expect(() => merge(line('A', 'B', 'C'), line('B', 'A', 'C'), line('A', 'C', 'B'))).toThrow(Clash);
    expect(() => merge({ at: [1, 1] }, { at: [2, 1] }, { at: [1, 2] })).toThrow(Clash);
  });

  test('gives the one change when there is only one', () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), (base, changed) => {
        expect(same(merge(base, changed, structuredClone(base)), changed)).toBe(true);
        expect(same(merge(base, structuredClone(base), changed), changed)).toBe(true);
        expect(same(reversed(base, changed, structuredClone(changed)), base)).toBe(true);
      }),
    );
  });
});

const NAMES = [...'ABCDEF'];
const edit = fc.record({ kind: fc.constantFrom('remove', 'knots', 'guns', 'follow'), name: fc.constantFrom(...NAMES) });
type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

function edited(from: Line, edits: Edit[], figure: number): Line {
  const ships = edits.reduce(
    (list, { kind, name }) =>
      list.flatMap((each) => {
        if (each.ship.name !== name) return [each];
        if (kind === 'follow') return [each, member(`${name} ${figure}`, figure, figure)];
        return kind === 'remove' ? [] : [{ ship: { ...each.ship, [kind]: figure } }];
      }),
    from.ships,
  );
  return { ...from, ships };
}

describe('any edits', () => {
  const base = line(...NAMES);
  const edits = fc.uniqueArray(edit, { maxLength: 4, selector: ({ kind, name }) => kind + name });
  const apart = fc
    .tuple(edits, edits)
    .map(([mine, theirs]) => [mine, theirs.filter(({ name }) => !mine.some((each) => each.name === name))] as const);

  test('to different ships merge as if made one after the other', () => {
    fc.assert(
      fc.property(apart, ([mine, theirs]) => {
        const both = edited(edited(base, mine, 1), theirs, 2);
        expect(merge(base, edited(base, mine, 1), edited(base, theirs, 2))).toEqual(both);
      }),
      { numRuns: 500 },
    );
  });

  test('can be undone alone, after later edits to other ships', () => {
    const byName = ({ ships }: Line) => ships.toSorted((a, b) => a.ship.name.localeCompare(b.ship.name));
    fc.assert(
      fc.property(apart, ([first, later]) => {
        const after = edited(base, first, 1);
        expect(byName(reversed(base, after, edited(after, later, 2)))).toEqual(byName(edited(base, later, 2)));
      }),
      { numRuns: 500 },
    );
  });

  test('are both kept, or refused', () => {
    const figures = ({ ships }: Line) =>
      ships.flatMap(({ ship }) => [`${ship.name} knots ${ship.knots}`, `${ship.name} guns ${ship.guns}`]);
    fc.assert(
      fc.property(edits, edits, (mine, theirs) => {
        const sides = [edited(base, mine, 1), edited(base, theirs, 2)] as const;
        let merged: string[];
        try {
          merged = figures(merge(base, ...sides));
        } catch (error) {
          return void expect(error).toBeInstanceOf(Clash);
        }
        const [was, my, their] = [figures(base), figures(sides[0]), figures(sides[1])];
        const wanted = [...my, ...their].filter(
          (each) => !was.includes(each) || (my.includes(each) && their.includes(each)),
        );
        expect(merged.toSorted()).toEqual([...new Set(wanted)].sort());
      }),
      { numRuns: 500 },
    );
  });
});
