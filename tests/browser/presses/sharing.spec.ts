import { readFileSync } from 'node:fs';
import { ANDROID, become, iphone } from '../phones/stand-ins';
import { card, control, dialog } from '../support/battle';
import { visit } from '../support/fleet';
import { expect } from '../support/phone';
import { onceAndTwice, touchTimes } from '../support/presses';
import { storedEntries, storedRows } from '../support/stored';

onceAndTwice('sharing, handing over, backing up and restoring', async ({ page, press, record, recordOnce }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const phone = await become(page, ANDROID);
  const said = dialog(page).getByRole('status');
  await press(page, 'Try a battle');
  await press(dialog(page), 'Chromium');
  await recordOnce(card(page, 'Hydra'), 'Hit 5', 'hit');

  await press(page, 'Menu');
  await press(dialog(page), 'Share battle');
  await press(dialog(page), 'Pause');
  const part = async () => (await page.getByText(/^Part \d+ of/).innerText()).match(/\d+/g).map(Number);
  const [before, parts] = await part();
  await touchTimes(control(page, 'Next part'), 2);
  expect(await part()).toEqual([((before + 1) % parts) + 1, parts]);
  for (const button of ['Share link', 'Share file']) {
    await press(dialog(page), button);
    await phone.closeSheet('choose');
    await expect(said).toContainText('where you chose');
    await press(said, 'Dismiss');
  }
  await press(dialog(page), 'Save file');
  await expect(said).toContainText('in your downloads');
  await press(dialog(page), 'Copy text');
  await expect(said).toContainText('Code copied');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(await phone.shared()).toEqual([expect.stringContaining('#/receive/'), expect.stringContaining(code)]);
  await press(dialog(page), 'Close');

  await press(page, 'Menu');
  await press(dialog(page), 'Hand over ships');
  await press(dialog(page), 'Choose none');
  await press(dialog(page).getByRole('switch', { name: /^Hydra/ }));
  await press(dialog(page), 'Show the code for 1 ship');
  await record(dialog(page), 'She leaves my battle', 'leave');
  await expect(card(page, 'Hydra')).toBeHidden();

  await press(page, 'Home');
  await press(page, 'Backup');
  await press(page, 'Save a backup');
  await expect(page.getByText('Last backup today')).toBeVisible();
  await press(page, 'Share the file');
  await phone.closeSheet('choose');
  await expect.poll(phone.shared).toHaveLength(3);
  expect(phone.downloads).toHaveLength(2);

  const entries = await storedEntries(page);
  const buffer = readFileSync(await phone.downloads[1].path());
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('plimsoll').onsuccess = done)));
  await page.reload();
  await page.getByLabel('Backup file').setInputFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
  await press(dialog(page), 'Restore');
  await expect(page.getByText(/Restored: 1 battle/)).toBeVisible();
  expect(await storedRows(page, 'journals')).toHaveLength(1);
  expect(await storedEntries(page)).toEqual(entries);

  await visit(page, 'receive');
  await page.getByRole('textbox', { name: 'Or paste a code or link' }).fill(code);
  await press(page, 'Read the code');
  await expect(page.getByText('Nothing has changed yet')).toBeVisible();
  await visit(page, `receive/${code}`);
  await become(page, iphone('18.4'));
  await press(dialog(page), 'Copy text');
  await expect(said).toContainText('Code copied');
  await press(dialog(page), 'Carry on here');
  await expect(dialog(page)).toBeHidden();
  expect(await storedEntries(page)).toEqual(entries);
});

onceAndTwice('About, and the ways out of trouble', async ({ page, press }) => {
  await press(page, 'Settings');
  await press(page, 'Dark');
  expect(await page.evaluate(() => localStorage.getItem('plimsoll theme'))).toBe('dark');
  await press(page.getByRole('button', { name: 'Back', exact: true }));
  await press(page, 'About');
  await press(page, 'Font licence');
  await expect(dialog(page)).toContainText('SIL OPEN FONT LICENSE');
  await press(dialog(page), 'Close');
  await press(page.getByRole('button', { name: 'Back', exact: true }));
  await press(page, 'Try a battle');
  await press(dialog(page), 'Chromium');
  await expect(card(page, 'Hydra')).toBeVisible();
  expect(await storedRows(page, 'journals')).toHaveLength(1);

  // Another screen may have loaded the log's file already.
  await page.reload();
  await page.route(/\/battle-/, (request) => request.abort());
  for (const [button, heading] of [
    ['Back up', 'Backup'],
    ['Home', 'Plimsoll'],
  ]) {
    await press(page, 'Log');
    await press(dialog(page), button);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await page.goBack();
  }
  await press(page, 'Log');
  await expect(dialog(page)).toContainText('did not load');
  await page.unrouteAll();
  // The second tap of a pair may find the page already gone.
  await Promise.all([page.waitForEvent('load'), press(dialog(page), 'Reload').catch(() => undefined)]);
  await press(page, 'Log');
  await expect(dialog(page).getByRole('list', { name: 'Log' })).toBeAttached();
  expect(await storedEntries(page)).toHaveLength(1);
});
