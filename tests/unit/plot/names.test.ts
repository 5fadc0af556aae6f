import { expect, test } from 'vitest';
import { lettering } from '../../../src/ui/plot/names';

/** Two ships abreast, two hexes apart, with names of eight letters. Says whether the names share a line. */
function shareALine(scale: number): boolean {
  const ship = (name, q, r) => ({ ship: { name }, side: 'Russia', squadron: '', place: { q, r, facing: 0 } });
  const camera = { scale, width: 390, height: 500, toScreen: ([x, y]) => [120 + x * scale, 250 + y * scale] };
  const [first, second] = lettering([ship('Borodino', 0, 0), ship('Oslyabya', 2, -1)], [], camera);
  return first.offset[1] === second.offset[1];
}

test('names that would read as one go on different lines', () => {
  expect(shareALine(40)).toBe(false);
  expect(shareALine(50)).toBe(true);
});

test('an enemy among the hexes that a ship can reach is still named', () => {
  const enemy = { ship: { name: 'Nürnberg' }, side: 'Germany', squadron: '', place: { q: 0, r: 0, facing: 0 } };
  const camera = { scale: 44, width: 390, height: 500, toScreen: ([x, y]) => [195 + x * 44, 250 + y * 44] };
  const reach = [-2, -1, 0, 1, 2].flatMap((q) => [-2, -1, 0, 1, 2].map((r) => ({ q, r })));
  expect(lettering([enemy], reach, camera)).toHaveLength(1);
});
