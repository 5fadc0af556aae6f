import { card, control, dialog, expectReading, openRow, record, tap, tryBattle } from './support/battle';
import { cameraSeeing, photograph } from './support/camera';
import { expect, test } from './support/phone';
import { choose, everything, fromMenu, saved } from './support/share';
import {
  accept,
  bothSides,
  closeSignal,
  entryIds,
  heard,
  invitationOf,
  openSignal,
  paste,
  shownCode,
  signalOf,
  takeIn,
} from './support/table';

test('a battle on one phone loads none of the code for sharing', async ({ page }) => {
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await tap(page, 'Scan a code');
  await expect(control(page, 'Read the code')).toBeVisible();
  await tap(page, 'Back');
  await tryBattle(page, 'Combined');
  await record(card(page, 'Hydra'), 'Hit 5');
  await fromMenu(page, 'Share battle');
  await shownCode(page);
  await tap(dialog(page), 'Close');
  expect(await fetched()).not.toMatch(/sharing/);
  await expect(control(page, 'Signal')).toBeHidden();
  await invitationOf(page);
  expect(await fetched()).toMatch(/sharing/);
});

test('a signal comes by camera in two taps, by link or in a backup, and a wrong one changes nothing', async ({
  phone,
  newPhone,
}) => {
  const [host, other] = [phone.page, newPhone()];
  const hit = () => record(card(host, 'Hydra'), 'Hit 5');
  await bothSides(host);
  let guest = await other.open();
  await accept(guest, await invitationOf(host), 'Ottoman');
  await takeIn(host, await signalOf(guest));
  await openRow(host, 'Hydra');
  await hit();
  await expect(control(host, 'Signal to send')).toBeVisible();
  await openSignal(host);
  await tap(dialog(host), 'Close');
  await expect(control(host, 'Signal to send')).toBeVisible();
  await openSignal(host);
  const photos = await photograph(host);
  await closeSignal(host);
  await expect(control(host, 'Signal to send')).toBeHidden();

  other.options = await cameraSeeing(other, photos);
  await other.context.close();
  guest = await other.open();
  await openSignal(guest);
  await expect(heard(guest)).toContainText(/Up to date with Greece.*Hydra/);
  await tap(guest, 'Face to face');
  await expect(guest.getByLabel('Camera', { exact: true }).first()).toBeVisible();
  await expect(heard(guest), 'A code that stays in view is read once').toHaveAttribute('data-reads', '1');
  await tap(guest, 'No camera');
  await closeSignal(guest);
  await expectReading(guest, 'Hydra', 'Flotation', 12);

  await hit();
  await guest.goto(`${other.url}#/receive/${await signalOf(host)}`);
  await tap(guest, 'Take in the signal');
  await expectReading(guest, 'Hydra', 'Flotation', 11);

  await hit();
  const sound = await signalOf(host);
  await host.goto(`${phone.url}#/backup`);
  const { buffer } = await saved(host, 'Save a backup');
  const battle = guest.url();
  await guest.goto(`${other.url}#/backup`);
  await choose(guest, 'Choose a backup', buffer);
  await expect(guest.getByRole('list', { name: 'Merged' })).toContainText('Elli');
  await tap(dialog(guest), 'Restore');
  await expect(dialog(guest)).toBeHidden();
  await guest.goto(battle);
  await expectReading(guest, 'Hydra', 'Flotation', 10);
  expect(await entryIds(guest)).toEqual(await entryIds(host));

  await host.goto(`${phone.url}#/`);
  await bothSides(host);
  const before = await everything(guest);
  await openSignal(guest);
  for (const [code, why] of [
    [await invitationOf(host), 'for another battle'],
    [sound.slice(0, -9), 'cut off'],
    [await shownCode(guest), 'this phone’s own code'],
  ]) {
    await paste(guest, code);
    await expect(guest.getByRole('alert')).toContainText(why);
  }
  expect(await everything(guest)).toEqual(before);
});
