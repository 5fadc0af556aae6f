import { readFileSync } from 'node:fs';
import { longList, sheetXml, workbook } from '../unit/lists/support';
import { expect, test } from './support/phone';

const LIST = `Tsushima
Ship;Player;Tons;Speed;Guns;Calibre;Size of model
Fuji, Yashima;Red;12320;18,5;4;12;120
<b>Oryol</b>;Blue;13516;2289;4;12;121
`;

async function choose(page, name, content) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

async function paste(page, text) {
  await page.getByRole('textbox', { name: 'Paste cells' }).fill(text);
  await page.getByRole('button', { name: 'Read pasted cells' }).click();
}

const items = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

/** Each saved squadron's name and ships, straight from the database. */
const saved = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const [database] = await indexedDB.databases();
    if (!database) return {};
    const db = await result(indexedDB.open(database.name));
    const rows = await result(db.transaction('shelves').objectStore('shelves').getAll());
    db.close();
    return Object.fromEntries(
      rows
        .filter((row) => row.shelf === 'squadrons')
        .map(({ value }) => [value.name, value.ships.map(({ ship }) => ship)]),
    );
  });

test('offline, a list is checked, corrected and saved as a squadron for each player', async ({ newPhone, site }) => {
  const phone = newPhone();
  const page = await phone.open('#/import');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await page.reload();
  await choose(page, 'tsushima.dat', LIST);

  const ships = items(page, 'Ships');
  await expect(ships).toContainText(['Fuji', 'Yashima', '<b>Oryol</b>']);
  await expect(ships.first()).toContainText(/about \d+ m · 18.5 kn · 4 × 12 in.*Estimated:.*length/);
  await expect(items(page, 'Warnings')).toContainText([/Row 4 \(<b>Oryol<\/b>\), column D \(Speed\).*2289/]);

  await page
    .getByRole('group', { name: /What unit is used for calibres/ })
    .getByRole('button', { name: 'Centimetres' })
    .click();
  await expect(ships.first()).toContainText('4 × 4.7 in');
  await page.getByRole('button', { name: 'Change columns' }).click();
  await page.getByRole('combobox', { name: 'G: Size of model' }).selectOption('Length');
  await expect(ships.first()).toContainText('12,320 displacement · 120 m');

  await page.getByRole('button', { name: 'Save 3 ships' }).click();
  await expect(page).toHaveURL(/#\/squadrons$/);
  expect(await saved(page)).toMatchObject({
    Red: [
      {
        name: 'Fuji',
        lengthMetres: 120,
        mounts: expect.arrayContaining([expect.objectContaining({ calibreMm: 120 })]),
      },
      { name: 'Yashima' },
    ],
    Blue: [{ name: '<b>Oryol</b>', speedKnots: null }],
  });
});

test('a foreign file is refused, and then a workbook is read', async ({ newPhone }) => {
  const page = await newPhone().open('#/import');
  await choose(page, 'fleet.csv', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('This is a PDF');
  await expect(page.getByRole('button', { name: 'Save' })).toHaveCount(0);

  await page.getByRole('button', { name: 'Another list' }).click();
  await choose(
    page,
    'First_Division.xlsx',
    workbook({
      Ships: sheetXml([
        ['Name', 'Tons'],
        ['Mikasa', 15140],
      ]),
    }),
  );
  await page.getByRole('button', { name: 'Save 1 ship' }).click();
  await expect(page).toHaveURL(/#\/squadrons$/);
  expect(await saved(page)).toMatchObject({ 'First Division': [{ name: 'Mikasa', tonnes: 15140 }] });
});

test('an exported squadron imports as the same ships', async ({ newPhone }) => {
  const phone = newPhone();
  const page = await phone.open('#/import');
  await choose(page, 'Original.csv', 'Name,Tons,Guns\n=1+1,12320,4 x 12 in\nKönig,25390,10 x 305 mm\n');
  await page.getByRole('button', { name: 'Save 2 ships' }).click();
  await page.getByRole('link', { name: 'Original' }).click();
  await expect(page.getByRole('heading', { name: 'Original' })).toBeVisible();
  await page.getByRole('banner').getByRole('button').last().click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export as CSV' }).click();
  expect((await download).suggestedFilename()).toBe('Original.csv');
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect(csv).toContain("\n'=1+1,");

  await page.goto(`${phone.url}#/import`);
  await choose(page, 'Copy.csv', csv);
  await page.getByRole('button', { name: 'Save 2 ships' }).click();
  await expect(page).toHaveURL(/#\/squadrons$/);
  const { Original, Copy } = await saved(page);
  expect(Copy.map((ship) => ship.name)).toEqual(['=1+1', 'König']);
  expect(Copy).toEqual(Original);
});

test('pasted names with no heading are taken as names, and filled in from the library', async ({ newPhone }) => {
  const page = await newPhone().open('#/import');
  await paste(page, 'Mikasa\nSeydlitz');
  await expect(items(page, 'Questions')).toContainText(['which column holds the ships’ names']);
  await expect(items(page, 'Ships')).toContainText(['No figures given', 'No figures given']);

  await page.getByRole('switch', { name: 'Use the library’s figures' }).click();
  await expect(items(page, 'Ships').first()).toContainText('4 × 12 in');
  await page.getByRole('textbox', { name: 'Squadron name' }).fill('Odd pair');
  await page.getByRole('button', { name: 'Save 2 ships' }).click();
  await expect(page).toHaveURL(/#\/squadrons$/);
  expect(await saved(page)).toMatchObject({ 'Odd pair': [{ nation: 'Japan' }, { type: 'battlecruiser' }] });
});

test('5,000 ships show progress and a page at a time, and one more is refused', async ({ newPhone }) => {
  const page = await newPhone().open('#/import');
  await choose(page, 'too long.csv', longList(5001));
  await expect(page.getByRole('alert')).toContainText('more than 5,000 ships');
  await page.getByRole('button', { name: 'Another list' }).click();

  await page.evaluate(() => {
    window.steps = new Set();
    const note = () =>
      window.steps.add(Number(document.querySelector('[role=progressbar]')?.getAttribute('aria-valuenow')));
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ['aria-valuenow'] });
  });
  await choose(page, 'long.csv', longList(5000));
  const save = page.getByRole('button', { name: 'Save 5,000 ships' });
  await expect(save).toBeVisible({ timeout: 60_000 });
  expect(await page.evaluate(() => [...window.steps].filter((done) => done > 0 && done < 5000).length)).toBeGreaterThan(
    2,
  );

  await expect(items(page, 'Ships')).toHaveCount(20);
  await page.getByRole('button', { name: 'Show more (4,980 left)' }).click();
  await expect(items(page, 'Ships').last()).toContainText('Ship 60');
  await save.click();
  await expect(page.getByText('Saved 5,000 ships in 1 squadron')).toBeVisible({ timeout: 60_000 });
});
