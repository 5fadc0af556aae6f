import type { Page } from '@playwright/test';
import { GREEK } from '../../../src/ships/samples';
import { control, dialog, tap, tryBattle } from '../support/battle';
import { stock, visit } from '../support/fleet';
import { expect } from '../support/phone';
import { test } from '../support/presses';

const ships = (count: number) =>
  Array.from({ length: count }, (_, place) => ({ ship: { ...GREEK[0], name: `Ship ${place + 1}` } }));
const squadrons = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`s${at}`, { name: `Squadron ${at}`, ships: ships(1) }]));

/** Where each control of the topmost dialog, or else the screen, is drawn, with any part that has scrolled away cut off. */
const controlsOn = (page: Page) =>
  page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    return [...root.querySelectorAll('a, button, input, select, textarea')].flatMap((one) => {
      if (one.closest('[popover], .toast') || !one.checkVisibility({ opacityProperty: true })) return [];
      let { left, top, right, bottom } = one.getBoundingClientRect();
      for (let box = one.parentElement; box && box !== root; box = box.parentElement) {
        if (getComputedStyle(box).overflowY === 'visible') continue;
        const frame = box.getBoundingClientRect();
        [left, top] = [Math.max(left, frame.left), Math.max(top, frame.top)];
        [right, bottom] = [Math.min(right, frame.right), Math.min(bottom, frame.bottom)];
      }
      return right > left && bottom > top ? [{ name: one.ariaLabel ?? one.textContent, left, top, right, bottom }] : [];
    });
  });

const toastSaying = (page: Page, words: string) => page.getByRole('status').filter({ hasText: words });

/** From the next load, so that no toast with an Undo goes merely because its time is up. */
const stopToastsExpiring = (page: Page) =>
  page.addInitScript(() => {
    const { setTimeout: later } = globalThis;
    globalThis.setTimeout = (work, wait, ...rest) => later(work, wait >= 10_000 ? 1e9 : wait, ...rest);
  });

async function coveredBy(toast) {
  const { x, y, width, height } = await toast.boundingBox();
  return (await controlsOn(toast.page())).filter(
    ({ left, top, right, bottom }) => left < x + width && right > x && top < y + height && bottom > y,
  );
}

const scrolled = (page: Page) => page.getByRole('main').evaluate((main) => main.scrollTop);

test('going back returns to the same place, in a squadron and in a list that loads late', async ({ page }) => {
  await stock(page, 'squadrons', { ...squadrons(30), long: { name: 'Long', ships: ships(14) } });
  await page.reload();
  await tap(page, 'Squadrons');
  const row = page.getByRole('link', { name: /^Squadron 2\b/ });
  await row.scrollIntoViewIfNeeded();
  const inList = await scrolled(page);
  expect(inList).toBeGreaterThan(500);
  await row.click();
  await expect(control(page, 'Squadron menu')).toBeVisible();
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await expect(row).toBeVisible();
  await expect.poll(() => scrolled(page)).toBe(inList);

  await page.getByRole('link', { name: /^Long/ }).click();
  await page.getByRole('link', { name: /battle/i }).click();
  await tap(page, 'Start with');
  await tap(page, 'Cards');
  await control(page, 'Open Ship 12').scrollIntoViewIfNeeded();
  const inBattle = await scrolled(page);
  expect(inBattle).toBeGreaterThan(500);
  await tap(page, 'Open Ship 12');
  await expect(page.getByRole('region', { name: 'Record of Ship 12' })).toBeVisible();
  await tap(page, 'Back');
  await expect(control(page, 'Open Ship 11')).toBeVisible();
  await expect.poll(() => scrolled(page)).toBe(inBattle);
});

async function renameSquadron(page: Page, name: string) {
  await tap(page, 'Squadron menu');
  await tap(dialog(page), 'Rename');
  await dialog(page).getByRole('textbox').fill(name);
  await tap(dialog(page), 'Save');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

test('a toast covers no control and moves none, on a screen or over a menu', async ({ page }) => {
  await stock(page, 'squadrons', { long: { name: 'Long', ships: ships(14) } });
  await stopToastsExpiring(page);
  await page.reload();
  await visit(page, 'squadrons/long');
  const toast = toastSaying(page, 'Renamed');
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await renameSquadron(page, `At ${width}`);
    expect(await coveredBy(toast)).toEqual([]);
    const withToast = await controlsOn(page);
    await tap(page, 'Squadron menu');
    await expect(dialog(page).locator(toast)).toBeVisible();
    expect(await coveredBy(toast)).toEqual([]);
    await tap(dialog(page), 'Close');
    await tap(toast, 'Dismiss');
    expect(await controlsOn(page)).toEqual(withToast);
  }

  await test.step('one too long for the title gets a row of its own', async () => {
    await page.setViewportSize({ width: 320, height: 568 });
    await renameSquadron(page, 'The Second Division of the First Battle Squadron, Home Fleet');
    await renameSquadron(page, 'Short');
    await expect(toast.getByText('Home Fleet')).toBeInViewport({ ratio: 1 });
    expect(await coveredBy(toast)).toEqual([]);
  });
});

test('a toast goes with its screen, unless it was raised to be read on the next', async ({ page }) => {
  await stopToastsExpiring(page);
  await stock(page, 'squadrons', squadrons(2));
  await page.reload();
  await tap(page, 'Squadrons');
  for (const leave of [() => tap(page, 'Back'), () => page.goBack()]) {
    await page.getByRole('link', { name: /^Squadron 0/ }).click();
    await renameSquadron(page, `Squadron 0 ${await page.evaluate(() => Math.round(performance.now()))}`);
    await expect(toastSaying(page, 'Renamed')).toBeVisible();
    await leave();
    await expect(page.getByRole('link', { name: /^Squadron 1/ })).toBeVisible();
    await expect(toastSaying(page, 'Renamed')).toBeHidden();
  }

  await page.getByRole('link', { name: /^Squadron 1/ }).click();
  await tap(page, 'Squadron menu');
  await tap(dialog(page), 'Delete');
  await expect(page.getByRole('link', { name: /^Squadron 0/ })).toBeVisible();
  await tap(toastSaying(page, 'is in the bin'), 'Undo');
  await expect(page.getByRole('link', { name: /^Squadron 1/ })).toBeVisible();
});

test('an Undo is withdrawn once another tab has brought the battle back', async ({ page, context }) => {
  await stopToastsExpiring(page);
  await page.reload();
  await tryBattle(page, 'Chromium');
  await visit(page, 'battles');
  await tap(page, 'Delete');
  await expect(toastSaying(page, 'is in the bin')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, 'Bin');
  await tap(other, 'Bring back');
  await expect(toastSaying(page, 'is in the bin')).toBeHidden();
});

for (const [held, viewport, insets] of [
  ['upright', { width: 390, height: 844 }, { top: 59, right: 0, bottom: 34, left: 0 }],
  ['sideways', { width: 667, height: 375 }, { top: 0, right: 59, bottom: 21, left: 59 }],
])
  test(`held ${held}, no control lies under the notch or the home bar`, async ({ page, context }) => {
    await page.setViewportSize(viewport);
    await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    const expectClear = async (last) => {
      await last.waitFor();
      await page.evaluate(() => document.querySelectorAll('*').forEach((box) => box.scrollTo(0, 1e6)));
      const unsafe = (await controlsOn(page)).filter(
        ({ left, top, right, bottom }) =>
          bottom > insets.top &&
          (left < insets.left ||
            (top < insets.top && top >= 0) ||
            right > viewport.width - insets.right ||
            bottom > viewport.height - insets.bottom + 0.5),
      );
      expect(unsafe).toEqual([]);
    };
    await expectClear(control(page, 'About'));
    await tap(page, 'About');
    await expectClear(control(page, 'Font licence'));
    await tap(page, 'Font licence');
    await expectClear(dialog(page).getByText('PREAMBLE'));
    await tap(page, 'Close');
    await visit(page, '');
    await tryBattle(page, 'Chromium');
    await expectClear(control(page, 'End turn'));
    await tap(page, 'Menu');
    await expectClear(control(page, 'Finish the battle'));
    await visit(page, 'campaign');
    await tap(page, 'Aegean');
    await expectClear(page.getByRole('region', { name: 'Orders' }));
  });
