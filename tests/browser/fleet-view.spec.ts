import { card, control, expectReading, openRow, record, tap, tryBattle, twelveShips } from './support/battle';
import { loadDice } from './support/dice';
import { expect } from './support/phone';
import { test } from './support/presses';

test('rows show what each phase needs, and the choice of view is kept', async ({ page }) => {
  await twelveShips(page);
  await expect(card(page, 'Fuji')).toContainText('3 hex');
  await record(page, 'Moved');
  await record(await openRow(page, 'Mikasa'), 'Fire all');
  await record(await openRow(page, 'Fuji'), 'Hit 5');
  await expect(control(await openRow(page, 'Iwate'), 'Hit 5')).toBeInViewport({ ratio: 1 });
  await expect(control(page, 'Hit 5')).toHaveCount(1);
  await expect(card(page, 'Mikasa')).toContainText('Fired');
  await expect(card(page, 'Fuji')).toContainText('To fire');
  await expect(card(page, 'Fuji').getByRole('img', { name: 'Fire 1' })).toBeVisible();
  await expect(control(page, '1st Division')).toContainText('1 of 6 fired');
  await tap(page, '1st Division');
  await expect(page.getByRole('group')).toHaveCount(6);

  await tap(page, 'Cards');
  await page.reload();
  await expect(control(page, 'Hit 5')).toHaveCount(12);
  await tap(page, 'Fleet');
  await expect(control(page, 'Hit 5')).toHaveCount(0);
});

test('a blow is felt, is heard only if asked, and leaves a wreck that folds once she cannot fire', async ({ page }) => {
  const listen = () =>
    page.evaluate(() => {
      Object.assign(window, { felt: [], heard: 0 });
      navigator.vibrate = (pattern) => window.felt.push(pattern) > 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        window.heard++;
        start.apply(this, when);
      };
    });
  await tryBattle(page, 'Combined');
  await listen();
  const aetos = card(page, 'Aetos');
  await record(aetos, 'Hit 5');
  await record(page, 'Undo');
  await record(aetos, 'Fire all');
  expect(await page.evaluate(() => [window.felt.length, window.heard])).toEqual([1, 0]);

  await page.evaluate(() => localStorage.setItem('plimsoll sound', 'on'));
  await page.reload();
  await listen();
  await loadDice(page, 3, 6);
  await record(aetos, 'Torpedo');
  await expectReading(page, 'Aetos', 'Flotation', 0);
  await expect.poll(() => page.evaluate(() => window.heard)).toBeGreaterThan(0);
  await expect(control(aetos, 'Aim')).toBeVisible();
  await record(page, 'End turn');
  await expect(aetos).toContainText('sunk', { ignoreCase: true });
  expect((await aetos.boundingBox()).height).toBeLessThan(48);
  await expect(control(await openRow(page, 'Aetos'), 'More')).toBeVisible();
});
