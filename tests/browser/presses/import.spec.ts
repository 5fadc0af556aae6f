import { expect } from '../support/phone';
import { onceAndTwice, test } from '../support/presses';
import { shelved } from '../support/stored';

const POLISH = Buffer.from(
  'Player;Ship;Tons;Paint\nAnn;\xa3ab\xead\x9f;2000;grey\n;\xafbik;980;\nBob;Grom;2100;\n',
  'latin1',
);

const stored = async (page) =>
  (await shelved(page, 'squadrons')).map(({ name, ships }) => `${name}: ${ships.map(({ ship }) => ship.name)}`).sort();

const openImport = (page) => page.evaluate(() => (location.hash = '#/import'));

async function paste(page, text) {
  await openImport(page);
  await page.getByRole('textbox', { name: 'Paste cells' }).fill(text);
  return page.getByRole('button', { name: 'Read pasted cells' });
}

onceAndTwice('Importing lists', async ({ page, press }) => {
  await openImport(page);
  await page.locator('input[type=file]').setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer: POLISH });
  const spellings = page.getByRole('group', { name: 'Which of these is spelt correctly?' });
  await expect(spellings).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save' })).toHaveCount(0);
  await press(spellings.getByRole('button', { name: 'Western European' }));
  await press(page, 'Change the spelling');
  await press(spellings.getByRole('button', { name: 'Łabędź' }));
  await expect(page.getByRole('list', { name: 'Not used' })).toContainText('Column D (Paint)');
  await press(page, 'Save 3 ships');
  await expect(page).toHaveURL(/#\/squadrons$/);
  expect(await stored(page)).toEqual(['Ann: Łabędź,Żbik', 'Bob: Grom']);

  await press(await paste(page, 'Player,Ship\nAnn,Burza'));
  await press(page.getByRole('switch', { name: 'Replace squadrons of the same name' }));
  await press(page, 'Save 1 ship');
  await expect(page).toHaveURL(/#\/squadrons$/);
  expect(await stored(page)).toEqual(['Ann: Burza', 'Bob: Grom']);

  await press(await paste(page, 'Player,Ship\nBob,Wicher'));
  await press(page, 'Save 1 ship');
  await expect(page).toHaveURL(/#\/squadrons$/);
  expect(await stored(page)).toEqual(['Ann: Burza', 'Bob 2: Wicher', 'Bob: Grom']);
});

test('two presses at once save once, and another tab’s review sees the new squadron', async ({ page, context }) => {
  await (await paste(page, 'Player,Ship\nAnn,Burza')).click();
  const other = await context.newPage();
  await other.goto(page.url());
  await (await paste(other, 'Player,Ship\nAnn,Grom')).click();
  await other.getByRole('button', { name: 'Save 1 ship' }).evaluate((button) => [button.click(), button.click()]);
  await expect(other).toHaveURL(/#\/squadrons$/);
  expect(await stored(other)).toEqual(['Ann: Grom']);

  await page.getByRole('switch', { name: 'Replace squadrons of the same name' }).click();
  await page.getByRole('button', { name: 'Save 1 ship' }).click();
  await expect(page).toHaveURL(/#\/squadrons$/);
  expect(await stored(page)).toEqual(['Ann: Burza']);
});
