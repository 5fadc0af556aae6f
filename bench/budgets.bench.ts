import { control, logEntries, tap } from '../tests/browser/support/battle';
import { test, type Phone } from '../tests/browser/support/phone';
import { floorPhone, tapFloor } from './floor';
import { coldStart, heap, median, quantile, timeTap } from './measure';
import { againstTapBudget, ms, print, tapping, times, type Row } from './report';
import { fill, fourShips, jutland, withPast, type Store } from './stores';

const STARTS = Number(process.env.STARTS ?? 5);
const TAPS = Number(process.env.TAPS ?? 60);
const CARDS = '[role=meter]';

/** Hits on the first three ships, with an undo now and then. */
async function playTap({ page }: Phone, count: number): Promise<number> {
  const ship = page.getByRole('group').nth(count % 3);
  const closedRow = ship.getByRole('button', { expanded: false }).and(page.locator('[aria-expanded]'));
  if (await closedRow.isVisible()) await closedRow.click();
  const button = count % 4 === 3 ? control(page, 'Undo') : control(ship, count % 2 ? 'Hit 5' : 'Hit 6');
  return timeTap(page, button, 'footer');
}

const openLog = ({ page }: Phone): Promise<number> => timeTap(page, control(page, 'Log'), '#app');

/** From the log, strikes the first hit of the battle, and then undoes that. */
async function correctFirst({ page }: Phone): Promise<number> {
  await page.getByLabel('Entries in').selectOption('1');
  while (await control(page, 'Show more').isVisible()) await tap(page, 'Show more');
  await logEntries(page).filter({ hasText: 'Hit' }).last().click();
  const time = await timeTap(page, control(page, 'Strike'), 'footer');
  await timeTap(page, control(page, 'Undo'), 'footer');
  return time;
}

test('the budgets, at 4x CPU throttle and offline', async ({ newPhone, site }) => {
  const floor = await floorPhone();
  const holding = async (store: Store): Promise<Phone> => {
    const phone = newPhone();
    await phone.open();
    await phone.readyOffline();
    await fill(phone.page, store);
    await phone.context.close();
    return phone;
  };
  const small = await fourShips();
  const [four, past, big, huge] = [
    await holding(small),
    await holding(withPast(small, 500)),
    await holding(await jutland(2000)),
    await holding(await jutland(20_000)),
  ];
  await site.close();

  // The cases take turns, so that a busy moment on the machine falls on all of them.
  const cases = {
    floor: [floor, 'button'],
    four: [four, CARDS],
    past: [past, CARDS],
    home: [four, 'nav', '#/'],
    pastHome: [past, 'nav', '#/'],
    big: [big, CARDS],
    huge: [huge, CARDS],
  };
  // With no snapshot yet, as after a restore or an update. The app then makes one.
  const unaided = [];
  for (const phone of [big, huge]) {
    unaided.push(await coldStart(phone, CARDS));
    await phone.page.waitForTimeout(8000);
    await phone.context.close();
  }
  const starts = {};
  for (let round = 0; round < STARTS; round++)
    for (const [name, [phone, selector, hash]] of Object.entries(cases)) {
      (starts[name] ??= []).push(await coldStart(phone, selector, hash));
      await phone.context.close();
    }
  const start = (name: string): number => median(starts[name]);

  const taps = { floor: [], four: [], big: [], huge: [] };
  const corrections = { big: [], huge: [] };
  const logs = { big: [], huge: [] };
  const heaps = [];
  for (let round = 0; round < 3; round++)
    for (const name of Object.keys(taps)) {
      const [phone, selector] = cases[name];
      await coldStart(phone, selector);
      for (let count = 0; count < TAPS / 3; count++)
        taps[name].push(await (phone === floor ? tapFloor(floor) : playTap(phone, count)));
      logs[name]?.push(await openLog(phone));
      corrections[name]?.push(await correctFirst(phone));
      if (phone === huge) heaps.push(await heap(phone.page));
      // The app renews its snapshot after a correction.
      if (name in corrections) await phone.page.waitForTimeout(4000);
      await phone.context.close();
    }
  const p95 = (name: string): number => quantile(taps[name], 0.95);
  const [fixBig, fixHuge] = [median(corrections.big), median(corrections.huge)];
  const [mostHeap, mostLive] = ['used', 'live'].map((kind) => Math.max(...heaps.map((each) => each[kind])));

  const rows: Row[] = [
    ['Cold start, floor page', ms(start('floor'))],
    [
      'Cold start into a battle',
      `${ms(start('four'))}, ${times(start('four'), start('floor'))} the floor`,
      '1.5x',
      start('four') <= 1.5 * start('floor'),
    ],
    ['The same, with 500 past battles', `${ms(start('past'))}, ${times(start('past'), start('four'))}`],
    ['Cold start to home; with 500 past battles', `${ms(start('home'))}; ${ms(start('pastHome'))}`],
    ['Tap p95, floor page', tapping(taps.floor)],
    againstTapBudget('Tap p95, four ships', taps.four, taps.floor),
    ['Tap p95, 249 ships and 2,000 entries', tapping(taps.big)],
    [
      'Tap p95, 249 ships and 20,000 entries',
      `${tapping(taps.huge)}, ${times(p95('huge'), p95('four'))} four ships`,
      '1.5x',
      p95('huge') <= 1.5 * p95('four'),
    ],
    [
      'Reopening, 2,000; 20,000 entries',
      `${ms(start('big'))}; ${ms(start('huge'))}, ${times(start('huge'), start('four'))} four ships`,
      '1.5x',
      start('huge') <= 1.5 * start('four'),
    ],
    ['The same, once, with no snapshot', unaided.map(ms).join('; ')],
    ['Opening the log, 2,000; 20,000', `${ms(median(logs.big))}; ${ms(median(logs.huge))}`],
    ['Correcting the first entry, 2,000; 20,000', `${ms(fixBig)}; ${ms(fixHuge)}`],
    [
      'Heap after that',
      `${mostHeap.toFixed(0)} MB, of which ${mostLive.toFixed(0)} is not garbage`,
      '100 MB',
      mostHeap < 100,
    ],
  ];
  print(`median of ${STARTS} starts; ${TAPS} taps`, rows);
  await floor.discard();
});
