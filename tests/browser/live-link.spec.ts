import type { Page } from '@playwright/test';
import { control, dialog, expectReading, openRow, reading, record } from './support/battle';
import { hasNamespaces, privateNetwork } from './support/network';
import { expect, test } from './support/phone';
import { doubleTap } from './support/presses';
import {
  accept,
  bothSides,
  closeSignal,
  entryIds,
  heard,
  invitationOf,
  offlinePhones,
  openSignal,
  read,
  shownCode,
  trade,
} from './support/table';

/** One trade of codes, after one tap. A second tap must not stop it. */
async function pair(first: Page, second: Page, button: string) {
  await Promise.all([first, second].map(openSignal));
  await doubleTap(control(dialog(first), button));
  await expect(heard(first)).toContainText('let the other phone read this code');
  await read(second, await shownCode(first));
  await expect(heard(second)).toContainText('To finish linking');
  await read(first, await shownCode(second));
  for (const page of [first, second]) {
    await expect(heard(page)).toContainText('Linked to');
    await closeSignal(page);
    await expect(control(page, 'Signal linked')).toBeVisible();
  }
}

/** Records a hit on one of this phone's ships, and gives her flotation. */
async function hit(page: Page, ship: string) {
  const before = await reading(page, ship, 'Flotation');
  if (!(await control(page.getByRole('group', { name: ship }), 'Hit 5').isVisible())) await openRow(page, ship);
  await record(page.getByRole('group', { name: ship }), 'Hit 5');
  await expectReading(page, ship, 'Flotation', before - 1);
  return before - 1;
}

test('linked phones see each other’s hits with no tap, lose the link, play on by code and link again', async ({
  newPhone,
  site,
}) => {
  test.skip(!hasNamespaces(), 'This needs Linux network namespaces, with unshare, nsenter and ip.');
  test.slow();
  const phones = await offlinePhones(3, newPhone, site);
  const network = await privateNetwork();
  try {
    const [greek, turk, tablet] = await Promise.all(phones.map(network.bring));
    await bothSides(greek);
    const invitation = await invitationOf(greek);
    await accept(turk, invitation, 'Ottoman');
    await accept(tablet, invitation, 'no ships');
    await pair(greek, turk, 'Live link');
    await pair(tablet, greek, 'Live link');

    await expectReading(turk, 'Hydra', 'Flotation', await hit(greek, 'Hydra'));
    const left = await hit(turk, 'Turgut Reis');
    // The tablet hears of it only by way of the Greek phone.
    for (const page of [greek, tablet]) await expectReading(page, 'Turgut Reis', 'Flotation', left);

    network.set('down');
    await expect(turk.getByText('The live link to Greece is lost')).toBeVisible({ timeout: 45_000 });
    await expect(control(greek, 'Signal no link')).toBeVisible({ timeout: 45_000 });
    const apart = await hit(turk, 'Turgut Reis');
    await expect(control(turk, 'Signal to send')).toBeVisible();
    await expectReading(greek, 'Turgut Reis', 'Flotation', left);
    await trade(turk, greek);
    await expectReading(greek, 'Turgut Reis', 'Flotation', apart);

    // A short outage would heal, but a reload ends a link for good.
    await turk.reload();
    await expect(control(turk, 'Signal no link')).toBeVisible();
    network.set('up');
    await pair(turk, greek, 'Link again');
    await expectReading(turk, 'Hydra', 'Flotation', await hit(greek, 'Hydra'));
    await expectReading(greek, 'Turgut Reis', 'Flotation', await hit(turk, 'Turgut Reis'));
    expect(await entryIds(turk)).toEqual(await entryIds(greek));
  } finally {
    network.close();
  }
});
