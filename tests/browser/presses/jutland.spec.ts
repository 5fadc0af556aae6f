import { game } from '../../../src/rules/games/jutland';
import { withNewPart } from '../../../src/rules/games/sheets/edit';
import { DREADNOUGHT_BOXES } from '../../../src/rules/games/sheets/starters';
import { overwrite } from '../faults/support';
import { card, control, expectReading, logEntries, tap, tryBattle } from '../support/battle';
import { loadDice } from '../support/dice';
import { expect } from '../support/phone';
import { doubleTap, expectEveryAct, onceAndTwice, test } from '../support/presses';
import { storedEntries } from '../support/stored';

const dialog = (page) => page.getByRole('dialog').last();
const argsOf = ({ changes: [change] }) => change.args ?? change.fact.args;
const toggle = (page, name) => page.getByRole('switch', { name: new RegExp(`^${name}`) });
const figure = (page, name) => dialog(page).getByRole('status', { name });

/** The standard sheet and a deck that runs down, which between them have a control for every act of a sheet. */
async function keepClubSheet(page) {
  const { definition, tables } = withNewPart(DREADNOUGHT_BOXES, 'deck', 'cards');
  const parts = definition.parts.map((part) => (part.kind === 'deck' ? { ...part, runsDown: true } : part));
  const [hit] = tables['sheet cards'];
  const miss = { ...hit, cards: hit.cards.slice(1), cells: { result: 'Near miss', effects: [] } };
  const rows = [{ ...hit, cards: hit.cards.slice(0, 1) }, miss];
  const book = {
    name: 'Club',
    switches: {},
    tables: { 'sheet cards': rows },
    definition: { ...definition, name: 'Club', parts },
  };
  await overwrite(page, { shelves: [{ shelf: 'rule sets', id: 'club', updated: 1, value: { game: 'sheets', book } }] });
}

onceAndTwice('every act of Jutland', async ({ page, press, record, recordOnce }) => {
  await press(page, 'Try a battle');
  await press(dialog(page), 'Jutland');
  await expect(card(page, 'Lion')).toBeVisible();
  await keepClubSheet(page);
  await press(page, 'Menu');
  await press(dialog(page), 'Record sheet');
  await press(dialog(page), 'Club');
  await record(dialog(page), 'Apply', 'house rules');

  await press(page, 'Conditions');
  await record(dialog(page), 'Roll all three', 'roll conditions');
  await loadDice(page, 4);
  await record(dialog(page), 'Roll sea', 'roll conditions');
  await expect(figure(page, 'Sea state')).toHaveText('4');
  expect(argsOf(await record(dialog(page), 'Snow', 'conditions'))).toEqual({ fall: 'snow' });
  const { book } = argsOf(await record(toggle(page, 'Worst only'), undefined, 'house rules'));
  expect([book.switches.worstOnly, book.definition.name]).toEqual([true, 'Club']);
  await press(dialog(page), 'Done');
  await press(page, 'Conditions');
  await press(dialog(page), 'From your book');
  expect(argsOf(await record(dialog(page), '4 in', 'small guns'))).toEqual({ inches: 4, small: true });
  await record(dialog(page), 'Fill in: Old battleship', 'house rules');
  await expect(figure(page, 'Old battleship')).toHaveText('1');
  await press(dialog(page), 'Close');

  await press(page, 'Orders');
  await record(dialog(page), 'Roll initiative', 'initiative');
  await press(dialog(page), '1st Battlecruiser Squadron');
  await record(toggle(page, 'Not yet spotted'), undefined, 'spotted');
  await press(dialog(page), 'Port');
  const { order } = argsOf(await record(dialog(page), 'Write the order', 'order'));
  expect(order).toMatchObject({ helm: 'turn to port', points: 4, knots: 27 });
  await press(dialog(page), 'Close');

  await recordOnce(card(page, 'Lion'), '3 boxes', 'press');
  await press(page, 'Open Lion');
  await recordOnce(page, 'Mark Hull', 'mark');
  await record(page.getByRole('region', { name: 'Main guns' }), 'Fire all', 'fire');
  await record(control(page, 'Out: ').first(), undefined, 'mount');
  await press(page, 'Pick result');
  await record(dialog(page).getByRole('button', { name: /Hit/ }), undefined, 'result');
  await expectReading(page, 'Lion', 'Hull', 26 - 3 - 1 - 1);
  await press(page, 'Log');
  await press(logEntries(page).filter({ hasText: 'looked up' }).getByRole('button'));
  await press(page, 'Amend');
  expect(argsOf(await record(dialog(page).getByRole('button', { name: /Near miss/ }), undefined, 'amend')).row).toBe(1);
  await expectReading(page, 'Lion', 'Hull', 26 - 3 - 1);
  await record(page, 'Shuffle the cards back', 'shuffle');
  await record(toggle(page, 'Off station'), undefined, 'by hand');
  await page.getByLabel('Type').selectOption('Monitor');
  await expect(card(page, 'Lion')).toContainText('plays as monitor');
  await record(page, 'End turn', 'end turn');
  await press(page, 'Back');
  await press(page, 'Division fire');
  await record(
    dialog(page).getByRole('button', { name: 'Fire', exact: true }),
    undefined,
    ...Array(4).fill('broadside'),
  );
  await expect(page.getByRole('region', { name: 'Call' })).toContainText('× 13.5 in');
  await expectEveryAct(page, Object.keys(game.acts));
});

/** The second press comes before the first has been saved or drawn. */
const pressTwiceAtOnce = (button) => button.evaluate((element) => [element.click(), element.click()]);

test('two fast taps on any of Jutland’s steppers and hit buttons count twice, and stop at the end', async ({
  page,
}) => {
  const twice = async (label, how, then) => {
    await pressTwiceAtOnce(control(dialog(page), `${how}: ${label}`));
    await expect(figure(page, label)).toHaveText(String(then));
  };
  await tryBattle(page, 'Jutland');
  await tap(page, 'Conditions');
  await tap(dialog(page), 'From your book');
  await tap(dialog(page), 'Fill in: Old battleship');
  await twice('Old battleship', 'More', 3);
  await doubleTap(control(dialog(page), 'More: Old battleship'));
  await expect(figure(page, 'Old battleship')).toHaveText('5');
  await tap(dialog(page), 'Close');

  await tap(page, 'Conditions');
  await twice('Visibility', 'More', 14);
  await twice('Sea state', 'More', 4);
  await twice('Force', 'Less', 1);
  await twice('Force', 'Less', 0);
  await tap(dialog(page), 'Done');
  await expect(page.getByText('cannot be read')).toHaveCount(0);

  await tap(page, 'Orders');
  await pressTwiceAtOnce(control(dialog(page), 'Roll initiative'));
  await tap(dialog(page), '1st Battlecruiser Squadron');
  await doubleTap(control(dialog(page), 'Less: Knots'));
  await expect(figure(page, 'Knots')).toHaveText('25');
  await tap(dialog(page), 'Write the order');
  await tap(dialog(page), 'Close');

  await doubleTap(control(card(page, 'Lion'), '1 box'));
  await expectReading(page, 'Lion', 'Hull', 24);
  await tap(page, 'Open Lion');
  await pressTwiceAtOnce(control(page, 'More: Fires'));
  await expect(page.getByRole('status', { name: 'Fires' })).toHaveText('2');
  const acts = (await storedEntries(page)).map(({ changes }) => changes[0].fact.act);
  expect(acts.filter((act) => act === 'initiative')).toHaveLength(1);
});

test('a change to the book that has not been drawn yet is not written over by the next', async ({ page }) => {
  await tryBattle(page, 'Jutland');
  await tap(page, 'Conditions');
  await tap(dialog(page), 'From your book');
  await expect(control(dialog(page), 'Fill in')).toHaveCount(4);
  await control(dialog(page), 'Fill in').evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  await expect(dialog(page).getByText('Yours', { exact: true })).toHaveCount(4);
  await expect(figure(page, 'Ditching penalty, sea state 4–5')).toHaveText('1');
});

test('a card shows all her troubles, and flags a standing order that she cannot make', async ({ page }) => {
  const lion = card(page, 'Lion');
  await tryBattle(page, 'Jutland');
  await tap(page, 'Orders');
  await tap(dialog(page), '1st Battlecruiser Squadron');
  await tap(dialog(page), 'Write the order');
  await tap(dialog(page), 'Close');
  for (let hits = 1; hits <= 5; hits++) {
    await tap(lion, '3 boxes');
    await expectReading(page, 'Lion', 'Hull', 26 - 3 * hits);
  }
  await tap(lion, 'Gun out');
  await tap(page, 'Open Lion');
  for (const trouble of ['Flooding', 'Fires', 'Knots lost']) await tap(page, `More: ${trouble}`);
  await toggle(page, 'Steering jammed').click();
  await expect(lion).toContainText('Steering jammed');
  await tap(page, 'Back');
  const troubles = lion.locator('p', { hasText: 'Half speed' });
  await expect(troubles).toContainText('Cannot make the 27 knots ordered');
  expect(await troubles.evaluate((lines) => lines.scrollHeight - lines.clientHeight)).toBeLessThan(3);
  await tap(page, 'Orders');
  await expect(dialog(page)).toContainText('Lion can make only 13.25 knots.');
});
