import { test } from '../tests/browser/support/phone';
import { storeCampaign, timeMove, type Move } from './campaign';
import { floorPhone, tapFloor } from './floor';
import { coldStart, median } from './measure';
import { againstTapBudget, ms, print, tapping } from './report';

const MOVES = Number(process.env.MOVES ?? 5);

const savedTaps = ({ orders, sail, end }: Move): number[] => [...orders, sail, end];

test('a campaign move on a 40x40 map with 30 markers a side, at 4x CPU throttle and offline', async ({
  phone,
  site,
}) => {
  await phone.readyOffline();
  const campaigns = [];
  for (let round = 0; round < MOVES; round++) campaigns.push(await storeCampaign(phone));
  await phone.context.close();
  await site.close();
  const floor = await floorPhone();

  // The two take turns, so that a busy moment on the machine falls on both.
  const floorTaps: number[] = [];
  const moves: Move[] = [];
  for (const id of campaigns) {
    const move = await timeMove(phone, id);
    moves.push(move);
    await phone.context.close();
    await coldStart(floor, 'button');
    for (let count = 0; count < savedTaps(move).length; count++) floorTaps.push(await tapFloor(floor));
    await floor.context.close();
  }
  await floor.discard();

  const each = (time: (move: Move) => number): string => ms(median(moves.map(time)));
  print(`${MOVES} moves, each in a new browser`, [
    ['Tap p95, floor page', tapping(floorTaps)],
    againstTapBudget('Tap p95: orders, Sail and End move', moves.flatMap(savedTaps), floorTaps),
    againstTapBudget(
      'Tap p95, picking up a marker',
      moves.flatMap(({ pickUps }) => pickUps),
      floorTaps,
    ),
    ['The first order', each(({ orders }) => orders[0])],
    ['Sail, for all thirty', each(({ sail }) => sail)],
    ['End move', each(({ end }) => end)],
    ['Drawing the chart, from the cover screen', each(({ uncover }) => uncover)],
  ]);
});
