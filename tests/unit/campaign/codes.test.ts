import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { neighbours } from '../../../src/campaign/chart';
import { STANDARD_TERMS } from '../../../src/campaign/rules';
import { examine, receiveCode } from '../../../src/exchange/campaign/receive';
import { codeFor, isFirstCode } from '../../../src/exchange/campaign/send';
import { packCode, readCode } from '../../../src/exchange/codes/code';
import { battleIn, createCampaign, listCampaigns, openCampaign, seats } from '../../../src/store/campaigns';
import { binJournal } from '../../../src/store/journals';
import { db } from '../../../src/store/database';
import { CHART, cruiser, planOf, sq, table, type Force, type MapTable } from './table';

const RED: Force = [
  ['B3', cruiser('A')],
  ['B5', cruiser('B')],
];
const BLACK: Force = [['K3', cruiser('X')]];
const twoPhones = () => table(RED, BLACK, { way: 'two phones' });
const code = (t: MapTable, from: 'red' | 'black', id = 'one', whole = false) =>
  codeFor({ id, entries: t.entries, state: t.state }, from, whole)!;
const stored = async () => JSON.stringify([await db.journals.toArray(), await db.pages.toArray()]);

/** Black's phone is the database. Black's own moves are copied into it from the table. */
async function blackMoves(t: MapTable) {
  const length = t.entries.length;
  const journal = await openCampaign('one');
  await journal.tap(() => ({ received: t.idle().entries.slice(length) }));
  journal.close();
}

async function expectRefused(text: string, reason: RegExp, expected?: string) {
  const before = await stored();
  await expect(receiveCode(text, expected)).rejects.toThrow(reason);
  expect(await stored()).toBe(before);
}

beforeEach(() => Promise.all(db.tables.map((each) => each.clear())));

test('the first code brings the campaign to the other phone, and each later one only what it lacks', async () => {
  const t = twoPhones().move('red1', 'C3').idle();
  expect(await receiveCode(code(t, 'red'))).toBe('one');
  expect(await seats.get('one')).toBe('black');
  await blackMoves(t);
  await receiveCode(code(t.move('red1', 'D3').idle(), 'red'));
  const journal = await openCampaign('one');
  journal.close();
  expect(journal.replay.state.units).toEqual(t.state.units);
});

test('a repeated, old, early, foreign, own or mis-scanned code is refused with the reason, and changes nothing', async () => {
  const t = twoPhones().idle();
  const first = code(t, 'red');
  await receiveCode(first);
  await expectRefused(first, /already read/);
  await blackMoves(t);
  await expectRefused(first, /old code/);
  await expectRefused(code(t, 'black'), /your own code/);
  const second = code(t.idle(), 'red');
  await expectRefused(code(t, 'red', 'two'), /not on this phone/);
  await expectRefused(code(t, 'red', 'two'), /different campaign/, 'one');
  await expectRefused(second.slice(0, 200) + (second[200] === 'A' ? 'B' : 'A') + second.slice(201), /damaged/);
  await expectRefused(second.slice(0, 300), /cut off/);
  await expectRefused(packCode({ kind: 'campaign', payload: new Uint8Array(99).fill(1) }), /damaged/);
  await expectRefused(packCode({ kind: 'campaign', payload: new Uint8Array(99).fill(3) }), /newer Plimsoll/);
  await expectRefused(code(t.idle(2), 'red'), /out of order/);
  expect(await receiveCode(code(t, 'red', 'one', true))).toBe('one');
});

test('a side can always show its last code again', () => {
  const t = twoPhones().idle(3);
  const last = code(t, 'red');
  expect(code(t.idle().move('red1', 'C3'), 'red')).toBe(last);
});

test('neither a glance nor its length tells a busy move from an idle one', () => {
  const [idle, busy] = [twoPhones().idle(2), twoPhones().idle(2)];
  for (let tap = 0; tap < 12; tap++) busy.do('card', { unit: 'red1', spread: tap % 2 === 0 });
  busy
    .do('look', { at: sq('K3') })
    .move('red1', 'D3')
    .move('red3', 'A3');
  const [quiet, loud] = [code(idle.idle(), 'red'), code(busy.idle(), 'red')];
  expect(loud).toHaveLength(quiet.length);
  const { payload } = readCode(quiet) as { payload: Uint8Array };
  expect(payload.filter((byte) => byte === 0).length).toBeLessThan(payload.length / 40);
});

test.each([
  [1, 30],
  [8, 60],
  [20, 110],
])('with %i squadrons, a move of %i taps on a real phone is as long as an idle one', (squadrons, taps) => {
  const red = Array.from({ length: squadrons }, (_, n): Force[number] => [
    `${'BCDEFGHIJK'[n % 10]}${n < 10 ? 3 : 4}`,
    cruiser(`A${n}`),
    cruiser(`B${n}`),
  ]);
  // Real ids and times hardly compress, unlike a table's.
  const lengthAfter = (t: MapTable) => {
    const ids = new Map(
      t.entries.map(({ id }) => [id, createHash('sha256').update(id).digest('base64url').toLowerCase().slice(0, 14)]),
    );
    t.entries = t.entries.map((entry, n) => ({
      ...entry,
      id: ids.get(entry.id),
      at: 1.8e12 + n * 9000 + ((n * n * 7919) % 8000),
      ...(entry.kind !== 'act' && { target: ids.get(entry.target) }),
    }));
    return code(t, 'red').length;
  };
  const [idle, busy] = [0, 1].map(() => table(red, [['L6', cruiser('X')]], { way: 'two phones' }).idle(2));
  for (let tap = 0; tap < taps; tap++) {
    const { id, at } = busy.unit(`red${(tap % squadrons) + 1}`);
    if (tap % 7 === 6) expect(busy.ask('undo')).toBeUndefined();
    else if (tap % 3) busy.do('order', { units: [id], to: neighbours(CHART, at)[tap % 5] });
    else busy.do('card', { unit: id, detached: tap % 2 });
  }
  expect(lengthAfter(busy.idle().pass())).toBe(lengthAfter(idle.idle()));
});

test('lists show only the name, the day and the way of playing', async () => {
  await createCampaign(planOf(RED, BLACK), STANDARD_TERMS);
  const [{ title, note, summary }] = await listCampaigns();
  expect([title, note, summary]).toEqual(['Test', 'Day 1, one phone', undefined]);
});

test('examining a code changes nothing, and accepting it twice takes it once', async () => {
  const t = twoPhones().idle();
  const look = () => examine((readCode(code(t, 'red')) as { payload: Uint8Array }).payload);
  expect(await look()).toMatchObject({ name: 'Test', from: 'red', move: 1, joining: true });
  expect([await listCampaigns(), await seats.get('one')]).toEqual([[], undefined]);
  await (await look()).accept();
  await blackMoves(t);
  t.idle();
  const before = await stored();
  const next = await look();
  expect([next.joining, next.move, await stored()]).toEqual([false, 3, before]);
  await next.accept();
  await expect(next.accept()).rejects.toThrow(/already read/);
});

test('a code finds the restored copy that it follows from, and a copy finds its own battles', async () => {
  const t = twoPhones().idle();
  await receiveCode(code(t, 'red'));
  const [[row], pages] = [await db.journals.toArray(), await db.pages.toArray()];
  await blackMoves(t);
  await db.journals.put({ ...(await db.journals.get('one'))!, id: 'one~2' });
  await db.pages.bulkPut((await db.pages.toArray()).map((page) => ({ ...page, journal: 'one~2' })));
  await db.journals.put(row);
  await db.pages.bulkPut(pages);
  expect(await receiveCode(code(t.idle(), 'red'))).toBe('one~2');

  await db.journals.bulkPut([
    { ...row, kind: 'battle', id: 'one-battle-1', parent: 'one' },
    { ...row, kind: 'battle', id: 'one-battle-1~2', parent: 'one~2' },
  ]);
  const found = await Promise.all([battleIn('one', 1), battleIn('one~2', 1), battleIn('one~2', 11)]);
  expect(found).toEqual(['one-battle-1', 'one-battle-1~2', 'one~2-battle-11']);
});

test('only the first code of the side that began is read from home, whichever side that is', () => {
  const t = table(RED, BLACK, { way: 'two phones', host: 'black' }).pass();
  expect(isFirstCode(t.entries, 'black')).toBe(true);
  expect(isFirstCode(t.idle().entries, 'red')).toBe(false);
  expect(isFirstCode(t.idle().entries, 'black')).toBe(false);
});

test('a code for a campaign past the limits, or of a later revision, says so', async () => {
  const changed = (change) => {
    const t = twoPhones().idle();
    t.entries = structuredClone(t.entries);
    change(t.entries[0].changes[0].fact.args);
    return code(t, 'red');
  };
  await expectRefused(
    changed(({ plan }) => (plan.chart.columns = 61)),
    /A map has from 2 to 60 columns\.$/,
  );
  await expectRefused(
    changed(({ terms }) => (terms.revision += 1)),
    /newer Plimsoll/,
  );
});

test('a code brings its campaign back from the bin', async () => {
  const t = twoPhones().idle();
  await receiveCode(code(t, 'red'));
  await blackMoves(t);
  await binJournal('one', true);
  await receiveCode(code(t.idle(), 'red'));
  expect(await listCampaigns()).toMatchObject([{ id: 'one', length: t.entries.length }]);
});
