import { GREEK } from '../../../src/ships/samples';
import { control, dialog, tap, tryBattle } from '../support/battle';
import { begin, tray } from '../support/campaign';
import { stock, visit } from '../support/fleet';
import { expect } from '../support/phone';
import { test } from '../support/presses';
import { shelved } from '../support/stored';
import { expectHits, hit, hitTo, notSaved, overwrite, stored } from './support';

async function anotherTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(`#/${address}`, page.url()).href);
  return tab;
}

test('Empty the bin spares a battle and a squadron that came back unheard', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await stock(page, 'squadrons', { aegean: { name: 'Aegean', ships: GREEK.map((ship) => ({ ship })) } });
  const { journals, shelves } = await stored(page);
  for (const [address, table, rows] of [
    ['battles', 'journals', journals],
    ['squadrons', 'shelves', shelves],
  ]) {
    await visit(page, 'about');
    await overwrite(page, { [table]: rows.map((row) => ({ ...row, deleted: 1 })) });
    await visit(page, address);
    await tap(page, 'Bin');
    await tap(page, 'Empty the bin');
    await expect(control(dialog(page), 'Delete 1')).toBeVisible();
    await overwrite(page, { [table]: rows });
    await tap(dialog(page), 'Delete 1');
    await expect(page.getByText('1 had already left the bin')).toBeVisible();
  }
  expect((await stored(page)).journals).toEqual(journals);
  expect(await shelved(page, 'squadrons')).toHaveLength(1);
});

test('a battle follows another tab into the bin and beyond, and comes back with every tap', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await hitTo(page, 1);
  const [list, home] = [await anotherTab(page, 'battles'), await anotherTab(page, '')];
  const inProgress = (tab) => tab.getByRole('heading', { name: 'In progress' });
  await expect(inProgress(home)).toBeVisible();

  await tap(list, 'Delete');
  await expect(dialog(page)).toContainText('This battle is in the bin');
  await expect(inProgress(home)).toBeHidden();
  await tap(list, 'Bin');
  await expect(control(list, 'Bring back')).toBeVisible();
  await expect(inProgress(list)).toBeHidden();

  await tap(dialog(page), 'Only look');
  await hit(page);
  await expect(dialog(page)).toContainText('Your last tap was not saved. This battle is in the bin');
  await tap(list, 'Empty the bin');
  await tap(dialog(list), 'Delete 1');
  await expect(dialog(page)).toContainText('The only copy is the one open here');
  expect(await stored(page)).toMatchObject({ journals: [], pages: [] });

  await tap(dialog(page), 'Bring it back');
  await expectHits(page, 2);
  await expect(inProgress(home)).toBeVisible();
  await page.reload();
  await expectHits(page, 2);
});

test('a campaign that another tab bins says so, and plays on once that tab has undone it', async ({ page }) => {
  await begin(page, 'Aegean');
  const list = await anotherTab(page, 'battles');
  await tap(list, 'Delete');
  await expect(dialog(page)).toContainText('This campaign is in the bin');
  await tap(list, 'Undo');
  await expect(dialog(page)).toBeHidden();
  await expect(tray(page)).toBeVisible();
});

test('with the clock set back a year and 13 battles stored, a new one is on Home and reopens', async ({
  page,
  site,
}) => {
  await tryBattle(page, 'Combined');
  const [row] = (await stored(page)).journals;
  await overwrite(page, { journals: Array.from({ length: 12 }, (_, at) => ({ ...row, id: `old${at}` })) });
  await page.clock.setFixedTime(Date.now() - 365 * 24 * 3600 * 1000);
  await visit(page, '');
  await tryBattle(page, 'Chromium');
  await hitTo(page, 1);
  await visit(page, '');
  await expect(page.getByRole('link', { name: /Chromium · turn 1/ })).toBeVisible();
  await page.goto(site.url);
  await expectHits(page, 1);
});

test('when the connection does not come back, the tap is not saved and Reload is offered', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    const { open } = IDBFactory.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (globalThis.lost) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(this, args);
    };
    IDBFactory.prototype.open = function (...args) {
      return globalThis.lost ? new EventTarget() : open.apply(this, args);
    };
  });
  await page.reload();
  await tryBattle(page, 'Chromium');
  await hitTo(page, 1);
  await page.evaluate(() => (globalThis.lost = true));
  await hit(page);
  await expect(notSaved(page)).toContainText('storage is not answering');
  await Promise.all([page.waitForEvent('load'), tap(notSaved(page), 'Reload')]);
  await expectHits(page, 1);
  await hitTo(page, 2);
});
