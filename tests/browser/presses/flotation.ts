import { card, control, dialog, expectReading } from '../support/battle';
import { loadDice } from '../support/dice';
import { expect } from '../support/phone';

const SEVEN_OF_HEARTS = 7;

/** Records each act that Combined and Chromium share, in a firing phase with the sample ships. */
export async function playFlotationActs({ page, press, record, recordOnce }) {
  const shipTool = async (ship, tool) => {
    await press(card(page, ship), 'More');
    await press(dialog(page), tool);
  };
  await recordOnce(card(page, 'Hydra'), 'Hit 5', 'hit');
  await loadDice(page, 6, 2);
  await recordOnce(card(page, 'Hydra'), 'Torpedo', 'torpedo');
  await expectReading(page, 'Hydra', 'Flotation', 13 - 1 - 2);

  await record(card(page, 'Aetos'), 'Fire all', 'fire');
  await press(card(page, 'Hydra'), 'Aim');
  await press(page.getByRole('group', { name: 'Side' }), 'Port');
  await record(dialog(page), 'Close', 'aim');
  await press(card(page, 'Hydra'), 'Aim');
  await record(dialog(page), 'Fire and roll', 'fire');
  await press(card(page, 'Lemnos'), 'Aim');
  const own = await record(dialog(page), 'Fire, my dice', 'fire');
  expect(own.changes[0].fact.args).toMatchObject({ ownDice: true, range: 2, bearing: 'port' });

  for (const [button, roll] of [
    ['Launch and roll', true],
    ['Launch, my dice', false],
  ]) {
    await shipTool('Aetos', 'Launch torpedoes');
    expect((await record(dialog(page), button, 'launch')).changes[0].fact.args).toEqual({ roll });
  }

  await press(card(page, 'Lemnos'), 'Salvo');
  await press(page.getByRole('group', { name: 'How many 5s' }), '2');
  await press(page.getByRole('group', { name: 'How many 6s' }).getByRole('button', { name: '1', exact: true }));
  await loadDice(page, SEVEN_OF_HEARTS);
  await record(dialog(page), 'Record', 'hit', 'hit', 'hit');
  await expectReading(page, 'Lemnos', 'Flotation', 20 - 3);

  await shipTool('Lemnos', 'Result from the book');
  await press(dialog(page), 'Mast');
  await record(dialog(page), 'Record', 'result');
  await expect(card(page, 'Lemnos')).toContainText('No signals');

  await press(page, 'Menu');
  await press(dialog(page), 'House rules');
  await press(page.getByRole('switch', { name: /^Run the deck down/ }));
  await press(page, 'Apply');
  await expect(control(page, 'Undo House rules')).toBeVisible();
  await press(page, 'Menu');
  await press(dialog(page), 'The deck');
  await record(dialog(page), 'Reshuffle', 'reshuffle');
}
