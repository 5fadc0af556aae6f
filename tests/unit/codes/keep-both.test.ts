import { emptyPhone, hit, play, startBattle, stored } from '../backup/phone';
import { beforeEach, expect, test } from 'vitest';
import { previewBattle, takeBattle } from '../../../src/exchange/codes/keep-both';
import { unpackBattle, wholeBattle } from '../../../src/exchange/codes/whole-battle';
import { game } from '../../../src/rules/games/combined';
import { battleIn } from '../../../src/store/campaigns';
import { db } from '../../../src/store/database';
import { journalToResume, recentJournals } from '../../../src/store/journals';

beforeEach(emptyPhone);

const shared = async (id) => unpackBattle(game, await wholeBattle(id)).contents;
const labels = async (binned) =>
  (await recentJournals(99, (row) => Boolean(row.deleted) === binned)).map(({ label }) => label);

/** The other phone's battle at its start and after each of so many hits. This phone is left with the first. */
async function otherPhone(hits, about = {}) {
  const id = await startBattle('Elli', about);
  const codes = [await shared(id)];
  while (codes.length <= hits) codes.push(await play(id, hit('s1')).then(() => shared(id)));
  await emptyPhone();
  return { id: await takeBattle(codes[0], 'Received'), codes: codes.slice(1) };
}

test('however often two phones that both play on exchange a battle, two copies are left and none is lost', async () => {
  const { id, codes } = await otherPhone(4);
  const mine = new Map();
  let playing = id;
  for (const [round, code] of codes.entries()) {
    mine.set(playing, await play(playing, hit('s2')));
    const before = await stored();
    expect(await previewBattle(code)).toEqual({ outcome: 'both', superseded: Math.min(round, 1) });
    expect(await stored()).toEqual(before);
    playing = await takeBattle(code, `Received ${round}`);
    expect((await journalToResume()).id).toBe(playing);
    expect(await labels(false)).toEqual([`Received ${round}`, 'This phone’s copy']);
  }
  expect(await labels(true)).toEqual(Array(3).fill('Earlier copy'));
  for (const [copy, state] of mine) expect(await play(copy)).toEqual(state);
  const before = await stored();
  expect(await takeBattle(codes.at(-1), 'Again')).toBe(playing);
  expect(await stored()).toEqual(before);
});

test('a copy that is brought up to date keeps its label, and is the one being played', async () => {
  const { id, codes } = await otherPhone(2);
  await play(id, hit('s2'));
  const received = await takeBattle(codes[0], 'Received');
  await play(id, hit('s2'));
  expect(await takeBattle(codes[1], 'Received later')).toBe(received);
  expect(await labels(false)).toEqual(['Received', 'This phone’s copy']);
});

test('a campaign reads the copy of its battle that is being played', async () => {
  const { id, codes } = await otherPhone(1, { id: 'c-battle-1' });
  await db.journals.update(id, { parent: 'c' });
  await play(id, hit('s2'));
  const received = await takeBattle(codes[0], 'Received');
  expect(await battleIn('c', 1)).toBe(received);
  await play(id, hit('s2'));
  expect(await battleIn('c', 1)).toBe(id);
});
