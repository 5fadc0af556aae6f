import { HYDRA } from '../../src/ships/samples';
import { control, dialog, tap } from './support/battle';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { test } from './support/presses';

const PLAYERS = ['Red', 'Blue', 'White', 'Green', 'Gold', 'Grey'];
const rows = PLAYERS.flatMap((player) => [`${player},${player} 1`, `${player.toLowerCase()},${player} 2`]);
const LIST = ['Player,Ship,Tons,Speed,Guns', ...rows.map((row) => `${row},15000,18,4 x 12in`)].join('\n');

const listed = (page) => page.getByRole('main').locator('.title');
const pages = async (page) => String(await page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g).length;

async function paste(page) {
  await visit(page, 'import');
  await page.getByRole('textbox', { name: 'Paste cells' }).fill(LIST);
  await tap(page, 'Read pasted cells');
}

test('a list makes a squadron for each player, in its own order, and they print in one go', async ({ page }) => {
  await paste(page);
  await tap(page, 'Save 12 ships');
  await expect(listed(page)).toHaveText(PLAYERS);

  await tap(page, 'Print');
  await expect(page.getByRole('article')).toHaveCount(12);
  await expect(page.getByRole('article', { name: 'Gold 2' })).toContainText('· Gold');
  expect(await pages(page)).toBeLessThan(6);
  await page.getByRole('switch', { name: 'A new page for each squadron' }).click();
  // The roster, and six squadrons.
  expect(await pages(page)).toBe(1 + 6);
  await tap(page, 'Choose squadrons');
  await tap(dialog(page), 'Blue');
  await tap(dialog(page), 'Done');
  await expect(control(page, 'Print 10 ships')).toBeVisible();
  await expect(page.getByRole('article', { name: 'Blue' })).toHaveCount(0);
});

test('a corrected list replaces its squadrons, which wait in the bin', async ({ page }) => {
  await stock(page, 'squadrons', {
    a: { name: 'red', ships: [{ ship: HYDRA }] },
    b: { name: 'Blue', ships: [] },
    c: { name: 'Mine', ships: [] },
  });
  await paste(page);
  await page.getByRole('switch', { name: 'Replace squadrons' }).click();
  await tap(page, 'Save 12 ships');
  await expect(listed(page)).toHaveText([...PLAYERS, 'Mine']);

  await page.reload();
  await tap(page, 'Bin');
  await tap(page, 'Bring back red');
  await expect(listed(page)).toHaveText(['Blue']);
  await tap(page, 'Empty the bin');
  await tap(dialog(page), 'Delete 1 squadron for good');
  await expect(control(page, 'red')).toContainText('Hydra');
  await expect(control(page, 'Bin')).toHaveCount(0);
});

test('a deleted design comes back from the bin', async ({ page }) => {
  await stock(page, 'designs', { d: HYDRA });
  await visit(page, 'design');
  await tap(page, 'Delete Hydra');
  await tap(page, 'Bin');
  await tap(page, 'Bring back Hydra');
  await expect(page.getByRole('region', { name: 'Your designs' })).toContainText('Hydra');
});

test('a mount that is renamed keeps its damage, even by way of a draft', async ({ page }) => {
  const [{ name }] = HYDRA.mounts;
  await stock(page, 'squadrons', { q: { name: 'Aegean', ships: [{ ship: HYDRA, sheet: { [`lost:${name}`]: 1 } }] } });
  await visit(page, 'design/squadron/q/0/Hydra');
  await tap(page, 'Guns');
  await tap(page, name);
  await page.getByLabel('Mount’s name').pressSequentially('X');
  await page.getByLabel('Mount’s name').fill('Anton');
  await tap(page, 'Hull');
  await visit(page, 'design');
  await tap(page.getByRole('region', { name: 'Unsaved drafts' }), 'Hydra');
  await tap(page, 'Save');
  await expect(page.getByRole('heading', { name: 'Designer' })).toBeVisible();
  await visit(page, 'squadrons/q');
  await tap(page, 'Hydra');
  await expect(dialog(page)).toContainText('Anton, guns lost');
});
