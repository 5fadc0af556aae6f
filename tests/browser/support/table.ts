// Several phones at one table. A phone here is its page: a `Phone`'s, or a tab in a context of its own.
import { expect, type Page } from '@playwright/test';
import { control, dialog, tap } from './battle';
import type { Phone } from './phone';
import { fromMenu } from './share';
import { storedEntries } from './stored';

/** Phones with a profile each, open at home and able to play once the site has gone. */
export async function offlinePhones(count: number, newPhone: () => Phone, site: { close(): Promise<void> }) {
  const phones = Array.from({ length: count }, () => newPhone());
  for (const phone of phones) await phone.open();
  for (const phone of phones) await phone.readyOffline();
  await site.close();
  return phones;
}

/** From home: both sides of a scenario, on this phone. */
export async function bothSides(page: Page, game = 'Combined', scenario = 'Elli') {
  await tap(page, 'New battle');
  await tap(page, 'Game');
  await tap(dialog(page), game);
  await tap(page, 'Scenario');
  await tap(dialog(page), scenario);
  await tap(dialog(page), 'Both sides');
  await tap(page, 'Start with');
  await expect(control(page, 'Undo')).toBeVisible();
}

/** The code on show, by Copy text. */
export async function shownCode(page: Page): Promise<string> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write', 'camera']);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await tap(page, 'Copy text');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied, { intervals: [10, 50] }).toMatch(/^PLIMSOLL/);
  return copied();
}

export async function paste(page: Page, code: string) {
  await page.getByRole('textbox', { name: 'Or paste a code or link' }).fill(code);
  await tap(page, 'Read the code');
}

/** What the Signal screen says of all that it has read. */
export const heard = (page: Page) => dialog(page).getByRole('status', { name: 'Signals read' });

/** On the Signal screen. Returns once the signal is saved and this phone's code is redrawn. */
export async function read(page: Page, code: string) {
  const reads = Number(await heard(page).getAttribute('data-reads'));
  await paste(page, code);
  const outcome = async () => [
    await heard(page).getAttribute('data-reads'),
    ...(await dialog(page).getByRole('alert').allInnerTexts()),
  ];
  await expect.poll(outcome, { intervals: [20, 50, 100] }).toEqual([String(reads + 1)]);
  await expect(page.getByRole('textbox', { name: 'Or paste a code or link' })).toHaveValue('');
}

export const openSignal = (page: Page) => tap(page.getByRole('contentinfo'), 'Signal');
export const closeSignal = (page: Page) => tap(dialog(page), 'Done');

/** The code that Signal shows now. */
export async function signalOf(page: Page) {
  await openSignal(page);
  const code = await shownCode(page);
  await closeSignal(page);
  return code;
}

export async function takeIn(page: Page, code: string) {
  await openSignal(page);
  await read(page, code);
  await closeSignal(page);
}

/** One trade, in turn. Gives the two codes that were read. */
export async function trade(first: Page, second: Page) {
  await Promise.all([first, second].map(openSignal));
  const out = await shownCode(first);
  await read(second, out);
  const back = await shownCode(second);
  await read(first, back);
  await Promise.all([first, second].map(closeSignal));
  return [out, back];
}

export async function invitationOf(host: Page) {
  await fromMenu(host, 'Invite a player');
  const code = await shownCode(host);
  await closeSignal(host);
  return code;
}

/** From home. `command` is a side, a squadron or `no ships`. */
export async function accept(guest: Page, invitation: string, command: string) {
  await tap(guest, 'Scan a code');
  await paste(guest, invitation);
  await tap(guest, `Take ${command}`);
  await expect(control(guest, 'Signal')).toBeVisible();
}

/** The guest joins, and the host learns what was taken. */
export async function invite(host: Page, guest: Page, command: string) {
  await accept(guest, await invitationOf(host), command);
  await takeIn(host, await signalOf(guest));
}

/** The ids of a phone's entries, for comparing with another's. */
export const entryIds = async (page: Page) => (await storedEntries(page)).map(({ id }) => id).sort();
