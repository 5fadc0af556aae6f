import type { Page } from '@playwright/test';
import { AEGEAN } from '../../src/campaign/ready/aegean';
import { YELLOW_SEA } from '../../src/campaign/ready/yellow-sea';
import { inspect, settle } from './every-screen/inspect';
import { card, control, reading, tap } from './support/battle';
import {
  begin,
  copyCode,
  expectCover,
  news,
  overprinted,
  pasteCode,
  pickUp,
  roll,
  sail,
  storedState,
  tray,
} from './support/campaign';
import { visit } from './support/fleet';
import { expect, test } from './support/phone';
import { choose, everything, saved } from './support/share';
import { closeSignal } from './support/table';

type Colour = 'Red' | 'Black';

interface Players {
  Red: Page;
  Black: Page;
  /** Gets the campaign to a side, once the other has given it up. */
  pass(to: Colour): Promise<void>;
  /** At each screen that the tour of every screen does not reach. */
  look?(page: Page, stop: string): Promise<void>;
}

async function weather(page: Page) {
  await tap(page, 'Roll the weather');
  for (const sea of ['North Aegean', 'Archipelago', 'Sea of Crete'])
    await roll(page, [`${sea}: sea state`, 2], [`${sea}: visibility`, 3]);
}

/** Real dice, so that the story is the same each time. */
async function threeDays({ Red, Black, pass, look }: Players) {
  const end = async (page: Page, next: Colour) => {
    await tap(page, 'End move');
    await pass(next);
  };

  await weather(Red);
  await sail(Red, 'E4', 'D5', ['Cruiser Division']);
  await expect(tray(Red)).toContainText('Dummy ran into an enemy marker at D5, and slipped back unseen.');
  await end(Red, 'Black');

  await expect(Black.locator('body')).not.toContainText(/slipped back|Cruiser Division/);
  await pickUp(Black, 'D5');
  await tap(Black, 'Anchor, coal');
  await Black.getByRole('switch', { name: /^TBs on patrol/ }).click();
  await tap(Black, 'Done');
  await sail(Black, 'D5', 'E4', ['Dummy']);
  await tap(Black, 'End move');
  await tap(Black, 'Roll the time');
  await roll(Black, ['Time of day', 1]);
  await expect(tray(Black)).toContainText('3 in 6');
  await look?.(Black, 'encounter');
  await tap(Black, 'Search');
  await roll(Black, ['Search', 2]);
  await expect(tray(Black)).toContainText('Your search at E4 found nothing.');
  await tap(Black, 'Over to Red');
  await pass('Red');

  await pickUp(Red, 'E4');
  await tap(Red, 'Search again');
  await tap(Red, 'End move');
  await tap(Red, 'Roll the time');
  await roll(Red, ['Time of day', 3]);
  await tap(Red, 'Search');
  await roll(Red, ['Search', 6], ['boat 1', 6], ['boat 2', 5], ['boat 3', 2], ['boat 4', 1]);
  await tap(Red, 'Over to Black');
  await pass('Black');

  await look?.(Black, 'ambush');
  await tap(Black, 'Place the ambush');
  await roll(Black, ['Where group 1', 3]);
  await expect(tray(Black)).toContainText('Black ambush: Aetos and Ierax, to port.');
  await expect(control(Black, 'Log')).toHaveCount(0);
  await look?.(Black, 'battle');
  await tap(Black, 'Open the battle');
  // Red does not read the invitation, so Black keeps both sides' sheets.
  if (Red !== Black) await closeSignal(Black);
  await expect(Black.getByText('Night, clear, calm; dusk + 2 h')).toBeVisible();
  await expect(card(Black, 'Panthir')).toHaveCount(0);
  const sound = await reading(Black, 'Hamidiye', 'Flotation');
  await tap(card(Black, 'Hamidiye'), 'Hit 5');
  await expect.poll(() => reading(Black, 'Hamidiye', 'Flotation')).toBeLessThan(sound);
  const damaged = await reading(Black, 'Hamidiye', 'Flotation');
  await tap(Black, 'Campaign');
  await tap(Black, 'At dawn, bring in');
  await expect(card(Black, 'Panthir')).toBeVisible();
  await tap(Black, 'Menu');
  await tap(Black, 'Finish the battle');
  await expect(Black.getByRole('switch', { name: /^Hamidiye/ })).toContainText(`Flotation ${damaged} of ${sound}`);
  await Black.getByRole('switch', { name: /^Aetos/ }).click();
  await expect(control(Black, 'Marker at')).toHaveCount(0);
  await look?.(Black, 'result');
  await tap(Black, 'The battle is over');
  await tap(Black, 'I am Black');
  await end(Black, 'Red');

  await expect(news(Red)).toHaveText(/^Black ambush.*Black lost Aetos.*E4 is over\.$/);
  await look?.(Red, 'news of a battle');
  await weather(Red);
  await expect(tray(Red)).toContainText('Cruiser Division burnt 1 day of coal, and has 14 days left.');
  await pickUp(Red, 'E4');
  await tap(Red, 'Marker at F5');
  await tap(Red, 'Bring Cruiser Division here');
  await tap(Red, 'Sail');
  await end(Red, 'Black');
  await end(Black, 'Red');
  await tap(Red, 'Cards');
  const cruisers = Red.getByRole('group', { name: 'Cruiser Division' });
  await expect(cruisers).toContainText(`flotation ${damaged} of ${sound}`);
  await tap(cruisers, 'Coaling');
  await tap(Red, 'Done');
  await end(Red, 'Black');
  await end(Black, 'Red');

  await weather(Red);
  await tap(Red, 'Log');
  await expect(Red.getByRole('dialog')).toContainText('Cruiser Division coaled, and has 15 days.');
  await tap(Red, 'Close');
  await end(Red, 'Black');
  await end(Black, 'Red');
  await end(Red, 'Black');
  await end(Black, 'Red');

  await tap(Red, 'Menu');
  await tap(Red, 'Offer to finish the campaign');
  await pass('Black');
  await look?.(Black, 'offer to end');
  await tap(Black, 'Accept');
  await expect(Black.getByRole('img', { name: /^Red at Smyrna .*Cruiser Division/ })).toBeVisible();
  await expect(tray(Black)).toContainText('1 battle. Red lost no ship. Black lost Aetos.');
  await look?.(Black, 'replay');
}

async function look(page: Page, stop: string) {
  await inspect(page, stop);
  await expect.poll(() => overprinted(page), stop).toEqual([]);
}

test('three days offline end in the same state on one phone and on two', async ({ site, newPhone }) => {
  test.setTimeout(400_000);
  const phones = [newPhone(), newPhone(), newPhone()];
  for (const phone of phones) {
    await phone.open();
    await phone.readyOffline();
  }
  await site.close();
  for (const { page } of phones) await page.reload();
  const [shared, Red, Black] = phones.map((phone) => phone.page);

  await begin(shared, 'Aegean', 'One phone', true);
  await threeDays({ Red: shared, Black: shared, pass: (side) => tap(shared, `I am ${side}`), look });

  await begin(Red, 'Aegean', 'Two phones', true);
  const codes: string[] = [];
  const pass = async (to: Colour) => {
    const [sender, reader] = to === 'Red' ? [Black, Red] : [Red, Black];
    await expect(control(sender, 'Copy text')).toBeVisible();
    await expect(control(sender, 'Marker at')).toHaveCount(0);
    codes.push(await copyCode(sender));
    await tap(reader, codes.length === 1 ? 'Scan a code' : 'Read ');
    if (codes.length === 3) {
      await pasteCode(reader, codes[0]);
      await expect(reader.getByRole('alert')).toContainText('old code');
    }
    await pasteCode(reader, codes.at(-1)!);
    if (codes.length === 1) await tap(reader, 'Join as Black');
    await expect(control(reader, 'Read the code')).toHaveCount(0);
  };
  await threeDays({ Red, Black, pass });
  await pass('Red');
  expect(new Set(codes.slice(1).map((code) => code.length)).size).toBe(1);

  const states = await Promise.all([shared, Red, Black].map(storedState));
  const [one, ...two] = states.map((state) => ({
    ...state,
    terms: { ...state.terms, way: '' },
    returnPoints: [],
    actions: state.actions.map((action) => ({ ...action, basis: undefined })),
  }));
  expect(one).toMatchObject({ stage: 'over', move: 12 });
  expect(two).toEqual([one, one]);
});

test('a first move takes two taps, and the cover hides it, even after a reload', async ({ page }) => {
  await begin(page, 'Yellow Sea');
  await tap(page, 'Move to C5');
  await tap(page, 'Stay');
  await tap(page, 'Move to C4');
  await tap(page, 'Sail');
  await expect(control(page, 'Marker at C4')).toBeVisible();
  await expect(control(page, 'Undo')).toBeDisabled();

  await tap(page, 'Look');
  await expect(tray(page)).toContainText('Tap any square');
  await settle(page);
  await page.goBack();
  await expect(control(page, 'Look')).toHaveAttribute('aria-pressed', 'false');
  await tap(page, 'Look');
  await page.getByRole('application').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await tap(page, 'Look at D5');
  await expect(page.getByRole('img', { name: /^Enemy marker at Chemulpo/ })).toBeVisible();

  await control(page, 'End move').dblclick();
  await expectCover(page, 'Pass the phone to Black');
  await tap(page, 'I am Black');
  await tap(page, 'Log');
  await expect(page.getByRole('dialog')).toContainText('Sea of Japan');
  expect(await page.content()).not.toMatch(/Battle Squadron|Tsesarevich|Enemy marker/);
});

test('an order by keyboard leaves the focus on its marker, and a drag from a green square gives no order', async ({
  page,
}) => {
  await begin(page, 'Yellow Sea');
  await control(page, 'Move to C5').hover();
  await page.mouse.down();
  const { x, y } = (await control(page, 'Move to C5').boundingBox())!;
  await page.mouse.move(x + 36, y + 22, { steps: 7 });
  await page.mouse.up();

  await control(page, 'Move to C4').press('Enter');
  await expect(tray(page)).toContainText('To C4.');
  await expect(control(page, 'Move to')).toHaveCount(0);
  await expect(page.getByRole('application').getByRole('button', { pressed: true })).toBeFocused();
  await tap(page, 'Undo');
  await expect(control(page, 'Undo')).toBeDisabled();
});

test('on a small phone, More leads to a port’s inspection, which is offered again while the ships stay', async ({
  page,
}) => {
  await begin(page, 'Aegean');
  await tap(page.getByRole('group', { name: 'Who goes' }), 'Dummy');
  await expect(tray(page)).toContainText('A dummy cannot stay alone in a port');
  await tap(page, 'Stay');
  await expect(control(page, 'Move to')).toHaveCount(0);
  await pickUp(page, 'F5');
  for (const name of ['Anchor, coal', 'Anchored', 'Done', 'End move', 'I am Black']) await tap(page, name);
  await sail(page, 'D5', 'F5');
  await expect(news(page)).toContainText('found an enemy marker inside Smyrna');
  await look(page, 'a port to inspect');
  await page.setViewportSize({ width: 360, height: 568 });
  await tap(page, 'More');
  await expect(control(page, 'Inspect with').first()).toBeInViewport();
  await tray(page).getByRole('heading', { name: 'Your markers' }).scrollIntoViewIfNeeded();
  await tap(page, 'Top');
  await expect(news(page)).toBeInViewport();

  for (const name of ['End move', 'I am Red', 'End move', 'I am Black']) await tap(page, name);
  await pickUp(page, 'F5');
  await tap(page, 'Inspect Smyrna');
  await tap(page, 'Inspect with Aetos');
  await expect(news(page)).toContainText(/Aetos inspected Smyrna \(F5\): (?!no ships)/);
});

for (const { name, ports, seas } of [AEGEAN, YELLOW_SEA])
  test(`the ${name}’s names keep clear of each other and of the markers`, async ({ page }) => {
    const check = async (names: string[]) => {
      for (const width of [320, 390]) {
        await page.setViewportSize({ width, height: 568 });
        await settle(page);
        for (const words of names) await expect(page.locator('.lettering', { hasText: words }).last()).toBeVisible();
        expect(await overprinted(page)).toEqual([]);
      }
    };
    await begin(page, name);
    await check(ports.map(([, port]) => port));
    await tap(page, 'End move');
    await tap(page, 'I am Black');
    await check([...ports.map(([, port]) => port), ...seas.map((sea) => sea.name)]);
    await tap(page, 'Zoom out');
    await settle(page);
    expect(await overprinted(page)).toEqual([]);
  });

test('after a secret set-up, two encounters are ordered, a paused battle is joined and a correction is accepted', async ({
  page,
}) => {
  const taps = async (...names: string[]) => {
    for (const name of names) await tap(page, name);
  };
  const search = async (face: number) => {
    await tap(page, 'Roll the time');
    await roll(page, ['Time of day', 1]);
    await tap(page, 'Search');
    await roll(page, ['Search', face]);
  };
  await tap(page, 'Campaign');
  for (const name of [/^Real dice/, /^Set up in secret/]) await page.getByRole('switch', { name }).click();
  await page.getByLabel('Battles are fought with').selectOption({ label: 'Jutland' });
  await taps('Aegean', 'Marker at F5', 'Marker at E4');
  await look(page, 'set-up');
  await taps('Bring Smyrna Flotilla here', 'Ready', 'I am Black', 'Ready', 'I am Red');
  await weather(page);
  await sail(page, 'E4', 'D5', ['Smyrna Flotilla', 'Dummy']);
  await sail(page, 'E2', 'D3', ['Battle Squadron']);
  await taps('End move', 'I am Black', 'Put first: D5');
  await look(page, 'order of encounters');
  await taps('Take them in this order', 'I am Red');
  await search(6);
  await tap(page, 'Open the battle');
  await expect(control(page, 'Conditions: Clear, sea 1')).toBeVisible();
  await taps('Campaign', 'Report the result', 'Pause', 'I am Red');
  await search(1);
  await taps('Over to Black', 'I am Black');
  await expect(news(page)).toHaveText(/search at D5.*Battle at D5.*has paused.*missed you\.And 3 more, in the log\.$/);
  await pickUp(page, 'D3');
  await tap(page.getByRole('group', { name: 'Who goes' }), 'Ironclad Squadron');
  await look(page, 'a paused battle in reach');
  await taps('Marker at D5', 'Bring ');
  await expect(tray(page)).toContainText('D5.');
  await taps('Undo', 'Marker at D3');
  await pickUp(page, 'D3');
  await tap(page.getByRole('group', { name: 'Who goes' }), 'Ironclad Squadron');
  await taps('Join the battle at D5', 'Sail');
  await taps('End move', 'I am Red');
  await expect(tray(page)).not.toContainText('Averof');
  await tap(page, 'End move');
  await expect(tray(page).getByText(/^Black reinforcements: Georgios Averof.*, heading south/)).toBeInViewport();
  await tap(page, 'Open the battle');
  await expect(page.locator('footer')).not.toContainText('renamed');
  await expect(card(page, 'Georgios Averof')).toBeVisible();
  await expect(page.getByText('Sunset, clear, calm; off D5')).toBeVisible();

  await page.goBack();
  await expect(control(page, 'Report the result')).toBeVisible();
  await page.reload();
  await taps('I am Red', 'Menu', 'Ask for a correction', 'Day 1, Red AM: the start', 'I am Black');
  await taps('Accept', 'I am Red');
  await expect(news(page)).toHaveText(/^\s*Correction, accepted by both sides\./);
  await expect(control(page, 'Marker at E4: Cruiser Division and Smyrna Flotilla')).toBeVisible();

  // The battles that were opened on the way do not lie behind it.
  await tap(page, 'Back');
  await expect(page).not.toHaveURL(/#\/(battle|campaign)\/./);
  await visit(page, 'battles');
  await expect(control(page, 'Taken back: Sunset')).toBeVisible();
});

test('on a small phone, a failed search stays in sight when another encounter follows', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await begin(page, 'Aegean', 'One phone', true);
  await weather(page);
  await sail(page, 'E4', 'D5');
  await sail(page, 'E2', 'D3', ['Battle Squadron']);
  for (const name of ['End move', 'I am Black', 'Take them in this order', 'I am Red', 'Roll the time'])
    await tap(page, name);
  await roll(page, ['Time of day', 1]);
  await tap(page, 'Search');
  await roll(page, ['Search', 1]);
  await expect(page.getByRole('heading', { name: 'Encounter at D5' })).toBeInViewport();
  await expect(tray(page).getByText(/^Your search at Mudros .* found nothing/)).toBeInViewport();
});

test('a linked code waits for a tap, and a backup restores the phone’s side and its battle', async ({
  page: red,
  newPhone,
}) => {
  await begin(red, 'Aegean', 'Two phones', true);
  await weather(red);
  await tap(red, 'End move');
  await expect(control(red, 'Copy text')).toBeVisible();
  await look(red, 'code to show');
  // Black is pointing a camera at this phone.
  await red.reload();
  await expectCover(red, 'For Red’s eyes only');
  for (const name of ['I am Red', 'My code']) await tap(red, name);
  const code = await copyCode(red);
  await look(red, 'waiting');
  await tap(red, 'Read Black’s code');
  await pasteCode(red, code);
  await expect(red.getByRole('alert')).toBeVisible();
  await look(red, 'code refused');
  await pasteCode(red, code.slice(0, -3));
  await expect(red.getByRole('alert')).toHaveText([/cut off/]);
  await tap(red, 'Close');

  const black = await newPhone().open();
  await visit(black, `receive/${code}`);
  await expect(black.getByRole('main')).toContainText('You play Black Greece');
  expect((await everything(black)).journals).toEqual([]);
  await look(black, 'code received');
  await tap(black, 'Join as Black');
  await sail(black, 'D5', 'E4');
  await tap(black, 'End move');
  await tap(black, 'Roll the time');
  await roll(black, ['Time of day', 1]);
  await tap(black, 'Search');
  await roll(black, ['Search', 6]);
  await tap(black, 'Open the battle');
  await closeSignal(black);
  const sound = await reading(black, 'Hamidiye', 'Flotation');
  await tap(card(black, 'Hamidiye'), 'Hit 5');
  await expect.poll(() => reading(black, 'Hamidiye', 'Flotation')).toBeLessThan(sound);
  const damaged = await reading(black, 'Hamidiye', 'Flotation');
  await visit(black, `receive/${code}`);
  await expect(black.getByRole('alert')).toContainText('already read');
  await visit(black, 'backup');
  const { buffer } = await saved(black, 'Save a backup');

  const spare = await newPhone().open();
  await visit(spare, 'backup');
  await choose(spare, 'Choose a backup', buffer);
  await tap(spare.getByRole('dialog'), 'Restore');
  await expect(spare.getByRole('dialog')).toBeHidden();
  await visit(spare, 'campaign');
  await tap(spare, 'Resume Aegean');
  await tap(spare, 'Open the battle');
  await expect.poll(() => reading(spare, 'Hamidiye', 'Flotation')).toBe(damaged);
  await tap(spare, 'Campaign');
  await tap(spare, 'Report the result');
  await tap(spare, 'The battle is over');
  // Red has been watching this phone.
  await expectCover(spare, 'For Black’s eyes only');
  await look(spare, 'cover after a battle');
  await tap(spare, 'I am Black');
  await expect(tray(spare)).toContainText('Your markers, Black');
  await tap(spare, 'Over to Red');
  const reply = await copyCode(spare);

  await visit(red, `receive/${reply}`);
  await tap(red, 'Take in Black’s move');
  await expect(news(red)).toHaveText(/^Black declared.*The time at E4.*found you.*Battle at E4.*is over\.$/);
  await tap(red, 'Cards');
  await expect(card(red, 'Cruiser Division')).toContainText(`flotation ${damaged} of ${sound}`);
});
