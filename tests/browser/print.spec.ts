import { game } from '../../src/rules/games/combined';
import { standardBook } from '../../src/rules/tables/book';
import { GREEK, HYDRA } from '../../src/ships/samples';
import { tap, tryBattle } from './support/battle';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { test } from './support/presses';

test('a squadron prints as it stands or blank, under any game and rules, on A4 and Letter', async ({ page }) => {
  const ships = GREEK.map((ship) => ({
    ship: { ...ship, ratings: {} },
    sheet: ship === HYDRA ? { damage: 3, mast: 1 } : {},
  }));
  const book = { ...standardBook(game.spec()), name: 'Tuesday' };
  book.tables.figures = book.tables.figures.map((row) =>
    row.id === 'least flotation' ? { ...row, cells: { value: 40 } } : row,
  );
  await stock(page, 'squadrons', { q: { name: 'Aegean', ships } });
  await stock(page, 'rule sets', { r: { game: 'combined', book } });
  await visit(page, 'print/squadron/q');
  const mark = (name) => page.getByRole('article', { name: 'Hydra' }).getByRole('img', { name });
  await expect(mark(/^Plan/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Tuesday');
  await expect(mark('Flotation: 37 of 40 left').locator('svg')).toHaveCount(3);
  await expect(mark('Mast: Hit')).toBeVisible();
  const roster = page.getByRole('region', { name: 'Roster' }).getByRole('listitem');
  await expect(roster).toHaveCount(GREEK.length);
  await expect(roster.filter({ hasText: 'Hydra' })).toContainText('Flotation 37 of 40');
  await tap(page, 'Blank');
  await expect(mark('Flotation: 40 of 40 left')).toBeVisible();
  await expect(mark('Mast: Sound')).toBeVisible();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('WarPigs');
  await expect(mark(/^Hull: \d+ of/)).toBeVisible();

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('article').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  for (const format of ['A4', 'Letter']) {
    const pages = String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;
    expect(pages).toBeGreaterThan(1);
    expect(pages).toBeLessThanOrEqual(1 + GREEK.length / 2);
  }
});

test('elements with short records print a row each, under their squadron', async ({ page }) => {
  await tryBattle(page, 'Ancient fleets');
  await tap(page, 'Menu');
  await tap(page.getByRole('dialog'), 'Print record sheets');
  await expect(page.getByRole('article')).toHaveCount(4);
  await expect(page.getByRole('listitem').filter({ hasText: 'Roman admiral' })).toContainText('Combat factor 3');
  expect(String(await page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);
});
