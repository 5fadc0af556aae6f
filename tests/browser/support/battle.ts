import { expect, type Locator, type Page } from '@playwright/test';

const starting = (words: string) => new RegExp(`^${words.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);

/** The button or link whose name begins with these words. */
export const control = (within: Page | Locator, words: string) =>
  within.getByRole('button', { name: starting(words) }).or(within.getByRole('link', { name: starting(words) }));

export const tap = (within: Page | Locator, words: string) => control(within, words).click();

export const card = (page: Page, ship: string) => page.getByRole('group', { name: starting(ship) });

export const meter = (page: Page, ship: string, track: string) =>
  card(page, ship).getByRole('meter', { name: starting(track) });

export const reading = async (page: Page, ship: string, track: string) =>
  Number(await meter(page, ship, track).getAttribute('aria-valuenow'));

export const expectReading = (page: Page, ship: string, track: string, value: number) =>
  expect(meter(page, ship, track)).toHaveAttribute('aria-valuenow', String(value));

/** From home. */
export async function tryBattle(page: Page, game: string) {
  await tap(page, 'Try a battle');
  await tap(page.getByRole('dialog'), game);
  await expect(control(page, 'Undo')).toBeVisible();
}

/** Every card as the player sees it: the words and the meters. */
export const sheets = (page: Page) =>
  page
    .locator('main [role=group]')
    .evaluateAll((cards) =>
      cards.map((one) => [
        one.textContent,
        ...[...one.querySelectorAll('[role=meter]')].map((track) => track.getAttribute('aria-valuenow')),
      ]),
    );

const entriesSaved = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<number>((done) => {
        const opening = indexedDB.open('plimsoll');
        opening.onsuccess = () => {
          const rows = opening.result.transaction('journals').objectStore('journals').getAll();
          rows.onsuccess = () => done(rows.result.reduce((sum, row) => sum + row.length, 0));
          opening.result.close();
        };
      }),
  );

/** A tap that records something. Returns once it has been saved and drawn. */
export async function record(within: Page | Locator, words: string) {
  const page = 'page' in within ? within.page() : within;
  const before = await entriesSaved(page);
  await tap(within, words);
  await expect.poll(() => entriesSaved(page), { intervals: [10, 50, 100] }).toBeGreaterThan(before);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export const dialog = (page: Page) => page.getByRole('dialog');

export const logEntries = (page: Page) => page.getByRole('list', { name: 'Log' }).getByRole('listitem');

export async function useRealDice(page: Page) {
  await tap(page, 'Menu');
  await record(dialog(page), 'Real dice');
  if (await control(dialog(page), 'Real cards').isVisible()) await record(dialog(page), 'Real cards');
  await tap(dialog(page), 'Close');
}

/** From home: Japan's two divisions of six at Tsushima. */
export async function twelveShips(page: Page, game?: string) {
  await tap(page, 'New battle');
  if (game) {
    await tap(page, 'Game');
    await tap(dialog(page), game);
  }
  await tap(page, 'Scenario');
  await tap(dialog(page), 'Tsushima');
  for (const division of ['1st Division', '2nd Division']) await control(dialog(page), division).first().click();
  await tap(page, 'Take 12 ships');
  await tap(page, 'Start with');
  await expect(control(page, 'Undo')).toBeVisible();
}

/** In the fleet view, shows her buttons. */
export async function openRow(page: Page, ship: string) {
  await tap(card(page, ship), ship);
  return card(page, ship);
}
