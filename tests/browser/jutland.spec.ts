import type { Page } from '@playwright/test';
import { card, control, expectReading, openRow, reading, record, tap, tryBattle } from './support/battle';
import { expect, test } from './support/phone';

const dialog = (page: Page) => page.getByRole('dialog').last();

async function raise(page: Page, what: string, from: number, to: number) {
  for (let step = from; step < to; step++) await tap(dialog(page), `More: ${what}`);
  await expect(dialog(page).getByRole('status', { name: what })).toHaveText(String(to));
}

async function startScenario(page: Page, force: RegExp) {
  await tap(page, 'Game');
  await tap(dialog(page), 'Jutland');
  await tap(page, 'Scenario');
  await tap(dialog(page), 'Jutland');
  await dialog(page).getByRole('button', { name: force }).last().click();
  const ticked = control(dialog(page), 'Take');
  await expect(ticked.or(control(page, 'Start with')).first()).toBeVisible();
  if (await ticked.isVisible()) await ticked.click();
  await tap(page, 'Start with');
  await expect(control(page, 'Undo')).toBeVisible();
}

test('the sample squadron meets a rising sea, and is given its orders', async ({ page }) => {
  await tryBattle(page, 'Jutland');
  const lion = card(page, 'Lion');
  await expect(lion).toContainText('27.5 knots, 27.5 cm Spots 9 miles, 90 cm');
  await expect(control(card(page, 'Tiger'), '1 box')).toBeInViewport({ ratio: 1 });

  await tap(page, 'Conditions');
  await raise(page, 'Force', 3, 8);
  await raise(page, 'Sea state', 2, 6);
  await tap(dialog(page), '1/6000');
  await expect(dialog(page)).toContainText('Drifts 4 cm a turn; no screens');
  await tap(dialog(page), 'From your book');
  await tap(dialog(page), '4 in');
  await tap(dialog(page), 'Close');
  await expect(lion).toContainText('27.5 knots, 13.75 cm Spots 8 miles, 40 cm');
  await expect(lion).toContainText('13.5 in −2 · 4 in −3 · Torpedoes −2');

  await tap(page, 'Conditions');
  await page.getByRole('switch', { name: 'Worst only' }).click();
  await tap(dialog(page), 'Done');
  await expect(lion).toContainText('13.5 in −1 · 4 in −2');

  await tap(page, 'Orders');
  await tap(dialog(page), '1st Battlecruiser Squadron');
  await tap(dialog(page), 'Starboard');
  await record(dialog(page), 'Write the order');
  await page.reload();
  await tap(page, 'Orders');
  await expect(dialog(page)).toContainText('Turn to starboard 4 points in succession, 27 knots');
});

test('one squadron is played with real dice, and its owner fills in a lost figure', async ({ phone }) => {
  const { page } = phone;
  await page.goto(`${phone.url}#/new`);
  await page.getByRole('switch', { name: 'Real dice' }).click();
  await startScenario(page, /^2nd Battle Squadron/);
  await expect(card(page, 'Pommern')).toContainText('Guns −?');

  await tap(page, 'Conditions');
  await tap(dialog(page), 'Roll all three');
  for (const [roll, face] of Object.entries({
    Weather: '9',
    'Wind direction': '3',
    'Wind force': '8',
    'Sea state': '6',
  }))
    await dialog(page).getByRole('region', { name: roll }).getByRole('button', { name: face, exact: true }).click();
  await expect(dialog(page)).toContainText('Moderate rain, wind east 7, sea 6');
  await tap(dialog(page), 'From your book');
  await tap(dialog(page), 'Fill in: Old battleship');
  await raise(page, 'Old battleship', 1, 2);
  await tap(dialog(page), 'Close');
  await expect(card(page, 'Pommern')).toContainText('Spots 4 miles, 40 cm');
  await expect(card(page, 'Pommern')).toContainText('Guns −3');
});

test('each of the 249 ships takes a hit', async ({ phone }) => {
  test.setTimeout(400_000);
  const { page } = phone;
  await page.goto(`${phone.url}#/new`);
  await startScenario(page, /^Both sides: 249/);
  const main = page.getByRole('main');
  const squadrons = main.getByRole('button', { name: /\d+ ships?$/ });
  await expect(squadrons).toHaveCount(34);
  await tap(page, 'Cards');

  const left = new Map<string, number>();
  async function hit(ship: string) {
    const own = main.getByRole('group', { name: ship, exact: true });
    const hull = own.getByRole('meter', { name: 'Hull' });
    left.set(ship, Number(await hull.getAttribute('aria-valuemax')) - 1);
    await tap(own, '1 box');
    await expect(hull).toHaveAttribute('aria-valuenow', String(left.get(ship)));
  }
  for (const squadron of await squadrons.all()) {
    if ((await squadron.getAttribute('aria-expanded')) === 'false') await squadron.click();
    await expect(squadron).toHaveAttribute('aria-expanded', 'true');
    for (const ship of await main.getByRole('group').getByRole('heading').allTextContents()) await hit(ship);
    await squadron.click();
  }
  expect(left.size).toBe(249);

  await tap(page, 'Orders');
  await tap(dialog(page), 'Roll initiative');
  const rows = dialog(page).getByRole('listitem').filter({ hasText: 'Initiative' });
  await expect(rows).toHaveCount(34);
  const dice = (await rows.allTextContents()).map((row) => Number(/Initiative (\d)/.exec(row)![1]));
  expect(dice).toEqual([...dice].sort());
  await tap(dialog(page), 'Close');
  await tap(page, 'End turn');
  await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();

  await page.reload();
  await tap(page, 'Fleet');
  await page.getByRole('searchbox', { name: 'Find a ship' }).fill('lutzow');
  await expectReading(page, 'Lützow', 'Hull', left.get('Lützow')!);
  await tap(await openRow(page, 'Lützow'), '3 boxes');
  await expect.poll(() => reading(page, 'Lützow', 'Hull')).toBe(left.get('Lützow')! - 3);
});
