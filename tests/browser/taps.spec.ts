import { MESUDIYE } from '../../src/ships/samples';
import { card, control, dialog, expectReading, record, tap, tryBattle, useRealDice } from './support/battle';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { doubleTap, middleOf, test, touch, touchTimes } from './support/presses';
import { gist, storedEntries } from './support/stored';

const expectLast = (page, ...entries) =>
  expect.poll(async () => (await storedEntries(page)).slice(-entries.length).flatMap(gist)).toEqual(entries);

test('two fast taps on a hit button are two hits, even when the first brings up a pad', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await doubleTap(control(card(page, 'Lemnos'), 'Hit 5'), { gap: 80 });
  await touchTimes(control(card(page, 'Hydra'), 'Hit 5'), 4, { between: async () => {} });
  await control(card(page, 'Georgios Averof'), 'Hit 5').dblclick();
  await expectReading(page, 'Lemnos', 'Flotation', 20 - 2);
  await expectReading(page, 'Hydra', 'Flotation', 13 - 4);
  await expectReading(page, 'Georgios Averof', 'Flotation', 18 - 2);

  await useRealDice(page);
  await doubleTap(control(card(page, 'Aetos'), 'Hit 6'), { between: () => dialog(page).waitFor() });
  await expectLast(page, 'dice', 'hit', 'hit');
  await expect(dialog(page).getByRole('button', { pressed: true })).toHaveCount(0);
});

test('brisk taps on a pad all count, on one face or on its neighbours', async ({ page }) => {
  await tryBattle(page, 'WarPigs');
  await useRealDice(page);
  await tap(card(page, 'Hydra'), 'More');
  await tap(dialog(page), 'Ram or scrape');
  await tap(dialog(page), 'Is rammed');
  await control(dialog(page), 'More: Rammer’s knots').click({ clickCount: 7 });
  await record(dialog(page), 'Record the ram');
  await expect(dialog(page)).toContainText('Tap die 1 of 4');
  const [three, four] = [await middleOf(control(dialog(page), '3')), await middleOf(control(dialog(page), '4'))];
  await touch(page, [three, four], { gap: 80 });
  await touch(page, [three, three], { gap: 80 });
  await expectLast(page, 'answer');
  expect((await storedEntries(page)).at(-1).changes[0].draws[0].faces).toEqual([3, 4, 3, 3]);
});

test('a second tap does nothing, by mouse too, or before the first has been drawn', async ({ page }) => {
  await tryBattle(page, 'Combined');
  await doubleTap(control(page, 'Moved'), { gap: 200, between: async () => {} });
  await expect(control(page, 'End turn')).toBeEnabled();
  await tap(card(page, 'Hydra'), 'Aim');
  await control(dialog(page), 'Fire and roll').dblclick({ delay: 20 });
  await record(card(page, 'Hydra'), 'Hit 5');
  await expectLast(page, 'moved', 'fire', 'hit');
});

test('a finger that is down while the pad is redrawn answers nothing', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await useRealDice(page);
  await record(card(page, 'Hydra'), 'Torpedo');
  const point = await middleOf(control(dialog(page), '3'));
  const session = await page.context().newCDPSession(page);
  const send = (type, timestamp) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchStart' ? [point] : [], timestamp });
  // Holds the first tap's write back until the finger is down again.
  await page.evaluate(() => {
    indexedDB.open('plimsoll').onsuccess = ({ target: { result } }) => {
      const journals = result.transaction('journals', 'readwrite').objectStore('journals');
      const hold = () => (window.letGo ? result.close() : (journals.count().onsuccess = hold));
      hold();
      window.holding = true;
    };
  });
  await page.waitForFunction(() => window.holding);
  const now = Date.now() / 1000;
  await send('touchStart', now);
  await send('touchEnd', now);
  await send('touchStart', now + 0.1);
  await page.evaluate(() => (window.letGo = true));
  await expect(dialog(page)).toContainText('Flotation lost to the torpedo');
  await send('touchEnd', now + 0.15);
  await record(dialog(page), 'Cancel it');
  await expectLast(page, 'torpedo', 'answer', 'strike');
});

test('Aim gives the dice for a turret fired from her own screen, and then for the rest', async ({ page }) => {
  await tryBattle(page, 'Combined');
  await tap(page, 'Open Lemnos');
  await record(page, 'Fire Fore turret');
  await expect(page.getByRole('status')).toContainText('Aim gives the dice');
  await tap(page, 'Aim');
  // (Power 8 − range 2) × 2 guns ÷ 4, times 3 for slow loading.
  await expect(dialog(page).getByRole('region')).toHaveText([/2 × 12 in.*9 dice/]);
  await record(dialog(page), 'Fire and roll');
  expect((await storedEntries(page)).at(-1).changes).toMatchObject([
    { fact: { args: { mounts: ['Fore turret'], range: 2 } } },
    { do: 'strike' },
  ]);
  await tap(page, 'Aim');
  await expect(dialog(page).getByRole('region', { name: '2 × 12 in' })).toContainText('9 dice');
  await expect(control(dialog(page), 'Fore turret (loading)')).toHaveAttribute('aria-pressed', 'false');
});

test('a Jack on Mesudiye is settled with two d6s', async ({ page }) => {
  await stock(page, 'squadrons', { a: { name: 'Ottoman', ships: [{ ship: MESUDIYE }] } });
  await visit(page, 'new/squadron/a');
  await tap(page, 'Start');
  await useRealDice(page);
  await record(card(page, 'Mesudiye'), 'Hit 6');
  await tap(dialog(page), 'Jack');
  await record(dialog(page), 'Hearts');
  const sixes = page.getByRole('group', { name: 'With d6s' });
  await tap(sixes, '6');
  await record(sixes, '4');
  expect((await storedEntries(page)).at(-1).changes[0].draws).toMatchObject([{ sides: 12, faces: [12] }]);
  await expect(card(page, 'Mesudiye')).toContainText('1 secondary gun out');
});

test('dice and cards chosen in quick succession both hold', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await tap(page, 'Menu');
  await expect(control(dialog(page), 'Real cards')).toBeVisible();
  await dialog(page)
    .getByRole('button', { name: /^Real/ })
    .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  await expectLast(page, 'dice', 'dice');
  expect((await storedEntries(page)).at(-1).changes[0].fact.args).toEqual({ dice: 'table', cards: 'table' });
});

test('Undo in a tab that has fallen behind takes back nothing of another tab’s', async ({ page, context }) => {
  // A frozen tab hears nothing of the others.
  await page.addInitScript(() => {
    window.BroadcastChannel = class extends EventTarget {
      postMessage() {}
      close() {}
    };
  });
  await page.reload();
  await tryBattle(page, 'Chromium');
  await record(card(page, 'Hydra'), 'Hit 5');
  const other = await context.newPage();
  await other.goto(page.url());
  await record(card(other, 'Lemnos'), 'Hit 5');
  await tap(page, 'Undo Hit 5, Hydra');
  await expect(page.getByRole('status')).toContainText('Another tab has played on');
  await expectReading(page, 'Lemnos', 'Flotation', 19);
  await expectLast(page, 'hit', 'hit');
});

test('a track of thousands is set by hand on a keypad, which takes no slip', async ({ page }) => {
  const ship = { ...MESUDIYE, ratings: { flotation: 13_209 } };
  await stock(page, 'squadrons', { a: { name: 'Ottoman', ships: [{ ship }] } });
  await visit(page, 'new/squadron/a');
  await tap(page, 'Start');
  await tap(card(page, 'Mesudiye'), 'More');
  await tap(dialog(page), 'Set by hand');
  await tap(dialog(page), 'Keypad: Flotation lost to hits');
  const pad = page.getByRole('dialog', { name: 'Flotation lost to hits' });
  await tap(pad, '1');
  await tap(pad, '5');
  await touchTimes(control(pad, '0'), 3);
  await expect(pad).toContainText('Too high: key 0 to 13,209.');
  await expect(control(pad, 'Set')).toBeDisabled();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await page.keyboard.press('Backspace');
  await tap(pad, 'Set');
  await expect(pad).toBeHidden();
  await record(dialog(page), 'Save');
  await expectReading(page, 'Mesudiye', 'Flotation', 11_709);
});
