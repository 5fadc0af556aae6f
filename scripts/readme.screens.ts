import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { card, control, dialog, record, tap, tryBattle } from '../tests/browser/support/battle';
import { loadDice } from '../tests/browser/support/dice';
import { expect, test } from '../tests/browser/support/phone';
import { bothSides, closeSignal, invite, openSignal, read, signalOf, takeIn } from '../tests/browser/support/table';

const [WIDTH, HEIGHT, GAP, CAPTION] = [390, 844, 20, 44];
const PLOT_TURNS = 2;

async function shoot(page: Page, colorScheme: 'light' | 'dark') {
  await expect(page.locator('.toast')).toHaveCount(0, { timeout: 15_000 });
  await page.emulateMedia({ colorScheme });
  return (await page.screenshot()).toString('base64');
}

/** Tsushima against the admiral, with the player's ships left to their standing orders. */
async function plot(page: Page) {
  await tap(page, 'Fight the computer');
  await tap(page, 'Tsushima');
  await tap(dialog(page), 'Start');
  for (let turn = 1; ; turn++) {
    await tap(page, 'Moved');
    await expect(page.getByRole('heading', { name: `Turn ${turn}: fire` })).toBeVisible();
    if (turn === PLOT_TURNS) break;
    await tap(page, 'End turn');
    await expect(page.getByRole('heading', { name: `Turn ${turn + 1}: move` })).toBeVisible();
  }
  await expect(page.getByText('The admiral fires.')).toBeVisible();
  return shoot(page, 'dark');
}

async function divisionsFire(page: Page) {
  await record(page, 'Moved');
  for (const division of [0, 1]) {
    await control(page, 'Division fire').nth(division).click();
    await control(dialog(page), '2').first().click();
    await record(dialog(page), 'Fire and roll');
  }
}

/** The Yalu on two phones: Japan's fleet after the first exchange, and China's phone as it hears of it. */
async function sharedBattle(japan: Page, china: Page) {
  await bothSides(japan, 'Combined', 'The Yalu');
  await invite(japan, china, 'China');
  await Promise.all([japan, china].map(divisionsFire));
  const fire = await signalOf(japan);
  await openSignal(china);
  await tap(dialog(china), 'No camera');
  await read(china, fire);
  await dialog(china).getByRole('img').first().scrollIntoViewIfNeeded();
  const signal = await shoot(china, 'light');
  await closeSignal(china);
  await takeIn(japan, await signalOf(china));
  return { signal, fleet: await shoot(japan, 'light') };
}

async function damagedShip(page: Page) {
  const act = async (button: string, ...faces: number[]) => {
    await loadDice(page, ...faces);
    await record(card(page, 'Lemnos'), button);
  };
  await tryBattle(page, 'Combined');
  for (const button of ['Fire all', 'Hit 5', 'Hit 5']) await act(button);
  await act('Torpedo', 3, 4);
  await act('Hit 6', 10);
  await act('Hit 6', 5);
  await record(page, 'End turn');
  await loadDice(page, 1);
  await record(page, 'Moved');
  await act('Hit 6', 51);
  await tap(page, 'Open Lemnos');
  await expect(page.getByRole('img', { name: /^Plan/ })).toBeVisible();
  return shoot(page, 'dark');
}

test('the README’s picture, from the built app played with seeded dice', async ({ newPhone }) => {
  const phone = () => newPhone({ deviceScaleFactor: 2 }).open();
  const { fleet, signal } = await sharedBattle(await phone(), await phone());
  const sea = await plot(await phone());
  const last = await phone();
  const ship = await damagedShip(last);
  const panels = [
    ['The whole fleet at a glance', fleet],
    ['The plot, against the computer', sea],
    ['One battle on every phone', signal],
    ['Every gun, fire and leak', ship],
  ];

  const viewport = { width: panels.length * (WIDTH + GAP) + GAP, height: HEIGHT + CAPTION + GAP };
  const sheet = await (await last.context().browser()!.newContext({ viewport })).newPage();
  const figures = panels.map(
    ([caption, shot]) =>
      `<div>${caption}<img width="${WIDTH}" height="${HEIGHT}" style="display:block;border-radius:14px" src="data:image/png;base64,${shot}"></div>`,
  );
  const font = readFileSync('node_modules/@fontsource/besley/files/besley-latin-700-normal.woff2', 'base64');
  await sheet.setContent(
    `<style>@font-face{font-family:Besley;src:url(data:font/woff2;base64,${font})}</style>
    <body style="margin:0 ${GAP}px;display:flex;gap:${GAP}px;background:#3d5a76;color:#fff8e6;font:21px/${CAPTION}px Besley;text-align:center">${figures.join('')}`,
  );
  await sheet.evaluate(() => document.fonts.ready);
  await sheet.screenshot({ path: 'docs/screens/plimsoll.png' });
});
