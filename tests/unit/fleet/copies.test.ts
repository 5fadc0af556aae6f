import { expect, test } from 'vitest';
import { loadLibrary, shipOf } from '../../../src/ships/library';
import { HYDRA } from '../../../src/ships/samples';
import { copiesIn, withCopiesUpdated } from '../../../src/ui/fleets/designer/copies';
import { untouched } from '../../../src/ui/fleets/designer/drafts';
import { withMount } from '../../../src/ui/fleets/designer/edits';
import { followed } from '../../../src/ui/fleets/designer/lineage';
import { namesOf } from '../../../src/ui/fleets/shared/words';

const library = await loadLibrary();
const fuji = shipOf(
  library.find(({ className }) => className === 'Fuji'),
  'Fuji',
);
const design = { ...fuji, name: 'Thunder' };
const edit = (ship) => {
  const work = untouched(design);
  return { ...work, ship, lineage: followed(work.lineage, design, ship) };
};
const members = (...ships) => ships.map((ship) => ({ ship }));
const as = (name, changes = {}) => ({ ...design, name, ...changes });

test('a design’s copies are her sisters and her earlier selves, and not the library’s ships', () => {
  const line = members(design, as('Lightning'), as('Thunder (2)', { tubes: 1 }), fuji, HYDRA);
  expect(namesOf(copiesIn(line, edit(as('Thunder', { speedKnots: 30 })), library))).toEqual([
    'Thunder',
    'Lightning',
    'Thunder (2)',
  ]);
});

test('a save that changes nothing outdates none, and a new name only her namesake', () => {
  const line = members(design, as('Lightning'));
  expect(copiesIn(line, edit(design), library)).toEqual([]);
  expect(copiesIn(line, edit(as('Storm')), library)).toEqual([line[0]]);
});

test('an updated copy keeps her damage under a mount’s new name, and takes no other ship’s name', () => {
  const [mount] = design.mounts;
  const work = edit({ ...withMount(design, 0, { ...mount, name: 'Anton' }), name: 'Hydra' });
  const line = [{ ship: design, sheet: { [`lost:${mount.name}`]: 1 } }, { ship: HYDRA }];
  expect(withCopiesUpdated(line, [line[0]], work)).toEqual([
    { ship: { ...work.ship, name: 'Hydra (2)' }, sheet: { 'lost:Anton': 1 } },
    { ship: HYDRA },
  ]);
});
