// The tour of `every-screen.spec.ts`, for the screens that take a camera or a fault to reach.
import { Tour } from './every-screen/tour';
import { hit, hitTo, notSaved, overwrite, stored } from './faults/support';
import { dialog, tap, tryBattle } from './support/battle';
import { cameraSeeing, photograph } from './support/camera';
import { visit } from './support/fleet';
import { expect, test } from './support/phone';
import { choose } from './support/share';

test.slow();

test('camera', async ({ phone, page, newPhone }) => {
  await tryBattle(page, 'WarPigs');
  const giver = new Tour(page);
  await giver.tap('Menu', 'Hand over');
  await giver.through('Show the code');
  const photos = await photograph(page);
  // It sees only one part, and so goes on looking.
  const taker = await newPhone(await cameraSeeing(phone, photos.slice(0, 1))).open('#/receive');
  const on = new Tour(taker);
  await on.tap('Scan a code');
  await expect(taker.getByText(/1 of \d+ parts read/)).toBeVisible({ timeout: 60_000 });
  await on.look('scanning');
  await on.tap('Stop the camera');
  await taker.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await on.tap('Scan a code');
  await expect(taker.getByRole('alert')).toContainText('may not use the camera');
  await on.look('refused');
  await choose(taker, 'Photo or file', ...photos);
  await expect(taker.getByRole('list', { name: 'Ships' })).toBeVisible();
  await on.look('ships handed over');
});

test('damaged records', async ({ page }) => {
  const on = new Tour(page);
  await tryBattle(page, 'Chromium');
  await hitTo(page, 1);
  const {
    journals: [row],
    pages: [first],
  } = await stored(page);
  const reopen = async (tables, words: RegExp, stop: string) => {
    await overwrite(page, tables);
    await page.reload();
    await expect(page.getByText(words)).toBeVisible();
    await on.look(stop);
  };
  const ships = row.summary.ships.map((ship) => ({ ...ship, fate: 'sunk' }));
  await reopen(
    { journals: [{ ...row, summary: { ...row.summary, revision: 0, ships } }] },
    /A fix to the rules/,
    'revised',
  );
  await reopen({ pages: [{ ...first, lines: [first.lines[0], '{"id":"cut'] }] }, /could not be read/, 'unreadable');

  await overwrite(page, { journals: [{ ...row, format: 99 }] });
  await hit(page);
  await expect(notSaved(page)).toBeVisible();
  await on.look('not saved');
  await reopen({ journals: [] }, /newer Plimsoll/, 'newer');

  await visit(page, 'backup');
  await choose(page, 'Choose a backup', '{"plimsoll":"backup","format":1,"tab');
  await expect(dialog(page).getByRole('alert')).toContainText('cut off');
  await on.look('bad backup');
  await on.visit('receive/PLIMSOLL1-AAAA', 'bad code');
});

test('storage denied', async ({ newPhone }) => {
  const phone = newPhone();
  phone.denyStorage();
  const page = await phone.open();
  const on = new Tour(page);
  await expect(page.getByRole('alert')).toContainText('Allow site data');
  await on.look('home');
  await on.tap('Try a battle', 'Combined');
  await expect(page.getByText('Could not start the battle')).toBeVisible();
  await on.look('cannot start');
  await on.tap('Dismiss');
  for (const address of ['battles', 'squadrons', 'backup']) await on.visit(address);
  await on.through('Save a backup');
});

test('a part that does not load', async ({ newPhone }) => {
  const page = await newPhone({ serviceWorkers: 'block' }).open();
  await tryBattle(page, 'Chromium');
  await page.route(/\/battle-/, (request) => request.abort());
  await tap(page, 'Log');
  await expect(dialog(page)).toContainText('did not load');
  await new Tour(page).look('dialog');
});
