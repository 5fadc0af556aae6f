// What a signal costs in a long shared battle: Jutland's 249 ships, with a side on each of two phones.
import 'fake-indexeddb/auto';
import { base64 } from '@scure/base';
import * as Y from 'yjs';
import { framesOf } from '../src/exchange/codes/frames';
import { packSignal } from '../src/exchange/shared/signal';
import { add } from '../src/journal/entry';
import { replayOf } from '../src/journal/replay';
import { resolve } from '../src/journal/tap';
import { taking } from '../src/rules/battle/taking';
import { game } from '../src/rules/games/combined';
import { battleJournalSpec } from '../src/store/battles';
import { newId } from '../src/store/ids';
import { pagesWith, parseLines } from '../src/store/pages';
import { ENTRIES } from '../src/store/pen';
import { control } from '../tests/browser/support/battle';
import { test } from '../tests/browser/support/phone';
import { closeSignal, shownCode } from '../tests/browser/support/table';
import { seededDie } from '../tests/unit/table';
import { coldStart, median, timeTap } from './measure';
import { ms, print, type Row } from './report';
import { fill, jutland } from './stores';

const TRADES = 3;
/** How often the battle has been opened, on both phones together. */
const WRITERS = 20;
const [HOST, GUEST] = ['host0', 'guest'];

/** The host's store, with an update for each entry as taps leave it, and the guest's next signals. */
async function shared(length: number) {
  const { journals, pages: lone } = await jutland(101);
  const { entries } = parseLines(lone.flatMap(({ lines }) => lines));
  const { rules, listing } = battleJournalSpec(game);
  const die = seededDie(1);
  // The rest are hits that need no draw, with a turn's end after every 250.
  while (entries.length < length) {
    const at = entries.length;
    const fact = at % 250 ? { act: 'hit', ship: `s${die(249)}`, args: { face: 5 } } : { act: 'end turn' };
    entries.push({ ...entries[at - 1], id: newId(), clock: at + 1, changes: [add(fact)] });
  }
  let battle = replayOf(rules, entries);
  const tap = (author: string, changes) => {
    const outcome = resolve(battle, changes, { id: newId(), at: Date.now(), author }, die);
    if ('refused' in outcome) throw new Error(rules.say(outcome.refused));
    battle = outcome.replay;
    return outcome.entry;
  };
  const { fleet } = battle.state;
  const [own, theirs] = [true, false].map((first) =>
    fleet.flatMap(({ id, side }) => (first === (side === fleet[0].side) ? id : [])),
  );
  for (const [name, ships] of [
    [HOST, [...own, ...theirs]],
    [GUEST, theirs],
  ] as const)
    entries.push(tap(name, taking(game, battle.state, name, { name, ships })));

  const whole = new Y.Doc();
  let pen = new Y.Doc();
  const written = (lines: string[]) => {
    const before = Y.encodeStateVector(pen);
    pen.getArray(ENTRIES).push(lines);
    const update = Y.encodeStateAsUpdate(pen, before);
    Y.applyUpdate(whole, update);
    return update;
  };
  const pages = new Map();
  let last;
  entries.forEach((entry, at) => {
    if (at % (length / WRITERS) === 0) pen = new Y.Doc();
    const lines = [JSON.stringify(entry)];
    [last] = pagesWith('jutland', at, lines, last, [base64.encode(written(lines))]);
    pages.set(last.first, last);
  });
  const heard = [{ from: GUEST, holds: base64.encode(Y.encodeStateVector(whole)), turn: battle.state.turn }];
  const row = {
    ...journals[0],
    ...listing(battle.state),
    length: entries.length,
    shared: 'jutland',
    player: HOST,
    heard,
  };

  const signals = Array.from({ length: TRADES }, (_, trade) => {
    const fire = theirs
      .slice(4 * trade, 4 * trade + 4)
      .map((ship, at) => tap(GUEST, [add({ act: 'fire', ship, args: { range: 2, target: own[at] } })]));
    const update = written(fire.map((entry) => JSON.stringify(entry)));
    return packSignal({ battle: 'jutland', from: GUEST, holds: Y.encodeStateVector(whole), update });
  });
  return { store: { journals: [row], pages: [...pages.values()] }, signals };
}

test('a signal at 2,000 and 20,000 entries, at 4x CPU throttle', async ({ newPhone }) => {
  for (const length of [2000, 20_000]) {
    const { store, signals } = await shared(length);
    const phone = newPhone();
    await phone.open();
    await phone.readyOffline();
    await phone.page.evaluate(() => localStorage.setItem('plimsoll signal camera', 'off'));
    await fill(phone.page, store);
    await phone.page.goto(`${phone.url}#/battle/jutland`);
    await control(phone.page, 'Signal').waitFor();
    // For its snapshot to be kept.
    await phone.page.waitForTimeout(5000);
    const start = await coldStart(phone, '[role=meter]');
    const { page } = phone;
    const [showing, reading] = [[], []];
    for (const signal of signals) {
      await control(page, 'Signal').waitFor();
      showing.push(
        await page.evaluate(async () => {
          const from = performance.now();
          const drawn = window.painted(() => document.querySelector('[aria-label^="QR code"]'));
          document.querySelector('[aria-keyshortcuts="Alt+S"]').click();
          return (await drawn) - from;
        }),
      );
      await page.getByRole('textbox').fill(signal);
      reading.push(await timeTap(page, control(page, 'Read the code'), '[aria-label="Signals read"]'));
      await shownCode(page);
      await closeSignal(page);
    }
    const longest = signals.toSorted((a, b) => b.length - a.length)[0];
    const frames = framesOf(longest).length;
    const rows: Row[] = [
      [`${length} entries: reopening`, ms(start)],
      ['  Showing the code, first; later', `${ms(showing[0])}; ${ms(median(showing.slice(1)))}`],
      ['  Four ships’ fire read, saved and shown', ms(median(reading))],
      ['  The longest of those signals', `${longest.length} letters, ${frames} frames`, '3 frames', frames <= 3],
    ];
    print(`median of ${TRADES}`, rows);
    await phone.context.close();
  }
});
