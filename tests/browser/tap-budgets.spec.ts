import { GREEK } from '../../src/ships/samples';
import {
  card,
  control,
  dialog,
  expectReading,
  logEntries,
  openRow,
  reading,
  record,
  tap,
  tryBattle,
  twelveShips,
  useRealDice,
} from './support/battle';
import { loadDice } from './support/dice';
import { stock } from './support/fleet';
import { expect, test } from './support/phone';
import { gist, storedEntries } from './support/stored';

/** How many taps the page itself sees while an act is done. */
async function taps(page, act) {
  await page.evaluate(() => {
    if (window.taps === undefined) addEventListener('click', () => window.taps++, true);
    window.taps = 0;
  });
  await act();
  return page.evaluate(() => window.taps);
}

async function underNotch(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 59, bottom: 34 } });
}

const expectNoScroll = (page) =>
  expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);

test('four ships are in view under a notch with no tap, two taps from home', async ({ page }) => {
  await underNotch(page);
  for (const game of ['Combined', 'Chromium', 'WarPigs', 'Jutland']) {
    expect(await taps(page, () => tryBattle(page, game))).toBe(2);
    await expect(page.getByRole('group')).toHaveCount(4);
    for (const ship of await page.getByRole('group').all()) await expect(ship).toBeInViewport({ ratio: 1 });
    await expectNoScroll(page);
    await tap(page, 'Home');
  }
});

test('twelve rows fit under a notch, and an open row takes each act in one tap', async ({ page }) => {
  await underNotch(page);
  await twelveShips(page);
  const fits = async () => {
    await expect(page.getByRole('group')).toHaveCount(12);
    await expectNoScroll(page);
  };
  await fits();

  const mikasa = await openRow(page, 'Mikasa');
  const afloat = await reading(page, 'Mikasa', 'Flotation');
  for (const [within, words, lost, ...faces] of [
    [mikasa, 'Hit 5', 1],
    [mikasa, 'Hit 6', 3, 3],
    [mikasa, 'Torpedo', 7, 3, 4],
    [page, 'Undo', 3],
    [page, 'End turn', 3],
  ]) {
    await loadDice(page, ...faces);
    expect(await taps(page, () => record(within, words)), words).toBe(1);
    await expectReading(page, 'Mikasa', 'Flotation', afloat - lost);
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn 2: move');
  await fits();
});

test('a battle with a saved squadron starts in three taps, and home then leads with it', async ({ page }) => {
  await stock(page, 'squadrons', {
    a: { name: 'Aegean', notes: 'Low on coal', ships: GREEK.map((ship) => ({ ship })) },
  });
  const start = async () => {
    for (const words of ['New battle', 'Aegean', 'Start']) await tap(page, words);
    await expect(card(page, 'Hydra')).toBeVisible();
  };
  expect(await taps(page, start)).toBe(3);
  await tap(page, 'Home');
  await expect(page.getByRole('link').first()).toContainText(/^Aegean.*turn 1.*Hydra/);
  await tap(page, 'Aegean');
  await tap(page, 'Menu');
  await tap(dialog(page), 'Notes');
  await expect(control(dialog(page), 'Aegean')).toContainText('Low on coal');
});

test('with the app’s dice', async ({ page }) => {
  await tryBattle(page, 'Combined');
  const lemnos = card(page, 'Lemnos');
  const oneTap = async (within, words, flotation, ...faces) => {
    await loadDice(page, ...faces);
    expect(await taps(page, () => record(within, words)), words).toBe(1);
    await expectReading(page, 'Lemnos', 'Flotation', flotation);
  };
  await oneTap(lemnos, 'Hit 5', 19);
  await oneTap(lemnos, 'Hit 6', 17, 3);
  await expect(page.getByRole('img', { name: '3 of hearts' })).toBeVisible();
  await oneTap(lemnos, 'Torpedo', 13, 3, 4);
  await oneTap(page, 'Undo', 17);
  await oneTap(lemnos, 'Fire all', 17);
  await expect(control(lemnos, 'Fire all (main guns ready in 3 turns)')).toBeVisible();
  await oneTap(page, 'End turn', 17);
  await oneTap(page, 'Moved', 16, 2);
  await expect(page.getByRole('status')).toContainText('Lemnos Rolled 2, fire out, water +1.');

  const moveHit = async () => {
    await tap(page, 'Log');
    await logEntries(page).filter({ hasText: 'Hit 5' }).click();
    await tap(page, 'Move to ship');
    await record(dialog(page), 'Hydra');
  };
  expect(await taps(page, moveHit)).toBe(4);
  await expectReading(page, 'Hydra', 'Flotation', 12);

  const salvo = async () => {
    await tap(lemnos, 'Salvo');
    await tap(page.getByRole('group', { name: 'How many 5s' }), '5');
    await tap(page.getByRole('group', { name: 'How many 6s' }), '3');
    await record(dialog(page), 'Record five 5s and three 6s');
  };
  expect(await taps(page, salvo)).toBe(4);
  await record(page, 'Undo Hit 5, Lemnos and 7 more');

  await tap(page, 'Open Georgios Averof');
  expect(await taps(page, () => record(page, 'Fire Aft turret'))).toBe(1);
  await expect(control(page, 'Fire Aft turret, ready in turn 4')).toBeVisible();
});

test('with real dice and cards', async ({ page }) => {
  await tryBattle(page, 'Combined');
  await useRealDice(page);
  const realCard = async () => {
    await record(card(page, 'Hydra'), 'Hit 6');
    await tap(dialog(page), '4');
    await record(dialog(page), 'Clubs');
  };
  expect(await taps(page, realCard)).toBe(3);
  await expectReading(page, 'Hydra', 'Flotation', 11);
  await record(card(page, 'Lemnos'), 'Hit 5');
  await record(page, 'End turn');

  const damageControl = async () => {
    await record(page, 'Moved');
    await record(page.getByRole('region', { name: 'Damage control, Hydra' }), '1');
    await record(page.getByRole('region', { name: 'Damage control, Lemnos' }), '2');
  };
  expect(await taps(page, damageControl)).toBe(1 + 2);
  await expect(dialog(page)).toBeHidden();
  await expectReading(page, 'Hydra', 'Flooding', 1);
  await expectReading(page, 'Lemnos', 'Fire', 0);
});

test('a WarPigs hit, and another like it', async ({ page }) => {
  await tryBattle(page, 'WarPigs');
  await loadDice(page, 3, 2, 3);
  const hit = async () => {
    await tap(card(page, 'Hydra'), 'Hit');
    await tap(dialog(page), '12 in');
    await record(dialog(page), 'Shell, medium');
  };
  expect(await taps(page, hit)).toBe(3);
  await expectReading(page, 'Hydra', 'Hull', 27);
  await loadDice(page, 4, 1, 2);
  expect(await taps(page, () => record(card(page, 'Hydra'), 'Again'))).toBe(1);
  await expectReading(page, 'Hydra', 'Hull', 23);
  await expectReading(page, 'Hydra', 'Fire', 5);
});

test('two fast taps are two hits but not two turns, and no result moves a button', async ({ page }) => {
  await tryBattle(page, 'Chromium');
  const places = () =>
    page.locator('main button').evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const before = await places();
  await control(card(page, 'Hydra'), 'Hit 5').dblclick();
  await expectReading(page, 'Hydra', 'Flotation', 11);
  await loadDice(page, 1, 6);
  await record(card(page, 'Hydra'), 'Hit 6');
  await record(page, 'Starboard');
  await expect(card(page, 'Hydra')).toContainText('Rudder 3 turns, turning to starboard');
  await control(page, 'End turn').dblclick();
  await record(card(page, 'Aetos'), 'Hit 5');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn 2');
  expect(await places()).toEqual(before);
});

test('at Tsushima, two divisions fire in 10 taps and then in 4, and one takes an order in its keys and 2', async ({
  page,
  phone,
}) => {
  await underNotch(page);
  await page.goto(`${phone.url}#/new/scenario/tsushima/0/0,1`);
  await tap(page, 'Game');
  await tap(dialog(page), 'WarPigs');
  await tap(page, 'Start with');
  const lastTwo = async () => (await storedEntries(page)).slice(-2);
  const order = async () => {
    await tap(page, 'Division order, 1st');
    await tap(dialog(page), '8');
    await tap(dialog(page), 'P2');
    await record(dialog(page), 'Write the order');
  };
  expect(await taps(page, order)).toBe(2 + 2);
  expect((await lastTwo())[1].changes).toMatchObject(Array(6).fill({ fact: { args: { order: '8,P2' } } }));
  await record(page, 'Moved');

  const fire = async (...choices) => {
    for (const division of ['1st', '2nd']) {
      await tap(page, `Division fire, ${division}`);
      for (const choice of choices) await control(dialog(page), choice).first().click();
      await record(dialog(page), 'Fire and roll');
    }
  };
  const aims = async () =>
    (await lastTwo()).flatMap(({ changes }) =>
      changes.map(({ fact: { ship, args } }) => [ship, args.range, args.bearing, args.target]),
    );
  expect(await taps(page, () => fire('Short', 'Port', 'All at'))).toBe(10);
  expect((await lastTwo()).map(gist)).toEqual(Array(2).fill(Array(6).fill('fire')));
  const first = await aims();
  expect(new Set(first.map(([, ...aim]) => aim.join())).size).toBe(2);
  expect(first[0]).toEqual(['s1', 1, 'port', expect.any(String)]);

  await record(page, 'End turn');
  await record(page, 'Repeat last orders');
  await expectNoScroll(page);
  await record(page, 'Moved');
  await page.reload();
  expect(await taps(page, () => fire())).toBe(4);
  expect(await aims()).toEqual(first);
});
