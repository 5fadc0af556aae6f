// Chromium, made to behave as each phone's documentation or source says that it does. None of these is a real phone.
import type { Page } from '@playwright/test';
import { expect } from '../support/phone';

export const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36';
export const iphone = (version: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version.replace('.', '_')} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`;

/** Runs in the page, before the app. */
function standIn({ userAgent, standalone }) {
  Object.defineProperty(navigator, 'userAgent', { value: userAgent, configurable: true });
  // `display-mode: standalone` stays false, as it does on iOS.
  if (userAgent.includes('iPhone')) Object.assign(navigator, { standalone });
  const phone = (globalThis.phone = { locks: [], shared: [], sheet: undefined, refusals: 0, tapped: false });
  // The browser's own record of taps would count the test's every look at the page.
  addEventListener('click', (event) => (phone.tapped ||= event.isTrusted), true);
  Object.defineProperty(navigator, 'userActivation', { get: () => ({ isActive: phone.tapped }), configurable: true });

  // WebKit's WakeLock.cpp refuses a page's first request unless it follows a tap.
  navigator.wakeLock.request = async () => {
    if (userAgent.includes('iPhone') && !phone.tapped) throw new DOMException('Denied', 'NotAllowedError');
    const lock = Object.assign(new EventTarget(), {
      released: false,
      async release() {
        lock.released = true;
        lock.dispatchEvent(new Event('release'));
      },
    });
    phone.locks.push(lock);
    return lock;
  };

  // The Web Share standard: one sheet at a time, which stays open until the player chooses or backs out.
  navigator.canShare = () => true;
  navigator.share = async ({ files, text }) => {
    if (phone.sheet) throw new DOMException('An earlier share has not yet completed.', 'InvalidStateError');
    if (phone.refusals-- > 0) throw new DOMException('Permission denied', 'NotAllowedError');
    const chosen = await new Promise((close) => (phone.sheet = close));
    phone.sheet = undefined;
    if (!chosen) throw new DOMException('Share cancelled', 'AbortError');
    phone.shared.push(text ?? (await files[0].text()));
  };
}

/** Reloads the page as that phone, and gives what a player could see or do outside the app. */
export async function become(page: Page, userAgent: string, { standalone = false } = {}) {
  await page.addInitScript(standIn, { userAgent, standalone });
  await page.reload();
  const downloads = [];
  page.on('download', (file) => downloads.push(file));
  return {
    downloads,
    shared: () => page.evaluate(() => globalThis.phone.shared),
    locksHeld: () => page.evaluate(() => globalThis.phone.locks.filter((lock) => !lock.released).length),
    refuseNextShare: () => page.evaluate(() => (globalThis.phone.refusals = 1)),
    async closeSheet(how: 'choose' | 'back out') {
      await expect.poll(() => page.evaluate(() => Boolean(globalThis.phone.sheet))).toBe(true);
      await page.evaluate((chosen) => globalThis.phone.sheet(chosen), how === 'choose');
    },
    /** The phone takes every wake lock away while the app is hidden. */
    leaveAndReturn: () =>
      page.evaluate(async () => {
        for (const lock of globalThis.phone.locks) await lock.release();
        document.dispatchEvent(new Event('visibilitychange'));
      }),
  };
}
