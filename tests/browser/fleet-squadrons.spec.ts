import { readFileSync } from 'node:fs';
import { AETOS, GREEK, HYDRA, LEMNOS } from '../../src/ships/samples';
import { control, tap } from './support/battle';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { test } from './support/presses';

const line = (page) => page.getByRole('main').locator('.ship-name');

async function name(page, words) {
  await page.getByRole('dialog').getByLabel('Name').fill(words);
  await page.keyboard.press('Enter');
}

test('a squadron is built, reordered, renamed, exported, copied and deleted', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await visit(page, 'squadrons');
  await tap(page, 'New squadron');
  await name(page, '<b>Aegean</b>');
  await tap(page, 'Add ships');
  await tap(dialog, 'Squadrons');
  await tap(dialog, 'Greek squadron');
  await tap(dialog, 'Hydra');
  await tap(dialog, 'Aetos');
  await tap(dialog, 'Add 2 ships');
  await tap(page, 'Hydra');
  await tap(dialog, 'Add sisters');
  await tap(dialog, 'Add all 2');
  await expect(line(page)).toHaveText(['Hydra', 'Spetsai', 'Psara', 'Aetos']);

  await tap(page, 'Reorder');
  await tap(page, 'Move up: Aetos');
  await expect(line(page).nth(2)).toHaveText('Aetos');
  await page.keyboard.press('Enter');
  await expect(line(page).nth(1)).toHaveText('Aetos');
  await tap(page, 'Done');
  await tap(page, 'Psara');
  await tap(dialog, 'Rename');
  await name(page, 'Hydra');
  await expect(dialog.getByRole('alert')).toContainText('“Hydra” is taken');
  await name(page, 'Hydra (2)');
  await tap(page, 'Spetsai');
  await tap(dialog, 'Remove');
  await expect(line(page)).toHaveCount(3);
  await tap(page, 'Undo');
  await expect(line(page)).toHaveCount(4);
  await page.reload();
  await expect(line(page)).toHaveText(['Hydra', 'Aetos', 'Spetsai', 'Hydra (2)']);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Aegean</b>');

  const menu = async (item) => {
    await tap(page, 'Squadron menu');
    await tap(dialog, item);
  };
  await menu('Rename');
  await name(page, 'Aegean');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aegean');
  const [download] = await Promise.all([page.waitForEvent('download'), menu('Export')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Spetsai');
  await menu('Share');
  await expect(dialog.getByRole('img')).toBeVisible();
  await tap(dialog, 'Close');
  await menu('Duplicate');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aegean (copy)');
  await menu('Delete');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aegean');
  await tap(page, 'Undo');
  await tap(page, 'Back');
  await expect(control(page, 'Aegean')).toHaveText([/copy/, /^Aegean 4/]);
  await tap(page, 'Reorder');
  await tap(page, 'Move down: Aegean (copy)');
  await visit(page, 'new');
  await expect(control(page, 'Aegean')).toHaveText([/^Aegean 4/, /copy/]);
});

test('carried damage is shown, and repaired in part or whole, in every tab', async ({ page, context, site }) => {
  const ships = [{ ship: HYDRA, sheet: { damage: 4, fire: 1 } }, { ship: LEMNOS }];
  await stock(page, 'squadrons', { a: { name: 'Battered', ships } });
  const other = await context.newPage();
  await other.goto(`${site.url}#/squadrons/a`);
  await expect(other.getByText('2 ships, 1 damaged')).toBeVisible();
  await page.bringToFront();
  await visit(page, 'squadrons/a');
  await tap(page, 'Hydra Damaged');
  const damage = page.getByRole('region', { name: 'Damage carried' });
  await expect(damage).toContainText('4 of 13');
  await tap(damage, 'Repair one: Flotation');
  await expect(damage).toContainText('3 of 13');
  await tap(damage, 'Repair everything');
  await expect(other.getByText('2 ships', { exact: true })).toBeVisible();
  await tap(page, 'Undo the repairs');
  await expect(damage).toContainText('4 of 13');
});

test('a list of 5,000 ships is searched and split, and the split undone', async ({ page }) => {
  const ships = Array.from({ length: 5000 }, (_, i) => ({
    ship: { ...(i % 10 ? GREEK[i % 3] : AETOS), name: `Hull ${i}` },
  }));
  await stock(page, 'squadrons', { big: { name: 'Club list', ships } });
  await visit(page, 'squadrons/big');
  await expect(line(page)).toHaveCount(40);
  await tap(page, 'Choose ships');
  await page.getByRole('searchbox').fill('destroyer');
  await tap(page, 'Choose all 500');
  await tap(page, 'Hull 10 ');
  await tap(page, 'Move to');
  await tap(page, 'A new squadron');
  await name(page, 'Small craft');
  await expect(page.getByText('of 4,501 ships')).toBeVisible();
  await expect(page.getByText('Moved 499 ships to “Small craft”')).toBeVisible();
  await tap(page, 'Undo');
  await expect(page.getByText('of 5,000 ships')).toBeVisible();
  await tap(page, 'Back');
  await expect(control(page, 'Club list')).toContainText('5,000 ships');
  await expect(control(page, 'Small craft')).toHaveCount(0);
});
