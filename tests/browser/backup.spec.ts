import { control, tap, tryBattle } from './support/battle';
import { visit } from './support/fleet';
import { expect, test } from './support/phone';
import { choose, everything, saved } from './support/share';

test('a battle that will not open is still backed up, and a bad file changes nothing', async ({ page, newPhone }) => {
  await tryBattle(page, 'Combined');
  await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const db = await result(indexedDB.open('plimsoll'));
    const journals = db.transaction('journals', 'readwrite').objectStore('journals');
    const [row] = await result(journals.getAll());
    await result(journals.put({ ...row, game: 'unheard of' }));
    db.close();
  });
  await page.reload();
  await tap(page, 'Back up');
  await expect(page.getByText('No backup yet')).toBeVisible();
  await expect(page.getByText(/Storage is (not )?persistent/)).toBeVisible();
  await expect(page.getByText('Safari and the home-screen app keep separate storage')).toBeVisible();
  const { name, buffer } = await saved(page, 'Save a backup');
  expect(name).toMatch(/^Plimsoll backup \d{4}-\d\d-\d\d \d{4}\.txt$/);
  await page.reload();
  await expect(page.getByText('Last backup today')).toBeVisible();

  const other = await newPhone().open();
  await visit(other, 'backup');
  const dialog = other.getByRole('dialog');
  for (const [content, reason] of [
    [buffer.subarray(0, 3000), 'cut off'],
    ['Name,Tons', 'not a Plimsoll backup'],
    [String(buffer).replace('"database":1', '"database":2'), 'newer Plimsoll'],
  ]) {
    await choose(other, 'Choose a backup', content);
    await expect(dialog.getByRole('alert')).toContainText(reason);
    await tap(dialog, 'Done');
  }
  await visit(other, 'receive');
  await choose(other, 'Photo or file', buffer);
  await expect(dialog.getByRole('list', { name: 'Added' }).getByRole('listitem')).toHaveCount(1);
  expect((await everything(other)).journals).toEqual([]);
  await tap(dialog, 'Restore');
  await expect(dialog).toBeHidden();
  expect(await everything(other)).toEqual(await everything(page));
  await choose(other, 'Choose a backup', buffer);
  await expect(dialog).toContainText('nothing in it that this phone lacks');
  await expect(control(dialog, 'Restore')).toBeHidden();
});

test('records saved by a newer Plimsoll can be backed up', async ({ phone, page }) => {
  await tryBattle(page, 'Combined');
  await page.goto(`${phone.url}icon.svg`);
  await page.evaluate(
    () =>
      new Promise((done) => {
        const opening = indexedDB.open('plimsoll', 20);
        opening.onupgradeneeded = () => opening.result.createObjectStore('leagues').put({ name: 'Winter league' }, 1);
        opening.onsuccess = () => done(opening.result.close());
      }),
  );
  await page.goto(`${phone.url}#/backup`);
  const { buffer } = await saved(page, 'Save a backup');
  expect(JSON.parse(buffer)).toMatchObject({
    database: 2,
    tables: { leagues: [{ name: 'Winter league' }], journals: [{}] },
  });
  await expect(page.getByText('Update the app before you restore them')).toBeVisible();
});
