import { expect, type Page } from '@playwright/test';
import { control, tap } from './battle';

export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

export const flip = (page: Page, name: string) => page.getByRole('switch', { name }).click();

export async function addPart(page: Page, kind: string, name: string) {
  await tap(page, 'Add a part');
  await tap(page.getByRole('dialog'), kind);
  await field(page, 'Name').fill(name);
}

/** From the sheet builder. */
export async function playWithGreeks(page: Page) {
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: /Greek/ }).click();
  await tap(page, 'Start with');
  await expect(control(page, 'Undo')).toBeVisible();
}

/** At the same address, once it has read what it shows. */
export async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.getByRole('heading', { level: 1 })).toBeVisible();
  return other;
}
