import type { Page } from '@playwright/test';
import { control, dialog, tap } from '../support/battle';
import { tray } from '../support/campaign';
import { expect } from '../support/phone';
import { doubleTap, onceAndTwice, test, touch } from '../support/presses';
import { fillDisk, shelved } from '../support/stored';

const stored = (page: Page, part) => expect.poll(async () => part((await shelved(page, 'campaign plans'))[0]));
const land = ({ chart }) => [...chart.ground].flatMap((ground, at) => (ground === '#' ? at : []));
const ports = ({ chart }) => chart.ports.map(({ name, owner }) => `${name}, ${owner}`);

/** The middle of a square in the first row of a map that is eight wide. */
async function square(page: Page, column: number) {
  const { x, y, width } = await page.locator('.sea-chart').boundingBox();
  return { x: x + (width * (column + 0.5)) / 8.5, y: y + width / 14 };
}

async function newMap(page: Page) {
  for (const name of ['Campaign', 'Draw a new map']) await tap(page, name);
  await expect(control(page, 'Land')).toBeVisible();
}

/** Moves each finger from its first point to its second. */
async function slide(page: Page, ...fingers: { x: number; y: number }[][]) {
  const session = await page.context().newCDPSession(page);
  const at = (share: number) =>
    fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (let step = 1; step <= 12; step++)
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(step / 12) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

onceAndTwice('A map is drawn, kept and played', async ({ page, press, record }) => {
  const top = () => dialog(page).last();
  const times = test.info().title.endsWith('double taps') ? 2 : 1;
  const paint = async (column: number) => touch(page, Array(times).fill(await square(page, column)));
  await tap(page, 'Campaign');
  await press(page, 'Draw a new map');
  await expect(control(page, 'Land')).toBeVisible();

  await test.step('Undo takes back a name, and leaves what was painted', async () => {
    await paint(3);
    await press(page, 'Map');
    await top().getByLabel('Name', { exact: true }).pressSequentially(' 22');
    await tap(top(), 'Close');
    await press(page, 'Undo');
    await stored(page, (plan) => [plan.name, land(plan)]).toEqual(['New campaign', [3]]);
  });

  await test.step('only Done makes a port, and the Coastal brush leaves it', async () => {
    await press(page, 'Port');
    await paint(1);
    await press(top(), 'Close');
    for (const column of [0, 5]) {
      await paint(column);
      await top().getByRole('textbox').fill('<b>Home</b>');
      await tap(top(), 'Red');
      await press(top(), 'Done');
    }
    await stored(page, ports).toEqual(['<b>Home</b>, red', '<b>Home</b> (2), red']);
    await paint(5);
    await press(top(), 'No port here');
    await press(page, 'Coastal');
    for (const column of [0, 1]) await paint(column);
    await stored(page, (plan) => [plan.chart.ground[1], ports(plan)]).toEqual(['c', ['<b>Home</b>, red']]);
  });

  await press(page, 'Map');
  await press(top(), 'Add a sea');
  await press(top(), 'Rename Sea 2');
  await top().getByRole('textbox').fill('Gulf');
  await press(top(), 'Save');
  await stored(page, ({ chart }) => chart.seas).toEqual([{ name: 'The Sea' }, { name: 'Gulf' }]);
  await tap(top(), 'Close');

  await press(page, 'Play');
  await expect(top()).toContainText('Red has no squadron.');
  await press(top(), 'Put it right');
  for (const [side, ship] of [
    ['Black', 'Kasagi'],
    ['Red', 'Askold'],
  ]) {
    await tap(page.getByRole('group', { name: 'Side' }), side);
    await press(page, 'Add a squadron');
    await top().getByRole('searchbox').fill(ship);
    await top().getByRole('button', { name: ship, exact: true }).click();
    await press(top(), 'Add 1');
  }
  for (const name of ['Add a collier', 'Add a collier', 'Remove Collier 1', 'Add a collier']) await press(top(), name);
  await stored(page, ({ red }) => red.squadrons.map(({ ships }) => ships.map(({ name }) => name))).toEqual([
    ['Askold', 'Collier 2', 'Collier 1'],
  ]);
  await page.reload();
  await press(page, 'Delete this map');
  await stored(page, Boolean).toBe(false);
  await press(page, 'Undo');
  await press(page, 'Play');
  await record(top(), 'Begin', 'start');
  await expect(tray(page)).toContainText('<b>Home</b> (A1)');
});

test('one finger paints a stroke or pans, and two pinch without painting', async ({ page }) => {
  const width = async () => (await page.locator('.sea-chart').boundingBox()).width;
  const scrolled = () => page.getByRole('application').evaluate((pane) => pane.scrollLeft);
  await newMap(page);
  await touch(page, [await square(page, 1), await square(page, 2)]);
  await slide(page, [await square(page, 4), await square(page, 6)]);
  await stored(page, land).toEqual([1, 2, 4, 5, 6]);
  await tap(page, 'Undo');
  await stored(page, land).toEqual([1, 2]);

  const before = await width();
  const level = (...xs: number[]) => xs.map((x) => ({ x, y: 300 }));
  await slide(page, level(160, 90), level(230, 300));
  await expect.poll(width).toBeGreaterThan(before * 2);
  await tap(page, 'Pan');
  const from = await scrolled();
  await slide(page, level(100, 250));
  await expect.poll(scrolled).toBeLessThan(from);
  await stored(page, land).toEqual([1, 2]);
});

test('two tabs draw one map, and neither loses its work unasked', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(`${page.url().split('#')[0]}#/campaign`);
  await newMap(page);
  await tap(other, 'Open New campaign');
  await touch(page, [await square(page, 1)]);
  await stored(page, land).toEqual([1]);
  await tap(other, 'Map');
  await dialog(other).getByLabel('Name', { exact: true }).fill('Baltic');
  await stored(page, (plan) => [plan.name, land(plan)]).toEqual(['Baltic', [1]]);
  await expect(page.getByRole('heading', { name: 'Baltic' })).toBeVisible();
  await tap(page, 'Undo');
  await stored(page, (plan) => [plan.name, land(plan)]).toEqual(['Baltic', []]);

  // This tab's stroke waits on a full disk while the other paints too.
  const makeRoom = await fillDisk(page);
  await touch(page, [await square(page, 2)]);
  await expect(control(page, 'Retry')).toBeVisible();
  await tap(other, 'Close');
  await touch(other, [await square(other, 5)]);
  await stored(page, land).toEqual([5]);
  await makeRoom();
  await tap(page, 'Retry');
  await doubleTap(control(page, 'Keep mine as a copy'));
  await expect(page.getByRole('heading', { name: 'Baltic (2)' })).toBeVisible();
  const maps = (await shelved(page, 'campaign plans')).map((plan) => `${plan.name}: ${land(plan)}`);
  expect(maps.sort()).toEqual(['Baltic (2): 2', 'Baltic: 5']);
});

test('the club’s tables keep the edits of two tabs, and those made before an Undo', async ({ page, context }) => {
  const days = async (type: string) =>
    (await shelved(page, 'campaign tables'))[0]?.tables.coal.find(({ id }) => id === type).cells.days;
  const more = async (tab: Page, row: string) => {
    await tap(tab.getByRole('list', { name: 'Coal' }), row);
    await tap(tab, 'More: ');
  };
  const other = await context.newPage();
  const address = `${page.url().split('#')[0]}#/campaign/tables`;
  for (const tab of [page, other]) await tab.goto(address);
  await more(page, 'Cruiser');
  await expect.poll(() => days('cruiser')).toBe(16);
  await more(other, 'Coast defence');
  await expect.poll(() => Promise.all(['cruiser', 'coast defence'].map(days))).toEqual([16, 6]);

  await tap(page, 'Go back to the standard tables');
  await expect.poll(() => days('cruiser')).toBe(15);
  await more(page, 'Destroyer');
  await tap(page, 'Undo');
  await expect.poll(() => Promise.all(['cruiser', 'destroyer'].map(days))).toEqual([16, 6]);

  // A faulty figure is not saved, so the other tab's edit of that row comes first.
  await tap(other, 'Destroyer');
  const field = (tab: Page) => tab.getByRole('textbox', { name: 'Days' });
  for (const [theirs, choice, kept] of [
    [7, 'Use theirs', 7],
    [8, 'Replace them with mine', 9],
  ]) {
    await field(page).fill('0');
    await field(other).fill(String(theirs));
    await expect.poll(() => days('destroyer')).toBe(theirs);
    await field(page).fill('9');
    await doubleTap(control(page, choice));
    await expect(control(page, choice)).toHaveCount(0);
    for (const tab of [page, other]) {
      await field(tab).blur();
      await expect(field(tab)).toHaveValue(String(kept));
    }
  }
});
