// The laws of signals, through the real store and real codes.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import * as Y from 'yjs';
import { framesOf } from '../../../src/exchange/codes/frames';
import { add } from '../../../src/journal/entry';
import { accept, backUp, emptyPhones, restoreOn, rowsOf, seated, seedChance, setUp, Tab, trade } from './signal-phones';

const one = (list, at) => list[at % list.length];
const vectorOf = async (tab) => Y.decodeStateVector(Y.encodeStateVector(await tab.shared.document()));
const lacks = (own, theirs) => [...theirs].some(([client, clock]) => clock > (own.get(client) ?? 0));
const linesOf = async (app) => (await rowsOf(app)).pages.flatMap(({ lines }) => lines);
const hit = (tab) => tab.play('hit', tab.ships[0], { face: 5 });

function expectSame(tabs) {
  for (const { ids, journal } of tabs) {
    expect(ids).toEqual([...new Set(tabs[0].ids)]);
    expect(journal.replay.state).toEqual(tabs[0].journal.replay.state);
  }
}

/** Every phone trades with the first, and then again. */
async function tradeRound([first, ...others]) {
  for (const other of [...others, ...others]) {
    await trade(first, other);
    await other.read(await first.signal());
  }
}

/** The entry's page is written, and then its row is not. */
async function failingOnce(tab, work) {
  const put = vi.spyOn(tab.app.db.journals, 'put').mockRejectedValueOnce(new Error('The disk is full.'));
  await work().finally(() => put.mockRestore());
}

const KINDS = [
  'fire',
  'fire',
  'next',
  'undo',
  'show',
  'show',
  'show',
  'read',
  'read',
  'read',
  'read',
  'reopen',
  'tab',
  'fail',
  'restore',
];
const moves = fc.array(fc.record({ kind: fc.constantFrom(...KINDS), who: fc.nat(3), a: fc.nat(999) }), {
  minLength: 25,
  maxLength: 45,
});

describe.each(['combined', 'warpigs'])('in %s', (game) => {
  it('signals may be lost, repeated, delayed, reordered and passed on, among tabs, failed writes and restores', () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 2, max: 4 }), fc.nat(), moves, async (count, seed, script) => {
        seedChance(seed);
        const tabs = await seated(count, game);
        const shown = [];
        const fire = (tab, a) => [
          add({ act: 'fire', ship: one(tab.ships, a), args: { range: 1, target: `s${1 + (a % 8)}` } }),
        ];
        for (const { kind, who, a } of script) {
          const tab = one(tabs, who);
          const before = await linesOf(tab.app);
          if (kind === 'fire') await tab.journal.tap(fire(tab, a));
          if (kind === 'next') await tab.next();
          if (kind === 'undo') await tab.journal.tap('undo');
          if (kind === 'show') shown.push(await tab.signal());
          if (kind === 'reopen') tabs[who % count] = await tab.reopen();
          if (kind === 'tab') await (await tab.another()).next();
          if (kind === 'fail') await failingOnce(tab, () => tab.journal.tapOnce([add({ act: 'end turn' })]));
          if (kind === 'restore') await restoreOn(tab.app, await backUp(one(tabs, a).app));
          if (kind === 'read' && shown.length > 0) {
            const code = one(shown, a);
            const theirs = Y.decodeStateVector(tab.unpack(code).holds);
            const { gap } = await tab.read(code);
            expect(gap, 'A gap is said').toBe(lacks(await vectorOf(tab), theirs));
            expect((await tab.read(code)).entries, 'A repeat adds nothing').toEqual([]);
            const answer = tab.unpack(await tab.signal());
            expect(Y.decodeStateVector(answer.holds)).toEqual(await vectorOf(tab));
            const heard = tab.journal.stored.heard.map(({ holds }) =>
              Y.decodeStateVector(Buffer.from(holds, 'base64')),
            );
            expect(heard, 'It knows what that phone holds').toContainEqual(theirs);
            const needless = Y.decodeUpdate(answer.update).structs.filter(({ id }) =>
              heard.every((held) => id.clock < (held.get(id.client) ?? 0)),
            );
            expect(needless, 'A code holds only what some phone that was read lacks').toEqual([]);
          }
          await tab.journal.refresh();
          const after = await linesOf(tab.app);
          expect(after.slice(0, before.length), 'Nothing is removed or rewritten').toEqual(before);
          expect(tab.journal.entries, 'What is shown is saved').toEqual(after.map((line) => JSON.parse(line)));
        }
        await tradeRound(tabs);
        await tradeRound(tabs);
        expectSame(tabs);
        const reopened = await Promise.all(tabs.map((tab) => tab.reopen()));
        expectSame([tabs[0], ...reopened]);
        for (const tab of reopened) expect(await vectorOf(tab)).toEqual(await vectorOf(tabs[0]));
      }),
      { numRuns: 10, endOnFailure: true },
    ));

  it('an invitation to eight ships takes ten frames at most, and a turn of four ships’ fire three', async () => {
    seedChance(1);
    const [first, second] = await emptyPhones(2);
    const host = await setUp(first, game);
    const invitation = await host.shared.invitation();
    const guest = await accept(second, invitation, ['s5', 's6', 's7', 's8']);
    await trade(guest, host);
    const sizes = [];
    for (let turn = 0; turn < 3; turn++) {
      for (const [tab, enemy] of [
        [host, guest],
        [guest, host],
      ]) {
        if (game === 'warpigs') for (const ship of tab.ships) await tab.play('order', ship, { order: '4' });
        await tab.next();
        for (const [at, ship] of tab.ships.entries())
          await tab.journal.tap([
            add({ act: 'fire', ship, args: { range: 2, bearing: 'starboard', target: enemy.ships[at] } }),
          ]);
        await tab.next();
      }
      sizes.push(...(await trade(host, guest)).map((code) => framesOf(code).length));
    }
    expect(framesOf(invitation).length).toBeLessThanOrEqual(10);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(3);
  });
});

it('a third phone that is left with a gap says so, and one trade makes it good', async () => {
  const [a, b, c] = await seated(3);
  await hit(a);
  // A phone that has not been read for two turns is left out of the code.
  for (let phase = 0; phase < 4; phase++) await a.next();
  await trade(a, b);
  await hit(a);
  const forB = await a.signal();
  expect(await c.read(forB)).toMatchObject({ gap: true, entries: [{ kind: 'act' }] });
  await a.read(await c.signal());
  expect(await c.read(await a.signal())).toMatchObject({ gap: false });
  expectSame([a, c]);
});

it('each opening writes under a fresh client id, and is the same player', async () => {
  const [a] = await seated(2);
  const writers = (await vectorOf(a)).size;
  const again = await a.reopen();
  await hit(again);
  await hit(again);
  expect([(await vectorOf(again)).size, again.journal.player]).toEqual([writers + 1, a.journal.player]);
});

it('one code answers all the phones that have lately been read, whoever else they have traded with', async () => {
  const [hub, ...others] = await seated(4);
  for (const tab of others) await hit(tab);
  await trade(others[1], others[2]);
  for (const tab of others.toReversed()) expect((await hub.read(await tab.signal())).gap).toBe(false);
  const code = await (await hub.reopen()).signal();
  for (const tab of others) expect([(await tab.read(code)).gap, tab.ids]).toEqual([false, hub.ids]);
});

it('each phone lists the battle at its own turn', async () => {
  const [a, b] = await seated(2);
  await a.next();
  await a.next();
  expect(a.journal.stored.summary.turn).toBe(2);
  await a.next();
  await b.read(await a.signal());
  expect(b.journal.stored.summary.turn).toBe(1);
});

it('a signal that cannot be saved is not shown, and can be read again', async () => {
  const [a, b] = await seated(2);
  await hit(a);
  const [code, ids, rows] = [await a.signal(), b.ids, await rowsOf(b.app)];
  await expect(failingOnce(b, () => b.read(code))).rejects.toThrow('The disk is full');
  expect([b.ids, await rowsOf(b.app)]).toEqual([ids, rows]);
  await b.read(code);
  expectSame([a, b]);
});

it('hidden orders are in no code, link or other player’s restore until they are shown', async () => {
  const [a, b] = await seated(2, 'warpigs');
  const { id } = await a.play('order', 's1', { order: '4' });
  await a.play('rename', undefined, { name: 'Imbros' });
  expect((await a.shared.document()).getArray('entries').toJSON().join()).not.toContain(id);
  expect(await restoreOn(b.app, await backUp(a.app))).toEqual(['merged']);
  await trade(a, b);
  expect([b.state.name, b.ids.includes(id)]).toEqual(['Imbros', false]);
  const again = await a.reopen();
  await again.play('show orders');
  await trade(again, b);
  expectSame([again, b]);
});

describe('copies', () => {
  it('of one backup on two phones play on, and merge', async () => {
    const [a, b, spare] = await seated(3);
    await Promise.all(spare.app.db.tables.map((table) => table.clear()));
    expect(await restoreOn(spare.app, await backUp(b.app))).toEqual(['new']);
    const twin = await Tab.open(spare.app, 'elli');
    expect(twin.journal.player).toBe(b.journal.player);
    for (const tab of [b, twin, a]) await hit(tab);
    await tradeRound([a, b, twin]);
    expectSame([a, b, twin]);
  });

  it('merge by restore, once, and are listed as they then stand', async () => {
    // What a restore loads on demand belongs to the last phone installed.
    const [a, , , b] = await seated(4);
    await hit(b);
    await a.play('rename', undefined, { name: 'Lemnos' });
    const [backup, player] = [await backUp(a.app), b.journal.player];
    expect([await restoreOn(b.app, backup), await restoreOn(b.app, backup)]).toEqual([['merged'], ['here']]);
    expect((await rowsOf(b.app)).journals).toMatchObject([{ title: 'Lemnos', player, summary: { turn: 1 } }]);
    await a.read(await b.signal());
    await b.journal.refresh();
    expectSame([a, b]);
  });

  it('from before it was shared are brought up to date by a backup, and kept beside an invitation', async () => {
    const [first, second, third] = await emptyPhones(3);
    const host = await setUp(first);
    for (const app of [second, third]) await restoreOn(app, await backUp(first));
    const guest = await accept(second, await host.shared.invitation(), ['s5']);
    expect((await rowsOf(second)).journals.map(({ id }) => id)).toEqual(['elli', 'elli~2']);
    expect(await restoreOn(third, await backUp(first))).toEqual(['longer']);
    const copy = await Tab.open(third, 'elli');
    expect(await vectorOf(copy)).toEqual(await vectorOf(host));
    await trade(guest, copy);
    expectSame([guest, copy]);
  });

  it('that the released build made add nothing to a phone that was invited to the battle', async () => {
    const [first, second] = await emptyPhones(2);
    const [{ game, lines }] = JSON.parse(readFileSync('tests/unit/journal/released-battles.json', 'utf8'));
    const row = { id: 'old', kind: 'battle', game, title: 'Old', format: 1, updated: 1, length: lines.length };
    await first.db.journals.put(row);
    await first.db.pages.put({ journal: 'old', first: 0, lines });
    const before = await backUp(first);
    const host = await Tab.open(first, 'old');
    await accept(second, await host.shared.invitation(), []);
    expect(await restoreOn(second, before)).toEqual(['here']);
  });

  it('that were deleted in another tab come back able to signal', async () => {
    const [a, b] = await seated(2);
    await hit(a);
    await a.signal();
    await a.app.binJournal('elli', true);
    await a.app.destroyJournals(['elli']);
    await a.journal.bringBack();
    await tradeRound([a, b]);
    expectSame([a, b]);
  });

  it('with a damaged update still send every entry', async () => {
    const [a, b] = await seated(2);
    await hit(a);
    await hit(a);
    await a.app.db.pages.toCollection().modify((page) => void page.updates?.splice(-2, 1, 'damaged'));
    const again = await a.reopen();
    await tradeRound([again, b]);
    expectSame([again, b]);
  });
});

describe('a live link', () => {
  /** Messages wait until they are delivered. */
  function wire(ends, post) {
    const links = ends.map((tab, at) => {
      const send = (message) => post.push(() => links[1 - at].read(message));
      return new tab.app.Link(tab.shared, { from: ends[1 - at].journal.player, send, onHeard() {} });
    });
    return links;
  }

  async function flush(links, post) {
    for (let rounds = 0; ; rounds++) {
      for (const link of links) await link.announce();
      if (post.length === 0) return;
      expect(rounds, 'The links fall silent').toBeLessThan(30);
      for (const deliver of post.splice(0)) await deliver();
    }
  }

  it('passes everything along a chain of phones, however its messages are delayed', () =>
    fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 2, max: 4 }),
        fc.array(fc.nat(7), { minLength: 20, maxLength: 30 }),
        async (count, script) => {
          seedChance(count);
          const [tabs, post] = [await seated(count), []];
          const links = tabs.slice(1).flatMap((tab, at) => wire([tabs[at], tab], post));
          for (const step of script) {
            if (step < 3) await hit(one(tabs, step + post.length));
            else await post.shift()?.();
            for (const link of links) await link.announce();
          }
          await flush(links, post);
          expectSame(tabs);
        },
      ),
      { numRuns: 6, endOnFailure: true },
    ));

  it('to one phone leaves the code for another whole, and keeps its own short', async () => {
    const [a, tablet, b] = await seated(3);
    const post = [];
    await hit(a);
    await flush(wire([a, tablet], post), post);
    expect(await b.read(await a.signal())).toMatchObject({ gap: false, entries: { length: 1 } });
    expect(Y.decodeUpdate(tablet.unpack(await tablet.signal()).update).structs).toEqual([]);
  });
});
