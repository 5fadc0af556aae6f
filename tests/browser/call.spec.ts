// One side of a scenario on this phone, and the other across the table.
import { card, control, dialog, record, tap } from './support/battle';
import { loadDice } from './support/dice';
import { expect } from './support/phone';
import { test } from './support/presses';

test('the call is the largest type and moves no button, and the turn ends in a summary', async ({ page }) => {
  await tap(page, 'New battle');
  await tap(page, 'Scenario');
  await tap(dialog(page), 'Coronel');
  await tap(dialog(page), 'Britain');
  await tap(page, 'Start with 4 ships');
  await record(page, 'Moved');
  const places = () =>
    page.locator('main button').evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const before = await places();

  await tap(card(page, 'Good Hope'), 'Aim');
  await loadDice(page, 5, 6, 5, ...Array(60).fill(1));
  await record(dialog(page), 'Fire and roll');
  const call = page.getByRole('region', { name: 'Call' });
  await expect(call).toContainText('Scharnhorst: two 5s, one 6');
  await expect(call.getByRole('img', { name: /^Rolled 6, 5, 5, 1/ })).toBeVisible();
  expect(await places()).toEqual(before);
  const largest = await page.locator('body *:not(svg *)').evaluateAll((all) => {
    const size = (element) => parseFloat(getComputedStyle(element).fontSize);
    const most = Math.max(...all.map(size));
    return all.filter((one) => size(one) === most).map((one) => one.closest('section')?.ariaLabel);
  });
  expect(new Set(largest)).toEqual(new Set(['Call']));

  await record(card(page, 'Monmouth'), 'Hit 5');
  await expect(call).toBeHidden();
  await record(page, 'End turn');
  const summary = page.getByRole('region', { name: 'Summary of turn 1' });
  await expect(summary).toContainText('3 hits given, 1 taken');
  await tap(summary, 'Dismiss');
  await expect(summary).toBeHidden();
});

test('on a short screen, one division’s call leaves the next one’s fire in reach', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}#/new/scenario/tsushima/0/0,1`);
  await tap(page, 'Start with');
  await record(page, 'Moved');
  await tap(page, 'Division fire, 1st');
  await loadDice(page, ...Array(100).fill([5, 6]).flat());
  await record(dialog(page), 'Fire and roll');
  const call = page.getByRole('region', { name: 'Call' });
  await expect(call).toContainText('Oryol');
  const next = control(page, 'Division fire, 2nd');
  const gap = async () => {
    const { y, height } = await next.boundingBox();
    return (await call.boundingBox()).y - (y + height);
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
  await expect(next).toBeInViewport({ ratio: 1 });
});
