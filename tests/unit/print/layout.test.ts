import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inTwoColumns } from '../../../src/ui/print/layout';

test('two columns hold every row once, in order, and are nearly level', () =>
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 30 }), { maxLength: 4 }), (sizes) => {
      const grids = sizes.map((length, i) => ({
        title: `${i}`,
        grid: { columns: [], rows: Array.from({ length }, (_, row) => ({ name: `${i} ${row}`, cells: [] })) },
      }));
      const rowsOf = (parts) => parts.flatMap(({ grid }) => grid.rows);
      const columns = inTwoColumns(grids);
      expect(rowsOf(columns.flat())).toEqual(rowsOf(grids));
      const [left = 0, right = 0] = columns.map((parts) => parts.length + rowsOf(parts).length);
      expect(Math.abs(left - right)).toBeLessThanOrEqual(5);
    }),
  ));
