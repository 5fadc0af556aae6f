import { card, control, dialog, expectReading, logEntries, record, sheets, tap, tryBattle } from '../support/battle';
import { loadDice } from '../support/dice';
import { visit } from '../support/fleet';
import { expect, test } from '../support/phone';
import { expectHits, storeBattle, stored } from './support';

test('it asks for persistent storage, explains installing and shows the age of the last backup', async ({ page }) => {
  await page.evaluate(() => {
    let asked = false;
    Object.assign(navigator.storage, { persist: async () => (asked = true), persisted: async () => asked });
    localStorage.setItem('plimsoll last backup', String(new Date().setDate(new Date().getDate() - 9)));
  });
  await tryBattle(page, 'Chromium');
  await visit(page, 'backup');
  for (const words of [
    'Storage is persistent',
    'Add to Home Screen',
    'keep separate storage',
    'Last backup 9 days ago',
  ])
    await expect(page.getByText(words)).toBeVisible();

  await test.step('no file picker greys a file out', async () => {
    for (const [screen, heading] of [
      ['backup', /Backup/],
      ['receive', /Scan a code/],
      ['import', /import/i],
    ]) {
      await visit(page, screen);
      await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible();
      await expect(page.locator('input[type=file]').first()).toBeAttached();
      await expect(page.locator('input[type=file][accept]')).toHaveCount(0);
    }
  });
});

test('looking and undo never change a draw, an old one can be put right, and a battle keeps its own data', async ({
  page,
}) => {
  await tryBattle(page, 'Chromium');
  const fresh = await sheets(page);
  await loadDice(page, 7);
  await record(card(page, 'Hydra'), 'Hit 6');
  const [drawn, saved] = [await sheets(page), await stored(page)];
  await tap(page, 'Log');
  await logEntries(page).first().click();
  await page.reload();
  await expect.poll(() => sheets(page)).toEqual(drawn);
  expect(await stored(page)).toEqual(saved);

  await record(page, 'Undo');
  expect(await sheets(page)).toEqual(fresh);
  await loadDice(page, 53);
  await record(card(page, 'Hydra'), 'Hit 6');
  expect(await sheets(page)).toEqual(drawn);

  await page.reload();
  await record(page, 'End turn');
  await tap(page, 'Log');
  await logEntries(page).filter({ hasText: 'Hit 6' }).click();
  await loadDice(page, 53);
  await record(page, 'Draw again');
  await expect.poll(() => sheets(page)).not.toEqual(drawn);

  // As if this battle had begun under a release with other ships and tables.
  const { pages } = await stored(page);
  const opening = JSON.parse(pages[0].lines[0]);
  const { args } = opening.changes[0].fact;
  args.book.name = 'Last year’s';
  for (const row of args.book.tables.figures) if (row.id === 'least flotation') row.cells.value = 40;
  Object.assign(opening.changes[3].fact.args.ship, { name: 'Old Hydra', ratings: {} });
  await storeBattle(page, 'old', 'chromium', [JSON.stringify(opening)]);
  await visit(page, 'battle/old');
  await expectReading(page, 'Old Hydra', 'Flotation', 40);
});

test('at 320 by 568 targets are 44 px, sheets scroll, and quick taps do not zoom', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await tryBattle(page, 'Combined');
  const faults = (within) =>
    within
      .locator('button, a, select')
      .filter({ visible: true })
      .evaluateAll((targets) =>
        targets.flatMap((target) => {
          target.scrollIntoView({ block: 'nearest' });
          const { width, height, top, bottom } = target.getBoundingClientRect();
          const sound = Math.min(width, height) >= 43.5 && top >= -1 && bottom <= innerHeight + 1;
          return sound && getComputedStyle(target).touchAction === 'manipulation' ? [] : [target.outerHTML];
        }),
      );
  await control(card(page, 'Hydra'), 'Hit 5').dblclick();
  await expectHits(page, 2);
  expect(await faults(page)).toEqual([]);
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /user-scalable|maximum-scale/);

  for (const [within, button] of [
    [page, 'Menu'],
    [page, 'Log'],
    [card(page, 'Hydra'), 'More'],
  ]) {
    await tap(within, button);
    await expect(dialog(page)).toBeVisible();
    if (button === 'Menu') {
      await dialog(page).hover();
      await page.mouse.wheel(0, 2000);
      await expect(control(page, 'Finish the battle')).toBeInViewport();
    }
    expect(await faults(dialog(page))).toEqual([]);
    await tap(dialog(page), 'Close');
  }
});
