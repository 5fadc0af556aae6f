import { game } from '../../../src/rules/games/warpigs';
import { card, control, dialog, logEntries } from '../support/battle';
import { loadDice } from '../support/dice';
import { expect } from '../support/phone';
import { expectEveryAct, onceAndTwice, touchTimes } from '../support/presses';

onceAndTwice('every act of WarPigs', async ({ page, press, record, recordOnce }) => {
  const named = (name) => dialog(page).getByRole('button', { name, exact: true });
  const shipTool = async (ship, tool) => {
    await press(card(page, ship), 'More');
    await press(dialog(page), tool);
  };
  const amend = async (text) => {
    await press(page, 'Log');
    await press(logEntries(page).filter({ hasText: text }).first().getByRole('button'));
    await press(page, 'Amend');
  };
  const argsOf = ({ changes: [change] }) => change.args ?? change.fact.args;
  await press(page, 'Try a battle');
  await press(dialog(page), 'WarPigs');

  await press(page, 'Open Lemnos');
  await press(page, 'Shell');
  await record(page, 'Begin with shell', 'load');
  await press(page, 'Back');

  await shipTool('Lemnos', 'Move order');
  await touchTimes(named('4'), 2);
  expect(argsOf(await record(dialog(page), 'Write the order', 'order'))).toEqual({ order: '8' });
  await amend('Order written');
  await touchTimes(named('3'), 2);
  expect(argsOf(await record(dialog(page), 'Save', 'amend'))).toEqual({ order: '6' });
  await press(page, 'Orders');
  await record(dialog(page), 'Show orders', 'show orders');
  await press(dialog(page), 'Done');

  await shipTool('Hydra', 'Ram or scrape');
  await dialog(page).getByLabel('The other ship').selectOption('Georgios Averof');
  await loadDice(page, ...Array(12).fill(1));
  await record(dialog(page), 'Record the ram', 'ram');
  await amend('Hydra');
  await touchTimes(control(dialog(page), 'Less: Rammer’s knots'), 2);
  expect(argsOf(await record(dialog(page), 'Save', 'amend'))).toMatchObject({ knots: 17 - 2 });
  await record(page, 'Moved', 'moved');

  await press(card(page, 'Lemnos'), 'Hit');
  await press(dialog(page), '6 in');
  expect(argsOf(await record(dialog(page), 'Shot, long', 'hit'))).toEqual({ calibre: 6, round: 'shot', range: 'long' });
  await recordOnce(card(page, 'Lemnos'), 'Again', 'hit');
  await amend('Hit by 6 in');
  await press(dialog(page), '4 in');
  await loadDice(page, ...Array(12).fill(1));
  expect(argsOf(await record(dialog(page), 'Shot, short', 'amend'))).toMatchObject({ calibre: 4, range: 'short' });
  await recordOnce(card(page, 'Lemnos'), 'Torpedo', 'torpedo');
  await press(card(page, 'Hydra'), 'Aim');
  await press(page.getByRole('group', { name: 'Side' }), 'Port');
  await record(dialog(page), 'Close', 'aim');
  await press(card(page, 'Hydra'), 'Aim');
  await record(dialog(page), 'Fire and roll', 'fire');
  await shipTool('Hydra', 'Result from the book');
  await touchTimes(control(dialog(page), 'More: Fire boxes'), 2);
  expect(argsOf(await record(dialog(page), 'Record', 'result'))).toEqual({ effects: [{ do: 'fire', by: 2 }] });
  await shipTool('Aetos', 'Torpedoes');
  await record(dialog(page), 'Launch from Aetos', 'launch');
  await press(dialog(page), 'Close');
  await record(page, 'End turn', 'end turn');

  await record(page, 'Repeat last orders', 'order');
  await press(page, 'Torpedoes');
  await record(dialog(page), 'Roll drift', 'drift');
  await press(dialog(page), 'Crosses a ship');
  await loadDice(page, 1);
  await record(dialog(page), 'Roll to hit', 'crossing');
  await shipTool('Hydra', 'Torpedoes');
  await press(dialog(page), 'An enemy’s torpedo');
  await press(dialog(page), 'Hydra');
  expect(argsOf(await record(dialog(page), 'It has hit', 'crossing'))).toEqual({ hit: true });
  await expectEveryAct(page, Object.keys(game.acts));
});
