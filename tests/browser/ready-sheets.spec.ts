// Each ready sheet is played for three turns. Every figure here was worked out by hand, from the sheet's own words.
import type { Page } from '@playwright/test';
import { layOut } from '../../src/ships/layout';
import { HAMIDIYE, HYDRA, LEMNOS, TURGUT_REIS } from '../../src/ships/samples';
import { card, control, dialog, expectReading, logEntries, record, tap, useRealDice } from './support/battle';
import { loadDice } from './support/dice';
import { stock, visit } from './support/fleet';
import { expect } from './support/phone';
import { expectEveryAct, test } from './support/presses';
import { addPart, field, flip, playWithGreeks } from './support/rules';

const LA_ARGENTINA = {
  ...HAMIDIYE,
  name: 'La Argentina',
  tonnes: 6000,
  speedKnots: 31,
  armour: { beltMm: 76, mainMm: 51, secondaryMm: 0, hullMm: null },
  mounts: [...layOut('main', 152, '3F 3F 3A'), ...layOut('secondary', 102, '2x1B')],
  tubes: 6,
  numbers: { 'Deck (in)': 2, Aircraft: 2, Mines: 0 },
};

const exactly = (within, name: string) => within.getByRole('button', { name, exact: true });
const choose = (within, label: string, option: string) =>
  within.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
const key = async (page: Page, digits: string) => {
  for (const digit of digits) await exactly(dialog(page).getByRole('group', { name: 'Keypad' }), digit).click();
};

async function open(page: Page, sheet: string, ours = [LEMNOS, HYDRA]) {
  const squadron = (name: string, ships) => ({ name, ships: ships.map((ship) => ({ ship })) });
  await stock(page, 'squadrons', { a: squadron('Blue', ours), b: squadron('Red', [TURGUT_REIS, HAMIDIYE]) });
  await visit(page, 'sheets');
  await tap(page, sheet);
}

async function play(page: Page) {
  await exactly(page, 'Play').click();
  await flip(page, 'Both sides on this phone');
  const sides = page.getByRole('group', { name: 'Side' }).getByRole('button');
  for (const [place, force] of ['Blue', 'Red'].entries()) {
    await sides.nth(place).click();
    const row = page.getByRole('button', { name: new RegExp(`^${force} .*ship`) });
    if ((await row.getAttribute('aria-pressed')) !== 'true') await row.click();
  }
  await tap(page, 'Start with');
  await expect(control(page, 'Undo')).toBeVisible();
}

async function damage(page: Page, ship: string, points: string, button = 'Damage') {
  await tap(card(page, ship), button);
  await key(page, points);
  await record(dialog(page), 'Record');
}

async function rolling(page: Page, faces: number[], within, button: string) {
  await loadDice(page, ...faces);
  await record(within, button);
}

const endTurn = (page: Page, ...faces: number[]) => rolling(page, faces, page, 'End turn');

async function aim(page: Page, ship: string, button: string, ...answers: string[]) {
  await exactly(card(page, ship), button).click();
  for (const answer of answers) await tap(dialog(page), answer);
}

async function printed(page: Page, ship: string) {
  await tap(page, 'Menu');
  await tap(dialog(page), 'Print record sheets');
  return page.getByRole('article', { name: ship });
}

test('Fletcher Pratt: La Argentina has 23,034 points, and loses guns and knots as they go', async ({ page }) => {
  await open(page, 'Fletcher Pratt', [LA_ARGENTINA]);
  await play(page);
  const [her, points] = [card(page, 'La Argentina'), (left) => expectReading(page, 'La Argentina', 'Points', left)];
  await points(23_034);
  await damage(page, 'La Argentina', '9');
  // 8³ / 2, halved.
  await aim(page, 'La Argentina', 'Shell', '8 in', 'Holds', 'Record');
  await points(23_034 - 9 - 128);
  await endTurn(page);

  await record(her, 'Torpedo');
  await points(22_897 - 5759);
  // 17,138 is 74.4% of her points.
  await expect(her.getByRole('definition')).toHaveText(['7/9', '3/4', '4/6']);
  await expect(her).toContainText('23 kn');
  await endTurn(page);

  // Hamidiye: (2 × 5.9² + 8 × 4.7² + 20) × 21.1 + 3,904 = 9,524. A 6 in shell costs 108.
  await aim(page, 'La Argentina', 'Fire', 'Hamidiye', '7 × 6 in');
  await key(page, '3');
  await record(dialog(page), 'Fire and roll');
  await expect(page.getByRole('region', { name: 'Call' })).toContainText('Hamidiye: 3 × 108 Points');
  await expectReading(page, 'Hamidiye', 'Points', 9524 - 324);
  await endTurn(page);

  await tap(page, 'Log');
  await logEntries(page)
    .getByRole('button', { name: /Fire at Hamidiye, Pierced, Hits 3/ })
    .first()
    .click();
  await expect(dialog(page)).toContainText('weapon.calibre^3 / 2 * Armour = 108');
  await tap(page, 'Amend');
  await key(page, '4');
  await record(dialog(page), 'Save');
  await expectReading(page, 'Hamidiye', 'Points', 9524 - 432);
  // 8½ guns are 21,754.3 points.
  await expect(await printed(page, 'La Argentina')).toContainText(/Main guns, from so many left\s*9 23,034\s*8 21,754/);
});

test('Dice and saves, with the app’s dice and then real ones', async ({ page }) => {
  await open(page, 'Dice and saves');
  await play(page);
  const hull = (left) => expectReading(page, 'Hamidiye', 'Hull', left);
  // √3,904 / 5 boxes; Armour 2, Target 5, Command 4.
  await hull(12);
  await expect(card(page, 'Hamidiye').getByRole('definition')).toHaveText([/^2/, /^5/, /^4/]);
  await aim(page, 'Lemnos', 'Attack', 'Hamidiye');
  // Two hit and both pierce. The natural 6 is a critical, and 1 is a fire.
  await rolling(page, [5, 6, 2, 1, 3, 6, 1], dialog(page), 'Fire and roll');
  await hull(10);
  await endTurn(page, 3);
  await hull(9);

  await damage(page, 'Hamidiye', '5');
  await expect(card(page, 'Hamidiye')).toContainText(/Crippled.*11.1/);
  await endTurn(page, 4);
  await expect(card(page, 'Hamidiye')).not.toContainText('Fires');
  await hull(4);

  await useRealDice(page);
  await aim(page, 'Lemnos', 'Attack', 'Short', 'Fire and roll');
  // 4 + 1 hits, and 1 + 1 for a heavy gun pierces.
  for (const face of '433') await exactly(dialog(page), face).click();
  await record(dialog(page), '3');
  await record(dialog(page), '1');
  await hull(3);
  await endTurn(page);
  await hull(3);

  // Only an attack can say which gun and whose armour.
  await tap(page, 'Open Hamidiye');
  await expect(control(page, 'Roll: Damage control')).toBeVisible();
  await expect(control(page, 'Roll: Against armour')).toHaveCount(0);
});

test('Penetration and criticals, with division fire and phases', async ({ page }) => {
  await open(page, 'Penetration and criticals');
  await play(page);
  const hull = (left) => expectReading(page, 'Hamidiye', 'Hull', left);
  await control(page, 'Division fire, Blue').click();
  // Sevens hit. Lemnos pierces 14 in of Turgut's 15¾, so her two hits do 6 / 2 each. Hydra's one does 4, and a leak.
  await rolling(page, [7, 10, 1, 6, 8, 1, 1, 3], dialog(page), 'Fire and roll');
  await expect(page.getByRole('region', { name: 'Call' })).toContainText('Turgut Reis: 2 × 3 Hull');
  await expectReading(page, 'Turgut Reis', 'Hull', 50 - 6);
  await hull(31 - 4);
  const phases = page.getByRole('region', { name: 'Phases' });
  await rolling(page, [3], phases, 'End phase');
  await hull(27);
  await record(phases, 'End phase');
  await hull(25);
  await expect(phases).toContainText('Every phase is done');
  await endTurn(page);
  await hull(25);
  await tap(page, 'Fleet');
  await expect(card(page, 'Hamidiye').getByRole('img', { name: /Leaking 1/ })).toBeVisible();
  await tap(page, 'Cards');

  await damage(page, 'Hamidiye', '10');
  // The leak is stopped. She is under half, and 6 + 2 is over her Command of 7.
  await endTurn(page, 4, 6, 2);
  await hull(15);
  await expect(card(page, 'Hamidiye')).toContainText('Must withdraw');

  await rolling(page, [6, 4], card(page, 'Hamidiye'), 'Critical');
  await endTurn(page);
  await hull(11);
  await expectEveryAct(page, ['press', 'phase']);
});

test('Speed boxes, by halves and by the odds', async ({ page }) => {
  await open(page, 'Speed boxes');
  await play(page);
  const stands = async (left, knots, guns) => {
    await expectReading(page, 'Hamidiye', 'Hull', left);
    await expect(card(page, 'Hamidiye').getByRole('definition')).toHaveText(['6', `${guns}/2`]);
    await expect(card(page, 'Hamidiye')).toContainText(`${knots} kn`);
  };
  // 4 × 12 / 2 against 6 is 4 to 1, where a 5 takes 1½ boxes.
  await aim(page, 'Lemnos', 'Fire', 'Hamidiye');
  await rolling(page, [5], dialog(page), 'Fire and roll');
  await stands(4.5, 20, 2);
  await endTurn(page);

  await record(card(page, 'Hamidiye'), '½ box');
  await stands(4, 17, 2);
  await endTurn(page);

  // At long range it is 2 to 1, where a 6 takes 1½.
  await aim(page, 'Lemnos', 'Fire', 'Long');
  await rolling(page, [6], dialog(page), 'Fire and roll');
  await stands(2.5, 13, 1);
  await endTurn(page);

  await tap(page, 'Open Hamidiye');
  await tap(page, 'Repair Hull');
  await tap(dialog(page), 'And a half');
  await record(dialog(page), 'Repair');
  await expectReading(page, 'Hamidiye', 'Hull', 3);
  await tap(page, 'Back');
  await expect((await printed(page, 'Hamidiye')).getByRole('img', { name: /^Hull/ }).locator('b')).toHaveText(
    ['22.2', '20', '17', '13', '9', '4'].flatMap((knots, box) => [knots, box < 3 ? '2' : '1']),
  );
});

async function threeTurnsUnderSail(page: Page, hit: string) {
  await play(page);
  const her = card(page, 'Hamidiye');
  // 3,904 / 25 boxes, and she breaks at 52.
  await damage(page, 'Hamidiye', '9', hit);
  await expectReading(page, 'Hamidiye', 'Hull', 156 - 9);
  await tap(her, 'Sails: Battle sails');
  await record(dialog(page), 'Full sails');
  await expect(her).toContainText('22.2 kn');
  await rolling(page, [4], her, 'Skill test');
  await expect(page.getByRole('contentinfo')).toContainText('Skill test: failed');
  await endTurn(page, 1);

  await damage(page, 'Hamidiye', '95', hit);
  await expectReading(page, 'Hamidiye', 'Hull', 52);
  await endTurn(page, 4);
  await expect(her).not.toContainText(/captured/i);

  await endTurn(page, 3);
  await expect(her).toContainText(/captured/i);
}

test('Under sail, until she strikes', async ({ page }) => {
  await open(page, 'Under sail');
  await flip(page, 'Play it with Jutland');
  await expect(page.getByRole('alert')).toContainText('Jutland cannot play a sheet with formulas');
  await flip(page, 'Play it with Jutland');
  await threeTurnsUnderSail(page, 'Damage');
});

test('Under sail, rebuilt from blank through the screens, plays the same', async ({ page }) => {
  const group = (name: string) => page.getByRole('group', { name, exact: true });
  const write = async (label: string, formula: string) => {
    await choose(page, label, 'A formula');
    await field(page, `Formula: ${label}`).fill(formula);
  };
  const part = async (kind: string, name: string, edit?) => {
    await addPart(page, kind, name);
    await edit?.();
    await tap(page, 'Done');
  };
  await open(page, 'Blank sheet');
  await part('Track', 'Hull', async () => {
    await choose(page, 'How many boxes', 'By her own number, or a formula');
    await field(page, 'Formula: Her boxes').fill('tons / 25');
    await expect(page.getByRole('alert').first()).toContainText('Nothing here is called “tons”.');
    await field(page, 'Formula: Her boxes').fill('');
    await tap(page, 'Names: Her boxes');
    await choose(page, 'Kind of name', 'Her particulars');
    await tap(page, 'tonnage');
    await tap(page, 'Divided by');
    await field(page, 'Formula: Her boxes').pressSequentially('25');
    await expect(field(page, 'Formula: Her boxes')).toHaveAccessibleDescription(/^528.36\s*Lemnos with tonnage 13,209/);
  });
  await part('Ask how many', 'Hit');
  await part('Own number', 'Break', () => write('For a ship that has none', 'round down(Hull boxes / 3)'));
  await part('Own number', 'Crew', async () => {
    await tap(page.getByRole('region', { name: 'Preview' }), 'Numbers');
    await dialog(page)
      .getByRole('button', { name: /Crew.*Lemnos|Lemnos.*Crew/ })
      .click();
    await key(page, '5');
    await tap(dialog(page), 'Set');
    await tap(dialog(page), 'Close');
    await expect(card(page, 'Lemnos')).toContainText(/Crew\s*5/);
  });
  await part('Setting', 'Sails', async () => {
    for (const [place, name] of ['Battle sails', 'Light sails', 'Full sails'].entries())
      await field(group(`Position ${place + 1}`), 'Called').fill(name);
    await field(group('Position 1'), 'Her speed, per cent').fill('60');
    await field(group('Position 2'), 'Her speed, per cent').fill('30');
  });
  await part('State', 'Struck', () => choose(page, 'Her fate', 'Captured'));
  await part('Roll against a number', 'Skill test', async () => {
    await write('Modifier', 'if(Sails = 3, -1, 0)');
    await choose(page, 'Against', 'Crew');
    await tap(page, 'Remove: Hull: mark boxes');
  });
  await part('Roll against a number', 'Keep fighting', async () => {
    await choose(page, 'Against', 'Crew');
    await flip(page, 'On each ship’s card');
    await tap(page, 'Remove: Hull: mark boxes');
    await choose(group('For each failure'), 'Add an effect', 'Struck: switch on');
  });
  await part('Phase', 'Colours', async () => {
    await choose(page, 'Add an effect', 'Keep fighting: take the test');
    await choose(page, 'Ask, limit or repeat it', 'Only if…');
    await write('Only if', 'Hull left <= Break and not(lost)');
  });
  // On its way to Skill the name is blank, and then a setting's. The tests follow it all the same.
  await page.getByRole('link', { name: /^Crew/ }).click();
  for (const name of ['', 'Sails', 'Skill']) await field(page, 'Name').fill(name);
  await tap(page, 'Done');
  await expect(control(page, 'Keep fighting')).toContainText('for Skill or more');
  await threeTurnsUnderSail(page, 'Hit');
});

test('hull points with typed damage are quick from blank, and a hit takes three', async ({ page }) => {
  await open(page, 'Blank sheet');
  await tap(page, 'Add a part');
  await tap(dialog(page), 'Ask how many');
  await tap(page, 'Done');
  await page.getByRole('link', { name: /^Hull/ }).click();
  await field(page, 'Boxes').fill('250000');
  await tap(page, 'Done');
  await play(page);
  await damage(page, 'Lemnos', '9', 'Hit');
  await expectReading(page, 'Lemnos', 'Hull', 249_991);
});

test('a target with no sheet here is asked for her figures, once', async ({ page }) => {
  await open(page, 'Dice and saves');
  await playWithGreeks(page);
  await aim(page, 'Lemnos', 'Attack');
  await expect(control(dialog(page), 'Fire and roll')).toBeDisabled();
  await key(page, '5');
  await tap(dialog(page), 'Target’s Armour');
  await key(page, '4');
  // Two hit, and of 3 + 1 and 2 + 1 one pierces.
  await rolling(page, [5, 5, 4, 1, 3, 2], dialog(page), 'Fire and roll');
  await expect(page.getByRole('region', { name: 'Call' })).toContainText('1 Hull');
  await endTurn(page);
  await aim(page, 'Lemnos', 'Attack');
  await expect(control(dialog(page), 'Target’s Armour')).toContainText('4');
});

test('a look-up by two keys, asked for and repeated, takes speed off by the box', async ({ page }) => {
  await open(page, 'Blank sheet');
  await addPart(page, 'Track', 'Hull');
  await flip(page, 'This is her cost');
  await tap(page, 'Done');
  await addPart(page, 'Steps', 'Knots');
  await tap(page, 'By box');
  await tap(page, 'Done');
  await addPart(page, 'Look-up', 'Odds');
  await tap(page, 'Two keys');
  await tap(page, 'Add a column');
  await field(page, 'Row 2, column 3 gives').fill('lots');
  await expect(page.getByRole('alert')).toContainText('Until then it stays at 2.');
  await field(page, 'Row 2, column 3 gives').fill('3');
  await tap(page, 'Done');
  await addPart(page, 'Button', 'Salvo');
  await tap(page, 'A choice');
  await choose(page, 'Ask, limit or repeat it', 'Once for each…');
  await choose(page, 'Once for each', 'Ask how many');
  await choose(page, 'Ask, limit or repeat it', 'Work out how many');
  await field(page, 'Formula: How many').fill('Odds(belt, Range)');
  await aim(page, 'Lemnos', 'Salvo', 'Long');
  await key(page, '2');
  await tap(dialog(page), 'Record');
  await expectReading(page, 'Lemnos', 'Hull', 10 - 2 * 3);
  await expect(card(page, 'Lemnos')).toContainText('10 kn');
});
