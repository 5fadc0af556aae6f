import { plain as game } from '../../../src/rules/games/sheets/plain';
import { card, control, dialog, expectReading, logEntries, tap } from '../support/battle';
import { visit } from '../support/fleet';
import { expect } from '../support/phone';
import { doubleTap, expectEveryAct, onceAndTwice, test } from '../support/presses';
import { addPart, field, playWithGreeks, secondTab } from '../support/rules';
import { fillDisk, shelved } from '../support/stored';

const sheetsKept = async (page) => (await shelved(page, 'rule sets')).map(({ book }) => book);
const partsKept = async (page) => (await sheetsKept(page))[0].definition.parts;
const open = (page, part) => page.getByRole('link', { name: new RegExp(`^${part}`) }).click();

async function begin(page, starter) {
  await visit(page, 'sheets');
  await page.getByRole('button', { name: new RegExp(`^${starter}`) }).click();
  await expect(field(page, 'Name of the sheet')).toBeVisible();
}

onceAndTwice('A custom sheet, built and played', async ({ page, press, record, recordOnce }) => {
  await visit(page, 'sheets');
  await press(page, 'Hits and criticals');
  await press(page, 'Add a part');
  await press(dialog(page), 'Deck');
  await press(page.getByRole('switch', { name: 'Cards stay out' }));
  await press(page, 'Done');
  await expect.poll(async () => (await partsKept(page)).slice(6)).toMatchObject([{ kind: 'deck', runsDown: true }]);
  await press(page, 'Lemnos');
  await press(dialog(page), 'End turn 1');
  await expect(control(dialog(page), 'End turn 2')).toBeVisible();
  await press(dialog(page), 'Close');
  await press(page, 'Duplicate');
  await expect(field(page, 'Name of the sheet')).toHaveValue('Hits and criticals (copy)');
  expect(await sheetsKept(page)).toHaveLength(2);
  await playWithGreeks(page);

  await recordOnce(card(page, 'Lemnos'), 'Hit', 'press');
  await doubleTap(control(card(page, 'Lemnos'), 'Hit'));
  await expectReading(page, 'Lemnos', 'Hull', 7);
  await press(page, 'Open Lemnos');
  await recordOnce(page, 'Repair Hull', 'mark');
  await doubleTap(control(page, 'Mark Hull'));
  await expectReading(page, 'Lemnos', 'Hull', 6);
  await doubleTap(control(page, 'More: Fire'));
  await expect(page.getByRole('status', { name: 'Fire', exact: true })).toHaveText('2');
  await press(page, 'Pick result: Critical');
  await record(dialog(page).getByRole('button', { name: /Holed/ }), undefined, 'result');
  await expectReading(page, 'Lemnos', 'Hull', 4);
  await record(page, 'Shuffle the cards back', 'shuffle');
  await record(page, 'Fire all', 'fire');
  await record(control(page, 'Out:').first(), undefined, 'mount');

  await press(page, 'Back');
  await press(page, 'Log');
  await press(logEntries(page).getByRole('button', { name: /Critical, looked up/ }));
  await press(page, 'Amend');
  await record(dialog(page).getByRole('button', { name: /Rudder hit/ }), undefined, 'amend');
  await expectReading(page, 'Lemnos', 'Hull', 6);

  await press(page, 'Menu');
  await press(dialog(page), 'Record sheet');
  await press(dialog(page), 'Dreadnought boxes');
  await expect(dialog(page).getByRole('list', { name: 'Damage' })).toHaveText('Lemnos: Fire each turn (2) rubbed out.');
  await record(dialog(page), 'Rub out and apply', 'house rules');
  await expectReading(page, 'Lemnos', 'Hull', 9);
  await expectEveryAct(page, [...Object.keys(game.acts), 'house rules']);
});

test('“1,500” is a number, and a refused figure stays in its own field', async ({ page }) => {
  await begin(page, 'Dreadnought boxes');
  await open(page, 'Hull');
  await field(page, 'Tons to a box').fill('');
  await field(page, 'Tons to a box').pressSequentially('1,500');
  await expect.poll(async () => (await partsKept(page))[0].size.per).toBe(1500);
  await doubleTap(control(page, 'More: At least'));
  await field(page, 'At least').focus();
  await field(page, 'At least').pressSequentially('2000000');
  await expect(page.getByRole('alert')).toContainText('Until then it stays at 4.');
  await page.getByLabel('How many boxes').selectOption({ label: 'The same for every ship' });
  await expect(field(page, 'Boxes')).toHaveValue('10');
});

test('a refused figure does not move to the next threshold', async ({ page }) => {
  await begin(page, 'Dreadnought boxes');
  await open(page, 'Hull');
  await page.getByLabel('When').last().selectOption({ label: 'A share is marked' });
  await field(page, 'Per cent marked').first().fill('lots');
  await tap(page, 'Remove threshold 1');
  await expect(field(page, 'Per cent marked')).toHaveValue('50');
});

test('Undo in the builder keeps later edits', async ({ page }) => {
  await begin(page, 'Dreadnought boxes');
  await open(page, 'Hull');
  await tap(page, 'Remove threshold 1');
  await field(page, 'The card says').fill('Gone');
  await tap(page, 'Undo');
  await expect
    .poll(async () => (await partsKept(page))[0].thresholds)
    .toMatchObject([{ label: 'Half speed' }, { label: 'Gone' }]);
  await tap(page, 'Done');
  await open(page, 'Fires');
  await tap(page, 'Remove this counter');
  await field(page, 'Name of the sheet').fill('Tuesday');
  await tap(page, 'Undo');
  await expect(control(page, 'Fires')).toBeVisible();
  await expect.poll(async () => (await sheetsKept(page))[0].name).toBe('Tuesday');
  expect(await partsKept(page)).toHaveLength(11);
});

test('two tabs build one sheet together', async ({ page }) => {
  await begin(page, 'Hits and criticals');
  const other = await secondTab(page);
  await field(other, 'Name of the sheet').fill('Tuesday');
  await expect.poll(async () => (await sheetsKept(page))[0].name).toBe('Tuesday');
  await addPart(page, 'Counter', 'Crew');
  await expect.poll(async () => (await partsKept(page)).at(-1).label).toBe('Crew');
  expect((await sheetsKept(page))[0].name).toBe('Tuesday');
  await expect(control(other, 'Crew')).toBeVisible();
});

onceAndTwice('Two tabs change one part, and the player chooses what to keep', async ({ page, press }) => {
  const tons = (tab) => field(tab, 'Tons to a box');
  const kept = () =>
    expect.poll(async () =>
      (await sheetsKept(page)).map(({ name, definition }) => `${name}: ${definition.parts[0].size.per}`).sort(),
    );
  await begin(page, 'Dreadnought boxes');
  await open(page, 'Hull');
  const other = await secondTab(page);
  // This tab's figure waits on a full disk while the other's is saved.
  const clash = async (mine, theirs) => {
    const makeRoom = await fillDisk(page);
    await tons(page).fill(mine);
    await expect(control(page, 'Retry')).toBeVisible();
    await tons(other).fill(theirs);
    await kept().toEqual([`Dreadnought boxes: ${theirs}`]);
    await makeRoom();
    await press(page, 'Retry');
  };
  await clash('700', '800');
  await press(page, 'Use theirs');
  await expect(tons(page)).toHaveValue('800');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await clash('900', '1200');
  await press(page, 'Keep mine as a copy');
  await expect(field(page, 'Name of the sheet')).toHaveValue('Dreadnought boxes (copy)');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await kept().toEqual(['Dreadnought boxes (copy): 900', 'Dreadnought boxes: 1200']);
});

test('a sheet cannot take another’s name', async ({ page }) => {
  await begin(page, 'Hits and criticals');
  await begin(page, 'Hits and criticals');
  await expect(field(page, 'Name of the sheet')).toHaveValue('Hits and criticals 2');
  await field(page, 'Name of the sheet').clear();
  await field(page, 'Name of the sheet').pressSequentially('hits and criticals');
  await expect(page.getByRole('alert')).toContainText('That name is taken');
  await tap(page, 'Back');
  await tap(page, 'Delete Hits and criticals 2');
  await expect.poll(() => sheetsKept(page)).toMatchObject([{ name: 'Hits and criticals' }]);
  await page.reload();
  await page.getByText('Bin', { exact: true }).click();
  await tap(page, 'Bring back Hits and criticals 2');
  await expect(control(page, 'Hits and criticals 2')).toBeVisible();
});

test('Record sheet says when it offers an older version', async ({ page }) => {
  await begin(page, 'Hits and criticals');
  const other = await secondTab(page);
  await playWithGreeks(page);
  await addPart(other, 'Counter', 'Hull');
  await expect(other.getByText('Draft saved')).toBeVisible();
  await tap(page, 'Menu');
  await tap(dialog(page), 'Record sheet');
  await expect(control(dialog(page), 'Hits and criticals')).toContainText('An older version');
});

test('the preview gives her displacement no unit, and puts her troubles into words', async ({ page }) => {
  await begin(page, 'Dreadnought boxes');
  const ship = page.getByRole('region', { name: 'Preview' }).getByRole('group', { name: 'Lemnos' });
  await expect(ship).toContainText(/13,\d{3} displacement, \d+ knots/);
  await tap(ship, 'Gun out');
  await expect(ship.locator('.text-signal')).toHaveText(/^[\w ]+ out$/);
});
