import { card, control, expectReading, reading, tap, tryBattle } from './support/battle';
import { expect, test } from './support/phone';
import { field } from './support/rules';

const code = (page) => page.getByRole('status', { name: 'Rules code' });
const spills = (page) => page.locator('main').evaluate((main) => main.scrollWidth > main.clientWidth);

async function newSet(page) {
  await tap(page, 'House rules');
  await tap(page, 'New set for Combined');
  await expect(code(page)).toBeVisible();
}

test('a senseless value is refused at its cell, and is still there to fix after a reload', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await newSet(page);
  const standard = await code(page).textContent();
  await tap(page, 'Damage control');
  await tap(page, '4 ');
  const four = page.getByRole('group', { name: '4', exact: true });
  await field(page, 'Fire off').fill('lots');
  await expect(field(page, 'Fire off')).toHaveAccessibleDescription(/“lots” will not do.*from 0 to 20/);
  await tap(page, 'Save');
  await expect(page.getByRole('dialog', { name: 'Fix this first' })).toContainText('Damage control, 4, Fire off');
  await tap(page.getByRole('dialog'), 'Close');
  await tap(page, 'Back');
  await tap(page, 'Back');
  await expect(control(page, 'House rules')).toContainText(`${standard} Has edits not yet saved`);

  await page.reload();
  await tap(page, 'House rules');
  await tap(page, 'Damage control');
  await expect(field(page, 'Fire off')).toHaveValue('lots');
  await expect(four).toContainText('Fire off club');
  expect(await spills(page)).toBe(false);
  await field(page, 'Fire off').click();
  await expect(field(page, 'Fire off')).toHaveAttribute('inputmode', 'none');
  await tap(page.getByRole('group', { name: 'Keypad' }), '2');
  await tap(page.getByRole('dialog').last(), 'Set');
  await expect(four).toContainText('Fire off source');
  await expect(control(page, 'Save')).toBeDisabled();

  await tap(page, 'More: To roll');
  await expect(page.getByRole('alert')).toHaveText(/Overlap: two rows cover a roll of 5/);
  await tap(page, '5 ');
  await tap(page, 'Remove row');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await tap(page, 'Save 2 changes');
  await expect(page.getByText('Saved “House rules”.')).toBeVisible();
  await tap(page, 'Back');
  await expect(code(page)).not.toHaveText(standard);
  await tap(page, 'Reset all');
  await expect(code(page)).toHaveText(standard);
});

test('cards move between rows on a grid, and stand-ins can be marked as the club’s', async ({ page }) => {
  await newSet(page);
  const standard = await code(page).textContent();
  await tap(page, 'Damage deck');
  await tap(page, 'Add a row');
  await expect(page.getByRole('alert')).toContainText('This row has no cards');
  await tap(page, 'Pick cards');
  await expect(page.getByRole('dialog').locator('[aria-pressed]')).toHaveCount(53);
  await tap(page, '7 of clubs');
  await tap(page, 'Done');
  await field(page, 'Result').fill('<b>Galley</b> fire');
  await page.getByRole('combobox', { name: 'Add an effect' }).selectOption({ label: 'Fire boxes' });
  await tap(page, 'More: Fire boxes');
  await tap(page, '7 of clubs');
  await expect(control(page, '7 of clubs')).toContainText(/<b>Galley<\/b> fire.*Fire boxes 2/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await tap(page, 'Reset this table');
  await expect(control(page, '7 of clubs')).toHaveCount(0);

  await tap(page, 'Back');
  await tap(page, 'Reloads');
  await page.getByRole('switch', { name: 'We own the real table' }).click();
  await expect(page.getByRole('list', { name: 'Reloads' })).not.toContainText('ours');
  await tap(page, 'Save');
  await tap(page, 'Back');
  await expect(control(page, 'Reloads')).toContainText('club');
  await expect(code(page)).toHaveText(standard);
});

test('a set can be named, copied, shared, deleted and brought back', async ({ page }) => {
  await newSet(page);
  await field(page, 'Name').fill('Tuesday');
  await page.getByRole('switch', { name: 'Joker sinks' }).click();
  await tap(page, 'Save 1 change');
  await expect(page.getByRole('heading', { name: 'Tuesday' })).toBeVisible();
  const spoken = await code(page).textContent();
  await tap(page, 'Share');
  await expect(page.getByRole('dialog', { name: 'Share: Tuesday' })).toBeVisible();
  await tap(page.getByRole('dialog'), 'Close');
  await tap(page, 'Duplicate');
  await expect(page.getByRole('heading', { name: 'Tuesday 2' })).toBeVisible();
  await expect(code(page)).toHaveText(spoken);
  await tap(page, 'Delete');
  await expect(control(page, 'Tuesday')).toHaveCount(1);
  await tap(page, 'Undo');
  await expect(control(page, 'Tuesday')).toHaveCount(2);
});

test('a change in mid-battle is one entry, which play and the help both follow', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  const full = await reading(page, 'Hydra', 'Flotation');
  await tap(page, 'Menu');
  await tap(page, 'House rules');
  await page.getByRole('switch', { name: 'Run the deck down' }).click();
  await tap(page, 'Gunfire');
  await tap(page, '5 ');
  await field(page, 'Flotation lost').fill('3');
  await tap(page, 'Back');
  const spoken = await code(page).textContent();
  await tap(page, 'Save as a set');
  await expect(page.getByText('Saved as “House rules”.')).toBeVisible();
  await tap(page, 'Dismiss');
  await tap(page, 'Apply 2 changes');
  await tap(card(page, 'Hydra'), 'Hit 5');
  await expectReading(page, 'Hydra', 'Flotation', full - 3);

  await tap(page, 'Log');
  const entry = page.getByRole('listitem').filter({ hasText: 'House rules changed' });
  await expect(entry).toContainText('Run the deck down: on.');
  await expect(entry).toContainText('Flotation lost 3 (was Flotation lost 1)');
  await tap(page.getByRole('dialog'), 'Close');
  await tap(page, 'Help');
  await expect(page.getByText('Cards stay out until you reshuffle.', { exact: false })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Gunfire' })).toContainText('Flotation lost 3 club');
  await expect(code(page)).toHaveText(spoken);
  await tap(page, 'Back');

  await tap(page, 'Undo');
  await expectReading(page, 'Hydra', 'Flotation', full);
  await tap(page, 'Undo');
  await tap(page, 'Menu');
  await tap(page, 'House rules');
  await expect(code(page)).not.toHaveText(spoken);
  await tap(page, 'Pick a saved set');
  await tap(page.getByRole('dialog'), 'House rules');
  await expect(code(page)).toHaveText(spoken);
  await expect(control(page, 'Apply 2 changes')).toBeEnabled();
});

test('WarPigs help is one tap away, has the reminders and fits a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await tryBattle(page, 'WarPigs');
  await tap(page, 'Help');
  for (const words of ['No firing over ships', '8 in, with 12 segments', 'Within 45°', '4+ at short range (to 12 in)'])
    await expect(page.getByRole('main')).toContainText(words);
  await tap(page, 'Tables');
  await expect(page.getByText('It is not the author’s.')).toBeInViewport();
  await expect(page.getByRole('row', { name: /^Fire off/ })).toHaveAccessibleName(/0 1 1 2 ?source 2 3/);
  expect(await spills(page)).toBe(false);
});
