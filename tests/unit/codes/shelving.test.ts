import { emptyPhone } from '../backup/phone';
import { beforeEach, expect, test } from 'vitest';
import { packCode } from '../../../src/exchange/codes/code';
import { shelve } from '../../../src/exchange/codes/shelving';
import { AVEROF, HYDRA } from '../../../src/ships/samples';
import { designs, ruleSets, squadrons } from '../../../src/store/shelves';

beforeEach(emptyPhone);

const of = (name, ship) => ({ name, ships: [{ ship }] });
const names = async () => (await squadrons.all()).map(({ value }) => value.name).sort();

test('codes taken in at once never share a name, and the same one is kept once', async () => {
  const coming = [of('Van', AVEROF), of('VAN', HYDRA), of('VAN', HYDRA), of('Van', { ...HYDRA, funnels: 7 })];
  await Promise.all(coming.map((squadron) => shelve(squadrons, squadron)));
  expect(await names()).toEqual(['VAN (received)', 'Van', 'Van (received 2)']);
});

test('a received rule set is never called Standard', async () => {
  const { value } = await shelve(ruleSets, { game: 'combined', book: { name: 'Standard', switches: {}, tables: {} } });
  expect(value.book.name).toBe('Standard (received)');
  expect((await ruleSets.all()).map((row) => row.value)).toEqual([value]);
});

const crowd = { name: 'Van', ships: Array(5001).fill({ ship: { ...HYDRA, mounts: [] } }) };

test('a code of 5,001 ships is refused in plain words', () => {
  expect(() => packCode({ kind: 'squadron', squadron: crowd })).toThrow(
    'That cannot go as a code. “Van” has 5,001 ships, and the limit is 5,000. Take some out.',
  );
});

test.each([
  [squadrons, crowd, '“Van” has 5,001 ships, and the limit is 5,000. Take some out.'],
  [squadrons, of('', HYDRA), 'The name is empty. Fill it in.'],
  [squadrons, of('x'.repeat(61), HYDRA), 'The name has 61 letters, and the limit is 60. Shorten it.'],
  [designs, { ...HYDRA, speedKnots: 120 }, 'The speed of “Hydra” is 120, and the most is 100. Make it less.'],
  [designs, { ...HYDRA, funnels: -1 }, 'The number of funnels of “Hydra” is -1, and the least is 0. Make it more.'],
  [designs, { ...HYDRA, type: 'raft' }, 'The type of “Hydra” is missing, or is not of the right kind. Put it right.'],
  [designs, { ...HYDRA, mounts: Array(2).fill(HYDRA.mounts[0]) }, 'Two mounts share a name. Put it right.'],
])('what a shelf refuses is said in plain words: %#', async (shelf, value, words) => {
  await expect(shelf.add(value)).rejects.toMatchObject({ message: words });
});
