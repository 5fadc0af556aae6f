import { packCode } from '../../src/exchange/codes/code';
import { game } from '../../src/rules/games/combined';
import { standardBook } from '../../src/rules/tables/book';
import { GREEK } from '../../src/ships/samples';
import { card, control, expectReading, reading, tap, tryBattle } from './support/battle';
import { cameraSeeing, photograph } from './support/camera';
import { visit } from './support/fleet';
import { expect, test } from './support/phone';
import { choose, everything, fromMenu, saved } from './support/share';
import { shelved } from './support/stored';

const LIST = `Club night
Ship;Tons;Speed;Guns;Calibre (mm);Belt (mm)
Fuji, Yashima;12320;18,5;4;305;457
Asama;9700;21,5;4;203;178
`;
const SHIPS = ['Fuji', 'Yashima', 'Asama'];

/** Each ship's record sheet, figure by figure, as it would print. */
async function sheetsOn(page) {
  await fromMenu(page, 'Print record sheets');
  const sheets = [];
  for (const name of SHIPS) sheets.push(await page.getByRole('article', { name }).ariaSnapshot());
  await tap(page, 'Back');
  return sheets;
}

async function paste(page, text) {
  await page.getByRole('textbox', { name: 'Or paste a code or link' }).fill(text);
  await tap(page, 'Read the code');
}

test('offline, a list becomes a damaged squadron on a second phone, and a backup fills a third', async ({
  phone,
  newPhone,
  site,
}) => {
  test.slow();
  const first = phone.page;
  await phone.readyOffline();
  const [second, third] = [newPhone(), newPhone()];
  for (const other of [second, third]) {
    await other.open();
    await other.readyOffline();
    await other.context.close();
  }
  await site.close();

  await first.reload();
  await visit(first, 'import');
  await choose(first, 'Choose a file', LIST);
  await tap(first, 'Save 3 ships');
  await first.getByRole('link', { name: /Fuji, Yashima/ }).click();
  await first.getByRole('link', { name: /battle/i }).click();
  await tap(first, 'Start with');
  const sound = await reading(first, 'Fuji', 'Flotation');
  await tap(card(first, 'Fuji'), 'Hit 5');
  await expectReading(first, 'Fuji', 'Flotation', sound - 1);
  for (const ship of SHIPS) await tap(card(first, ship), 'Hit 6');
  await tap(first, 'End turn');
  await expect(control(first, 'Moved')).toBeVisible();
  const given = await sheetsOn(first);
  expect(given[0]).not.toContain(`Flotation: ${sound} of`);

  await fromMenu(first, 'Hand over ships');
  await expect(first.getByRole('list', { name: 'What stays' })).toContainText('The log');
  await tap(first, 'Show the code for 3 ships');
  const photos = await photograph(first);
  expect(photos.length).toBeGreaterThan(1);
  second.options = await cameraSeeing(phone, photos.reverse());
  await tap(first, 'They leave my battle');
  await expect(card(first, 'Fuji')).toBeHidden();

  const taker = await second.open();
  await taker.getByRole('link', { name: 'Scan a code' }).click();
  await taker.getByRole('button', { name: 'Scan a code' }).click();
  await expect(taker.getByText('hold the phone further back')).toBeVisible();
  const preview = taker.getByRole('list', { name: 'Ships' }).getByRole('listitem');
  await expect(preview).toContainText(SHIPS, { timeout: 90_000 });
  expect((await everything(taker)).journals).toEqual([]);
  await tap(taker, 'Start a new battle');
  expect(await sheetsOn(taker)).toEqual(given);
  await second.context.close();

  await tap(first, 'Undo');
  await expect(card(first, 'Fuji')).toBeVisible();
  await visit(first, 'backup');
  const backup = await saved(first, 'Save a backup');
  const empty = await third.open('#/backup');
  await choose(empty, 'Choose a backup', backup.buffer);
  await tap(empty.getByRole('dialog'), 'Restore');
  await expect(empty.getByText(/Restored: 1 battle.* 1 squadron/)).toBeVisible();
  expect(await everything(empty)).toEqual(await everything(first));
  await empty.goto(third.url);
  expect(await sheetsOn(empty)).toEqual(given);
});

test('a squadron comes by link while offline, and bad codes are turned away', async ({ phone, page, site }) => {
  const squadron = { name: '<i>Aegean</i>', ships: GREEK.map((ship) => ({ ship })) };
  const code = packCode({ kind: 'squadron', squadron });
  await phone.readyOffline();
  await site.close();
  await page.goto('about:blank');
  await page.goto(`${phone.url}#/receive/${code}`);
  await expect(page.getByRole('heading', { name: '<i>Aegean</i>' })).toBeVisible();
  await tap(page, 'Cancel');

  await tap(page, 'Scan a code');
  await expect(page.getByRole('alert')).toContainText(/camera.*photo, a file or pasted text/);
  for (const [text, reason] of [
    [code.slice(0, 200), 'cut off'],
    ['See you at seven', 'no Plimsoll code'],
    [code.replace('PLIMSOLL1', 'PLIMSOLL3'), 'newer Plimsoll'],
  ]) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await choose(page, 'Photo or file', await page.screenshot());
  await expect(page.getByRole('alert')).toContainText(/No QR code could be read.*further back/);
  expect((await everything(page)).shelves).toEqual([]);

  await paste(page, `Here they are!\n> ${code.replace(/.{50}/g, '$&\n> ')}\nSee you at seven`);
  await tap(page, 'Save squadron');
  await tap(page, 'Squadron menu');
  await tap(page.getByRole('dialog'), 'Share');
  const photos = await photograph(page);
  await visit(page, 'receive');
  await choose(page, 'Photo or file', photos[0]);
  await expect(page.getByRole('meter', { name: 'Parts read' })).toHaveAttribute('aria-valuenow', '1');
  await choose(page, 'Photo or file', ...photos.slice(1));
  await expect(page.getByText('You have this squadron already')).toBeVisible();
  expect(await shelved(page, 'squadrons')).toMatchObject([squadron]);
});

test('house rules are previewed, and unplayable ones refused', async ({ page }) => {
  const book = { ...standardBook(game.spec()), name: 'Tuesday' };
  book.switches.pump = false;
  const send = (sent) =>
    visit(page, `receive/${packCode({ kind: 'rules', ruleSet: { game: 'combined', book: sent } })}`);
  await send({ ...book, tables: { ...book.tables, control: book.tables.control.slice(1) } });
  await expect(page.getByRole('alert')).toContainText(/Damage control.*Gap/);
  await expect(control(page, 'Save rule set')).toBeHidden();
  await send(book);
  await expect(page.getByRole('list', { name: 'Changes from standard' })).toHaveText('Pump in the same roll: off.');
  await tap(page, 'Save rule set');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tuesday');
});

test('a battle goes as a file, and both are kept once they differ', async ({ page, newPhone }) => {
  const hit = (on, place) =>
    on
      .getByRole('button', { name: /^Hit 5/ })
      .nth(place)
      .click();
  const other = await newPhone().open('#/receive');
  const send = async (accept) => {
    await fromMenu(page, 'Share battle');
    const file = await saved(page, 'Save file');
    await tap(page.getByRole('dialog'), 'Close');
    await visit(other, 'receive');
    await choose(other, 'Photo or file', file.buffer);
    await tap(other, accept);
    await expect(control(other, 'Undo')).toBeVisible();
  };
  await tryBattle(page, 'Chromium');
  await send('Save battle');
  await hit(page, 0);
  await send('Bring mine up to date');
  expect((await everything(other)).journals).toMatchObject([{ length: 2 }]);
  await hit(page, 1);
  await hit(other, 2);
  await send('Keep both');
  await tap(other, 'Home');
  await expect(other.getByRole('link', { name: /This phone’s copy/ })).toBeVisible();
  await expect(other.getByRole('link', { name: /Received \d/ })).toBeVisible();
});
