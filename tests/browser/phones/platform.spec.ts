import { readFileSync } from 'node:fs';
import { packCode } from '../../../src/exchange/codes/code';
import { GREEK } from '../../../src/ships/samples';
import { hitTo } from '../faults/support';
import { card, control, dialog, tap, tryBattle } from '../support/battle';
import { stock, visit } from '../support/fleet';
import { expect } from '../support/phone';
import { test } from '../support/presses';
import { fromMenu } from '../support/share';
import { shelved } from '../support/stored';
import { ANDROID, become, iphone } from './stand-ins';

const squadron = { name: 'Aegean', ships: GREEK.map((ship) => ({ ship })) };

test('an iPhone that reopens into a battle is kept awake from the first tap', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  const phone = await become(page, iphone('18.4'), { standalone: true });
  await expect(card(page, 'Hydra')).toBeVisible();
  expect(await phone.locksHeld()).toBe(0);
  for (const hits of [1, 2]) {
    await hitTo(page, hits);
    await expect.poll(phone.locksHeld).toBe(1);
  }
  await phone.leaveAndReturn();
  await expect.poll(phone.locksHeld).toBe(1);
  await tap(page, 'Home');
  await expect.poll(phone.locksHeld).toBe(0);
  await expect(control(page, 'New battle')).toBeVisible();
  await expect(page.getByText('Auto-Lock')).toBeHidden();
});

test('an installed app before iOS 18.4 says how to turn Auto-Lock off', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await page.setViewportSize({ width: 360, height: 640 });
  await become(page, iphone('17.6'), { standalone: true });
  await expect(page.getByRole('status').getByText('Display & Brightness, Auto-Lock, Never')).toBeVisible();
  await tap(page, 'Home');
  await expect(page.getByRole('main').getByText('Auto-Lock, Never')).toBeVisible();
});

test('an installed iPhone app knows that it is installed', async ({ page }) => {
  await become(page, iphone('18.4'), { standalone: true });
  await visit(page, `receive/${packCode({ kind: 'squadron', squadron })}`);
  await expect(control(page, 'Save squadron')).toBeVisible();
  await expect(dialog(page)).toBeHidden();
  await visit(page, 'backup');
  await expect(page.getByRole('heading', { name: 'Plimsoll is installed' })).toBeVisible();
});

test('on Android, Save downloads and Share is a button of its own', async ({ page }) => {
  await stock(page, 'squadrons', { aegean: squadron });
  const phone = await become(page, ANDROID);
  await visit(page, 'backup');
  await tap(page, 'Save a backup');
  await expect(page.getByText(/Look in your downloads for Plimsoll backup/)).toBeVisible();
  await tap(page, 'Share the file');
  await phone.closeSheet('choose');
  await expect.poll(phone.shared).toEqual([readFileSync(await phone.downloads[0].path(), 'utf8')]);

  await visit(page, 'squadrons/aegean');
  await tap(page, 'Squadron menu');
  await tap(dialog(page), 'Export as CSV');
  await expect.poll(() => phone.downloads.length).toBe(2);
  await tap(page, 'Squadron menu');
  await tap(dialog(page), 'Share');
  await tap(page, 'Save file');
  await expect(dialog(page).getByRole('status')).toContainText('in your downloads');
  await phone.refuseNextShare();
  await tap(page, 'Share file');
  await expect(dialog(page).getByRole('alert')).toContainText('would not open its share sheet');
  expect(phone.downloads.map((file) => file.suggestedFilename().replace(/^.*?\./, ''))).toEqual([
    'txt',
    'csv',
    'plimsoll.txt',
  ]);
});

test('on an iPhone, a share sheet that is refused or closed is no backup', async ({ page }) => {
  const phone = await become(page, iphone('18.4'), { standalone: true });
  await tap(page, 'Backup');
  await phone.refuseNextShare();
  await tap(page, 'Save a backup');
  await expect(page.getByRole('alert')).toContainText('The backup has not been saved');
  await tap(page, 'Save the file');
  await phone.closeSheet('back out');
  await expect(page.getByText('Checked, and ready to save')).toBeVisible();
  await expect(page.getByText('No backup yet')).toBeVisible();

  await tap(page, 'Save the file');
  await phone.closeSheet('choose');
  await expect(page.getByText('Backed up and checked')).toBeVisible();
  await expect(page.getByText('Last backup today')).toBeVisible();
  expect(phone.downloads).toEqual([]);
});

test('a second press while the share sheet is open downloads and copies nothing', async ({ page }) => {
  const phone = await become(page, iphone('18.4'));
  await tryBattle(page, 'Chromium');
  await fromMenu(page, 'Share battle');
  for (const button of ['Save file', 'Share link']) {
    await control(page, button).press('Enter');
    await control(page, button).press('Enter');
    await expect(dialog(page).getByRole('status')).toBeHidden();
    await phone.closeSheet('choose');
    await expect(dialog(page).getByRole('status')).toContainText('you chose');
    await tap(page, 'Dismiss');
  }
  expect(await phone.shared()).toHaveLength(2);
  expect(phone.downloads).toEqual([]);
});

test('a link that opens in Safari says so, and offers to copy the code', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const code = packCode({ kind: 'squadron', squadron });
  await visit(page, `receive/${code}`);
  await become(page, iphone('18.4'));
  await expect(dialog(page)).toContainText(/Safari.*storage is separate/);
  await tap(page, 'Copy text');
  await expect(dialog(page)).toContainText('Code copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  await tap(page, 'Carry on here');
  await tap(page, 'Save squadron');
  await expect.poll(() => shelved(page, 'squadrons')).toEqual([squadron]);
});

for (const [lack, remove] of Object.entries({
  toReversed: () => delete Array.prototype.toReversed,
  'Object.hasOwn': () => delete Object.hasOwn,
  'registered CSS properties': () => delete CSS.registerProperty,
}))
  test(`a browser without ${lack} gets one plain message`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(/too old.*Safari 16\.4, Chrome 111 or Firefox 128/);
    await expect(page.locator('body > :visible')).toHaveCount(1);
  });

test('so does a browser that cannot even parse the app', async ({ context, site }) => {
  const bare = await context.browser().newPage({ serviceWorkers: 'block' });
  await bare.addInitScript(() => delete Array.prototype.toReversed);
  await bare.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'a ?! b' }));
  await bare.goto(site.url);
  await expect(bare.getByRole('alert')).toContainText('too old');
  await bare.close();
});

for (const [where, address] of [
  ['the start', () => ''],
  ['a battle', (battle) => battle],
])
  test(`a database that never opens offers Reload at ${where}, which brings the battle back`, async ({
    page,
    site,
  }) => {
    await tryBattle(page, 'Chromium');
    await hitTo(page, 1);
    const battle = new URL(page.url()).hash;
    // Until the page is reloaded, a request to open gets no event of any kind.
    await page.addInitScript(() => {
      if (performance.getEntriesByType('navigation')[0]?.type !== 'reload') IDBFactory.prototype.open = () => ({});
    });
    await page.goto('about:blank');
    await page.goto(site.url + address(battle));
    await tap(page, 'Reload');
    await hitTo(page, 2);
  });

test('a write that fails because the database has gone for good offers Reload', async ({ page }) => {
  // Dexie keeps hold of these methods as it opens, so they are wrapped before that.
  await page.addInitScript(() => {
    for (const [owner, name] of [
      [IDBDatabase.prototype, 'transaction'],
      [IDBFactory.prototype, 'open'],
    ]) {
      const real = owner[name];
      owner[name] = function (...args) {
        if (globalThis.lost) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
        return real.apply(this, args);
      };
    }
  });
  await page.reload();
  await tap(page, 'Try a battle');
  await page.evaluate(() => (globalThis.lost = true));
  await tap(dialog(page), 'Chromium');
  await Promise.all([page.waitForEvent('load'), tap(dialog(page).getByRole('alert'), 'Reload')]);
  await tryBattle(page, 'Chromium');
  await hitTo(page, 1);
});
