import { expect, test } from 'vitest';
import { AVEROF } from '../../../src/ships/samples';
import { withMount, withMounts } from '../../../src/ui/fleets/designer/edits';
import { followed, lineageOf, refitted } from '../../../src/ui/fleets/designer/lineage';

const SHIP = { ...AVEROF, mounts: AVEROF.mounts.slice(0, 2).map((mount, i) => ({ ...mount, name: `${i + 1}` })) };
const SHEET = { 'funnel:1': 1, 'lost:1': 1, 'lost:2': 2 };
const rename = (place, name) => (ship) => withMount(ship, place, { ...ship.mounts[place], name });
const removeFirst = (ship) => withMounts(ship, ship.mounts.slice(1));

test.each([
  ['follows a new name', [rename(0, 'A'), rename(0, 'An')], { 'lost:An': 1, 'lost:2': 2 }],
  ['follows a swap', [rename(0, 'A'), rename(1, '1'), rename(0, '2')], { 'lost:2': 1, 'lost:1': 2 }],
  ['goes with a mount that is removed', [removeFirst], { 'lost:2': 2 }],
  ['does not pass to a mount that takes a removed one’s name', [removeFirst, rename(0, '1')], { 'lost:1': 2 }],
])('damage %s', (_, edits, expected) => {
  let [ship, lineage] = [SHIP, lineageOf(SHIP)];
  for (const edit of edits) {
    const next = edit(ship);
    [ship, lineage] = [next, followed(lineage, ship, next)];
  }
  expect(refitted(SHEET, SHIP, ship, lineage)).toEqual({ 'funnel:1': 1, ...expected });
});
