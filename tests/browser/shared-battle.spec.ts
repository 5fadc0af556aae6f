// Whole evenings on several phones, offline and by codes alone.
import { framesOf } from '../../src/exchange/codes/frames';
import { card, control, dialog, logEntries, openRow, reading, record, tap } from './support/battle';
import { cameraSeeing, photograph } from './support/camera';
import { expect, test } from './support/phone';
import { fromMenu } from './support/share';
import { gist, storedEntries } from './support/stored';
import {
  accept,
  bothSides,
  closeSignal,
  entryIds,
  heard,
  invitationOf,
  invite,
  offlinePhones,
  openSignal,
  paste,
  signalOf,
  takeIn,
  trade,
} from './support/table';

test.describe.configure({ timeout: 300_000 });

/** Taps that a player makes. Those that only stand in for the camera are left out. */
const countTaps = (page) =>
  page.evaluate(() =>
    addEventListener(
      'click',
      ({ target }) => {
        if (!/^\s*(Copy text|Read the code|Next part)/.test(target.closest('button')?.textContent ?? ''))
          localStorage.taps = Number(localStorage.taps ?? 0) + 1;
      },
      true,
    ),
  );

async function tapsOn(...pages) {
  const counts = await Promise.all(pages.map((page) => page.evaluate(() => Number(localStorage.taps))));
  return counts.reduce((sum, count) => sum + count);
}

/** The first division fires, if any of its guns is ready. */
async function fire(page, ...choices) {
  await control(page, 'Division fire').first().click();
  await expect(control(dialog(page), 'Fire and roll')).toBeVisible();
  for (const choice of choices) await control(dialog(page), choice).first().click();
  if (await control(dialog(page), 'Fire and roll').isEnabled()) await record(dialog(page), 'Fire and roll');
  else await tap(dialog(page), 'Close');
}

/** What is left of each ship, the log, and the report. */
async function evening(page) {
  const ships = await page
    .locator('main [role=group]:has([role=meter])')
    .evaluateAll((all) =>
      all.map((one) => `${one.ariaLabel} ${one.querySelector('[role=meter]').ariaValueNow}`).sort(),
    );
  await tap(page, 'Log');
  await expect(logEntries(page).first()).toBeVisible();
  const log = await logEntries(page).allTextContents();
  await tap(dialog(page), 'Close');
  await fromMenu(page, 'Battle report');
  await expect(page.getByRole('heading', { name: 'Turn 1' })).toBeVisible();
  return { ids: await entryIds(page), ships, log, report: await page.getByRole('main').textContent() };
}

async function expectAgreement(...pages) {
  const [first, ...rest] = await Promise.all(pages.map(evening));
  expect(first.log.length).toBeGreaterThan(10);
  for (const other of rest) expect(other).toEqual(first);
}

async function expectNothingEnteredTwice(page) {
  const acts = (await storedEntries(page)).flatMap(gist);
  expect(acts).toContain('fire');
  expect(acts).not.toContain('hit');
}

/** A code holds what the last phone read was lacking, so with another partner the first phone's is read again. */
async function meet(first, second) {
  await trade(first.page, second.page);
  await takeIn(second.page, await signalOf(first.page));
}

function note(taps, codes) {
  const frames = codes.map((code) => framesOf(code).length);
  console.log(`${taps} taps, and frames per signal: ${frames.join(' ')}`);
  expect(Math.max(...frames)).toBeLessThanOrEqual(3);
}

test('two phones fight Elli for six turns of Combined, once through the camera', async ({ newPhone, site }) => {
  const [greek, turk] = await offlinePhones(2, newPhone, site);
  await bothSides(greek.page);
  await Promise.all([greek.page, turk.page].map(countTaps));
  await invite(greek.page, turk.page, 'Ottoman');
  await expect(control(card(greek.page, 'Turgut Reis'), 'Hit 5')).toHaveCount(0);
  const codes = [];
  for (let turn = 1; turn <= 6; turn++) {
    await Promise.all(
      [greek.page, turk.page].map(async (page) => {
        await record(page, 'Moved');
        await fire(page, ...(turn === 1 ? ['1'] : []));
        await record(page, 'End turn');
      }),
    );
    if (turn === 1) {
      await openSignal(greek.page);
      turk.options = await cameraSeeing(turk, await photograph(greek.page));
      await turk.context.close();
      await turk.open();
      await countTaps(turk.page);
      await openSignal(turk.page);
      await expect(heard(turk.page)).toContainText(/: \w+ hits? from /);
      await tap(dialog(turk.page), 'No camera');
      await Promise.all([greek.page, turk.page].map(closeSignal));
      await takeIn(greek.page, await signalOf(turk.page));
    } else codes.push(...(await trade(greek.page, turk.page)));
  }
  // The last trade may have left a roll to make.
  await trade(greek.page, turk.page);
  note(await tapsOn(greek.page, turk.page), codes);
  for (const { page } of [greek, turk]) await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Turn 7/);
  await expectNothingEnteredTwice(greek.page);
  await expectAgreement(greek.page, turk.page);
});

test('two phones fight three turns of WarPigs, with hidden orders', async ({ newPhone, site }) => {
  const pages = (await offlinePhones(2, newPhone, site)).map(({ page }) => page);
  const [greek, turk] = pages;
  await bothSides(greek, 'WarPigs');
  await Promise.all(pages.map(countTaps));
  await invite(greek, turk, 'Ottoman');
  await tap(turk, 'Fleet');
  const codes = [];
  for (let turn = 1; turn <= 3; turn++) {
    for (const [page, knots] of [
      [greek, '8'],
      [turk, '7'],
    ]) {
      if (turn > 1) await record(page, 'Repeat last orders');
      else {
        await control(page, 'Division order').first().click();
        await tap(dialog(page), knots);
        await record(dialog(page), 'Write the order');
      }
    }
    const show = async (page) => {
      await tap(page, 'Orders:');
      await record(dialog(page), 'Show orders');
      await tap(dialog(page), 'Done');
    };
    await show(greek);
    if (turn === 1) {
      await trade(greek, turk);
      expect((await storedEntries(greek)).flatMap(gist).filter((act) => act === 'order')).toHaveLength(4);
      await tap(turk, 'Log');
      await expect(logEntries(turk).filter({ hasText: 'Orders shown' })).not.toContainText('8');
      await tap(dialog(turk), 'Close');
    }
    await show(turk);
    codes.push(...(await trade(greek, turk)));
    await expect(card(turk, 'Hydra').getByText('8', { exact: true }).first()).toBeVisible();
    await Promise.all(
      pages.map(async (page) => {
        await record(page, 'Moved');
        await fire(page, ...(turn === 1 ? ['Short'] : []));
        await record(page, 'End turn');
      }),
    );
    codes.push(...(await trade(greek, turk)));
  }
  note(await tapsOn(...pages), codes);
  await expectNothingEnteredTwice(greek);
  await expectAgreement(greek, turk);
});

test('four phones agree after missed signals, a kill, a latecomer and a take-over', async ({ newPhone, site }) => {
  const [a, b, c, d] = await offlinePhones(4, newPhone, site);
  await bothSides(a.page);
  const invitation = await invitationOf(a.page);
  await accept(b.page, invitation, 'Ottoman');
  await accept(c.page, invitation, 'no ships');
  await expect(control(c.page, 'Moved')).toHaveCount(0);
  await tap(c.page, 'Cards');
  await tap(card(c.page, 'Hydra'), 'More');
  await record(dialog(c.page), 'Take her over');

  // The first phone has not heard that Hydra is taken, so one hit on her is entered on two phones.
  await takeIn(a.page, await signalOf(b.page));
  const afloat = await reading(c.page, 'Hydra', 'Flotation');
  for (const { page } of [a, b, c]) await record(page, 'Moved');
  await record(card(c.page, 'Hydra'), 'Hit 5');
  await record(await openRow(a.page, 'Hydra'), 'Hit 5');
  await fire(a.page, '1');

  // One signal is missed, one is read twice, and the first phone's reach the third through the second.
  await signalOf(a.page);
  const twice = await signalOf(a.page);
  for (let time = 0; time < 2; time++) await takeIn(b.page, twice);
  await meet(c, b);
  expect(await reading(c.page, 'Hydra', 'Flotation')).toBe(afloat - 1);
  await tap(c.page, 'Same one?');
  await record(dialog(c.page), 'The same');
  await tap(dialog(c.page), 'Close');

  await fire(b.page, '1');
  await record(b.page, 'End turn');
  const last = await signalOf(b.page);
  await openSignal(c.page);
  await paste(c.page, last);
  await c.kill();
  await c.open();
  await takeIn(c.page, last);

  // The second phone goes flat, and a latecomer takes its ships.
  await meet(a, c);
  await accept(d.page, await invitationOf(a.page), 'no ships');
  await fromMenu(d.page, 'Players');
  await tap(dialog(d.page), 'Take over: Ottoman');
  await record(dialog(d.page), 'Take');
  await expect(d.page.getByRole('heading', { level: 1 })).toHaveText('Turn 2: move');
  for (const { page } of [a, c]) await record(page, 'End turn');
  await record(d.page, 'Moved');

  for (const [one, other] of [
    [a, d],
    [a, b],
    [a, c],
    [a, d],
    [a, b],
  ])
    await meet(one, other);
  await expect(b.page.getByRole('button', { name: /^Hit 5/ })).toHaveCount(0);
  await expectAgreement(a.page, b.page, c.page, d.page);
});
