import { game as chromium } from '../../src/rules/games/chromium';
import { GAMES } from '../../src/rules/list';
import { standardBook } from '../../src/rules/tables/book';
import { AETOS, GREEK, HYDRA } from '../../src/ships/samples';
import { card, control, expectReading, reading, record, tap, tryBattle } from './support/battle';
import { loadDice } from './support/dice';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { test } from './support/presses';

const squadron = (name, ships) => ({ name, ships: ships.map((ship) => ({ ship })) });

test('the oldest of sixty saved squadrons is in battle in three taps from home', async ({ page }) => {
  const others = Array.from({ length: 59 }, (_, i) => [`s${i}`, squadron(`Flotilla ${i}`, [AETOS])]);
  await stock(page, 'squadrons', { old: squadron('Old faithful', GREEK), ...Object.fromEntries(others) });
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });
  await tap(page, 'New battle');
  await tap(page, 'Old faithful');
  await tap(page, 'Start');
  for (const { name } of GREEK) await expect(card(page, name)).toBeVisible();
  await expect(card(page, 'Hydra').getByRole('meter', { name: 'Fire' })).toBeVisible();
  expect(await page.evaluate(() => window.taps)).toBe(3);
});

test('picked ships and a flotilla outlast a reload, and start on both sides', async ({ page }) => {
  const picker = page.getByRole('dialog');
  await visit(page, 'new');
  await expect(control(page, 'Start')).toBeDisabled();
  await tap(page, 'Game: Combined');
  await tap(picker, 'Chromium');
  await page.getByRole('switch', { name: 'Both sides' }).click();

  await tap(page, 'Add ships');
  await picker.getByRole('searchbox').fill('KONIGSBERG zzz');
  await expect(picker.getByText('Nothing matches')).toBeVisible();
  await picker.getByRole('searchbox').fill('LUTZOW');
  await picker.getByRole('button', { name: 'Lützow', exact: true }).click();
  await picker.getByRole('searchbox').fill('');
  await tap(picker, 'Filters');
  await picker.getByLabel('Nation').selectOption('Greece');
  await picker.getByLabel('Type').selectOption('destroyer');
  await picker.getByLabel('From year').selectOption('1912');
  await expect(control(picker, 'Niki class')).toHaveCount(0);
  await tap(picker, 'Aetos class');
  await tap(picker, 'Flotilla or sisters');
  await picker.getByLabel('First of the flotilla').fill('D 9');
  await tap(picker, 'Less: How many');
  await tap(picker, 'Add D 9 to D 11');
  await tap(page, 'Remove D 10');

  await tap(page, 'Greek squadron');
  await tap(page, 'Red (0)');
  await tap(page, 'Greek squadron');
  await expect(control(page, 'Start with 11 ships')).toBeVisible();
  await tap(page, 'Back');
  await visit(page, 'new');
  await expect(control(page, 'Start with 11 ships')).toBeVisible();
  await page.reload();
  await expect(control(page, 'Game: Chromium')).toBeVisible();
  await tap(page, 'Start with 11 ships');
  for (const name of ['Lützow', 'D 9', 'D 11']) await expect(card(page, name)).toBeVisible();

  await visit(page, 'new');
  await expect(control(page, 'Game: Chromium')).toBeVisible();
  await expect(control(page, 'Start')).toBeDisabled();
});

test('addresses preselect, and a battle holds only so many ships', async ({ page }) => {
  const book = standardBook(chromium.spec());
  await stock(page, 'rule sets', { club: { game: 'chromium', book: { ...book, name: 'Tuesday club' } } });
  await stock(page, 'squadrons', {
    big: squadron('Everyone', Array(501).fill(AETOS)),
    one: squadron('Alone', [HYDRA]),
  });

  await visit(page, 'new/scenario/jutland');
  await expect(control(page, 'Start with 249 ships')).toBeEnabled();
  await visit(page, 'new/squadron/big');
  await expect(page.getByRole('alert')).toContainText('a battle holds 500');
  await expect(control(page, 'Start')).toBeDisabled();
  await tap(page, 'Scenario');
  await tap(page, 'Jutland');
  await tap(page, '5th Battle Squadron');
  await tap(page, '3rd Battlecruiser Squadron');
  await tap(page, 'Take 7 ships');
  await expect(control(page, 'Start with 7 ships')).toBeEnabled();

  await visit(page, 'new/squadron/gone');
  await expect(page.getByText('no longer on this phone')).toBeVisible();
  await visit(page, 'new/squadron/one');
  await expect(control(page, 'Start with 1 ship')).toBeEnabled();
  await visit(page, 'new/rules/club');
  await expect(control(page, 'Rules: Tuesday club')).toBeVisible();
  await page.getByRole('switch', { name: 'Real dice' }).click();
  await tap(page, 'Start');
  await expectReading(page, 'Hydra', 'Flotation', 13);
  await tap(card(page, 'Hydra'), 'Hit 6');
  await expect(page.getByRole('dialog')).toContainText(/card/i);
});

test('ships join a battle under way, and its damage carries into the next', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await visit(page, 'new/sample/greek');
  await tap(page, 'Start');
  for (let hit = 0; hit < 2; hit++) await tap(card(page, 'Hydra'), 'Hit 5');
  for (let hit = 0; hit < 6; hit++) await tap(card(page, 'Aetos'), 'Hit 5');
  await expectReading(page, 'Aetos', 'Flotation', 0);

  await tap(page, 'Menu');
  await tap(dialog, 'Add ships');
  await dialog.getByRole('searchbox').fill('hydra');
  const greek = dialog.getByRole('group', { name: 'Hydra class' });
  await tap(greek, 'Hydra class');
  await tap(greek, 'Choose all 3');
  await tap(dialog, 'Add 3 ships');
  await expectReading(page, 'Hydra (2)', 'Flotation', 13);
  await tap(page, 'Undo');
  await expect(card(page, 'Hydra (2)').or(card(page, 'Psara'))).toHaveCount(0);

  await tap(page, 'Menu');
  await tap(dialog, 'Save as squadron');
  await expect(dialog).toContainText('Lost, and left out: Aetos');
  await dialog.getByLabel('Squadron’s name').fill('After Elli');
  await tap(dialog, 'Save 3 ships, 1 damaged');
  await expect(page.getByText('Saved “After Elli”')).toBeVisible();
  await visit(page, 'new');
  await tap(page, 'After Elli');
  await tap(page, 'Game:');
  await tap(dialog, 'WarPigs');
  await expect(page.getByText('no place for some of the damage to Hydra')).toBeVisible();
  await tap(page, 'Game:');
  await tap(dialog, 'Combined');
  await expect(page.getByText('no place for')).toHaveCount(0);
  await tap(page, 'Start with 3 ships');
  await expectReading(page, 'Hydra', 'Flotation', 11);
});

test('a game may need a sheet made first, or bring fleets of its own', async ({ page }) => {
  const choose = async ({ name }) => {
    await tap(page, 'Game:');
    await tap(page.getByRole('dialog'), name);
  };
  await visit(page, 'new/sample/greek');
  await choose(GAMES.find((game) => game.noSample));
  await expect(control(page, 'Make a sheet')).toHaveAttribute('href', '#/sheets');
  await expect(control(page, 'Start')).toBeDisabled();

  const own = GAMES.find((game) => game.ownFleets);
  await choose(own);
  await expect(control(page, 'Add ships')).toHaveCount(0);
  await tap(page, 'Back');
  await tryBattle(page, own.name);
  await tap(page, 'Menu');
  await expect(control(page, 'Share battle')).toBeVisible();
  await expect(control(page, 'Add ships').or(control(page, 'Save as squadron'))).toHaveCount(0);
});

test('ships that join a new side can be aimed at, and the hits land on the target', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await tryBattle(page, 'Chromium');
  await tap(page, 'Menu');
  await tap(dialog, 'Add ships');
  await tap(dialog, 'A new side');
  await dialog.getByRole('searchbox').fill('fuji');
  const fuji = dialog.getByRole('group', { name: 'Fuji class' });
  await tap(fuji, 'Fuji class');
  await tap(fuji, 'Choose all 2');
  await record(dialog, 'Add 2 ships');

  await tap(card(page, 'Lemnos'), 'Aim');
  const target = dialog.getByRole('combobox', { name: 'Target' });
  await expect(target.getByRole('option')).toHaveText(['Fuji', 'Yashima', 'A ship on another phone']);
  await target.selectOption('Yashima');
  await tap(dialog.getByRole('group', { name: 'Range' }), '6');
  // Two 5s, and every other die of the broadside misses.
  await loadDice(page, 5, 5, ...Array(40).fill(1));
  await record(dialog, 'Fire and roll');

  const whole = await reading(page, 'Fuji', 'Flotation');
  await expectReading(page, 'Yashima', 'Flotation', whole - 2);
  await tap(page, 'Undo');
  await expectReading(page, 'Yashima', 'Flotation', whole);
});

test('squadrons ticked on each side of a scenario start on both sides', async ({ page }) => {
  await tap(page, 'New battle');
  await tap(page, 'Scenario');
  await tap(page.getByRole('dialog'), 'Tsushima');
  for (const side of [0, 1]) await control(page.getByRole('dialog'), '1st Division').nth(side).click();
  await tap(page, 'Both sides: 10 ships');
  await tap(page, 'Start with');
  await expect(card(page, 'Mikasa')).toBeVisible();
  await expect(card(page, 'Borodino')).toBeVisible();
});
