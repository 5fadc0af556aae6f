import { card, control, dialog, tap, tryBattle } from '../support/battle';
import { expect, test } from '../support/phone';
import { backUp, comeBack, expectHits, hit, hitTo, notSaved, stored } from './support';

test('a full disk is named, the cards stay true, and a retry after freeing space saves the tap once', async ({
  phone,
}) => {
  await tryBattle(phone.page, 'Chromium');
  await hitTo(phone.page, 1);
  // Chromium remembers for a while that there was room.
  await phone.context.close();
  const page = await phone.open();
  await expectHits(page, 1);
  const session = await phone.context.newCDPSession(page);
  const limit = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(phone.url).origin, quotaSize });
  await limit(1);

  await hit(page);
  await expect(notSaved(page)).toContainText(/not saved.*storage seems to be full\. Free some space/);
  expect((await backUp(page)).journals).toMatchObject([{ length: 2 }]);
  await tap(page, 'Back');
  await expectHits(page, 1);

  await hit(page);
  await tap(notSaved(page), 'Retry');
  await expect(page.getByRole('dialog', { name: 'Still not saved' })).toBeVisible();
  await limit(undefined);
  await tap(notSaved(page), 'Retry');
  await expectHits(page, 2);
  await expect(notSaved(page)).toBeHidden();
  await page.reload();
  await expectHits(page, 2);
});

test('with storage denied, the app opens and says how to allow it', async ({ newPhone }) => {
  const phone = newPhone();
  phone.denyStorage();
  const page = await phone.open();
  await expect(page.getByRole('alert')).toContainText(/does not let Plimsoll store anything\. Allow site data/);
  await tap(page, 'Try a battle');
  await tap(dialog(page), 'Combined');
  await expect(page.getByText(/Could not start the battle.*Allow site data/)).toBeVisible();
  await expect(control(page, 'Undo')).toBeHidden();
});

test('a dropped connection, or a write that commits but reports failure, records the tap once', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (tables, mode, options) {
      const fault = mode === 'readwrite' && globalThis.faults?.shift();
      if (fault === 'closed') this.close();
      if (fault === 'lost') throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      const writing = transaction.call(this, tables, mode, options);
      // Any other fault is reported by a write that has in truth committed.
      if (fault)
        writing.addEventListener('complete', (event) => {
          event.stopImmediatePropagation();
          Object.defineProperty(writing, 'error', { value: new DOMException('', fault) });
          writing.onabort(event);
        });
      return writing;
    };
  });
  await page.reload();
  await tryBattle(page, 'Chromium');
  const spoil = (fault) => page.evaluate((next) => (globalThis.faults = [next]), fault);

  let hits = 0;
  for (const fault of ['closed', 'lost', 'UnknownError']) {
    await spoil(fault);
    await hitTo(page, ++hits);
    expect(await page.evaluate(() => globalThis.faults)).toEqual([]);
    await expect(notSaved(page)).toBeHidden();
  }
  for (const answer of ['Retry', 'Leave it out', undefined]) {
    await spoil('AbortError');
    await hit(page);
    await expect(notSaved(page)).toBeVisible();
    // A look at what is stored shows that it was saved after all.
    await (answer ? tap(notSaved(page), answer) : comeBack(page));
    await expect(notSaved(page)).toBeHidden();
    await expectHits(page, ++hits);
  }
  await page.reload();
  await expectHits(page, hits);
});

for (const channel of ['with', 'without'])
  test(`two tabs tap at once and both show the result, ${channel} BroadcastChannel`, async ({ phone, page }) => {
    if (channel === 'without') await phone.context.addInitScript(() => delete globalThis.BroadcastChannel);
    await tryBattle(page, 'Chromium');
    await page.reload();
    const tabs = [page, await phone.context.newPage()];
    await tabs[1].goto(page.url());
    const together = async (button, times) => {
      for (const tab of tabs) await expect(button(tab)).toBeVisible();
      const press = (element, times) => Array.from({ length: times }, () => element.click());
      await Promise.all(tabs.map((tab) => button(tab).evaluate(press, times)));
    };
    await together((tab) => control(card(tab, 'Hydra'), 'Hit 5'), 5);
    await expect.poll(async () => (await stored(page)).journals[0].length).toBe(11);
    for (const tab of tabs) {
      if (channel === 'without') await comeBack(tab);
      await expectHits(tab, 10);
    }
    if (channel === 'with') return;

    await tap(tabs[0], 'End turn');
    await expect(tabs[0].getByRole('heading', { name: 'Turn 2' })).toBeVisible();
    await tap(tabs[1], 'End turn');
    await expect(tabs[1].getByRole('status')).toContainText('The turn had already moved on');
    await expect(tabs[1].getByRole('heading', { name: 'Turn 2' })).toBeVisible();
  });
