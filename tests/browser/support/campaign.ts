import { expect, type Page } from '@playwright/test';
import { campaignRules } from '../../../src/campaign/rules';
import { replayOf } from '../../../src/journal/replay';
import { control, tap } from './battle';

export const tray = (page: Page) => page.getByRole('region', { name: 'Orders' });
export const news = (page: Page) => tray(page).getByRole('status');

/** From home. */
export async function begin(page: Page, campaign: string, way?: string, realDice = false) {
  await tap(page, 'Campaign');
  if (way) await tap(page, way);
  if (realDice) await page.getByRole('switch', { name: /^Real dice/ }).click();
  await tap(page, campaign);
  await expect(page.getByRole('heading', { level: 1, name: campaign })).toBeVisible();
}

/** Taps in a real die for each roll, named by the start of its title. */
export async function roll(page: Page, ...rolls: [title: string, face: number][]) {
  for (const [title, face] of rolls) await tap(page.getByRole('dialog', { name: title }), `${face}:`);
}

export async function pickUp(page: Page, square: string) {
  const marker = control(page, `Marker at ${square}:`);
  if ((await marker.getAttribute('aria-pressed')) !== 'true') await marker.click();
}

/** Orders a marker to a square, leaving some of it behind, and sails. */
export async function sail(page: Page, from: string, to: string, staying: string[] = []) {
  await pickUp(page, from);
  for (const name of staying) await tap(page.getByRole('group', { name: 'Who goes' }), name);
  await tap(page, `Move to ${to}`);
  await tap(page, 'Sail');
  await expect(control(page, 'End move')).toBeVisible();
}

/** The cover is on with nothing behind it, and a reload leaves it so. */
export async function expectCover(page: Page, heading: string) {
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    expect(await page.content()).not.toMatch(/Marker|Squadron|Division|Flotilla|\b[A-H][1-9]\b(?![^<]*>)/);
  }
}

/** The code on show, which is then put away. */
export async function copyCode(page: Page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await tap(page, 'Copy text');
  await expect(page.getByText('Code copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await tap(page.getByRole('dialog'), 'Close');
  return code;
}

export async function pasteCode(page: Page, code: string) {
  await page.getByLabel('Or paste a code or link').fill(code);
  await tap(page, 'Read the code');
}

/** The open campaign, worked out afresh from what the browser has stored. */
export async function storedState(page: Page) {
  const lines = await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('plimsoll'));
    const pages = await result(database.transaction('pages').objectStore('pages').getAll());
    database.close();
    return pages.filter(({ journal }) => location.hash.endsWith(`/${journal}`)).flatMap((each) => each.lines);
  });
  return replayOf(
    campaignRules,
    lines.map((line) => JSON.parse(line)),
  ).state;
}

/** Each name on the chart that touches another, a marker or a port's sign, as they are drawn. */
export const overprinted = (page: Page) =>
  page.evaluate(() => {
    const drawn = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
    const names = [...drawn('.lettering'), ...drawn('.target').filter((one) => one.firstChild instanceof Text)];
    const boxOf = (one: Element) => {
      const box = one.getBoundingClientRect();
      if (!one.matches('.target')) return box;
      const [top, right, bottom, left] = ['Top', 'Right', 'Bottom', 'Left'].map((side) =>
        parseFloat(getComputedStyle(one)[`padding${side}`]),
      );
      return new DOMRect(box.left + left, box.top + top, box.width - left - right, box.height - top - bottom);
    };
    const all = [...names, ...drawn('.token :is(circle, rect, .tally)')];
    const touch = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return names
      .filter((name) => all.some((other) => other !== name && touch(boxOf(name), boxOf(other))))
      .map((name) => name.textContent);
  });
