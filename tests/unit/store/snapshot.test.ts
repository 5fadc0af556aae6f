import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { add } from '../../../src/journal/entry';
import { logOf } from '../../../src/journal/log';
import { extend, thinned } from '../../../src/journal/replay';
import { resolve } from '../../../src/journal/tap';
import { game } from '../../../src/rules/games/combined';
import { battleJournalSpec } from '../../../src/store/battles';
import { db } from '../../../src/store/database';
import { OpenJournal } from '../../../src/store/open-journal';
import { appendLines, readLines } from '../../../src/store/pages';
import { keepSnapshot, workOutLong } from '../../../src/store/snapshot';
import { hit, STANDARD } from '../games/ships';
import { entry, seededDie, table } from '../table';

const played = table(game, [{ ...STANDARD, ratings: { flotation: 9000 } }], { seed: 3, switches: { joker: false } });
while (played.entries.length < 1200) played.play('moved').play(hit(6)).play(hit(5)).play('end turn');
const { rules } = played.battle;
const [kept, count] = [played.battle, played.entries.length];
played.tap('undo');
played.play(hit(6));
const lines = played.entries.map((entry) => JSON.stringify(entry));
await appendLines('long', 0, lines);
await keepSnapshot('long', kept, count);

const whole = (replay) => [replay.state, replay.ledger.lines, logOf(replay).map(({ step }) => step)];

async function open(id, stored) {
  const apply = vi.fn(rules.apply);
  const worked = await workOutLong(id, { ...rules, apply }, stored);
  return { ...worked, applied: apply.mock.calls.length };
}

it('a long battle reopens from its snapshot to the same state, working and corrections', async () => {
  const { replay, applied } = await open('long', lines);
  expect(applied).toBeLessThan(40);
  expect(whole(replay)).toEqual(whole(played.battle));
  const strike = entry('x', [{ do: 'strike', target: 'e2.0' }]);
  expect(whole(extend(replay, [strike]))).toEqual(whole(extend(played.battle, [strike])));
});

it('any taps, with a snapshot taken between them, come to what they would have with none', () => {
  const target = fc.nat(1300).map((at) => `e${at + 1}.0`);
  const runs = fc.oneof(
    fc.record({ do: fc.constantFrom('strike', 'restore', 'redraw'), target }).map((change) => [[change]]),
    fc.record({ do: fc.constant('retime'), target, before: target }).map((change) => [[change]]),
    fc.tuple(fc.constantFrom('undo', 'redo'), fc.nat(80)).map(([tap, times]) => Array(times).fill(tap)),
    fc.constant([[add(hit(6))]]),
  );
  fc.assert(
    fc.property(fc.array(runs, { minLength: 3, maxLength: 5 }), (script) => {
      const entries = [...played.entries];
      const [die, sameDie] = [seededDie(2), seededDie(2)];
      let [plain, reopened] = [played.battle, played.battle];
      for (const taps of script) {
        reopened = { ...reopened, ...structuredClone(thinned(reopened)) };
        for (const tap of taps) {
          const stamp = { id: `e${entries.length}`, at: 0 };
          const [one, other] = [resolve(plain, tap, stamp, die), resolve(reopened, tap, stamp, sameDie)];
          expect([other.entry, other.refused]).toEqual([one.entry, one.refused]);
          if (one.entry) entries.push(one.entry);
          [plain, reopened] = [one.replay ?? plain, other.replay ?? reopened];
        }
      }
      expect(JSON.stringify(whole(reopened))).toBe(JSON.stringify(whole(plain)));
    }),
    { numRuns: 8 },
  );
});

it.each([
  ['another journal', 'other', lines, 0],
  ['a shorter copy', 'long', lines.slice(0, 1100), 0],
  ['a damaged entry', 'long', lines.with(5, '{'), 1],
])('a snapshot is not used for %s', async (_, id, stored, unreadable) => {
  const opened = await open(id, stored);
  expect([opened.applied > 1000, opened.unreadable]).toEqual([true, unreadable]);
});

it('a correction far back renews the snapshot, so the next opening does not replay it', async () => {
  await db.journals.put({ id: 'long', kind: 'battle', game: game.id, format: 1, length: lines.length });
  const journal = await OpenJournal.open('long', async () => battleJournalSpec(game));
  await journal.tap([{ do: 'strike', target: 'e2.0' }]);
  journal.close();
  expect(journal.entries.slice(0, -1)).toEqual(played.entries);
  const cache = await new Dexie('plimsoll cache').open();
  const covered = async () => (await cache.table('snapshots').get('latest')).entries;
  await expect.poll(covered, { timeout: 20_000 }).toBe(journal.entries.length);
  expect((await open('long', await readLines('long', journal.entries.length))).applied).toBe(0);
}, 30_000);
