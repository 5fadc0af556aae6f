// What a player does and sees, in any engine. Roles and accessible names are worked out in the page by axe-core.
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { until } from './processes.mjs';

/** The app takes a quicker tap on the same spot for the second half of a double tap. */
const BETWEEN_TAPS_MS = 400;

/** Runs in the page. The middle of the control whose name begins with these words, if a thumb could hit it. */
function locate(words, ship) {
  const { setup, teardown, commons } = window.axe;
  const named = (within, selector, start) =>
    [...within.querySelectorAll(selector)].find((one) => commons.text.accessibleText(one).startsWith(start));
  setup(document);
  try {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const within = ship ? named(top, '[role=group]', ship) : top;
    const control = within && named(within, 'button:enabled:not([aria-disabled=true]), a[href]', words);
    if (!control || document.getAnimations().some((one) => one.effect.target === top)) return null;
    control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { left, top: above, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, above + height / 2].map(Math.round);
    return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
  } finally {
    teardown();
  }
}

/** Runs in the page. The turn, every card's words and meters, and what Undo would undo. */
function readTable() {
  const meters = (card) => [...card.querySelectorAll('[role=meter]')].map((one) => one.getAttribute('aria-valuenow'));
  return {
    turn: document.querySelector('h1')?.textContent,
    cards: [...document.querySelectorAll('main [role=group]')].map((card) => [card.textContent, ...meters(card)]),
    undo: [...document.querySelectorAll('button')].map((one) => one.textContent).find((text) => /^Undo/.test(text)),
  };
}

export async function player(browser) {
  const run = async (inPage, ...args) =>
    JSON.parse(await browser.evaluate(`JSON.stringify((${inPage})(...${JSON.stringify(args)}) ?? null)`));
  const table = () => run(readTable);
  const sees = (words) =>
    until(`“${words}”`, () => run((text) => document.querySelector('#app').textContent.includes(text), words));

  async function tap(words, ship) {
    await sleep(BETWEEN_TAPS_MS);
    await browser.click(await until(`“${words}” ${ship ?? ''}`, () => run(locate, words, ship)));
  }

  await until('the app to open', () => run(() => Boolean(document.querySelector('#app h1'))));
  await browser.evaluate(`${axe.source}; undefined`);
  return {
    run,
    table,
    sees,
    tap,
    /** A tap that changes the battle. Returns the table as soon as the change is shown. */
    async record(words, ship) {
      const before = await table();
      await tap(words, ship);
      return until(`“${words}” to be shown`, async () => {
        const now = await table();
        return JSON.stringify(now) !== JSON.stringify(before) && now;
      });
    },
  };
}
