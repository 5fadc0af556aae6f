import { emptyPhone, hit, play } from '../backup/phone';
import { beforeEach, expect, test } from 'vitest';
import type { Side } from '../../../src/campaign/chart';
import { readCode } from '../../../src/exchange/codes/code';
import { examine, join } from '../../../src/exchange/shared/invitation';
import { SharedBattle } from '../../../src/exchange/shared/shared-battle';
import { unpackSignal } from '../../../src/exchange/shared/signal';
import { entriesIn, runsIn } from '../../../src/exchange/shared/update';
import { game } from '../../../src/rules/games/combined';
import { createBattle, openBattle } from '../../../src/store/battles';
import { createCampaign, joinCampaign } from '../../../src/store/campaigns';
import { db } from '../../../src/store/database';
import { journalRow } from '../../../src/store/journals';
import * as fight from '../../../src/ui/campaign/play/fight';
import { enterBattle, seatFor, takeSeat } from '../../../src/ui/campaign/play/invited';
import { cruiser, destroyer, MapTable, planOf, type Force } from './table';

const ID = 'war-battle-1';
const [A, X] = ['red1-1', 'black1-1'];

let inHand: Side;
let putDown: Partial<Record<Side, unknown[][]>>;
beforeEach(async () => {
  [inHand, putDown] = ['red', {}];
  await emptyPhone();
});

/** The one database stands for each side's phone in turn. */
async function pickUp(side: Side) {
  putDown[inHand] = await Promise.all(db.tables.map((table) => table.toArray()));
  for (const [at, table] of db.tables.entries())
    await table.clear().then(() => table.bulkAdd(putDown[side]?.[at] ?? []));
  inHand = side;
}

async function codeOf(kind: 'invitation' | 'signal') {
  const journal = await openBattle(ID);
  const code = await new SharedBattle(journal)[kind]().finally(() => journal.close());
  return readCode(code).payload as Uint8Array;
}

async function send(from: Side, to: Side) {
  await pickUp(from);
  const code = await codeOf('signal');
  await pickUp(to);
  await enterBattle('war', code);
}

/** Red finds Black at D3. */
const contact = (red: Force = [], black: Force = []) =>
  new MapTable(planOf([['C3', cruiser('A')], ...red], [['D3', cruiser('X')], ...black]), { way: 'two phones' })
    .move('red1', 'D3')
    .idle()
    .do('time')
    .do('search', {}, [6]);

const open = (t: MapTable) => fight.prepareBattle('war', t.view('red'), t.view('red').battle);
const result = (t: MapTable) => fight.readResult('war', t.view('red'), t.view('red').battle);
const haveCampaign = (t: MapTable, host: Side) =>
  createCampaign(planOf([['C3', cruiser('A')]], [['D3', cruiser('X')]]), { ...t.state.terms, host }, 'war');

/** Both phones are in the battle, and Red's is in hand. */
async function joined(t = contact()) {
  await open(t);
  const invitation = await codeOf('invitation');
  await pickUp('black');
  await haveCampaign(t, 'black');
  await enterBattle('war', invitation);
  await send('black', 'red');
  return t;
}

async function report(t: MapTable, paused = false) {
  await pickUp('red');
  const { battle } = t.view('red');
  const { standings, basis } = await result(t);
  t.do('result', { ships: standings.map(({ fate }) => fate), paused, headings: {}, basis });
  await fight.closeBattle('war', battle);
}

async function owners() {
  const { fleet, players } = await play(ID);
  return fleet.map(({ ship, owner }) => `${ship.name}: ${players?.find(({ id }) => id === owner)?.name}`);
}

async function correctionOn(t: MapTable, side: Side) {
  await pickUp(side);
  return fight.readCorrection('war', t.view(side));
}

/** Ends moves until it is that side's. */
function toMoveOf(t: MapTable, side: Side) {
  for (let { task } = t.view(t.state.holder); !['moving', 'battle'].includes(t.view(side).task);) {
    if (task === 'hand over') t.pass();
    else t.do(task === 'morning' ? 'weather' : 'end move');
    ({ task } = t.view(t.state.holder));
  }
}

test('each phone owns its side, in a battle that is tied to its own campaign', async () => {
  await joined();
  for (const side of ['red', 'black'] as const) {
    await pickUp(side);
    expect(await owners()).toEqual(['A: Red', 'X: Black']);
    expect((await journalRow(ID))?.parent).toBe('war');
  }
  await expect(enterBattle('another war', await codeOf('signal'))).rejects.toThrow('not of this campaign');
});

test('a battle in the first move is joined before the campaign comes, and is tied to it then', async () => {
  const t = contact();
  await open(t);
  const code = await codeOf('invitation');
  await pickUp('black');
  const invitation = await examine(code);
  await takeSeat(invitation, await seatFor(invitation));
  expect(await owners()).toEqual(['A: Red', 'X: Black']);
  expect((await journalRow(ID))?.parent).toBeUndefined();
  await joinCampaign('war', t.entries);
  expect((await journalRow(ID))?.parent).toBe('war');
});

test('an invitation and a signal are the same whatever else is on the map, and hold none of it', async () => {
  const contents = async (t: MapTable) => {
    await emptyPhone();
    await open(t);
    await play(ID, { act: 'moved' });
    const signals = [await codeOf('signal'), await codeOf('invitation')].map(unpackSignal);
    for (const signal of signals) expect(Object.keys(signal).join()).toMatch(/^battle,from,(invites,)?holds,update$/);
    const entries = signals.flatMap(({ update }) => entriesIn(runsIn(update))).sort((a, b) => a.clock - b.clock);
    return entries.map((entry) => entry.kind === 'act' && entry.changes);
  };
  const crowded = contact([['H5', destroyer('Unseen')]], [['K2', cruiser('Unheard')]]);
  expect(crowded.state.units.some(({ name }) => name === 'Dummy')).toBe(true);
  const units = crowded.state.units.map((unit) => ({ ...unit, ships: unit.ships.map((one) => ({ ...one, coal: 3 })) }));
  crowded.replay = { ...crowded.replay, state: { ...crowded.state, units } };
  const told = await contents(crowded);
  expect(told).toEqual(await contents(contact()));
  expect(JSON.stringify(told)).toContain('"name":"X"');
  expect(JSON.stringify(told)).not.toMatch(
    /Unseen|Unheard|Dummy|coal|bunker|port"?:|Redport|Narrow Sea|\b[A-L][1-6]\b|honour/,
  );
});

test('with no second phone, the first keeps both sides’ sheets and reports them', async () => {
  const t = contact();
  await open(t);
  await play(ID, hit(X), { act: 'moved' }, { act: 'end turn' });
  expect(await owners()).toEqual(['A: Red', 'X: Red']);
  const { standings, caution } = await result(t);
  expect([standings[1].fate.damage, caution]).toEqual([
    expect.stringContaining('flotation 9 of 10'),
    expect.stringMatching(/^No signal has come/),
  ]);
});

test('a battle that was begun on one phone stays there', async () => {
  await createBattle(game, { name: 'Sunrise; off D3', ships: [] }, { id: ID, parent: 'war' });
  await play(ID, { act: 'moved' });
  await open(contact());
  expect(await journalRow(ID)).toMatchObject({ title: 'Sunrise; off D3', length: 3 });
  expect((await journalRow(ID))?.shared).toBeUndefined();
});

test('the result waits for the other phone’s roll, and says when its last signal is from an earlier turn', async () => {
  const t = await joined();
  await play(ID, { act: 'moved' }, { act: 'end turn' });
  expect((await result(t)).caution).toMatch(/^Black’s last signal is from turn 1, and you are in turn 2\./);
  await pickUp('black');
  await play(ID, { act: 'moved' }, { act: 'end turn' });
  await send('black', 'red');
  expect((await result(t)).caution).toMatch(/^Has Black entered anything since/);
  await pickUp('black');
  await play(ID, { act: 'dice', args: { dice: 'table', cards: 'table' } }, hit(X, 6));
  await send('black', 'red');
  await expect(result(t)).rejects.toThrow('waiting for Black’s roll');
});

test('a paused battle goes on, though the other phone finished it a turn later, and gives each side its reinforcements', async () => {
  const t = await joined(contact([['C3', cruiser('B')]], [['E3', cruiser('Y')]]));
  await pickUp('black');
  await play(ID, { act: 'moved' }, { act: 'end turn' }, { act: 'finish', args: { over: true } });
  await send('black', 'red');
  await report(t, true);
  expect(await fight.battleUnderWay('war', t.view('red'))).toBeUndefined();
  for (const side of ['black', 'red'] as const) {
    toMoveOf(t, side);
    if (t.view(side).task === 'moving') t.move(`${side}2`, 'D3').do('end move');
  }
  toMoveOf(t, 'red');
  await open(t);
  await send('red', 'black');
  expect(await owners()).toEqual(['A: Red', 'X: Black', 'B: Red', 'Y: Black']);
  const { over, players } = await play(ID);
  expect([over, players.map(({ turn, phase }) => `${turn} ${phase}`)]).toEqual([false, ['1 move', '2 move']]);
});

test('reinforcements go to a guest whose first signal is read after they have come', async () => {
  const t = contact([['C3', cruiser('B')]], [['E3', cruiser('Y')]]);
  await open(t);
  const invitation = await codeOf('invitation');
  await pickUp('black');
  await haveCampaign(t, 'black');
  await enterBattle('war', invitation);
  await report(t, true);
  for (const side of ['black', 'red'] as const) {
    toMoveOf(t, side);
    if (t.view(side).task === 'moving') t.move(`${side}2`, 'D3').do('end move');
  }
  toMoveOf(t, 'red');
  await open(t);
  expect(await owners()).toEqual(['A: Red', 'X: Red', 'B: Red', 'Y: Red']);
  for (const [from, to] of [
    ['black', 'red'],
    ['red', 'black'],
  ] as const) {
    await send(from, to);
    expect(await owners()).toEqual(['A: Red', 'X: Black', 'B: Red', 'Y: Black']);
  }
});

test('a ship that follows another goes with her to a guest whose claim comes later in the order of play', async () => {
  const t = contact();
  await open(t);
  await play(ID, { act: 'join', ship: 'black2-1', args: { ship: cruiser('Y'), follows: X } });
  const code = await codeOf('invitation');
  await pickUp('black');
  await join(await examine(code), { name: 'Black', ships: [X] });
  expect(await owners()).toEqual(['A: Red', 'X: Black', 'Y: Black']);
});

test('a correction to a ship that has fought since is said to miss the map, until her later battle is corrected', async () => {
  const t = contact();
  await haveCampaign(t, 'red');
  await open(t);
  await report(t);
  toMoveOf(t, 'black');
  t.do('search again', { at: t.unit('black1').at })
    .do('end move')
    .do('time')
    .do('search', {}, [6]);
  const { battle } = t.view('black');
  const later = await fight.prepareBattle('war', t.view('black'), battle);
  const { standings, basis } = await fight.readResult('war', t.view('black'), battle);
  t.do('result', { ships: standings.map(({ fate }) => fate), paused: false, headings: {}, basis });
  expect(await fight.readCorrection('war', t.view('red'))).toBeUndefined();
  await play(ID, { act: 'finish', args: { over: false } }, hit(X));
  expect(await fight.readCorrection('war', t.view('red'))).toMatchObject({ fates: [], tooLate: true });
  await play(later, hit(X));
  expect(await fight.readCorrection('war', t.view('red'))).toMatchObject({ action: { number: 2 }, fates: [{ id: X }] });
});

test('a phone that has missed a signal offers no correction, and a true one is offered until it is accepted', async () => {
  const t = await joined();
  await play(ID, hit(A));
  await report(t);
  await pickUp('black');
  await fight.closeReported('war', t.view('black'));
  expect((await journalRow(ID))?.over).toBe(true);
  expect(await correctionOn(t, 'black')).toBeUndefined();

  await play(ID, { act: 'finish', args: { over: false } }, hit(X));
  await fight.closeReported('war', t.view('black'));
  expect((await journalRow(ID))?.over).toBe(false);
  expect(await correctionOn(t, 'black')).toMatchObject({ partial: true });
  await send('red', 'black');
  const { fates, basis, partial } = await correctionOn(t, 'black');
  expect([partial, fates.map(({ id }) => id)]).toEqual([false, [X]]);
  toMoveOf(t, 'black');
  t.do('amend result', { battle: 1, ships: fates, basis }).do('answer', { yes: true });
  expect(t.unit('black1').ships[0].damage).toContain('flotation 9 of 10');

  // Red's sheets still lack it, and must not offer to take it back.
  expect(await correctionOn(t, 'red')).toBeUndefined();
  await send('black', 'red');
  for (const side of ['red', 'black'] as const) expect(await correctionOn(t, side)).toBeUndefined();
});

test('a battle that a correction undoes is marked once on both phones', async () => {
  const t = await joined();
  t.do('propose', { back: t.view('red').returnPoints[0].number }).do('answer', { yes: true });
  for (const side of ['red', 'black'] as const) {
    await pickUp(side);
    await fight.markTakenBack('war', t.view(side));
    expect(await fight.battleUnderWay('war', t.view(side))).toBeUndefined();
  }
  await send('red', 'black');
  expect(await play(ID)).toMatchObject({ name: expect.stringMatching(/^Taken back: (?!Taken)/), over: true });
});
