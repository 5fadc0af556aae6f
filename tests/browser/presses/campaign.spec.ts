import { CAMPAIGN_ACTS } from '../../../src/campaign/facts';
import { card, control, dialog, expectReading, meter, reading, tap } from '../support/battle';
import { copyCode, news, storedState, tray } from '../support/campaign';
import { expect } from '../support/phone';
import { expectEveryAct, onceAndTwice, test, touchTimes } from '../support/presses';
import { gist, storedEntries, storedRows } from '../support/stored';

const ON_THE_MAP = [
  ...['start', 'place', 'ready', 'weather', 'hand over', 'set weather', 'dice', 'propose', 'answer'],
  ...['order', 'cancel order', 'sail', 'look', 'search again', 'inspect', 'end move', 'card', 'by hand'],
  ...['order encounters', 'time', 'search', 'ambush', 'rejoin', 'result', 'amend result'],
];
const BESIDE_A_MAP = [
  ...['new day', 'pay', 'take coal', 'encounter', 'patrol', 'place ambush', 'close'],
  ...['transfer', 'tow', 'strike off'],
];

const toggle = (page, name: string) => page.getByRole('switch', { name });
const pad = (page, title: string) => page.getByRole('dialog', { name: title });

test('the campaign’s walks share out every act that it declares', () =>
  expect([...ON_THE_MAP, ...BESIDE_A_MAP].sort()).toEqual(Object.keys(CAMPAIGN_ACTS).sort()));

onceAndTwice('A campaign on the map', async ({ page, press, record }) => {
  const die = (title: string, face: number) => record(pad(page, title), `${face}:`, 'answer');
  const endMove = async (next: string) => {
    await record(page, 'End move', 'end move', 'hand over');
    await press(page, `I am ${next}`);
  };
  await tap(page, 'Campaign');
  for (const name of ['Real dice', 'Set up in secret']) await toggle(page, name).click();
  await record(page, 'Aegean', 'start');
  await press(page, 'Marker at F5');
  await press(page, 'Marker at E4');
  await record(page, 'Bring Smyrna Flotilla here', 'place');
  await record(page, 'Ready', 'ready', 'hand over');
  await press(page, 'I am Black');
  await tap(page, 'Cards');
  await record(toggle(card(page, 'Scouting Flotilla'), 'TBs on patrol'), undefined, 'card');
  await press(dialog(page), 'Done');
  await record(page, 'Ready', 'ready', 'hand over');
  await press(page, 'I am Red');

  await test.step('a face answers one roll, and can be taken back', async () => {
    await record(page, 'Roll the weather', 'weather');
    await die('North Aegean: sea state', 6);
    await record(pad(page, 'North Aegean: visibility'), 'Undo', 'undo');
    await die('North Aegean: sea state', 2);
    await record(dialog(page), 'Roll the rest', 'answer');
    await tap(page, 'Menu');
    await press(dialog(page), 'Set the weather by hand');
    await record(page.getByRole('group', { name: 'Archipelago', exact: true }), 'Calm', 'set weather');
    await tap(page, 'Close');
  });

  await test.step('an order that has become illegal holds up Sail', async () => {
    await press(page, 'Marker at E4');
    await record(page.getByRole('button', { name: 'a double move' }).first(), undefined, 'order');
    await tap(page, 'Anchor, coal');
    await tap(dialog(page), 'Hamidiye');
    await record(toggle(page, 'Obsolete'), undefined, 'by hand');
    await tap(page, 'Done');
    await expect(tray(page)).toContainText(/can no longer go to .*Hamidiye is obsolete/);
    await expect(control(page, 'Sail')).toBeDisabled();
    await record(page, 'Go anyway', 'order');
    await expect(control(page, 'Sail')).toBeEnabled();
    await record(page, 'Undo', 'undo');
    await record(page, 'Stay', 'cancel order');
  });
  await press(page, 'Look');
  await press(page, 'Marker at E2');
  await record(page, 'Look at E2', 'look');
  await endMove('Black');

  await press(page, 'Marker at D5');
  await record(page, 'Move to F5', 'order');
  await record(page, 'Sail', 'sail');
  await press(page, 'Marker at F5');
  await press(page, 'Inspect Smyrna');
  await record(page, 'Inspect with Aetos', 'inspect');
  await endMove('Red');

  await tap(page, 'Marker at E2');
  await press(page.getByRole('group', { name: 'Who goes' }), 'Battle Squadron');
  await record(page, 'Move to D3', 'order');
  await tap(page, 'Marker at E4');
  await record(page, 'Move to F5', 'order');
  await record(page, 'Sail', 'sail');
  await endMove('Black');
  await press(page, 'Put first: Smyrna');
  await record(page, 'Take them in this order', 'order encounters', 'hand over');
  await press(page, 'I am Red');
  await record(page, 'Roll the time', 'time');
  await die('Time of day', 3);
  await record(page, 'Search', 'search');
  await die('Search', 6);
  await expect(control(dialog(page), 'Undo')).toBeDisabled();
  for (const [index, face] of [6, 2, 2, 1].entries()) await die(`Black’s boat ${index + 1}`, face);
  await record(page, 'Over to Black', 'hand over');
  await press(page, 'I am Black');
  await record(page, 'Place the ambush', 'ambush');
  await die('Where group 1', 3);

  await test.step('a late boat has no name until she arrives, and a sunk ship stays sunk', async () => {
    await expect(control(page, 'Open the battle')).toBeVisible();
    expect(await page.content()).not.toContain('Panthir');
    await press(page, 'At dawn, bring in');
    await expect(card(page, 'Panthir')).toBeVisible();
    await touchTimes(control(card(page, 'Demirhisar'), 'Hit 5'), 2);
    await expectReading(page, 'Demirhisar', 'Flotation', 0);
    await tap(page, 'Campaign');
    await press(page, 'Report the result');
    await press(toggle(page, 'Demirhisar'));
    await expect(dialog(page).getByRole('alert')).toContainText('Her record sheet has her sunk.');
    await expect(toggle(page, 'Demirhisar')).toBeChecked();
    await press(dialog(page), 'The battle is over');
    await press(page, 'I am Black');
    expect((await storedEntries(page)).slice(-2).map(gist)).toEqual([['result'], ['finish']]);
  });
  await record(page, 'Over to Red', 'hand over');
  await press(page, 'I am Red');
  await tap(page, 'Menu');
  await record(toggle(page, 'Real dice'), undefined, 'dice');
  await record(toggle(page, 'Real dice'), undefined, 'dice');
  await tap(page, 'Close');
  await record(page, 'Roll the time', 'time');
  await die('Time of day', 3);
  await record(page, 'Search', 'search');
  await die('Search', 1);
  await record(page, 'Over to Black', 'hand over');

  await test.step('a battle that is corrected after its result reaches the map', async () => {
    const { id } = (await storedRows(page, 'journals')).find(({ kind }) => kind === 'battle');
    await page.evaluate((hash) => (location.hash = hash), `#/battle/${id}`);
    await tap(page, 'Fight on');
    const sound = await reading(page, 'Hamidiye', 'Flotation');
    await tap(card(page, 'Hamidiye'), 'Hit 5');
    await expect(meter(page, 'Hamidiye', 'Flotation')).not.toHaveAttribute('aria-valuenow', String(sound));
    const damage = `flotation ${await reading(page, 'Hamidiye', 'Flotation')} of ${sound}`;
    for (const name of ['Menu', 'Finish the battle', 'I am Black']) await tap(page, name);
    await record(page, 'Ask Red to accept it', 'amend result', 'hand over');
    await press(page, 'I am Red');
    await expect(tray(page)).toContainText(new RegExp(`Hamidiye: ${damage}.*, was undamaged`));
    await record(page, 'Accept', 'answer', 'hand over');
    await press(page, 'I am Black');
    await expect(news(page)).toContainText('Both sides put right the result');
    expect((await storedState(page)).units.find(({ id }) => id === 'red3').ships[0].damage).toContain(damage);
  });

  await tap(page, 'Marker at D3');
  await record(page, 'Search again', 'search again');
  await tap(page, 'Menu');
  await press(dialog(page), 'Ask for a correction');
  await record(dialog(page), 'Day 1, Black PM: the start', 'propose', 'hand over');
  await press(page, 'I am Red');
  await record(page, 'Decline', 'answer', 'hand over');
  await press(page, 'I am Black');
  await expect(control(page, 'Ask Red to accept it')).toHaveCount(0);
  await tap(page, 'Menu');
  await record(dialog(page), 'Offer to finish the campaign', 'propose', 'hand over');
  await press(page, 'I am Red');
  await record(page, 'Accept', 'answer', 'hand over');
  await expect(tray(page)).toContainText('1 battle. Red lost Demirhisar. Black lost no ship.');
  await expectEveryAct(page, ON_THE_MAP);
});

onceAndTwice('Record cards', async ({ page, press, record }) => {
  const ships = card(page, 'Battle Squadron').first();
  const coal = (days: number) => expect(ships.getByRole('meter')).toHaveAttribute('aria-valuenow', String(days));
  const day = (number: number) => ships.getByRole('group', { name: `Day ${number}` });
  for (const name of ['Campaign', 'Record cards']) await tap(page, name);
  await record(page, 'Yellow Sea', 'start');
  await coal(12);
  await expect(control(page, 'Steamed')).toHaveCount(0);

  await test.step('a day has one payment, even a late one', async () => {
    await record(page, 'New day', 'new day');
    await record(page, 'New day', 'new day');
    await record(day(2), 'Steamed', 'pay');
    await coal(11);
    await record(day(2), 'Double', 'amend');
    await press(day(2), 'Double');
    await coal(9);
    await record(day(1), 'Steamed', 'pay', 'retime', 'retime');
    await coal(8);
    await record(ships, 'Coal in port', 'take coal');
    await coal(12);
  });

  await press(ships, 'Battle Squadron');
  await press(dialog(page), 'Rename Battle Squadron');
  await page.getByRole('textbox').fill('cruiser division');
  await press(dialog(page).last(), 'Save');
  await expect(page.getByRole('alert')).toContainText('is taken');
  await page.getByRole('textbox').fill('Battle Squadron A');
  await record(dialog(page).last(), 'Save', 'card');
  await tap(dialog(page), 'Tsesarevich');
  await touchTimes(control(page, 'Less: Days of coal'), 2, { between: async () => {} });
  await expect(page.getByRole('status', { name: 'Days of coal' })).toHaveText('11');
  await page.getByLabel('Coal as').selectOption('british battleship');
  await expect(page.getByRole('status', { name: 'Days of coal' })).toHaveText('14');
  await record(dialog(page), 'Strike her off', 'strike off');
  await press(dialog(page), 'Done');
  await tap(card(page, 'Destroyer Flotilla'), 'Destroyer Flotilla');
  await tap(dialog(page), 'Boiky');
  await record(dialog(page), 'Move to Cruiser Division', 'transfer');
  await tap(page, 'Done');
  await tap(card(page, 'Cruiser Division'), 'Cruiser Division');
  await tap(dialog(page), 'Boiky');
  await page.getByLabel('Towed by').selectOption({ label: 'Askold' });
  await expect(control(dialog(page), 'Boiky')).toContainText('towed');
  await tap(page, 'Done');

  await press(page, 'Encounter');
  await record(dialog(page), 'Roll time and search', 'encounter');
  await expect(dialog(page).getByRole('status')).toContainText('the search found');
  await record(dialog(page).getByRole('group', { name: 'Destroyer Flotilla' }), 'Was found', 'patrol');
  await record(dialog(page), 'Place a group of ambushers', 'place ambush');
  await tap(page, 'Close');

  await test.step('closing the pad takes back the whole roll', async () => {
    await tap(page, 'Menu');
    await record(toggle(page, 'Real dice'), undefined, 'dice');
    await tap(page, 'Close');
    await record(page, 'New day', 'new day');
    await record(dialog(page), '3:', 'answer');
    await press(dialog(page), 'Close');
    await expect(dialog(page)).toHaveCount(0);
    expect((await storedEntries(page)).slice(-3).map(gist)).toEqual([['answer'], ['undo'], ['undo']]);
  });
  await tap(page, 'Menu');
  await record(dialog(page), 'Finish the campaign', 'close');
  await expectEveryAct(page, BESIDE_A_MAP);
});

onceAndTwice('Two phones, begun by Black', async ({ page: black, press, record }) => {
  const red = await (await black.context().browser().newContext()).newPage();
  await red.goto(black.url());
  for (const name of ['Campaign', 'Two phones', 'Black']) await tap(black, name);
  await record(black, 'Aegean', 'start');
  await record(black, 'Over to Red', 'hand over');
  await expect(dialog(black)).toContainText('On the other phone: Home, then Scan a code.');
  await red.goto(`${red.url().split('#')[0]}#/receive/${await copyCode(black)}`);
  for (const name of ['Join as Red', 'End move']) await tap(red, name);
  await expect(dialog(red)).toContainText('On the other phone: Read Red’s code.');
  const reply = await copyCode(red);
  await red.context().close();
  await press(black, 'Read Red’s code');
  await black.getByLabel('Or paste a code or link').fill(reply);
  await record(black, 'Read the code', 'end move', 'hand over');
  await expect(control(black, 'End move')).toBeVisible();
});

test('a key pressed again before the first press is saved begins one campaign, and one day', async ({ page }) => {
  const twice = (words: string) => control(page, words).evaluate((button) => [button.click(), button.click()]);
  for (const name of ['Campaign', 'Record cards']) await tap(page, name);
  await twice('Aegean');
  await twice('New day');
  await tap(card(page, 'Cruiser Division'), 'Steamed');
  await expectReading(page, 'Cruiser Division', 'Coal', 14);
  expect((await storedEntries(page)).flatMap(gist)).toEqual(['start', 'new day', 'pay']);
});

test('a campaign from before pre-dreadnoughts had their own coal keeps its 8 days, and says so', async ({ page }) => {
  const ships = card(page, 'Battle Squadron').first();
  const notice = 'keeps the coal that it began with';
  for (const name of ['Campaign', 'Record cards', 'Yellow Sea']) await tap(page, name);
  await tap(ships, 'Battle Squadron');
  await expect(control(dialog(page), 'Tsesarevich')).toContainText('coal 12 days');
  await expect(dialog(page)).not.toContainText(notice);

  const [first] = await storedRows(page, 'pages');
  const older = { ...first, lines: first.lines.map((line) => line.replace(/"revision":\d+,/, '')) };
  await page.evaluate(async (row) => {
    const opening = indexedDB.open('plimsoll');
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction('pages', 'readwrite');
    writing.objectStore('pages').put(row);
    await new Promise((done) => (writing.oncomplete = done));
  }, older);
  await page.reload();
  await tap(ships, 'Battle Squadron');
  await expect(control(dialog(page), 'Tsesarevich')).toContainText('coal 8 days');
  await expect(dialog(page)).toContainText(notice);
  await tap(dialog(page), 'Tsesarevich');
  await page.getByLabel('Coal as').selectOption('battleship');
  await expect(control(dialog(page), 'Tsesarevich')).toContainText('coal 12 days');
  for (const name of ['Done', 'Menu', 'Help']) await tap(page, name);
  await expect(dialog(page)).toContainText(notice);
});

test('on a small phone, a refusal far down a record card can be seen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const name of ['Campaign', 'Record cards', 'Yellow Sea', 'New day']) await tap(page, name);
  await tap(card(page, 'Cruiser Division'), 'Steamed');
  await tap(card(page, 'Destroyer Flotilla'), 'Destroyer Flotilla');
  for (const name of ['Boiky', 'Move to Cruiser Division']) await tap(dialog(page), name);
  await expect(dialog(page).getByRole('alert')).toContainText('Pay for Destroyer Flotilla first');
  await expect(dialog(page).getByRole('alert')).toBeInViewport({ ratio: 1 });
});

test('a tab does not play on in a campaign that another has binned', async ({ page, context }) => {
  for (const name of ['Campaign', 'Record cards', 'Aegean']) await tap(page, name);
  await expect(control(page, 'New day')).toBeVisible();
  const other = await context.newPage();
  await other.goto(`${page.url().split('#')[0]}#/battles`);
  await tap(other, 'Delete Aegean');
  await tap(page.getByRole('dialog', { name: 'In the bin' }), 'Only look');
  await tap(page, 'New day');
  await expect(dialog(page)).toContainText('Your last tap was not saved.');
  expect((await storedEntries(page)).flatMap(gist)).toEqual(['start']);
  await tap(dialog(page), 'Bring it back');
  await expect(page.getByText('Day 2, record cards')).toBeVisible();
});
