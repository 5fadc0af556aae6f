import { expect, test } from 'vitest';
import { framed } from '../../../src/ui/plot/camera';

// She lies at the origin, heading north, and can reach five hexes. The enemy is eleven to the east.
const must = { left: -3, right: 3, top: -5.7, bottom: 0.7 };
const framing = { key: '', must, wish: { ...must, right: 11 }, least: 28 };

test.each([
  [320, 120],
  [360, 170],
  [390, 370],
])('on a sea of %i by %i, hexes to steer by are a thumb wide, and the ship is in view', (width, height) => {
  const { x, y, scale } = framed({ ...framing, helm: [0, 0] }, [width, height]);
  expect(scale).toBeGreaterThanOrEqual(44);
  expect((Math.abs(x) + 0.5) * scale).toBeLessThanOrEqual(width / 2);
  expect((Math.abs(y) + 0.5) * scale).toBeLessThanOrEqual(height / 2);
});

test('with no hex to tap, it stands back to show the enemy', () => {
  expect(framed(framing, [420, 370]).scale).toBe(30);
});
