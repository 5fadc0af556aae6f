import { loadLibrary, shipOf } from '../../src/ships/library';
import { AETOS, AVEROF, HYDRA, LEMNOS } from '../../src/ships/samples';
import { expectSquadrons, squadronOf } from './fleet-support';
import { card, control, dialog, expectReading, record, tap, tryBattle, useRealDice } from './support/battle';
import { loadDice } from './support/dice';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { doubleTap, test } from './support/presses';
import { shelved } from './support/stored';

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

async function rename(page, name) {
  await tap(dialog(page), 'Rename');
  await dialog(page).getByLabel('Name').fill(name);
  await tap(dialog(page), 'Save');
}

test('a scenario’s squadron is saved once, however often it is pressed', async ({ page }) => {
  await visit(page, 'library/scenario/elli');
  for (const side of ['Greece', 'Ottoman']) {
    const region = page.getByRole('region', { name: side });
    await region.getByText('Battle line').click();
    await control(region, 'Save as squadron').evaluate((button) => [button.click(), button.click()]);
    await expect(page.getByText('Saved “Battle line')).toBeVisible();
    await tap(page, 'Dismiss');
  }
  const names = (await shelved(page, 'squadrons')).map(({ name }) => name);
  expect(names.sort()).toEqual(['Battle line (Greece), Elli', 'Battle line (Ottoman Empire), Elli']);
  await tap(page.getByRole('region', { name: 'Greece' }), 'Saved: open it');
  await expect(control(page, 'Georgios Averof')).toBeVisible();
});

test('survivors are saved only once every roll is in, and with their steering hits', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  await useRealDice(page);
  await record(card(page, 'Hydra'), 'Torpedo');
  await tap(dialog(page), 'Close');
  await tap(page, 'Menu');
  await tap(dialog(page), 'Save as squadron');
  await expect(control(dialog(page), 'Save')).toBeDisabled();
  await expect(dialog(page)).toContainText(/Hydra: Torpedo.* still needs a roll/);
  await tap(dialog(page), 'Enter the rolls');
  await record(dialog(page), '1');
  await tap(dialog(page), 'Close');
  await loadDice(page, 4, 4);
  await record(dialog(page), 'Roll the rest');
  await tap(dialog(page), 'Save 4 ships, 1 damaged');
  await expect(page.getByText('Saved “')).toBeVisible();
  const [{ ships }] = await shelved(page, 'squadrons');
  expect(ships.find(({ ship }) => ship.name === 'Hydra').sheet).toEqual({ damage: 4, rudder: 2 });
});

test('a squadron prints under the game that damaged it, and any other says what it leaves out', async ({ page }) => {
  await stock(page, 'squadrons', { q: { name: 'Aegean', ships: [{ ship: HYDRA, sheet: { hull: 4, fire: 1 } }] } });
  await visit(page, 'print/squadron/q');
  await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('warpigs');
  await expect(page.getByRole('img', { name: /^Hull: \d+ of/ }).locator('svg')).toHaveCount(4);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Combined');
  await expect(page.getByText('no place for some of the damage to Hydra')).toBeVisible();
});

test('Lay out all keeps each calibre', async ({ page }) => {
  const edward = (await loadLibrary()).find(({ className }) => className === 'King Edward VII');
  await stock(page, 'designs', { d: shipOf(edward, 'Africa') });
  await visit(page, 'design/own/d');
  await tap(page, 'Guns');
  const guns = page.getByRole('region', { name: 'Secondary guns' });
  await tap(guns, 'Lay out all');
  await tap(dialog(page), 'Use this layout');
  await expect(page.getByRole('img', { name: /^Plan/ })).toHaveAccessibleName(/4 × 9.2 in, 10 × 6 in/);
});

test('a refused figure does not pass to the mount that an Undo puts in its place', async ({ page }) => {
  await stock(page, 'designs', { d: LEMNOS });
  await visit(page, 'design/own/d');
  await tap(page, 'Guns');
  const guns = page.getByRole('region', { name: 'Secondary guns' });
  await tap(guns, 'Port 1 2 × 8');
  await tap(guns, 'Remove');
  await tap(guns, 'Port 2 2 × 8');
  await guns.getByLabel('Calibre').fill('big');
  await tap(page, 'Undo');
  await expect(guns.getByLabel('Calibre')).toHaveValue('8');
  await expect(guns.getByLabel('Mount’s name')).toHaveValue('Port 2');
});

test('two tabs on one design both keep their edits, and an Undo takes back only its own', async ({ page }) => {
  await stock(page, 'designs', { d: AVEROF });
  await visit(page, 'design/own/d');
  const other = await secondTab(page);
  await other.getByLabel('Speed').fill('24');
  await tap(other, 'Save');
  await expect(other.getByText('Saved Georgios Averof')).toBeVisible();
  await other.close();

  await tap(page, 'Guns');
  await tap(page, AVEROF.mounts[0].name);
  await tap(page, 'Remove');
  await tap(page, 'Hull');
  await page.getByLabel('Year').fill('1912');
  await tap(page, 'Undo');
  await tap(page, 'Save');
  await expect(page.getByText('Saved Georgios Averof')).toBeVisible();
  expect(await shelved(page, 'designs')).toMatchObject([{ speedKnots: 24, year: 1912, mounts: AVEROF.mounts }]);
  expect(await shelved(page, 'ship drafts')).toEqual([]);
});

test('a draft that would write over a later change is not saved there, but can be kept as a design', async ({
  page,
}) => {
  const draft = { address: ['own', 'd'], base: AVEROF, ship: { ...AVEROF, speedKnots: 20 } };
  await stock(page, 'designs', { d: { ...AVEROF, speedKnots: 25 } });
  await stock(page, 'ship drafts', { 'own/d': draft });
  await visit(page, 'design/own/d');
  await tap(page, 'Save');
  await doubleTap(control(dialog(page), 'Save as a new design'));
  await expect(page.getByText('Saved Georgios Averof 2')).toBeVisible();
  expect((await shelved(page, 'designs')).map(({ speedKnots }) => speedKnots).sort()).toEqual([20, 25]);
});

test('a squadron’s Undo leaves later edits alone, and lists follow another tab', async ({ page }) => {
  await stock(page, 'squadrons', { a: squadronOf('Aegean', HYDRA, LEMNOS, AETOS) });
  await visit(page, 'squadrons/a');
  const other = await secondTab(page);
  await tap(page, 'Hydra');
  await tap(dialog(page), 'Remove');
  await expect(other.getByText('2 ships')).toBeVisible();
  await tap(other, 'Aetos');
  await rename(other, 'Eagle');
  await expectSquadrons(page, { Aegean: ['Lemnos', 'Eagle'] });
  await tap(page, 'Undo');
  await expectSquadrons(page, { Aegean: ['Hydra', 'Lemnos', 'Eagle'] });

  await visit(page, 'squadrons');
  await tap(other, 'Squadron menu');
  await rename(other, 'Ionian');
  await expect(control(page, 'Ionian')).toBeVisible();
});

test('two tabs share one set-up, and its Undo leaves later choices alone', async ({ page }) => {
  await visit(page, 'new');
  const other = await secondTab(page);
  await other.getByRole('switch', { name: 'Real dice' }).click();
  await expect.poll(() => shelved(other, 'set-up drafts')).toHaveLength(1);
  await other.close();
  await tap(page, 'Add ships');
  await dialog(page).getByRole('searchbox').fill('mikasa');
  await dialog(page).getByRole('button', { name: 'Mikasa', exact: true }).click();
  await tap(dialog(page), 'Add 1 ship');
  await expect
    .poll(() => shelved(page, 'set-up drafts'))
    .toMatchObject([{ realDice: true, sides: [{ picked: [{}] }, {}] }]);
  await tap(page, 'Clear');
  await tap(page, 'Greek squadron');
  await tap(page, 'Undo');
  await tap(page, 'Start with 5 ships');
  await expectReading(page, 'Hydra', 'Flotation', 13);
});

test('no two squadrons or designs end up with one name', async ({ page }) => {
  await stock(page, 'squadrons', { a: squadronOf('Red', HYDRA), b: squadronOf('Blue', AETOS) });
  await stock(page, 'designs', { d: HYDRA });
  await visit(page, 'squadrons/b');
  await tap(page, 'Squadron menu');
  await rename(page, 'red');
  await expect(dialog(page).getByRole('alert')).toContainText('“red” is taken');
  await tap(dialog(page), 'Close');
  await tap(page, 'Squadron menu');
  await tap(dialog(page), 'Delete');
  await tap(page, 'New squadron');
  await dialog(page).getByLabel('Name').fill('Blue');
  await tap(dialog(page), 'Save');
  await expect(page.getByText('No ships yet')).toBeVisible();
  await visit(page, 'squadrons');
  await tap(page, 'Bin');
  await tap(page, 'Bring back Blue');
  await expectSquadrons(page, { Red: ['Hydra'], Blue: [], 'Blue 2': ['Aetos'] });

  await visit(page, 'design/copy/d');
  await tap(page, 'Save');
  await expect(page.getByText('Saved Hydra 2')).toBeVisible();
});

test('saving a design offers to update her copies in squadrons', async ({ page }) => {
  const design = { ...AVEROF, name: 'Thunder' };
  const copies = [{ ship: design, sheet: { damage: 2 } }, { ship: { ...design, name: 'Lightning' } }, { ship: HYDRA }];
  await stock(page, 'designs', { d: design });
  await stock(page, 'squadrons', { a: { name: 'Mine', ships: copies }, b: squadronOf('Lent', design) });
  await visit(page, 'design/own/d');
  await page.getByLabel('Speed').fill('30');
  await tap(page, 'Save');
  await tap(dialog(page), 'Lent');
  await tap(dialog(page), 'Update 2 ships');
  await expect(page.getByText('Updated 2 ships')).toBeVisible();
  const [mine, lent] = await shelved(page, 'squadrons');
  expect(mine.ships).toEqual([
    { ship: { ...design, speedKnots: 30 }, sheet: { damage: 2 } },
    { ship: { ...design, speedKnots: 30, name: 'Lightning' } },
    { ship: HYDRA },
  ]);
  expect(lent.ships).toEqual([{ ship: design }]);
});

test('Back from a class far down the library finds her in view', async ({ page }) => {
  await visit(page, 'library');
  await tap(page, 'Show more');
  await page.getByRole('main').getByRole('link').nth(90).click();
  await expect(page.getByRole('region', { name: 'Particulars' })).toBeVisible();
  await tap(page, 'Back');
  await expect(page.getByRole('main').getByRole('link').nth(90)).toBeInViewport();
});
