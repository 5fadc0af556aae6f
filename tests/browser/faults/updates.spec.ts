import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serve } from '../../../src/cli/serve';
import { control, dialog, logEntries, tap, tryBattle } from '../support/battle';
import { expect, test as base } from '../support/phone';
import { comeBack, hitTo } from './support';

const NEXT = '99.0.0';
const root = () => mkdtempSync(join(tmpdir(), 'plimsoll-site-'));

/** The app lives under a sub-path here, in a folder that a test may replace. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const top = root();
    const folder = join(top, 'club', 'plimsoll');
    cpSync('dist', folder, { recursive: true });
    const server = await serve({ root: top, port: 0, host: '127.0.0.1' });
    await use({ url: `${server.url}club/plimsoll/`, folder, close: server.close });
    await server.close();
    rmSync(top, { recursive: true });
  },
});

test('under a sub-path, an update waits for the battle, and lazy screens load before and after it in every tab', async ({
  phone,
  page,
  site,
}) => {
  test.setTimeout(600_000);
  await phone.readyOffline();
  await tryBattle(page, 'Chromium');
  await hitTo(page, 1);
  const [second, third] = [await phone.context.newPage(), await phone.context.newPage()];
  for (const tab of [second, third]) await tab.goto(`${site.url}#/`);
  await page.evaluate(() => (globalThis.neverReloaded = true));

  const lazyFiles = () =>
    readdirSync(join(site.folder, 'assets')).filter((name) => /^(battle|home)-[\w-]{8}\.js$/.test(name));
  const old = lazyFiles();
  const build = ['node_modules/vite/bin/vite.js', 'build', '--outDir', site.folder, '--emptyOutDir'];
  await promisify(execFile)(process.execPath, build, {
    env: { ...process.env, NODE_ENV: 'production', PLIMSOLL_VERSION: NEXT, PLIMSOLL_FOLDER: '/club/plimsoll' },
  });
  expect(old).toHaveLength(2);
  expect(lazyFiles().filter((name) => old.includes(name))).toEqual([]);

  await test.step('it is found on return, and the battle is left alone', async () => {
    await comeBack(page);
    await expect(control(second, 'Update')).toBeVisible({ timeout: 120_000 });
    await site.close();
    await tap(second, 'Update');
    await expect(second.getByText('A game is open in another tab')).toBeVisible();
    await hitTo(page, 2);
    await tap(page, 'Log');
    await expect(logEntries(page)).toHaveCount(2);
    await tap(dialog(page), 'Close');
    await expect(page.getByText('new version')).toBeHidden();
    expect(await page.evaluate(() => globalThis.neverReloaded)).toBe(true);
  });

  await test.step('it is applied when asked', async () => {
    await tap(page, 'Home');
    await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(0);
    await third.evaluate(() => (globalThis.neverReloaded = true));
    await Promise.all([page.waitForEvent('load', { timeout: 60_000 }), tap(page, 'Update')]);
    await phone.readyOffline();
    await expect(control(page, 'Update')).toBeHidden();
    // This build names its folder in the manifest, and must still be the app that was installed.
    const { data, manifest } = await (await phone.context.newCDPSession(page)).send('Page.getAppManifest');
    expect([JSON.parse(data).id, manifest.id]).toEqual(['/club/plimsoll/', site.url]);
    await tap(page, 'About');
    await expect(page.getByText(NEXT)).toBeVisible();
    await page.goto(site.url);
    await hitTo(page, 3);
    await tap(page, 'Log');
    await expect(logEntries(page)).toHaveCount(3);
  });

  await test.step('a tab left on the old build is not reloaded until it needs a file that has gone', async () => {
    expect(await third.evaluate(() => globalThis.neverReloaded)).toBe(true);
    await tap(third, 'Past battles');
    await expect(third.getByRole('heading', { name: 'Past battles' })).toBeVisible();
    expect(await third.evaluate(() => globalThis.neverReloaded)).toBeUndefined();
  });
});
