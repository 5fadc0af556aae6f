import type { Locator, Page } from '@playwright/test';
import { findLightChromium, QUIET } from '../../../scripts/chromium.mjs';
import { control } from './battle';
import { seedDice } from './dice';
import { expect, test as base } from './phone';
import { gist, storedEntries } from './stored';

const GAP_MS = 120;
const PAUSE_MS = 1000;
const fingers = new WeakMap();

/** Two frames: whatever a tap drew is there to be tapped. */
const drawn = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/**
 * Touches each point in turn. Each touch is stamped `gap` ms after the last, so a busy machine cannot stretch a double tap,
 * and a pause is stamped before the first. `between` is awaited before each later touch.
 */
export async function touch(page: Page, points, { gap = GAP_MS, between = () => drawn(page) } = {}) {
  if (!fingers.has(page)) fingers.set(page, { session: await page.context().newCDPSession(page), at: 0 });
  const finger = fingers.get(page);
  finger.at = Math.max(Date.now(), finger.at + PAUSE_MS);
  for (const [index, point] of points.entries()) {
    if (index > 0) await between();
    const timestamp = (finger.at += index > 0 ? gap : 0) / 1000;
    await finger.session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await finger.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await drawn(page);
}

/** Waits until it could be tapped, and gives the place. */
export async function middleOf(target: Locator) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function touchTimes(target: Locator, times: number, options?) {
  await touch(target.page(), Array(times).fill(await middleOf(target)), options);
}

/** The second tap lands on whatever the first has brought under the finger. */
export const doubleTap = (target: Locator, options?) => touchTimes(target, 2, options);

/** A tab in a browser that tests share, with no service worker: much cheaper than a `Phone`. It opens at home. */
export const test = base.extend({
  page: async ({ context, site }, use) => {
    const errors = [];
    context.setDefaultTimeout(20_000);
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
    await seedDice(context);
    const page = await context.newPage();
    await page.goto(site.url);
    await use(page);
    expect(errors).toEqual([]);
  },
  launchOptions: [{ executablePath: findLightChromium(), args: QUIET }, { scope: 'worker' }],
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  serviceWorkers: 'block',
  contextOptions: { reducedMotion: 'reduce' },
});

/** A player who makes each tap `times` times over. */
export function player(page: Page, times: number) {
  const target = (within, words) => (words === undefined ? within : control(within, words));
  const recording = async (taps, within, words, changes) => {
    // The last press may still be starting the battle.
    await target(within, words).waitFor();
    const before = (await storedEntries(page)).length;
    const added = async () => (await storedEntries(page)).slice(before);
    const saved = () => expect.poll(async () => (await added()).length, { intervals: [20, 50] }).toBeGreaterThan(0);
    await touchTimes(target(within, words), taps, { between: () => saved().then(() => drawn(page)) });
    await saved();
    await drawn(page);
    const entries = await added();
    expect(entries.map(gist), `What “${words ?? within}” stored`).toEqual([changes]);
    return entries[0];
  };
  return {
    /** Presses a control, found by the start of its name or given alone as a locator. */
    press: (within: Page | Locator, words?: string) => touchTimes(target(within, words), times),
    /** Presses it, checks that exactly one entry was stored and has this `gist`, and gives the entry. */
    record: (within: Page | Locator, words: string | undefined, ...changes: string[]) =>
      recording(times, within, words, changes),
    /** The same, with a single tap: for a control that counts taps. */
    recordOnce: (within: Page | Locator, words: string | undefined, ...changes: string[]) =>
      recording(1, within, words, changes),
  };
}

/** Runs one walk through the app with single taps, and again with double taps. Both must store the same. */
export function onceAndTwice(title: string, walk) {
  for (const [times, how] of [
    [1, 'single taps'],
    [2, 'double taps'],
  ])
    test(`${title}, by ${how}`, ({ page }) => walk({ page, ...player(page, times) }));
}

/** Fails unless each of these acts has been recorded on this page. Pass all that the rules declare. */
export async function expectEveryAct(page: Page, declared: string[]) {
  const recorded = new Set((await storedEntries(page)).flatMap(gist));
  expect(declared.length).toBeGreaterThan(0);
  expect(
    declared.filter((act) => !recorded.has(act)),
    'Acts that no tap recorded',
  ).toEqual([]);
}
