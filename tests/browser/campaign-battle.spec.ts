import { inspect } from './every-screen/inspect';
import { card, control, dialog, reading, record, tap } from './support/battle';
import { begin, copyCode, pasteCode, roll, sail, storedState, tray } from './support/campaign';
import { expect, test } from './support/phone';
import { everything } from './support/share';
import { closeSignal, offlinePhones, read, shownCode, trade } from './support/table';

test('two phones fight a campaign’s battle offline, each with its own side’s sheets', async ({ site, newPhone }) => {
  test.setTimeout(120_000);
  const [red, black] = (await offlinePhones(2, newPhone, site)).map(({ page }) => page);
  await begin(red, 'Aegean', 'Two phones', true);
  await tap(red, 'Roll the weather');
  for (const sea of ['North Aegean', 'Archipelago', 'Sea of Crete'])
    await roll(red, [`${sea}: sea state`, 2], [`${sea}: visibility`, 3]);
  await tap(red, 'End move');
  await tap(black, 'Scan a code');
  await pasteCode(black, await copyCode(red));
  await tap(black, 'Join as Black');
  await sail(black, 'D5', 'E4');
  await tap(black, 'End move');
  await tap(black, 'Roll the time');
  await roll(black, ['Time of day', 1]);
  await tap(black, 'Search');
  await roll(black, ['Search', 6]);

  await tap(black, 'Open the battle');
  const invitation = await shownCode(black);
  await tap(red, 'Read Black’s code');
  await pasteCode(red, invitation);
  await read(black, await shownCode(red));
  await Promise.all([red, black].map(closeSignal));
  await expect(control(card(red, 'Hamidiye'), 'Hit 5')).toBeVisible();
  await expect(control(card(black, 'Hamidiye'), 'Hit 5')).toHaveCount(0);

  const sound = await reading(red, 'Hamidiye', 'Flotation');
  await tap(card(red, 'Hamidiye'), 'Hit 5');
  await expect.poll(() => reading(red, 'Hamidiye', 'Flotation')).toBeLessThan(sound);
  const damage = `lotation ${await reading(red, 'Hamidiye', 'Flotation')} of ${sound}`;
  await tap(red, 'Campaign');
  await tap(red, 'I am Red');
  await expect(tray(red)).toContainText('Black reports its result');
  await tap(red, 'Back to the battle');

  await record(black, 'Moved');
  for (const page of [red, black]) {
    await record(page, 'End turn');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Turn 2');
  }
  for (const name of ['Campaign', 'Report the result']) await tap(black, name);
  await expect(dialog(black)).toContainText('Red’s last signal is from turn 1, and you are in turn 2.');
  await inspect(black, 'result from old sheets');
  await tap(dialog(black), 'Close');
  await tap(black, 'Open the battle');
  await trade(red, black);
  for (const name of ['Campaign', 'Report the result']) await tap(black, name);
  await expect(black.getByRole('switch', { name: /^Hamidiye/ })).toContainText(damage);
  await expect(dialog(black)).toContainText('Has Red entered anything since');
  for (const name of ['The battle is over', 'I am Black', 'Over to Red']) await tap(black, name);

  for (const name of ['Campaign', 'I am Red', 'Read Black’s code']) await tap(red, name);
  await pasteCode(red, await copyCode(black));
  await expect(tray(red)).toContainText('is over.');
  await expect(tray(red)).not.toContainText(/corrected|differ/);
  await tap(red, 'Cards');
  await expect(card(red, 'Cruiser Division')).toContainText(damage);
  expect(await storedState(red)).toEqual(await storedState(black));
  for (const page of [red, black]) {
    const parent = page.url().split('/').at(-1);
    const battles = async () => (await everything(page)).journals.filter(({ kind }) => kind === 'battle');
    await expect.poll(battles).toMatchObject([{ parent, over: true }]);
  }
});
