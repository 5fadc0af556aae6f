import { card, control, dialog, expectReading, logEntries, tap, tryBattle } from '../support/battle';
import { visit } from '../support/fleet';
import { expect } from '../support/phone';
import { onceAndTwice, test } from '../support/presses';
import { field, flip, secondTab } from '../support/rules';
import { shelved } from '../support/stored';

const setsKept = async (page) => (await shelved(page, 'rule sets')).map(({ book }) => book);
const namesKept = async (page) => (await setsKept(page)).map(({ name }) => name).sort();
const changes = (page) => page.getByRole('list', { name: 'Changes' }).getByRole('listitem');

async function newSet(page, game = 'Combined') {
  await visit(page, 'rules');
  await tap(page, `New set for ${game}`);
  await expect(field(page, 'Name')).toBeVisible();
}

async function menu(page, line) {
  await tap(page, 'Menu');
  await tap(dialog(page), line);
}

/** Puts a Jutland battle on a sheet of the club's, and marks damage that the standard sheet has no place for. */
async function onClubSheet(page) {
  const battle = page.url();
  await visit(page, 'sheets');
  await tap(page, 'Hits and criticals');
  await expect(field(page, 'Name of the sheet')).toBeVisible();
  await page.goto(battle);
  await menu(page, 'Record sheet');
  await tap(dialog(page), 'Hits and criticals');
  await tap(dialog(page), 'Apply');
  await control(page, 'Open ').first().click();
  await tap(page, 'More: Fire');
  await expect(page.getByText('Fire 1 a turn').first()).toBeVisible();
  await tap(page, 'Back');
}

onceAndTwice('House rules', async ({ page, press, record, recordOnce }) => {
  await visit(page, 'rules');
  await press(page, 'New set for Combined');
  await press(page, 'Damage deck');
  await press(page, 'Add a row');
  await press(page, 'Save');
  await press(dialog(page), 'Damage deck');
  await press(page, 'Pick cards');
  await press(dialog(page), '7 of clubs');
  await press(dialog(page), 'Done');
  await press(page, 'Save');
  await expect.poll(async () => (await setsKept(page))[0].tables.deck.length).toBe(13);
  await press(page, 'Back');
  await press(page, 'Duplicate');
  await expect(field(page, 'Name')).toHaveValue('House rules 2');
  expect(await namesKept(page)).toEqual(['House rules', 'House rules 2']);
  await field(page, 'Name').fill('house rules');
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('is taken');
  await press(page, 'Dismiss');
  await press(page, 'Discard');
  await expect.poll(() => shelved(page, 'rule drafts')).toEqual([]);
  await press(page, 'Dismiss');
  await press(page, 'Delete');
  await expect.poll(() => namesKept(page)).toEqual(['House rules']);

  await visit(page, '');
  await tryBattle(page, 'Combined');
  await menu(page, 'House rules');
  await press(page, 'Pick a saved set');
  await press(dialog(page), 'House rules');
  await record(page, 'Apply', 'house rules');
  for (let hit = 0; hit < 4; hit++) await recordOnce(card(page, 'Hydra'), 'Hit 5', 'hit');
  await menu(page, 'House rules');
  await press(page, 'Other figures');
  await press(page, 'Fire boxes are');
  await field(page, 'Value').fill('20');
  await press(page, 'Back');
  await press(page, 'Save as a set');
  await expect.poll(() => namesKept(page)).toEqual(['House rules', 'House rules 2']);
  await press(page, 'Apply');
  await expect(dialog(page)).toContainText(/Hydra will be abandoned.*Hydra: Fire cut from 4 to 3/);
  await record(dialog(page), 'Rub out and apply', 'house rules');
  await expectReading(page, 'Hydra', 'Fire', 3);
});

test('two tabs keep each other’s changes to a set', async ({ page }) => {
  await newSet(page);
  const other = await secondTab(page);
  await flip(page, 'Joker sinks');
  await tap(page, 'Save');
  await expect(page.getByText('Saved “House rules”.')).toBeVisible();
  await flip(other, 'Critical point');
  await tap(other, 'Save');
  await expect
    .poll(async () => (await setsKept(page))[0].switches)
    .toMatchObject({ joker: false, 'critical point': true });
});

test('Undo in the rules editor keeps later edits', async ({ page }) => {
  await newSet(page);
  await flip(page, 'Joker sinks');
  await tap(page, 'Reset all');
  await flip(page, 'Critical point');
  await tap(page, 'Undo');
  await expect(changes(page)).toHaveText(['Joker sinks: off.', 'Critical point: on.']);

  await tap(page, 'Damage control');
  await tap(page, '4 ');
  await tap(page, 'Remove row');
  await tap(page, '5 ');
  await field(page, 'Fire off').fill('7');
  await tap(page, 'Undo');
  await expect(changes(page)).toHaveText([
    'Joker sinks: off.',
    'Critical point: on.',
    'Damage control, 5, Fire off: 7 (was 2).',
  ]);
});

test('an old draft and a saved set both leave a Jutland battle its record sheet', async ({ page }) => {
  await newSet(page, 'Jutland');
  await visit(page, '');
  await tryBattle(page, 'Jutland');
  await menu(page, 'House rules');
  await flip(page, 'Worst only');
  await tap(page, 'Back');
  await onClubSheet(page);

  await menu(page, 'House rules');
  await expect(changes(page)).toHaveText(['Worst only: on.']);
  await tap(page, 'Apply 1 change');
  await menu(page, 'House rules');
  await tap(page, 'Pick a saved set');
  await tap(dialog(page), 'House rules');
  await tap(page, 'Apply 1 change');
  await expect(page.getByRole('group').filter({ hasText: 'Fire 1 a turn' })).toHaveCount(1);
  await tap(page, 'Log');
  await expect(logEntries(page).filter({ hasText: 'in place of “Dreadnought boxes”' })).toHaveCount(1);
});

test('Help does not call the rules standard with Worst only on', async ({ page }) => {
  await tryBattle(page, 'Jutland');
  await tap(page, 'Conditions');
  await flip(page, 'Worst only');
  await expect(page.getByRole('switch', { name: 'Worst only' })).toBeChecked();
  await tap(dialog(page), 'Close');
  await tap(page, 'Help');
  await expect(page.getByText(/^Rules in force/)).toHaveText(/Standard with 1 change|House rules|Owner’s figures/);
});
