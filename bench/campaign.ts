import 'fake-indexeddb/auto';
import { squareName, type Chart } from '../src/campaign/chart';
import type { Plan } from '../src/campaign/plan';
import { STANDARD_TERMS } from '../src/campaign/rules';
import { createCampaign } from '../src/store/campaigns';
import { db } from '../src/store/database';
import { pagesOf } from '../src/store/pages';
import { control } from '../tests/browser/support/battle';
import type { Phone } from '../tests/browser/support/phone';
import { cruiser, destroyer } from '../tests/unit/campaign/table';
import { coldStart, timeTap } from './measure';
import { fill } from './stores';

const SPAN = 40;
const MARKERS = 30;
const TRAY = '[aria-label=Orders]';

const startOf = (marker: number, top: number): number =>
  (top + 3 * Math.floor(marker / 10)) * SPAN + 4 + 3 * (marker % 10);

/** Land down both sides and a chain of islands between the fleets, in four seas. */
function bigPlan(): Plan {
  const squares = Array.from({ length: SPAN * SPAN }, (_, at) => [at % SPAN, Math.floor(at / SPAN)]);
  const ground = ([column, row]: number[]): string => {
    const inland = Math.min(column, SPAN - 1 - column, Math.abs(row - 20) + (column % 4));
    return '#c'[inland] ?? '.';
  };
  const chart: Chart = {
    shape: 'hexes',
    miles: 120,
    columns: SPAN,
    rows: SPAN,
    ground: squares.map(ground).join(''),
    waters: squares.map(([, row]) => Math.floor(row / 10)).join(''),
    seas: ['First', 'Second', 'Third', 'Fourth'].map((name) => ({ name: `${name} Sea` })),
    ports: [
      { at: 5 * SPAN + 1, name: 'Redport', owner: 'red' },
      { at: 35 * SPAN + 1, name: 'Blackport', owner: 'black' },
    ],
  };
  const force = (name: string, top: number) => ({
    name,
    squadrons: Array.from({ length: MARKERS }, (_, marker) => ({
      name: `${name} ${marker + 1}`,
      at: startOf(marker, top),
      ships: [cruiser('Leader'), cruiser('Consort'), destroyer('First boat'), destroyer('Second boat')],
    })),
  });
  return { name: 'Benchmark', season: 'summer', chart, red: force('Red', 4), black: force('Black', 28) };
}

/** Puts a new campaign on a phone that is open, and gives its id. */
export async function storeCampaign(phone: Phone): Promise<string> {
  const id = await createCampaign(bigPlan(), STANDARD_TERMS);
  await fill(phone.page, { journals: await db.journals.toArray(), pages: await pagesOf(id).toArray() });
  return id;
}

/** Times from tap to painted. An order, Sail and End move are saved first. The others save nothing. */
export interface Move {
  uncover: number;
  pickUps: number[];
  orders: number[];
  sail: number;
  end: number;
}

/**
 * In a new browser, orders each of Red's thirty markers, sails them all at once and ends the move. Buttons are found by
 * selector: a search by role runs in the page, and the next tap would pay for its garbage.
 */
export async function timeMove(phone: Phone, id: string): Promise<Move> {
  const { chart, red } = bigPlan();
  await coldStart(phone, 'main button', `#/campaign/${id}`);
  const { page } = phone;
  const uncover = await timeTap(page, control(page, 'I am Red'), '#app');

  const [pickUps, orders]: number[][] = [[], []];
  for (const { at } of red.squadrons) {
    const marker = page.locator(`[aria-label^="Marker at ${squareName(chart, at)}:"]`);
    if ((await marker.getAttribute('aria-pressed')) !== 'true') pickUps.push(await timeTap(page, marker, TRAY));
    orders.push(await timeTap(page, page.locator(`[aria-label^="Move to ${squareName(chart, at + 1)}"]`), TRAY));
  }
  const next = page.locator(`${TRAY} .btn-primary`);
  const sail = await timeTap(page, next.filter({ hasText: 'Sail' }), TRAY);
  const end = await timeTap(page, next.filter({ hasText: 'End move' }), '#app');
  return { uncover, pickUps, orders, sail, end };
}
