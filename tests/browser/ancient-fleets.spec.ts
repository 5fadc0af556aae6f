import { card, control, tap, tryBattle } from './support/battle';
import { expect, test } from './support/phone';

const ADMIRAL = 'Admiral’s squadron';

async function openBuilder(page) {
  await tap(page, 'New battle');
  await tap(page, 'Game');
  await tap(page.getByRole('dialog'), 'Ancient fleets');
}

async function buy(page, squadron, kind, count) {
  for (let bought = 0; bought < count; bought++) await tap(card(page, squadron), `More: ${kind}`);
}

const total = (page) => page.getByRole('status', { name: 'Total' });
const faults = (page) => page.getByRole('status', { name: 'Faults' });

test('a 200-point Roman fleet is built, and fought with real dice until a squadron breaks', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const squadron = card(page, ADMIRAL);
  const throwDice = async (...faces) => {
    for (const face of faces) await dialog.getByRole('button', { name: String(face), exact: true }).click();
    await expect(dialog).toBeHidden();
  };
  const fightDice = async (ours, theirs) => {
    await tap(dialog, 'Enter the dice');
    await dialog.getByRole('button', { name: String(ours), exact: true }).click();
    await expect(dialog).toContainText('Combat die for the enemy');
    await throwDice(theirs);
  };
  const engage = async (galley) => {
    await tap(squadron, `Roman galley ${galley},`);
    await tap(card(page, 'Actions'), 'Fight');
    await tap(dialog, 'Fight the Reg Gal (O)');
  };

  await openBuilder(page);
  await page.getByRole('switch', { name: /^Real dice/ }).click();
  for (const name of [ADMIRAL, 'Second squadron']) {
    await buy(page, name, 'Irr Gal (S)', 7);
    await buy(page, name, 'Irr Gal (O)', 1);
  }
  await expect(total(page)).toHaveText('200 of 200 points');
  await expect(faults(page)).toBeEmpty();
  await tap(page, 'Start');

  await tap(squadron, 'Roll pips');
  await throwDice(5);
  await tap(squadron, 'Choose all');
  await tap(page, 'Oars 2 pips');
  await expect(squadron).toContainText('3 pips left');

  await engage(1);
  await fightDice(3, 3);
  await expect(squadron).toContainText('Roman galley 1 is grappled to the enemy Reg Gal (O)');
  await tap(page, 'End turn');
  await expect(control(squadron, 'Roll pips')).toBeVisible();
  await tap(squadron, 'Fight on');
  await expect(card(page, 'Roman galley 1')).toContainText('+1 Boarding');
  await expect(card(page, 'Roman galley 1').getByRole('status', { name: 'Factor' })).toHaveText('+4');
  await fightDice(6, 1);
  await expect(squadron).not.toContainText('grappled');

  for (const galley of [2, 3, 4]) {
    await expect(squadron).not.toContainText('Demoralised');
    await engage(galley);
    for (let behind = 0; behind < 3; behind++) await tap(card(page, 'The enemy'), 'More: Diekplus');
    await expect(control(dialog, 'Ours destroyed')).toContainText('12 in 36');
    await fightDice(1, 6);
    await expect(control(squadron, `Roman galley ${galley},`)).toContainText('destroyed');
  }
  await expect(squadron).toContainText('Demoralised');
  await page.reload();
  await expect(squadron).toContainText('3 of 9 lost');
  await tap(page, 'Undo');
  await expect(squadron).toContainText('breaks at 3');
});

test('the builder explains an illegal fleet, keeps it through a restart, and lets it fight', async ({ page }) => {
  await openBuilder(page);
  await page.getByLabel('Nation').selectOption('Greek pirate');
  await expect(page.getByText('costs 325 points, so it cannot reach 400')).toBeVisible();
  await buy(page, ADMIRAL, 'Irr Bt (O)', 3);
  await expect(faults(page)).toContainText('an ally must command 2 of the 5 elements, and has 1');
  await tap(page, 'Keep this fleet');
  await expect(page.getByText('Kept Pirate fleet.')).toBeVisible();
  await page.reload();
  await expect(total(page)).toHaveText('59 of 200 points');

  await tap(page, 'Add the enemy');
  await tap(page, 'Open a fleet');
  await tap(page.getByRole('dialog'), 'Pirate fleet');
  await tap(page, 'Start anyway');
  await expect(page.getByText('Pirate fleet v Rival Pirate fleet')).toBeVisible();
  await tap(page, 'Rival Pirate fleet');
  await expect(control(page, 'Rival Pirate boat 3')).toBeVisible();
});

test('the sample battle has both sides, and one combat marks both', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await tryBattle(page, 'Ancient fleets');
  await tap(page, 'Roll all pips');
  await expect(page.getByRole('main').getByText(/pips? left/)).toHaveCount(2);
  await tap(page, 'Roman galley 1,');
  await tap(card(page, 'Actions'), 'Fight');
  await tap(dialog, 'Carthaginian galley 4,');
  await tap(dialog, 'Grappled');
  await tap(page, 'Carthaginian fleet');
  await expect(card(page, ADMIRAL)).toContainText('Carthaginian galley 4 is grappled to Roman galley 1');

  await tap(page, 'Log');
  await dialog.getByRole('listitem').filter({ hasText: 'Fights' }).getByRole('button').first().click();
  await tap(dialog, 'Amend');
  await tap(dialog, 'Enemy destroyed');
  await tap(dialog, 'Save');
  await expect(card(page, ADMIRAL)).toContainText('1 of 9 lost');
});
