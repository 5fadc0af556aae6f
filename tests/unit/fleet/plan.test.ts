import { expect, test } from 'vitest';
import { layOut } from '../../../src/ships/layout';
import { loadLibrary } from '../../../src/ships/library';
import { AVEROF } from '../../../src/ships/samples';
import { placeMounts } from '../../../src/ui/parts/plan-layout';

test('a triple wing turret is a turret with three barrels', () => {
  const placed = placeMounts({ ...AVEROF, mounts: layOut('main', 305, '2F 3P 3S 4A') });
  expect(placed.map(({ turret }) => turret)).toEqual([true, true, true, true]);
  expect(placed.map(({ barrels }) => barrels)).toEqual([2, 3, 3, 4]);
});

test('in the library, each mount shows up to four of its guns, and a broadside is not drawn as turrets', async () => {
  for (const ship of await loadLibrary())
    for (const { mount, barrels, turret } of placeMounts(ship)) {
      expect(barrels).toBe(Math.min(4, mount.guns));
      if (mount.side !== 'centre' && mount.guns > 2) expect(turret, ship.className).toBe(false);
    }
});
