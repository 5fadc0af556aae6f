import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import decodeQR from 'qr/decode.js';
import { findChromium } from '../../scripts/chromium.mjs';
import { serve } from '../../src/cli/serve';
import { comeBack } from './faults/support';
import { card, dialog, expectReading, record, tap, tryBattle } from './support/battle';
import { expect, Phone, test } from './support/phone';

const nextPlayer = (page) => page.getByRole('region', { name: 'For the next player' });

/** Reads the code from a picture of the screen, as a camera would. */
async function scan(page) {
  const picture = await nextPlayer(page).getByRole('img', { name: 'QR code' }).screenshot();
  const { data, ...size } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (one) => one.charCodeAt(0))]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    return { width, height, data: context.getImageData(0, 0, width, height).data.join() };
  }, picture.toString('base64'));
  return decodeQR({ ...size, data: Uint8Array.from(data.split(',')) });
}

test('from a sub-path the app is installable, and plays offline', async () => {
  const root = mkdtempSync(join(tmpdir(), 'plimsoll-site-'));
  cpSync('dist', join(root, 'club', 'plimsoll'), { recursive: true });
  const server = await serve({ root, port: 0, host: '127.0.0.1' });
  // Only the whole browser installs apps.
  const phone = new Phone(`${server.url}club/plimsoll/`, { executablePath: findChromium() });
  try {
    let page = await phone.open();
    await phone.readyOffline();
    const session = await phone.context.newCDPSession(page);
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { errors, manifest } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ id: phone.url, startUrl: phone.url, scope: phone.url });
    expect(manifest.screenshots.map(({ formFactor }) => formFactor)).toEqual(['kNarrow', 'kNarrow', 'kWide']);
    for (const { image } of manifest.screenshots) {
      const picture = await (await page.request.get(image.url)).body();
      expect(`${picture.readUInt32BE(16)}x${picture.readUInt32BE(20)}`).toBe(image.sizes);
      expect(await page.evaluate((url) => caches.match(url, { ignoreSearch: true }), image.url)).toBeUndefined();
    }

    // The same question about a page that is no app, to show that this Chromium really checks.
    await page.goto(`${phone.url}icon.svg`);
    expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).not.toEqual([]);

    await server.close();
    await phone.context.close();
    page = await phone.open();
    await tryBattle(page, 'Combined');
    await record(card(page, 'Lemnos'), 'Hit 5');
    await expectReading(page, 'Lemnos', 'Flotation', 19);
    await tap(page, 'Home');
    await tap(page, 'About');
    expect(await scan(page)).toBe(phone.url);
    await expect(nextPlayer(page)).toContainText('Another phone cannot open this address');
    await tap(page, 'Font licence');
    await expect(dialog(page)).toContainText(/Besley.*Atkinson.*SIL OPEN FONT LICENSE Version 1\.1/s);
    expect(phone.errors).toEqual([]);
  } finally {
    await phone.discard();
    await server.close();
    rmSync(root, { recursive: true });
  }
});

test('at the top of a club’s site it answers only its own address, and refills a cache that was cleared', async () => {
  const root = mkdtempSync(join(tmpdir(), 'plimsoll-site-'));
  cpSync('dist', root, { recursive: true });
  writeFileSync(join(root, 'news.html'), '<!doctype html><h1>Club news</h1>');
  const server = await serve({ root, port: 0, host: '127.0.0.1' });
  const phone = new Phone(server.url);
  try {
    const page = await phone.open();
    await phone.readyOffline();
    await page.goto(`${phone.url}news.html`);
    await expect.soft(page.getByRole('heading', { level: 1 })).toHaveText('Club news');

    const cached = async () =>
      page.evaluate(async () => (await (await caches.open((await caches.keys())[0] ?? 'none')).keys()).length);
    const clear = () =>
      page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    const whole = await cached();
    await clear();
    await page.goto(phone.url);
    await phone.readyOffline();
    expect(await cached()).toBe(whole);

    // A hard reload goes round the worker, and the screens that load later must still open.
    const session = await phone.context.newCDPSession(page);
    await Promise.all([page.waitForEvent('load'), session.send('Page.reload', { ignoreCache: true })]);
    await phone.readyOffline();
    await server.close();
    await session.send('Network.clearBrowserCache');
    await page.getByRole('link', { name: 'Scan a code' }).click();
    await expect(page.getByRole('textbox', { name: 'Or paste a code or link' })).toBeVisible();

    await page.goto(`${phone.url}?from=newsletter#/`);
    await phone.readyOffline();
    await clear();
    await comeBack(page);
    await expect(page.getByText('The app is not all saved on this phone')).toBeVisible();
    expect(phone.errors).toEqual([]);
  } finally {
    await phone.discard();
    await server.close();
    rmSync(root, { recursive: true });
  }
});

test('About’s code is the app’s address, and says who can use it', async ({ newPhone }) => {
  const page = await newPhone({ serviceWorkers: 'block', colorScheme: 'dark' }).open();
  for (const [address, words, warned] of [
    ['https://club.example/plimsoll/', 'needs a signal the first time', false],
    ['http://laptop.local:4173/', 'must be on the same wifi', true],
  ]) {
    // Answered from the built files, so no request leaves the browser.
    await page.route(`${address}**`, (route) => {
      const [file] = route.request().url().slice(address.length).split('?');
      return route.fulfill({ path: join('dist', file || 'index.html') });
    });
    await page.goto(`${address}?from=newsletter#/about`);
    expect(await scan(page)).toBe(address);
    await expect(nextPlayer(page)).toContainText(words);
    await expect(page.getByText('Another phone cannot open')).toBeHidden();
    await expect(page.getByText('This address is not HTTPS')).toBeVisible({ visible: warned });
  }
});
