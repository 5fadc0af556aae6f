import {
  card,
  control,
  dialog,
  expectReading,
  logEntries,
  record,
  sheets,
  tap,
  tryBattle,
  useRealDice,
} from './support/battle';
import { loadDice } from './support/dice';
import { expect, test } from './support/phone';

async function shipTool(page, ship, tool) {
  await tap(card(page, ship), 'More');
  await tap(dialog(page), tool);
}

async function openEntry(page, text) {
  await tap(page, 'Log');
  await logEntries(page).filter({ hasText: text }).first().getByRole('button').click();
}

test('a salvo goes in at once, and a half-entered hit can be cancelled after a restart', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await useRealDice(page);
  await tap(card(page, 'Lemnos'), 'Salvo');
  await tap(page.getByRole('group', { name: 'How many 5s' }), '2');
  await tap(page.getByRole('group', { name: 'How many 6s' }), '3');
  await record(dialog(page), 'Record');
  for (const rank of ['2', '8']) {
    await tap(dialog(page), 'Diamonds');
    await record(dialog(page), rank);
  }
  await page.reload();
  await expect(card(page, 'Lemnos')).toContainText('Provisional');
  await record(dialog(page), 'Cancel it');
  await expectReading(page, 'Lemnos', 'Flotation', 20 - 2 - 2 - 1);
  await expect(card(page, 'Lemnos')).not.toContainText('Provisional');

  await openEntry(page, 'Hit 5');
  await tap(page, 'Move to ship');
  await record(dialog(page), 'Hydra');
  await expectReading(page, 'Hydra', 'Flotation', 13 - 5);
  await expectReading(page, 'Lemnos', 'Flotation', 20);
});

test('a result from the book and a hand edit are logged', async ({ page }) => {
  await tryBattle(page, 'Combined');
  await shipTool(page, 'Hydra', 'Result from the book');
  await tap(dialog(page), 'More: Flotation lost');
  await tap(dialog(page), 'Mast');
  await record(dialog(page), 'Record');
  await expect(card(page, 'Hydra')).toContainText('No signals');
  await shipTool(page, 'Hydra', 'Set by hand');
  await control(dialog(page), 'More: Flooding rate').dblclick();
  await record(dialog(page), 'Save');
  await expect(card(page, 'Hydra')).toContainText('Leaking 2 a turn: sinks in 6 turns');
  await tap(page, 'Log');
  await expect(logEntries(page)).toHaveText([
    /Hydra Set by hand Flooding rate: 2, was 0/,
    /Hydra Result from the book/,
  ]);
});

test('an entry shows its working, and is amended, moved in time, struck and restored', async ({ page }) => {
  await tryBattle(page, 'Combined');
  await record(page, 'Moved');
  await record(page, 'End turn');
  await record(page, 'Moved');
  await loadDice(page, 7);
  await record(card(page, 'Hydra'), 'Hit 6');
  await useRealDice(page);

  await openEntry(page, 'Hit 6');
  await expect(dialog(page)).toContainText('Damage card: 7 of hearts');
  await expect(dialog(page)).toContainText('Flotation 13 − 1 leaves 12.');
  await tap(page, 'Amend');
  await tap(dialog(page), 'Damage card');
  await tap(dialog(page), '2');
  await record(dialog(page), 'Spades');
  await expectReading(page, 'Hydra', 'Flotation', 11);

  // A hole made in turn 1 needs a damage-control roll in turn 2 that nobody made.
  await openEntry(page, 'Hit 6');
  await tap(page, 'Move to turn');
  await record(dialog(page), 'Turn 1, firing');
  await record(page.getByRole('region', { name: 'Damage control, Hydra' }), '1');
  await expectReading(page, 'Hydra', 'Flooding', 1);

  await openEntry(page, 'Hit 6');
  await record(page, 'Strike');
  await expectReading(page, 'Hydra', 'Flotation', 13);
  await openEntry(page, 'struck');
  await record(page, 'Restore');
  await expectReading(page, 'Hydra', 'Flotation', 10);
});

test('the firing side sees dice and odds, and what to call across the table', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await tap(card(page, 'Lemnos'), 'Aim');
  await tap(page.getByRole('group', { name: 'Range' }), '6');
  await tap(dialog(page), 'Ahead');
  await expect(page.getByRole('region', { name: '2 × 12 in' })).toContainText(/1 die.*At least one hit: 33\.3%/);
  await tap(page.getByRole('group', { name: 'Side' }), 'Port');
  await expect(page.getByRole('region', { name: '4 × 12 in' })).toContainText(/2 dice.*55\.6%/);
  await expect(page.getByRole('region', { name: '4 × 7 in' })).toContainText('Out of range');
  await loadDice(page, 5, 6, 1);
  await record(dialog(page), 'Fire and roll');
  await expect(page.getByRole('status')).toContainText('4 × 12 in: one 5 and one 6.');

  await tap(card(page, 'Georgios Averof'), 'Aim');
  await record(dialog(page), 'Fire, my dice');
  await expect(page.getByRole('status')).toContainText('Roll 1 die for 4 × 9.2 in, hitting on 5, 6.');
  await record(card(page, 'Hydra'), 'Fire all');
  await tap(card(page, 'Hydra'), 'Aim');
  await expect(page.getByRole('region', { name: '2 × 10.8 in' })).toContainText('1 die');
  await loadDice(page, 6);
  await record(dialog(page), 'Fire and roll');
  await expect(page.getByRole('status')).toContainText('2 × 10.8 in: one 6.');
  await expect(page.getByRole('status')).not.toContainText(/not loaded|mounts fired/);
  await tap(card(page, 'Hydra'), 'Aim');
  await expect(control(dialog(page), 'Fire and roll')).toBeDisabled();
});

test('a ship leaves, back closes a sheet before a screen, and a finished battle is kept', async ({ page, phone }) => {
  await tryBattle(page, 'Combined');
  await tap(card(page, 'Aetos'), 'More');
  await record(dialog(page), 'Leave the battle');
  await expect(card(page, 'Aetos')).toBeHidden();

  await tap(page, 'Open Hydra');
  await tap(page, 'Log');
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByRole('img', { name: /^Plan/ })).toBeVisible();
  await page.goBack();
  await expect(card(page, 'Lemnos')).toBeVisible();

  await tap(page, 'Menu');
  await record(dialog(page), 'Finish the battle');
  await page.goto(phone.url);
  await tap(page, 'Past battles');
  await tap(page, 'Delete Greek squadron');
  await expect(page.getByText('No battles yet')).toBeVisible();
  await tap(page, 'Undo');
  await tap(page, 'Greek squadron');
  await expect(page.getByText('This battle is finished')).toBeVisible();
});

test('striking out fire takes its hits off the target, and a reopened roll cannot cancel the turn', async ({
  page,
  phone,
}) => {
  await page.goto(`${phone.url}#/new/scenario/elli`);
  await tap(page, 'Start with');
  await tap(page, 'Cards');
  await tap(card(page, 'Hydra'), 'Aim');
  await tap(page.getByRole('group', { name: 'Range' }), '6');
  await loadDice(page, 5, 5);
  await record(dialog(page), 'Fire and roll');
  await expectReading(page, 'Hayreddin Barbarossa', 'Flotation', 16);
  await openEntry(page, 'Hayreddin Barbarossa Hit 5');
  await tap(page, 'Move to ship');
  await record(dialog(page), 'Turgut Reis');
  await expectReading(page, 'Turgut Reis', 'Flotation', 16);
  await openEntry(page, 'Fire at Turgut Reis');
  await record(page, 'Strike');
  await expectReading(page, 'Turgut Reis', 'Flotation', 18);

  await record(card(page, 'Psara'), 'Hit 5');
  await record(page, 'End turn');
  await record(page, 'Moved');
  await useRealDice(page);
  await openEntry(page, 'Psara Hit 5');
  await tap(page, 'Move to ship');
  await record(dialog(page), 'Spetsai');
  await expect(control(dialog(page), 'Roll the rest')).toBeVisible();
  await expect(control(dialog(page), 'Cancel it')).toBeHidden();
  await record(dialog(page), 'Undo the correction');
  await expectReading(page, 'Psara', 'Flotation', 12);
});

test.describe('with both sides on one phone', () => {
  const FOE = 'Hayreddin Barbarossa';
  test.beforeEach(async ({ page, phone }) => {
    await page.goto(`${phone.url}#/new/scenario/elli`);
    await tap(page, 'Start with');
    await tap(page, 'Cards');
  });

  test('fire takes its hits to another turn, and out of the log even when they have changed ship', async ({ page }) => {
    await record(page, 'Moved');
    await record(page, 'End turn');
    await tap(card(page, 'Hydra'), 'Aim');
    await tap(page.getByRole('group', { name: 'Range' }), '6');
    await loadDice(page, 5, 5);
    await record(dialog(page), 'Fire and roll');
    await openEntry(page, 'Fire at');
    await tap(page, 'Move to turn');
    await record(dialog(page), 'Turn 1, firing');
    await tap(page, 'Log');
    await expect(logEntries(page)).toContainText(['End turn', 'Fire at', `${FOE} Hit 5`, `${FOE} Hit 5`]);
    await tap(dialog(page), 'Close');

    await openEntry(page, `${FOE} Hit 5`);
    await tap(page, 'Move to ship');
    await record(dialog(page), 'Psara');
    await expectReading(page, 'Psara', 'Flotation', 11);
    await openEntry(page, 'Fire at');
    await record(page, 'Strike');
    await expectReading(page, 'Psara', 'Flotation', 13);
  });

  test('Aim records no more hits than it has dice, and passes over a ship that has sunk', async ({ page }) => {
    await useRealDice(page);
    await tap(card(page, 'Hydra'), 'Aim');
    await tap(page.getByRole('group', { name: 'Range' }), '6');
    const volley = page.getByRole('region', { name: '2 × 10.8 in' });
    while (await control(volley, 'More: 5s').isEnabled()) await tap(volley, 'More: 5s');
    await expect(control(volley, 'More: 6s')).toBeDisabled();
    await tap(page.getByRole('group', { name: 'Range' }), '1');
    await expect(volley.getByRole('status', { name: '5s rolled' })).toHaveText('0');
    const target = page.getByRole('combobox', { name: 'Target' });
    await target.selectOption(FOE);
    await tap(dialog(page), 'Close');
    for (let hit = 0; hit < 18; hit++) await record(card(page, FOE), 'Hit 5');
    await tap(card(page, 'Hydra'), 'Aim');
    await expect(target.locator(':checked')).toHaveText('Turgut Reis');
  });
});

test('at 200% text a scrolled card keeps her name, and Aim keeps the dice in view', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await page.evaluate(() => void (document.documentElement.style.fontSize = '200%'));
  await page.setViewportSize({ width: 360, height: 640 });
  await control(card(page, 'Lemnos'), 'Hit 5').evaluate((button) => button.scrollIntoView());
  await expect(card(page, 'Lemnos').getByRole('heading')).not.toBeInViewport();
  const pinned = await page.getByRole('main').evaluate((main) => {
    main.scrollBy(0, 45);
    const top = document.elementFromPoint(100, main.getBoundingClientRect().top + 20);
    return top && getComputedStyle(top, '::before').content;
  });
  expect(pinned).toContain('Lemnos');
  await tap(card(page, 'Lemnos'), 'Aim');
  await tap(page.getByRole('group', { name: 'Range' }), '6');
  const dice = page.getByRole('status', { name: 'Dice to roll' });
  await expect(dice).toHaveText('12 in: 2 dice 8 in: 1 die');
  await expect(dice).toBeInViewport({ ratio: 1 });
});

test('a rating set too low says what it cuts, and gives it back', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  for (let hit = 0; hit < 3; hit++) await record(card(page, 'Aetos'), 'Hit 5');
  const before = await sheets(page);
  const rerate = async (step: string, to: string) => {
    await shipTool(page, 'Aetos', 'Set by hand');
    await tap(dialog(page), 'Her ratings');
    const points = page.getByRole('status', { name: 'Flotation points' });
    const was = await points.innerText();
    while ((await points.innerText()) !== to) await tap(dialog(page), `${step}: Flotation points`);
    return was;
  };
  const full = await rerate('Less', '1');
  await expect(dialog(page).getByText('Flotation lost to hits goes from 3 to 1')).toBeInViewport();
  await expect(dialog(page)).toContainText('and she is sunk');
  await record(dialog(page), 'Save');
  await rerate('More', full);
  await record(dialog(page), 'Save');
  expect(await sheets(page)).toEqual(before);
});

test('a ram struck out spares both ships', async ({ page }) => {
  await tryBattle(page, 'WarPigs');
  const before = await sheets(page);
  await shipTool(page, 'Hydra', 'Ram or scrape');
  await page.getByRole('combobox', { name: 'The other ship' }).selectOption('Lemnos');
  await record(dialog(page), 'Record the ram');
  expect(await sheets(page)).not.toEqual(before);
  await openEntry(page, 'Rams Lemnos');
  await record(page, 'Strike');
  await expect.poll(() => sheets(page)).toEqual(before);
});

test('a keyboard steps the turn, undoes and opens the log, and never loses its place', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  const announced = await page.getByRole('contentinfo').getByRole('status').locator('> span').first().elementHandle();
  await record(card(page, 'Hydra'), 'Hit 5');
  // A result is put in afresh, so that it is read out even in the same words.
  await expect.poll(() => announced.evaluate((words) => words.isConnected)).toBe(false);
  await page.keyboard.press('Alt+KeyN');
  await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
  await page.keyboard.press('Alt+KeyZ');
  await expect(page.getByRole('heading', { name: 'Turn 1' })).toBeVisible();
  await page.keyboard.press('Alt+KeyL');
  await expect(logEntries(page)).toHaveCount(1);
  await page.keyboard.press('Escape');

  // Redo disables itself, and Home takes the whole screen away.
  await control(page, 'Redo').press('Enter');
  await expect(page.getByRole('contentinfo')).toBeFocused();
  await expect(page.getByRole('contentinfo').getByRole('status')).toContainText('End of turn 1.');
  await control(page, 'Home').press('Enter');
  await expect(page.getByRole('heading', { name: 'Plimsoll' })).toBeFocused();
});
