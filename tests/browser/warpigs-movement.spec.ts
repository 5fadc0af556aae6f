import { card, control, expectReading, reading, tap, tryBattle } from './support/battle';
import { expect, test } from './support/phone';

async function press(page, ...keys) {
  const keypad = page.getByRole('group', { name: 'Keypad' });
  for (const key of keys) await keypad.getByRole('button', { name: new RegExp(`^${key}(:|$)`) }).click();
}

async function fromShipMenu(page, ship, tool) {
  await tap(card(page, ship), 'More');
  await page.getByRole('dialog').getByRole('button', { name: tool, exact: true }).click();
}

async function nextTurn(page) {
  await tap(page, 'Moved');
  await tap(page, 'End turn');
  await expect(control(page, 'Moved')).toBeEnabled();
}

test('an order is hidden until shown, repeated in a tap, checked, and kept on the turn sheet', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await tryBattle(page, 'WarPigs');
  await expect(control(page, 'Orders')).toBeHidden();
  await fromShipMenu(page, 'Lemnos', 'Move order');
  await press(page, '4', 'P2', '1', 'S2');
  await expect(dialog.getByRole('status', { name: 'Order' })).toHaveText('4,P2,1,S2');
  await expect(dialog).toContainText('9 knots');
  await tap(dialog, 'Write the order');
  await expect(control(page, 'Undo')).toContainText('Order written');
  const insets = { top: 47, bottom: 34 };
  await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
  await expect(control(card(page, 'Aetos'), 'Aim'), 'Four cards still fit').toBeInViewport({ ratio: 1 });

  // The page's markup holds its accessible text as well as what can be seen.
  await tap(page, 'Log');
  await dialog.getByRole('listitem').filter({ hasText: 'Order written' }).getByRole('button').first().click();
  await expect(control(dialog, 'Strike')).toBeVisible();
  expect(await page.content()).not.toMatch(/P2,1|9 knots/);
  await tap(dialog, 'Close');
  await fromShipMenu(page, 'Lemnos', 'Turn sheet');
  await expect(dialog.getByRole('row').nth(1)).toContainText('hidden');
  await tap(dialog, 'Close');

  await tap(page, 'Orders: 1 of 4');
  await tap(dialog, 'Show orders');
  await expect(dialog).toContainText('4,P2,1,S2 (9 knots)');
  await tap(dialog, 'Done');
  await nextTurn(page);
  await control(page, 'Repeat last orders').dblclick();
  await expect(control(page, 'Orders: 1 of 4')).toBeVisible();
  await expect(dialog).toBeHidden();
  await nextTurn(page);

  await fromShipMenu(page, 'Lemnos', 'Move order');
  await press(page, '10', '4');
  await expect(dialog).toContainText('She can make 7 knots to 11 knots, not 14 knots.');
  await tap(dialog, 'Write it anyway');
  await tap(page, 'Moved');
  await tap(card(page, 'Lemnos'), 'Fire');
  await fromShipMenu(page, 'Lemnos', 'Turn sheet');
  await expect(dialog.locator('tbody tr')).toHaveText([
    /^14,P2,1,S2ready/,
    /^24,P2,1,S2ready/,
    /^3 now14shot/,
    /^4loading/,
    /^5loading/,
    /^6ready/,
  ]);
});

test('boats share one order, and keep company in the next turn', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await tryBattle(page, 'WarPigs');
  await tap(card(page, 'Hydra'), 'More');
  await tap(dialog, 'Set by hand');
  // The sample has one destroyer, so Hydra is rated as another.
  await tap(dialog, 'Her ratings');
  await tap(card(page, 'Size'), 'Destroyer or less');
  await tap(dialog, 'Save');
  await fromShipMenu(page, 'Aetos', 'Move order');
  await tap(card(page, 'Shared with'), 'Hydra');
  await press(page, '10', 'S1');
  await tap(dialog, 'Write the order');
  await expect(control(page, 'Orders: 2 of 4')).toBeVisible();
  await nextTurn(page);
  await fromShipMenu(page, 'Aetos', 'Move order');
  await tap(dialog, 'Repeat 10,S1');
  await expect(control(page, 'Orders: 2 of 4')).toBeVisible();
});

test('a torpedo is launched, drifts on a real die and hits its own launcher', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const die = (face) => dialog.getByRole('button', { name: String(face), exact: true }).click();
  await tryBattle(page, 'WarPigs');
  const hull = await reading(page, 'Aetos', 'Hull');
  await tap(page, 'Menu');
  await tap(dialog, 'Real dice');
  await tap(dialog, 'Torpedoes');
  await tap(dialog, 'Launch from Aetos');
  await expect(dialog).toContainText('3 of 4 tubes loaded');
  await tap(dialog, 'Close');
  await tap(page, 'End turn');

  await tap(page, 'Torpedoes: 1 to run');
  await tap(dialog, 'Roll drift');
  await die(1);
  await tap(page, 'Torpedoes: 1 running');
  await expect(dialog).toContainText('Run 1 of 2: to port');
  await tap(dialog, 'Crosses');
  await tap(dialog, 'Aetos');
  await tap(dialog, 'Roll to hit');
  await die(4);
  await expect(dialog).toContainText('Hull lost to the torpedo');
  await die(3);
  await die(5);
  await expectReading(page, 'Aetos', 'Hull', hull - 8);
  await expect(control(page, 'Torpedoes:')).toBeHidden();
});

test('a ram with both ships on one phone marks both, and undoes as one', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await tryBattle(page, 'WarPigs');
  const hulls = () => Promise.all(['Lemnos', 'Hydra'].map((ship) => reading(page, ship, 'Hull')));
  const before = await hulls();
  await fromShipMenu(page, 'Lemnos', 'Ram or scrape');
  await dialog.getByLabel('The other ship').selectOption('Hydra');
  await expect(dialog).toContainText('The rammed ship takes 4d6');
  await tap(dialog, 'Record the ram');
  await expect(control(page, 'Undo')).toContainText('Rams Hydra');
  const after = await hulls();
  expect(before[0] - after[0]).toBeGreaterThanOrEqual(1);
  expect(before[1] - after[1]).toBeGreaterThanOrEqual(4);
  await tap(page, 'Undo');
  await expect.poll(hulls).toEqual(before);
});
