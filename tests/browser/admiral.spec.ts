import type { Page } from '@playwright/test';
import { control, dialog, logEntries, record, tap } from './support/battle';
import { loadDice } from './support/dice';
import { expect, test as onPhone } from './support/phone';
import { test } from './support/presses';
import { gist, storedEntries } from './support/stored';

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const bar = (page: Page) => page.getByRole('region', { name: 'Admiral' });
const ordersIn = (entries) =>
  entries.flatMap(({ turn, changes = [] }) =>
    changes.flatMap(({ fact }) => (fact?.act === 'admiral orders' ? `${turn} ${fact.args.phase}` : [])),
  );
const hasOrdered = (page: Page, what: string) =>
  expect.poll(async () => ordersIn(await storedEntries(page)), { intervals: [100], timeout: 20_000 }).toContain(what);

/** Taps Moved and End turn, and so leaves the player's ships to their standing orders. */
async function playToVerdict(page: Page, inFiring = async (turn: number) => void turn) {
  const verdict = heading(page, 'Verdict');
  for (let turn = Number(/\d+/.exec(await page.title())); !(await verdict.isVisible()); turn++) {
    expect(turn, 'The turn limit').toBeLessThanOrEqual(10);
    await tap(page, 'Moved');
    await expect(heading(page, `Turn ${turn}: fire`)).toBeVisible();
    await inFiring(turn);
    await tap(page, 'End turn');
    await expect(heading(page, `Turn ${turn + 1}: move`).or(heading(page, 'Ended'))).toBeVisible();
    if (await heading(page, 'Ended').isVisible()) await expect(verdict).toBeVisible();
    expect(await control(page, 'Dismiss').count(), 'One plate at a time').toBeLessThan(2);
  }
}

onPhone('offline, the first duel is two taps from home, and teaches its way to a verdict', async ({ phone, site }) => {
  const { page } = phone;
  await phone.readyOffline();
  await site.close();
  await page.reload();
  await tap(page, 'Fight the computer');
  await expect(page.locator('main').getByRole('button').first()).toHaveText('Start');
  await tap(page, 'Start');
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await expect(lesson).toContainText('You command Kent');
  await lesson.evaluate((coach) => {
    window.topics = new Set(['Moving']);
    const note = () => window.topics.add(coach.querySelector('h2').textContent);
    new MutationObserver(note).observe(coach, { subtree: true, childList: true, characterData: true });
  });
  await playToVerdict(page, async (turn) => {
    // Her own damage control stays in front of the admiral's salvo.
    if (turn === 1) await expect(page.getByRole('contentinfo')).toContainText(/^Kent: .*Rolled \d.*The admiral fires/);
    const fire = page.getByRole('button', { name: 'Fire', exact: true, disabled: false });
    if (turn > 3 || !(await fire.isVisible())) return;
    if (turn === 1) await loadDice(page, 5, 6);
    await fire.click();
    await hasOrdered(page, `${turn} fire`);
    // Hits bring two lines of damage, which must not crop the dice.
    const call = page.getByRole('region', { name: 'Call' });
    if (turn === 1) await expect(call.getByRole('img', { name: /^Rolled/ })).toBeInViewport({ ratio: 1 });
  });
  expect(await page.evaluate(() => [...window.topics])).toEqual(
    expect.arrayContaining(['Moving', 'Firing', 'The deck', 'Flooding', 'Damage control']),
  );
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText('In history');
  await expect(heading(page, 'Ended')).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await verdict.evaluate((panel) => panel.scrollHeight - panel.clientHeight), 'Cut off by the sea').toBe(0);
  await expect(control(page, 'Moved')).toBeDisabled();
  await expect(control(page, 'Score and briefing')).toHaveCount(1);
  await tap(verdict, 'Fight another');
  await expect(heading(page, 'Then take a fleet')).toBeVisible();
  expect(gist((await storedEntries(page)).at(-1))).toEqual(['finish']);
});

onPhone(
  'offline, Elli is fought against the admiral, with an undo, a restart and a correction',
  async ({ phone, site }) => {
    let { page } = phone;
    await phone.readyOffline();
    await site.close();
    await page.reload();
    await tap(page, 'Fight the computer');
    await tap(page, 'Elli');
    await tap(dialog(page), 'Bold');
    await tap(dialog(page), 'Start');
    await tap(page, 'Moved');
    await hasOrdered(page, '1 fire');
    await expect(bar(page)).toContainText(/Battle line: .*ahead \d.*\. \w+ .*\./);
    const salvo = (await storedEntries(page)).at(-1);
    expect(gist(salvo)).toContain('fire');

    // Undo is not played over, even after a restart, and brings no new dice.
    await record(page, 'Undo');
    await phone.kill();
    page = await phone.open();
    await expect(bar(page)).toContainText('stands by');
    expect(gist((await storedEntries(page)).at(-1))).toEqual(['undo']);
    await record(page, 'Carry on');
    const drawn = ({ changes }) => changes.map((change) => (change.fact ?? change).draws?.map(({ faces }) => faces));
    expect(drawn((await storedEntries(page)).at(-1))).toEqual(drawn(salvo));

    // A salvo that is struck out is not fired again.
    await tap(page, 'Log');
    await logEntries(page)
      .filter({ hasText: /Barbarossa.*Fire/ })
      .first()
      .click();
    await record(page, 'Strike');
    await page.reload();
    await record(page, 'End turn');
    await playToVerdict(page);
    const given = ordersIn(await storedEntries(page));
    expect(given.filter((each, at) => given.indexOf(each) !== at)).toEqual(['1 fire']);
    expect(given).toEqual(expect.arrayContaining(['1 move', '2 move', '2 fire']));
  },
);

test('beside models, the admiral is told where its enemy is, and can be relieved', async ({ page }) => {
  await tap(page, 'Fight the computer');
  await tap(page, 'Coronel');
  await tap(dialog(page), 'With models');
  await tap(dialog(page), 'Start');
  await expect(page.getByRole('contentinfo')).toContainText('Tap Its move');
  await tap(page, 'Moved');
  await record(dialog(page), 'Give its move');
  await expect(dialog(page)).toContainText(/East Asia Squadron: ahead \d.*Closing the range\./);
  await tap(dialog(page), 'Done');
  await record(page, 'Moved');
  await tap(bar(page), 'Its fire');
  await tap(dialog(page), '3');
  await record(dialog(page), 'Let it fire');
  const shots = (await storedEntries(page)).at(-1).changes.filter(({ fact }) => fact?.act === 'fire');
  expect(shots.map(({ fact }) => fact.args.range)).toEqual([3, 3, 3, 3, 3]);

  await tap(page, 'Menu');
  await tap(dialog(page), 'The admiral');
  await record(dialog(page).getByRole('group', { name: 'Germany' }), 'Player');
  expect(gist((await storedEntries(page)).at(-1))).toEqual(['admiral']);
  await tap(dialog(page), 'Close');
  await expect(bar(page)).toBeHidden();
});

test('Is it fair? shows its progress, and stops when asked', async ({ page }) => {
  await tap(page, 'Fight the computer');
  await tap(page, 'Tsushima');
  await tap(dialog(page), 'Is it fair?');
  const progress = page.getByRole('progressbar', { name: 'Games fought' });
  await expect(progress).not.toHaveAttribute('aria-valuenow', '0', { timeout: 30_000 });
  await tap(dialog(page), 'Stop');
  await expect(dialog(page)).toContainText(/Japan wins.*Russia wins.*Drawn.*Likely length \d+ turns/);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(control(dialog(page), 'Done')).toBeVisible();
});
