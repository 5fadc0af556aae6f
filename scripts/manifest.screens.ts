import { card, record, tap, tryBattle } from '../tests/browser/support/battle';
import { loadDice } from '../tests/browser/support/dice';
import { expect, test } from '../tests/browser/support/phone';

test('the pictures that a browser shows when it offers to install the app', async ({ newPhone }) => {
  const page = await newPhone({ deviceScaleFactor: 2 }).open();
  const path = (name: string) => `public/screenshots/${name}.png`;
  await tryBattle(page, 'Combined');
  for (const ship of ['Hydra', 'Hydra', 'Hydra', 'Lemnos']) await record(card(page, ship), 'Hit 5');
  for (const drawn of [10, 5, 51]) {
    await loadDice(page, drawn);
    await record(card(page, 'Lemnos'), 'Hit 6');
  }
  await page.screenshot({ path: path('squadron') });
  await tap(page, 'Open Lemnos');
  await expect(page.getByRole('img', { name: /^Plan/ })).toBeVisible();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.screenshot({ path: path('ship') });
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize({ width: 1024, height: 640 });
  await page.screenshot({ path: path('tablet'), scale: 'css' });
});
