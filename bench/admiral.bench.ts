import { control, dialog, tap } from '../tests/browser/support/battle';
import { test, type Phone } from '../tests/browser/support/phone';
import { recordAgainst } from './admiral-record';
import { BASELINES } from './baselines';
import { coldStart, median } from './measure';
import { ms, print, times, type Row } from './report';
import { fill, fourShips } from './stores';

const ROUNDS = Number(process.env.STARTS ?? 5);
const GAMES = 400;

test('the admiral’s record against each baseline', async () => {
  const rows: Row[] = [];
  for (const [name, baseline] of Object.entries(BASELINES)) {
    const { wins, draws, losses } = await recordAgainst(baseline, GAMES);
    rows.push([`One that ${name}`, `won ${wins}, drew ${draws}, lost ${losses}`, '2 in 3', wins >= 2 * losses]);
  }
  print(`${GAMES} seeded games each, with equal fleets and swapped seats`, rows);
});

/** In the page: times the last request to a worker, up to its latest answer. */
function watchWorkers(): void {
  const { postMessage } = Worker.prototype;
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
  Worker.prototype.postMessage = function (...request) {
    window.thought = { asked: performance.now() };
    postMessage.apply(this, request);
  };
  Object.defineProperty(MessagePort.prototype, 'onmessage', {
    set(hear) {
      set.call(this, (event) => {
        if (event.data && window.thought) window.thought.took = performance.now() - window.thought.asked;
        hear(event);
      });
    },
  });
}

const thinkingTime = async ({ page }: Phone): Promise<number> =>
  (await page.waitForFunction(() => window.thought?.took)).jsonValue();

test('the admiral’s speed, offline and unthrottled, since a throttle does not slow a worker', async ({
  phone,
  site,
}) => {
  await phone.readyOffline();
  await fill(phone.page, await fourShips());
  await site.close();
  const [starts, moves, odds] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    starts.push(await coldStart(phone, '[role=meter]', '#/battle/four', 1));
    const { page } = phone;
    await page.evaluate(watchWorkers);
    await page.goto(`${phone.url}#/fight/coronel`);
    await tap(dialog(page), 'Is it fair');
    await control(dialog(page), 'Done').waitFor({ timeout: 120_000 });
    odds.push(await thinkingTime(phone));

    // Japan's twelve ships at the Yalu, in a worker that has to be started first.
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await tap(page, 'The Yalu');
    await tap(dialog(page), 'China');
    await page.evaluate(() => (window.thought = undefined));
    await tap(dialog(page), 'Start');
    const bar = page.getByRole('region', { name: 'Admiral' });
    await bar.getByText(/after you|ahead/).waitFor();
    if (await bar.getByText('after you').isVisible()) await tap(page, 'Moved');
    moves.push(await thinkingTime(phone));
  }
  const [start, move, hundred] = [starts, moves, odds].map(median);
  print(`median of ${ROUNDS}`, [
    ['Cold start into a battle', ms(start)],
    ['First move for twelve ships', `${ms(move)}, ${times(move, start)} a start`, '1x', move <= start],
    ['A hundred games of Coronel', `${ms(hundred)}, ${times(hundred, start)} a start`, '10x', hundred <= 10 * start],
  ]);
});
