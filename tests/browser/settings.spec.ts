import { control, dialog, tap } from './support/battle';
import { visit } from './support/fleet';
import { expect } from './support/phone';
import { test } from './support/presses';
import { choose, saved } from './support/share';

const DARK = 'rgb(10, 28, 48)';

test('settings apply at once, in other tabs and before the app has loaded, and come back from a backup', async ({
  page,
  context,
  site,
}) => {
  await page.evaluate(() => localStorage.setItem('plimsoll bore unit', 'mm'));
  const other = await context.newPage();
  await other.goto(`${site.url}#/settings`);
  await expect(control(other, 'mm')).toHaveAttribute('aria-pressed', 'true');
  for (const choice of ['Dark', 'Largest']) await tap(other, choice);
  await expect(page.locator('html')).toHaveCSS('background-color', DARK);

  await other.route('**/assets/*.js', (route) => route.abort());
  await other.reload();
  await expect(other.locator('html')).toHaveCSS('background-color', DARK);
  await expect(other.locator('html')).toHaveCSS('font-size', '24px');
  await other.close();

  await visit(page, 'backup');
  const backup = await saved(page, 'Save a backup');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('font-size', '16px');
  await choose(page, 'Choose a backup', backup.buffer);
  await tap(dialog(page), 'Restore');
  await expect(page.getByText('Restored: 3 settings.')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('font-size', '24px');
});
