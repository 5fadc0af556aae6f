import { card, control, dialog, record, tap } from './support/battle';
import { storedState, tray } from './support/campaign';
import { expect, test as onPhone } from './support/phone';
import { test } from './support/presses';

test('a scenario is copied, changed, shared, and fought to a verdict that undo takes back', async ({ page, site }) => {
  await page.goto(`${site.url}#/library/scenario/coronel`);
  await expect(page.getByText('Opening range: 7 hexes')).toBeVisible();
  await tap(page, 'Copy it');
  for (let turns = 12; turns > 1; turns--) await control(page, 'Less: Turns').click();
  await tap(page.getByRole('region', { name: 'Britain' }), 'Add an objective');
  await tap(dialog(page), 'Leave');
  await dialog(page).getByRole('switch', { name: 'Otranto' }).click();
  await tap(dialog(page), 'Done');
  await tap(page, 'Share');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await tap(dialog(page), 'Copy text');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(`${site.url}#/receive/${/PLIMSOLL1-\w+/.exec(code)?.[0]}`);
  await expect(page.getByText('You have this scenario already.')).toBeVisible();
  await tap(page, 'Fight it');
  await tap(page, 'Start with 9 ships');
  await expect(control(page, 'Score and briefing')).toContainText('Turn 1 of 1');

  await tap(page, 'Cards');
  await tap(card(page, 'Otranto'), 'More');
  await tap(dialog(page), 'Withdraw');
  await tap(dialog(page), 'North edge Her objective');
  await expect(control(page, 'Score and briefing')).toContainText(/Britain\s*\d\d\s*Germany\s*0/);
  await record(page, 'Moved');
  await record(page, 'End turn');
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText('A decisive victory for Britain');
  await expect(verdict).toBeFocused();
  await expect(verdict).toContainText('Spee waited for sunset');

  await tap(verdict, 'Score');
  await tap(page, 'Change these');
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole('contentinfo')).toContainText('Play has ended');
  await tap(verdict, 'Finish the battle');
  await expect(page.getByRole('heading', { name: 'Battle report' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Verdict' })).toBeVisible();
  await page.goBack();
  await record(page, 'Undo');
  await record(page, 'Undo');
  await expect(verdict).toHaveCount(0);
});

onPhone(
  'a solo Yellow Sea campaign reaches its verdict, offline and across a reload',
  async ({ page, phone, site }) => {
    onPhone.setTimeout(240_000);
    await phone.readyOffline();
    await site.close();
    await page.reload();
    await tap(page, 'Campaign');
    await tap(page, 'Solo');
    await tap(page.getByRole('group', { name: 'You command' }), 'Black');
    await tap(page, 'Yellow Sea');
    await tap(page, 'Objectives');
    await expect(dialog(page)).toContainText('Blockade Port Arthur (B4) for 3 days. 0 of 3 days done.');
    await expect(dialog(page)).not.toContainText('ships there');
    await page.reload();

    const verdict = page.getByRole('heading', { name: 'Verdict' });
    const steps = /^(End move|Over to|Roll|Search|Fight it out at once|Take them|Place the ambush)/;
    const next = page.getByRole('button', { name: 'The battle is over' });
    const step = tray(page).getByRole('button', { name: steps }).last();
    while (!(await verdict.isVisible())) {
      await verdict.or(next).or(step).first().waitFor();
      // The admiral may have moved the button on.
      await ((await next.isVisible()) ? next : step).click({ timeout: 1000 }).catch(() => undefined);
    }
    await expect(dialog(page)).toContainText(/A draw|A (marginal|decisive) victory for (Russia|Japan)/);
    await expect(dialog(page)).toContainText(/(Day 8 was the last|has no warship left)\. The campaign is over/);
    const state = await storedState(page);
    expect(state.stage).toBe('over');
    expect(
      state.tracks.some(({ units }) => units.some(({ side, squares }) => side === 'red' && squares.length > 1)),
    ).toBe(true);
  },
);
