// Corrections to what one ship did to another, with both on this phone.
import { game as chromium } from '../../src/rules/games/chromium';
import { game as warpigs } from '../../src/rules/games/warpigs';
import { JOKER } from '../../src/rules/tables/cards';
import { AVEROF, HAMIDIYE, HYDRA, LEMNOS } from '../../src/ships/samples';
import { table } from '../unit/table';
import { storeBattle } from './faults/support';
import { card, control, dialog, expectReading, logEntries, reading } from './support/battle';
import { loadDice } from './support/dice';
import { expect } from './support/phone';
import { onceAndTwice, touchTimes } from './support/presses';

const SEVEN_OF_HEARTS = 7;
const SHIPS = [
  { ship: LEMNOS, side: 'Blue' },
  { ship: AVEROF, side: 'Blue' },
  { ship: HYDRA, side: 'Red' },
  { ship: HAMIDIYE, side: 'Red' },
];

async function open(page, played) {
  const lines = played.entries.map((entry) => JSON.stringify(entry));
  await storeBattle(page, 'deeds', played.battle.rules.game.id, lines);
  await page.evaluate(() => (location.hash = '#/battle/deeds'));
}

const correcting = (page, press) => async (text) => {
  await press(page, 'Log');
  await press(logEntries(page).filter({ hasText: text }).first().getByRole('button'));
};

onceAndTwice('a salvo’s hits follow its dice, its firer and its target', async ({ page, press, record }) => {
  const entry = correcting(page, press);
  const status = page.getByRole('contentinfo').getByRole('status');
  await open(
    page,
    table(chromium, SHIPS)
      .play({ act: 'hit', ship: 's2', args: { face: 6 } }, JOKER)
      .play('end turn'),
  );
  const whole = await reading(page, 'Hamidiye', 'Flotation');
  const expectLost = async (hydra, hamidiye) => {
    await expectReading(page, 'Hydra', 'Flotation', 13 - hydra);
    await expectReading(page, 'Hamidiye', 'Flotation', whole - hamidiye);
  };
  await press(card(page, 'Lemnos'), 'Aim');
  await loadDice(page, 5, 5, 6, ...Array(30).fill(1));
  await record(dialog(page), 'Fire and roll', 'fire', 'answer');
  await loadDice(page, SEVEN_OF_HEARTS);
  await entry('Hit 6');
  await record(page, 'Draw again', 'redraw', 'answer');
  await expectLost(3, 0);

  await entry('Hit 5');
  await record(page, 'Strike', 'strike');
  await expectLost(2, 0);
  await entry('Hit 6');
  await press(page, 'Move to ship');
  await expect(control(dialog(page), 'Lemnos')).toBeDisabled();
  await press(page.getByRole('switch', { name: 'The whole salvo of 2' }));
  await record(dialog(page), 'Hamidiye', 'move');
  await expectLost(1, 1);
  await record(page, 'Undo', 'undo');
  await entry('Fire at Hydra');
  await press(page, 'Move to ship');
  await expect(control(dialog(page), 'Hydra')).toBeDisabled();
  await press(dialog(page), 'Close');

  await entry('Fire at Hydra');
  await press(page, 'Amend');
  await press(dialog(page), '4 × 12 in');
  const dice = Number(
    /in place of (.*)/.exec(await dialog(page).getByRole('heading').last().innerText())[1].split(',').length,
  );
  await touchTimes(control(dialog(page), '1'), dice, { gap: 400 });
  await expectLost(0, 0);
  await record(page, 'Undo', 'undo');
  await expectLost(2, 0);

  // The Joker of turn 1 was really hers, so she never fired.
  await entry('blows up');
  await press(page, 'Move to ship');
  await record(dialog(page), 'Lemnos', 'move');
  await expectLost(0, 0);
  await expect(status).toContainText('1 entry no longer applies');
  await entry('End turn');
  await record(page, 'Strike', 'strike');
  await expect(status).toContainText('It is now turn 1, not turn 2.');
});

onceAndTwice('a salvo rolled with real dice is one entry', async ({ page, press, record }) => {
  await open(page, table(chromium, SHIPS, { dice: 'table' }));
  const moreFives = control(page.getByRole('region', { name: '4 × 12 in' }), 'More: 5s');
  await press(card(page, 'Lemnos'), 'Aim');
  await record(dialog(page), 'Fire, my dice', 'fire');
  await expect(page.getByRole('contentinfo')).toContainText(/\d dice/);
  await record(page, 'Undo', 'undo');
  await press(card(page, 'Lemnos'), 'Aim');
  await touchTimes(moreFives, 2);
  await record(dialog(page), 'Fire, my dice', 'fire');
  await expectReading(page, 'Hydra', 'Flotation', 11);
  await correcting(page, press)('Fire at Hydra');
  await press(page, 'Amend');
  await touchTimes(moreFives, 1);
  await record(dialog(page), 'Save', 'amend');
  await expectReading(page, 'Hydra', 'Flotation', 10);
  // No hit is moved by itself, or it would not follow the fire another time.
  await correcting(page, press)('Hit 5');
  await press(page, 'Move to ship');
  await record(dialog(page), 'Hamidiye', 'amend');
  await expectReading(page, 'Hydra', 'Flotation', 13);
  await expectReading(page, 'Hamidiye', 'Flotation', 7);
  await correcting(page, press)('Fire at Hamidiye');
  await press(page, 'Amend');
  await dialog(page).getByLabel('Target').selectOption({ label: 'Hydra' });
  await record(dialog(page), 'Save', 'amend');
  await expectReading(page, 'Hydra', 'Flotation', 10);
  await expectReading(page, 'Hamidiye', 'Flotation', 10);
  await correcting(page, press)('Fire at Hydra');
  await record(page, 'Strike', 'strike');
  await expectReading(page, 'Hydra', 'Flotation', 13);
});

onceAndTwice('a ram is amended and cancelled for both ships', async ({ page, press, record }) => {
  const ram = { act: 'ram', ship: 's1', args: { part: 'rams', other: 's3', knots: 9 } };
  await open(page, table(warpigs, SHIPS).play(ram, 1, 2, 2));
  const [rammer, victim] = [await reading(page, 'Lemnos', 'Hull'), await reading(page, 'Hydra', 'Hull')];
  await correcting(page, press)('Rams Hydra');
  await press(page, 'Amend');
  await touchTimes(control(dialog(page), 'More: Rammer’s knots'), 8);
  await loadDice(page, 3, 3);
  await record(dialog(page), 'Save', 'amend', 'answer');
  await expectReading(page, 'Hydra', 'Hull', victim - 6);
  await record(page, 'Undo', 'undo');
  await record(page, 'Undo', 'undo');

  await press(page, 'Menu');
  await record(dialog(page), 'Real dice', 'dice');
  await press(dialog(page), 'Close');
  await press(card(page, 'Lemnos'), 'More');
  await press(dialog(page), 'Ram');
  await dialog(page).getByLabel('The other ship').selectOption({ label: 'Hydra' });
  await record(dialog(page), 'Record the ram', 'ram');
  await record(dialog(page), 'Cancel it', 'strike');
  await expect(dialog(page)).toBeHidden();
  await expectReading(page, 'Lemnos', 'Hull', rammer + 1);
  await expectReading(page, 'Hydra', 'Hull', victim + 4);
});
