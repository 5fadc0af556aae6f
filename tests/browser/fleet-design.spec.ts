import { AVEROF } from '../../src/ships/samples';
import { control, expectReading, tap } from './support/battle';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { test } from './support/presses';

const sheet = (page, game) => page.getByRole('region', { name: `${game} sheet` });
const flotation = (page, game) => sheet(page, game).getByRole('meter', { name: 'Flotation' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the library finds a ship, and her page shows her class, its source and its sheets', async ({ page }) => {
  await visit(page, 'library');
  await page.getByRole('searchbox').fill('spetsai');
  await tap(page, 'Hydra class');
  await expect(button(page, 'Spetsai')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('main')).toContainText(/model-compiled/i);
  await expect(flotation(page, 'Chromium')).toHaveAttribute('aria-valuemax', '13');
  await expect(sheet(page, 'WarPigs').getByRole('meter', { name: 'Hull' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Particulars' })).toContainText('3 × 10.8 in');
  await tap(page, 'mm');
  await expect(page.getByRole('region', { name: 'Particulars' })).toContainText('3 × 274 mm');

  await tap(page, 'Add to squadron');
  await tap(page, 'A new squadron');
  await page.getByLabel('Name').fill('Ironclads');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Added Spetsai to “Ironclads”')).toBeVisible();

  await tap(page, 'Back');
  await expect(page.getByRole('searchbox')).toHaveValue('spetsai');
  await page.getByRole('searchbox').fill('togo');
  await tap(page, 'Scenarios (1)');
  await tap(page, 'Tsushima');
  await page.getByRole('region', { name: 'Japan' }).getByText('1st Division').click();
  await expect(control(page, 'Mikasa')).toContainText('flagship');
  await tap(page, 'Mikasa');
  await expect(page.getByRole('region', { name: 'Particulars' })).toBeVisible();
  await tap(page, 'Back');
  await tap(page, 'Command it');
  await expect(control(page, 'Start with 6 ships')).toBeEnabled();
});

test('a blank design updates as it is drawn, outlasts a reload, and fights', async ({ page }) => {
  await visit(page, 'design');
  await tap(page, 'Start blank');
  await page.getByLabel('Name').fill('Thunder Child');
  await page.getByLabel('Displacement').fill('13,000');
  await expect(page.getByLabel('Her sheets')).toContainText('Flotation 20');
  await tap(page, 'Estimate what is missing');
  await expect(page.getByText('estimated', { exact: true })).toHaveCount(2);
  await page.getByLabel('Length (ft)').fill('40');
  await expect(page.getByText('does not suit')).toBeVisible();
  await page.getByLabel('Length (ft)').fill('400');
  await expect(page.getByText('estimated', { exact: true })).toHaveCount(1);
  await page.getByLabel('Speed').fill('fast');
  await tap(page, 'Save');
  await expect(page.getByRole('alert')).toHaveText('Type a number from 0 to 100 knots.');
  await expect(page.getByLabel('Speed')).toBeFocused();
  await page.getByLabel('Speed').fill('18,5');
  await tap(page, 'Metres');
  await expect(page.getByLabel('Length (m)')).toHaveValue('121.9');

  await button(page, 'Guns').click();
  const main = page.getByRole('region', { name: 'Main guns' });
  await tap(main, 'Lay out all');
  await tap(page, 'Use this layout');
  await main.getByLabel('Which gun').selectOption('die');
  await main.getByLabel('On a 1').selectOption({ label: 'One gun of Fore turret' });
  await main.getByLabel('On a 6').selectOption({ label: 'Roll again' });
  await tap(main, 'Fore turret');
  await main.getByLabel('Mount’s name').fill('Aft turret');
  await expect(page.getByRole('alert')).toHaveText('Another mount has that name.');
  await main.getByLabel('Mount’s name').fill('Anton');
  await main.getByRole('slider').fill('30');
  await tap(main.getByRole('group', { name: 'Side' }), 'Port');
  await tap(main.getByRole('group', { name: 'Arcs' }), 'Astern');

  await button(page, 'Sheets').click();
  await sheet(page, 'Combined').getByRole('textbox', { name: 'Flotation' }).fill('25');
  await expect(flotation(page, 'Chromium')).toHaveAttribute('aria-valuemax', '25');

  await tap(page, 'Back');
  await expect(control(page, 'Thunder Child')).toBeVisible();
  await page.reload();
  await tap(page.getByRole('region', { name: 'Unsaved drafts' }), 'Thunder Child');
  await expect(page.getByLabel('Length (m)')).toHaveValue('121.9');
  await button(page, 'Guns').click();
  await expect(main.getByLabel('On a 1').locator(':checked')).toHaveText('One gun of Anton');
  await expect(main.getByLabel('On a 6').locator(':checked')).toHaveText('Roll again');
  await tap(main, 'Anton 2 × 12 in · port · 30% aft');
  await expect(main.getByRole('group', { name: 'Arcs' }).getByRole('button', { pressed: true })).toHaveText([
    /Ahead/,
    /Port/,
    /Astern/,
  ]);
  await tap(page, 'Save');
  await expect(page.getByRole('region', { name: 'Your designs' })).toContainText('Thunder Child');
  await expect(page.getByRole('region', { name: 'Unsaved drafts' })).toHaveCount(0);
  await tap(page, 'Delete Thunder Child');
  await tap(page, 'Undo');
  await expect(control(page, 'Thunder Child')).toBeVisible();

  await visit(page, 'new');
  await tap(page, 'Add ships');
  await tap(page, 'Designs');
  await tap(page, 'Thunder Child');
  await button(page, 'Thunder Child').click();
  await tap(page, 'Add 1 ship');
  await tap(page, 'Start');
  await expectReading(page, 'Thunder Child', 'Flotation', 25);
});

test('a copy leaves its class alone, and a squadron’s ship keeps her damage when edited', async ({ page }) => {
  await stock(page, 'squadrons', { a: { name: 'Mine', ships: [{ ship: AVEROF, sheet: { damage: 2 } }] } });
  await visit(page, 'design');
  await tap(page, 'Copy a class');
  await page.getByRole('searchbox').fill('warspite');
  await tap(page, 'Queen Elizabeth class');
  await expect(page.getByLabel('Name')).toHaveValue('Warspite');
  const belt = await page.getByLabel('Belt').inputValue();
  await page.getByLabel('Belt').fill('1');
  await tap(page, 'Discard');
  await expect(page.getByLabel('Belt')).toHaveValue(belt);
  await tap(page, 'Undo');
  await expect(page.getByLabel('Belt')).toHaveValue('1');

  await visit(page, 'squadrons/a');
  await tap(page, 'Georgios Averof');
  await tap(page, 'Edit in the designer');
  await page.getByLabel('Name').fill('Lucky Uncle George');
  await tap(page, 'Save');
  await expect(control(page, 'Lucky Uncle George Damaged')).toBeVisible();
  await expect(control(page, 'Georgios Averof')).toHaveCount(0);
});
