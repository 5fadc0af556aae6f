import { readFileSync } from 'node:fs';
import { card, dialog, expectReading, reading, tap, tryBattle } from './support/battle';
import { expect, test } from './support/phone';
import { onceAndTwice } from './support/presses';
import { shelved } from './support/stored';

test('the report charts each ship, says what sank her, and leaves as text or a picture', async ({ page, phone }) => {
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tryBattle(page, 'Chromium');
  const full = await reading(page, 'Aetos', 'Flotation');
  await tap(card(page, 'Aetos'), 'Hit 5');
  await tap(page, 'End turn');
  await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
  for (let left = full - 2; left >= 0; left--) {
    await tap(card(page, 'Aetos'), 'Hit 5');
    await expectReading(page, 'Aetos', 'Flotation', left);
  }
  await tap(page, 'Menu');
  await tap(page, 'Battle report');

  const course = `Flotation: ${full} at the start, ${full - 1} after turn 1, 0 after turn 2.`;
  await expect(page.getByRole('figure', { name: 'Aetos' }).getByRole('img')).toHaveAccessibleName(course);
  await expect(page.getByRole('region', { name: 'Losses' })).toContainText('Aetos Sunk in turn 2 Hit 5.');
  const opening = `Aetos took a hit and lost 1 flotation (${full - 1} left).`;
  await expect(page.getByRole('region', { name: 'The action' })).toContainText(opening);

  await tap(page, 'Share as text');
  await expect(page.getByText('The report is copied')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain(opening);
  expect(text).toContain(course);

  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Share as a picture')]);
  const picture = readFileSync(await download.path());
  expect(download.suggestedFilename()).toMatch(/\.png$/);
  expect(picture.toString('latin1', 1, 4)).toBe('PNG');
  expect(picture.readUInt32BE(16)).toBeGreaterThan(1000);
  // A blank page of this size packs into a fraction of that.
  expect(picture.length).toBeGreaterThan(60_000);
});

onceAndTwice('the report leads to saving the survivors', async ({ page, press, record, recordOnce }) => {
  await tryBattle(page, 'Chromium');
  await recordOnce(card(page, 'Hydra'), 'Hit 5', 'hit');
  await press(page, 'Menu');
  await record(dialog(page), 'Finish the battle', 'finish');
  await press(page, 'Save the survivors');
  await press(dialog(page), 'Save ');
  await expect.poll(async () => (await shelved(page, 'squadrons')).map(({ ships }) => ships.length)).toEqual([4]);
});
