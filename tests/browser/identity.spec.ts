import type { Page } from '@playwright/test';
import { card, control, dialog, expectReading, reading, record, tap, tryBattle } from './support/battle';
import { begin, roll, sail } from './support/campaign';
import { visit } from './support/fleet';
import { doubleTap, test } from './support/presses';
import { expect } from './support/phone';
import { choose, everything, fromMenu, saved } from './support/share';
import { shelved } from './support/stored';

const twoPhones = test.extend<{ other: Page }>({
  other: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    const page = await context.newPage();
    await page.goto(site.url);
    await use(page);
    await context.close();
  },
});

async function scan(page: Page, code: Buffer) {
  await visit(page, 'receive');
  await choose(page, 'Photo or file', code);
}

async function handOver(page: Page, only?: string) {
  await fromMenu(page, 'Hand over ships');
  if (only) await page.getByRole('switch', { name: only }).click();
  await tap(page, 'Show the code');
  const { buffer } = await saved(page, 'Save file');
  await page.getByRole('button', { name: /leaves? my battle/ }).click();
  await expect(control(page, 'Undo')).toContainText('Handed over');
  return buffer;
}

twoPhones('ships handed over and back count once, and another night starts afresh', async ({ page, other }) => {
  await tryBattle(page, 'Chromium');
  const sound = await reading(page, 'Hydra', 'Flotation');
  await scan(other, await handOver(page));
  await tap(other, 'Start a new battle');
  await record(card(other, 'Hydra'), 'Hit 5');
  for (let left = await reading(other, 'Aetos', 'Flotation'); left > 0; left--)
    await record(card(other, 'Aetos'), 'Hit 5');
  const back = await handOver(other);
  await fromMenu(other, 'Finish the battle');

  await scan(page, back);
  await expect(page.getByText('4 ships come back')).toBeVisible();
  await doubleTap(control(page, 'Add to'));
  await expectReading(page, 'Hydra', 'Flotation', sound - 1);
  const once = await everything(page);
  expect(once.journals).toMatchObject([{ length: 3 }]);
  await scan(page, back);
  await tap(page, 'Open that battle');
  expect(await everything(page)).toEqual(once);

  await fromMenu(page, 'Save as squadron');
  await tap(dialog(page), 'Save 3 ships');
  await expect.poll(() => shelved(page, 'squadrons')).toMatchObject([{ ships: { length: 3 } }]);
  await fromMenu(page, 'Battle report');
  await expect(page.locator('main')).toContainText('4 ships, 1 sunk and 3 still in action');
  await expect(page.locator('main')).not.toContainText('Left the battle');

  await visit(page, '');
  await tryBattle(page, 'Chromium');
  await scan(other, await handOver(page));
  await tap(other, 'Start a new battle');
  await expectReading(other, 'Hydra', 'Flotation', sound);
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Turn 1');
});

twoPhones('after Keep both, each screen names the copy, and a second exchange leaves two', async ({ page, other }) => {
  const send = async () => {
    await fromMenu(page, 'Share battle');
    await scan(other, (await saved(page, 'Save file')).buffer);
    await tap(dialog(page), 'Close');
  };
  const diverge = async () => {
    await record(card(page, 'Hydra'), 'Hit 5');
    await record(card(other, 'Lemnos'), 'Hit 5');
    await send();
  };
  await tryBattle(page, 'Chromium');
  await send();
  await tap(other, 'Save battle');
  await diverge();
  await tap(other, 'Keep both');
  await expect(other.locator('header')).toContainText('Received');
  await diverge();
  await expect(other.getByText('An earlier copy will go to the bin')).toBeVisible();
  await doubleTap(control(other, 'Keep both'));
  await tap(other, 'Home');
  const copies = other.getByRole('link', { name: /Chromium/ });
  await expect(copies).toHaveText([/Received.*Being played/, /This phone’s copy.*Set aside/]);
  await tap(other, 'Past battles');
  await expect(copies).toHaveText([/Being played/, /Set aside/]);
  await other.getByText('Bin', { exact: true }).click();
  await expect(copies).toHaveText([/Earlier copy/]);
});

twoPhones('a campaign’s result has the damage that a ship came back with', async ({ page, other }) => {
  await begin(page, 'Aegean', undefined, true);
  await tap(page, 'Roll the weather');
  for (const sea of ['North Aegean', 'Archipelago', 'Sea of Crete'])
    await roll(page, [`${sea}: sea state`, 2], [`${sea}: visibility`, 3]);
  await sail(page, 'E4', 'D5', ['Dummy']);
  await tap(page, 'End move');
  await tap(page, 'Roll the time');
  await roll(page, ['Time of day', 1]);
  await tap(page, 'Search');
  await roll(page, ['Search', 6]);
  await tap(page, 'Open the battle');
  await expectReading(page, 'Hamidiye', 'Flotation', 10);

  await scan(other, await handOver(page, 'Hamidiye'));
  await tap(other, 'Start a new battle');
  for (let hits = 0; hits < 4; hits++) await record(card(other, 'Hamidiye'), 'Hit 5');
  await scan(page, await handOver(other));
  await expect(page.getByText('1 ship comes back')).toBeVisible();
  await tap(page, 'Add to');
  await tap(page, 'Campaign');
  await tap(page, 'Report the result');
  await expect(page.getByRole('switch', { name: /^Hamidiye/ })).toContainText('Flotation 6 of 10');
});
