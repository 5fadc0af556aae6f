import { card, control, dialog, tap, tryBattle } from '../support/battle';
import { visit } from '../support/fleet';
import { expect, Phone, test } from '../support/phone';
import { download, expectHits, hitTo } from './support';

test('over plain HTTP, with no service worker, wake lock, share sheet, camera, locks or persistence, it plays', async ({
  site,
}) => {
  // Browsers trust loopback by its address, so it goes by another name here.
  const args = ['--host-resolver-rules=MAP club.test 127.0.0.1', '--no-proxy-server'];
  const phone = new Phone(site.url.replace('127.0.0.1', 'club.test'), { args });
  try {
    const page = await phone.open();
    const wanted = ['serviceWorker', 'wakeLock', 'share', 'mediaDevices', 'locks', 'storage', 'clipboard'];
    expect(await page.evaluate((names) => names.filter((name) => name in navigator), wanted)).toEqual([]);
    await expect(page.getByText('this copy will not work offline')).toBeVisible();
    await tryBattle(page, 'Chromium');
    await hitTo(page, 1);
    await tap(page, 'Menu');
    await tap(page, 'Battle report');
    expect((await download(page, 'Share as text')).text).toContain('Hydra');
    await visit(page, 'receive');
    await tap(page, 'Scan a code');
    await expect(page.getByRole('alert')).toContainText(/HTTPS.*photo, a file or pasted text/);
    await visit(page, 'backup');
    await tap(page, 'Ask the browser');
    await expect(page.getByText('The browser said no')).toBeVisible();
    await page.goto(phone.url);
    await expectHits(page, 1);
    expect(phone.errors).toEqual([]);
  } finally {
    await phone.discard();
  }
});

test('a dialog or a screen that fails to load leaves the battle in play', async ({ newPhone }) => {
  const page = await newPhone({ serviceWorkers: 'block' }).open();
  await tryBattle(page, 'Chromium');
  await page.route(/\/(battle|home)-/, (request) => request.abort());
  for (const hits of [1, 2]) {
    await tap(page, 'Log');
    await expect(dialog(page)).toContainText('This part of Plimsoll did not load');
    await tap(dialog(page), 'Close');
    await hitTo(page, hits);
  }
  await tap(card(page, 'Hydra'), 'Open');
  await expect(page.getByRole('heading', { name: 'That did not open' })).toBeVisible();
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await hitTo(page, 3);

  for (const address of ['about', 'nowhere', 'battle/none']) {
    await visit(page, address);
    await expect(control(page, 'Back up')).toBeVisible();
    await tap(page, 'Home');
    await expect(control(page, 'New battle')).toBeVisible();
  }
});
