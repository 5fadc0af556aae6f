import { expect, test } from 'vitest';
import { diceToPick, pickedBy } from '../../../src/ui/battle/rolls/by-six';

const throws = (dice) =>
  dice === 0 ? [[]] : throws(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [...rest, face]));

test.each([
  [2, 1, 3],
  [3, 1, 2],
  [5, 1, 1],
  [7, 2, 5],
  [12, 2, 3],
  [20, 2, 1],
  [36, 2, 1],
  [37, 3, 5],
])('one of %i is picked with %i d6s, each in %i ways', (things, dice, ways) => {
  expect(diceToPick(things)).toBe(dice);
  const picks = throws(dice).flatMap((faces) => pickedBy(faces, things) ?? []);
  expect(picks).toEqual(Array.from({ length: things * ways }, (_, at) => Math.floor(at / ways) + 1));
});
