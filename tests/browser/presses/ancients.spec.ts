import { game } from '../../../src/rules/games/ancients';
import { card, control, dialog, logEntries, tap, tryBattle } from '../support/battle';
import { loadDice } from '../support/dice';
import { expect } from '../support/phone';
import { doubleTap, expectEveryAct, onceAndTwice, test, touchTimes } from '../support/presses';
import { shelved, storedRows } from '../support/stored';

const ADMIRAL = 'Admiral’s squadron';

const argsOf = ({ changes: [change] }) => change.args ?? change.fact.args;
const total = (page) => page.getByRole('status', { name: 'Total' });
const factor = (page, name) => card(dialog(page), name).getByRole('status', { name: 'Factor' });
const toastsUndo = (page) => control(page.getByRole('status'), 'Undo');
const expectKept = (page, names) =>
  expect.poll(async () => (await shelved(page, 'ancient fleets')).map(({ name }) => name).sort()).toEqual(names);

async function openBuilder(page, press = tap) {
  await press(page, 'New battle');
  await press(page, 'Game');
  await press(dialog(page), 'Ancient fleets');
}

onceAndTwice('every act of Ancient fleets', async ({ page, press, record }) => {
  const actions = card(page, 'Actions');
  const amend = async (text) => {
    await press(page, 'Log');
    await press(logEntries(page).filter({ hasText: text }).first().getByRole('button'));
    await press(page, 'Amend');
  };
  await openBuilder(page, press);
  await page.getByLabel('Nation').selectOption('Later Macedonian');
  await press(card(page, ADMIRAL).getByRole('switch'));
  await doubleTap(control(card(page, ADMIRAL), 'More: Reg Gal (O)'));
  await expect(total(page)).toHaveText('81 of 200 points');
  await press(page, 'Keep this fleet');
  await expectKept(page, ['']);
  await touchTimes(control(card(page, ADMIRAL), 'More: Irr Bt (O)'), 1);
  await press(page, 'Keep this fleet');
  await press(dialog(page), 'Replace it');
  await expect
    .poll(async () => (await shelved(page, 'ancient fleets')).map(({ squadrons }) => squadrons[0].elements))
    .toEqual([{ 'Reg Gal (O)': 2, 'Irr Bt (O)': 1 }]);
  await touchTimes(control(card(page, ADMIRAL), 'More: Irr Bt (O)'), 1);
  await press(page, 'Keep this fleet');
  await press(dialog(page), 'Keep both');
  await expectKept(page, ['', 'Macedonian fleet 2']);

  await press(page, 'Add the enemy');
  await press(page, 'Open a fleet');
  await press(dialog(page), 'Delete Macedonian fleet 2');
  await expectKept(page, ['']);
  await press(dialog(page), 'Bring back');
  await expectKept(page, ['', 'Macedonian fleet 2']);
  await press(dialog(page), 'Roman fleet');
  await expect(total(page)).toHaveText('200 of 200 points');
  await press(page, 'Start');

  await loadDice(page, 6, 6);
  await record(page, 'Roll all pips', 'pips', 'pips');
  expect((await storedRows(page, 'journals')).map(({ title }) => title)).toEqual(['Macedonian fleet 2 v Roman fleet']);
  await press(page, 'Macedonian galley 1,');
  await record(actions, 'Oars', 'move');
  await amend('Moves under oars');
  expect(argsOf(await record(dialog(page), 'Sail', 'amend')).under).toBe('sail');
  await press(page, 'Macedonian galley 2,');
  await press(actions, 'More');
  await press(page.getByRole('switch', { name: /^Within 45/ }));
  expect(argsOf(await record(dialog(page), 'Sail for', 'move')).upwind).toBe(true);
  await expect(card(page, ADMIRAL)).toContainText('2 pips left');

  await press(page, 'Macedonian admiral,');
  await press(actions, 'More');
  await record(dialog(page), 'fast artillery', 'shoots as');
  await amend('Shoots as');
  expect(argsOf(await record(dialog(page), 'Gal (S)', 'amend'))).toEqual({ as: 'Gal (S)' });
  await press(page, 'Macedonian boat 3,');
  await press(actions, 'More');
  await record(dialog(page), 'Recoils', 'result');
  await amend('Recoils');
  await record(dialog(page), 'Destroyed', 'amend');
  await expect(card(page, ADMIRAL)).toContainText('1 of 5 lost');

  for (const element of ['galley 1', 'galley 2', 'boat 4']) await press(page, `Macedonian ${element},`);
  await press(actions, 'Fight');
  await press(dialog(page), 'Roman galley 8,');
  await loadDice(page, 6, 1);
  expect(argsOf(await record(dialog(page), 'Roll the dice', 'fight')).ours).toEqual({ overlaps: 0, column: 1 });
  await amend('Fights Roman galley 8');
  await doubleTap(control(dialog(page), 'More: Their flanks'));
  await touchTimes(control(dialog(page), 'More: Our diekplus'), 1);
  expect(argsOf(await record(dialog(page), 'Save', 'amend'))).toMatchObject({
    ours: { column: 2 },
    theirs: { overlaps: 2, column: 0 },
  });

  await press(page, 'Macedonian boat 4,');
  await press(actions, 'Fight');
  await press(dialog(page), 'An enemy not on this phone');
  await press(dialog(page), 'Fight the Reg Gal (O)');
  await record(dialog(page), 'Grappled', 'fight');
  await record(page, 'End turn', 'end turn');
  await press(page, 'Fight on');
  await record(dialog(page), 'Enemy destroyed', 'fight');
  await amend('Fights the enemy');
  await press(dialog(page), 'Ours destroyed');
  await record(dialog(page), 'Save', 'amend');
  await expect(card(page, ADMIRAL)).toContainText('Demoralised');
  await record(card(page, ADMIRAL), 'Roll pips', 'pips');
  await press(page, 'Macedonian galley 2,');
  await press(actions, 'More');
  await press(dialog(page), 'Open its sheet');
  await record(page, 'Destroyed', 'result');
  await expectEveryAct(page, Object.keys(game.acts));
});

test('only regular galleys picked behind a leader are its diekplus support', async ({ page }) => {
  const engage = async (side, elements, enemy) => {
    await tap(page, `${side} fleet`);
    for (const element of elements) await tap(page, `${side} ${element},`);
    await tap(card(page, 'Actions'), 'Fight');
    await tap(dialog(page), `${enemy},`);
  };
  await tryBattle(page, 'Ancient fleets');
  await engage('Roman', ['admiral', 'galley 1', 'galley 2', 'galley 3'], 'Carthaginian galley 4');
  await expect(factor(page, 'Roman admiral')).toHaveText('+4');
  await expect(factor(page, 'Carthaginian galley 4')).toHaveText('+3');
  // The other flagship is the only other regular galley that Rome has.
  await tap(card(dialog(page), 'Roman admiral'), 'More: Diekplus');
  await expect(factor(page, 'Carthaginian galley 4')).toHaveText('+2');
  await expect(control(card(dialog(page), 'Roman admiral'), 'More: Diekplus')).toBeDisabled();
  await tap(dialog(page), 'Grappled');

  await engage('Carthaginian', ['galley 1', 'galley 2', 'galley 4', 'baggage 1'], 'Roman galley 1');
  await expect(factor(page, 'Roman galley 1')).toHaveText('+2');
});

test('a battle reopens on the fleet that is in play', async ({ page }) => {
  const carthage = control(page, 'Carthaginian fleet');
  await tryBattle(page, 'Ancient fleets');
  await carthage.click();
  await page.reload();
  await expect(carthage).toHaveAttribute('aria-pressed', 'true');
  await tap(page, 'Roll all pips');
  await expect(card(page, ADMIRAL)).toContainText(/pips? left/);
  // As on a phone that the battle has been sent to.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(carthage).toHaveAttribute('aria-pressed', 'true');
});

test('the builder follows another tab, and its Undo leaves later changes alone', async ({ page, context }) => {
  await openBuilder(page);
  await expect(total(page)).toHaveText('60 of 200 points');
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(card(other, 'Second squadron'), 'More: Irr Gal (O)');
  await expect(total(page)).toHaveText('67 of 200 points');

  await tap(other, 'Open a fleet');
  await tap(page, 'Keep this fleet');
  await expect(control(dialog(other), 'Delete Roman fleet')).toBeVisible();
  await other.close();

  await tap(page, 'Remove Second squadron');
  await doubleTap(control(card(page, ADMIRAL), 'More: Irr Gal (S)'));
  await toastsUndo(page).click();
  await expect(total(page)).toHaveText('85 of 200 points');
  await expect
    .poll(async () => (await shelved(page, 'ancient drafts'))[0][0].squadrons.map(({ elements }) => elements))
    .toEqual([{ 'Irr Gal (S)': 2 }, { 'Irr Gal (O)': 1 }]);

  await tap(page, 'Add the enemy');
  await page.getByLabel('Nation').selectOption('Polybian Roman');
  await expect(control(page, 'Rival Roman fleet')).toHaveAttribute('aria-pressed', 'true');
  await doubleTap(control(page, 'Remove this fleet'));
  await expect(total(page)).toHaveText('85 of 200 points');
});
