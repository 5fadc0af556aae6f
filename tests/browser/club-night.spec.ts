// Every tap that is not a hit is made as a double tap.
import { card, control, dialog, expectReading, logEntries, reading, sheets } from './support/battle';
import { loadDice } from './support/dice';
import { expect, test } from './support/phone';
import { player } from './support/presses';

const SEVEN_OF_HEARTS = 7;
const JOKER = 53;

for (const dice of ['the app’s', 'real']) {
  test(`club night, with ${dice} dice`, async ({ phone, site }) => {
    test.slow();
    const real = dice === 'real';
    await phone.readyOffline();
    await site.close();
    await phone.context.close();
    let page = await phone.open();
    let { press, record, recordOnce } = player(page, 2);
    await press(page, 'Try a battle');
    await press(dialog(page), 'Combined');
    if (real) {
      await press(page, 'Menu');
      await record(dialog(page), 'Real dice', 'dice');
      await record(dialog(page), 'Real cards', 'dice');
      await press(dialog(page), 'Close');
    }

    const enterCard = async (drawn) => {
      if (drawn === JOKER) return record(dialog(page), 'Joker', 'answer');
      await press(dialog(page), '7');
      await record(dialog(page), 'Hearts', 'answer');
    };
    const hit6 = async (ship, drawn) => {
      if (!real) await loadDice(page, drawn);
      await recordOnce(card(page, ship), 'Hit 6', 'hit');
      if (real) await enterCard(drawn);
    };
    const nextTurn = async () => {
      await record(page, 'End turn', 'end turn');
      if (!real) await loadDice(page, 6, 6, 6, 6);
      await record(page, 'Moved', 'moved');
      while (real && (await page.getByText('Provisional').count()) > 0)
        await record(dialog(page).getByRole('region').first(), '6', 'answer');
    };
    const flotation = () =>
      Promise.all(['Georgios Averof', 'Lemnos', 'Hydra', 'Aetos'].map((ship) => reading(page, ship, 'Flotation')));

    await record(page, 'Moved', 'moved');
    for (let turn = 1; turn < 4; turn++) {
      await record(card(page, 'Lemnos'), 'Fire all', 'fire');
      await recordOnce(card(page, 'Georgios Averof'), 'Hit 5', 'hit');
      await hit6('Lemnos', SEVEN_OF_HEARTS);
      await nextTurn();
    }
    expect(await flotation()).toEqual([15, 17, 13, 6]);

    await test.step('the browser dies in the middle of a hit', async () => {
      if (real) {
        await recordOnce(card(page, 'Hydra'), 'Hit 6', 'hit');
        await press(dialog(page), '7');
      } else {
        await loadDice(page, SEVEN_OF_HEARTS);
        await control(card(page, 'Hydra'), 'Hit 6').tap();
      }
      await phone.kill();
      page = await phone.open();
      ({ press, record, recordOnce } = player(page, 2));
      await expect(page.getByRole('heading', { name: 'Turn 4' })).toBeAttached();
      if (real) await enterCard(SEVEN_OF_HEARTS);
      // The tap had not been shown, so it may be there or not, but never in part.
      else if ((await reading(page, 'Hydra', 'Flotation')) === 13) await hit6('Hydra', SEVEN_OF_HEARTS);
      expect(await flotation()).toEqual([15, 17, 12, 6]);
    });

    await test.step('a hit three actions old goes to another ship', async () => {
      await recordOnce(card(page, 'Lemnos'), 'Hit 5', 'hit');
      await record(card(page, 'Aetos'), 'Fire all', 'fire');
      await recordOnce(card(page, 'Lemnos'), 'Hit 5', 'hit');
      await press(page, 'Log');
      await press(logEntries(page).filter({ hasText: 'Hydra' }).first());
      await press(page, 'Move to ship');
      await record(dialog(page), 'Aetos', 'move');
      expect(await flotation()).toEqual([15, 15, 13, 5]);
    });

    await test.step('a ship sunk by mistake is refloated', async () => {
      await hit6('Hydra', JOKER);
      await nextTurn();
      await expectReading(page, 'Hydra', 'Flotation', 0);
      await press(page, 'Log');
      await press(logEntries(page).filter({ hasText: 'Hydra is sunk' }));
      await record(page, 'Strike', 'strike');
      await expect(page.getByRole('status')).toContainText('Hydra is afloat again');
    });

    for (let turn = 5; turn < 11; turn++) {
      await recordOnce(card(page, 'Hydra'), 'Hit 5', 'hit');
      await nextTurn();
    }
    expect(await flotation()).toEqual([15, 15, 7, 5]);
    const shown = await sheets(page);
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Turn 11' })).toBeVisible();
    expect(await sheets(page)).toEqual(shown);
    await expect(control(page, 'Undo')).toBeEnabled();
  });
}
