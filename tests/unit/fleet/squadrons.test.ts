import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test } from 'vitest';
import { game as combined } from '../../../src/rules/games/combined';
import { AETOS, GREEK, HYDRA, LEMNOS } from '../../../src/ships/samples';
import { db } from '../../../src/store/database';
import { MAX_SQUADRON, squadrons } from '../../../src/store/shelves';
import { survivors } from '../../../src/ui/battle/menu/survivors';
import { loadSheetMakers } from '../../../src/ui/fleets/shared/games';
import { namesOf } from '../../../src/ui/fleets/shared/words';
import { carriedDamage, repaired } from '../../../src/ui/fleets/squadrons/damage';
import { changed, enlist, rollCall, shifted } from '../../../src/ui/fleets/squadrons/members';
import { editShips, moveShips } from '../../../src/ui/fleets/squadrons/saving';
import { table } from '../table';

const line = GREEK.map((ship) => ({ ship }));

beforeEach(() => db.shelves.clear());

describe('the line', () => {
  test('sisters go in after their ship, numbered if need be', () =>
    expect(namesOf(enlist(line, [{ ship: LEMNOS }], 'Lemnos')).slice(1, 4)).toEqual(['Lemnos', 'Lemnos (2)', 'Hydra']));

  test('it has a limit', () =>
    expect(() => enlist(Array(MAX_SQUADRON).fill(line[0]), line)).toThrow(/5000 ships at most/));

  test.each([
    [0, -1, 0],
    [1, -1, 0],
    [1, 1, 2],
    [3, 1, 3],
    [3, -99, 0],
  ])('ship %d moved by %d is at %d', (from, by, to) =>
    expect(shifted(line, line[from], by).indexOf(line[from])).toBe(to),
  );

  test('a ship may keep her name, but not take another’s', () => {
    expect(changed(line, 'Hydra', () => ({ ship: HYDRA }))[2].ship.name).toBe('Hydra');
    expect(changed(line, 'Hydra', () => ({ ship: AETOS }))[2].ship.name).toBe('Aetos (2)');
  });

  test('namesakes that a squadron came with are told apart, and one can be moved alone', async () => {
    await squadrons.put('a', { name: 'A', ships: [{ ship: HYDRA }, { ship: HYDRA, sheet: { damage: 1 } }] });
    await squadrons.put('b', { name: 'B', ships: [{ ship: AETOS }] });
    expect(namesOf(rollCall(await squadrons.get('a')).ships)).toEqual(['Hydra', 'Hydra (2)']);
    await moveShips('a', new Set(['Hydra (2)']), { id: 'b' });
    expect((await squadrons.get('a')).ships).toEqual([{ ship: HYDRA }]);
    expect((await squadrons.get('b')).ships[1].sheet).toEqual({ damage: 1 });
  });

  test('ships stay where they are if the squadron that they are moving to has been deleted', async () => {
    await squadrons.put('a', { name: 'A', ships: line });
    await moveShips('a', new Set(['Hydra']), { id: 'gone' });
    expect((await squadrons.get('a')).ships).toEqual(line);
  });

  test('edits made at once all stand', async () => {
    await squadrons.put('a', { name: 'A', ships: [] });
    await Promise.all(line.map((member) => editShips('a', (ships) => enlist(ships, [member]))));
    expect((await squadrons.get('a')).ships).toEqual(line);
  });
});

describe('carried damage', () => {
  const fought = () => {
    const battle = table(combined, [HYDRA, AETOS, LEMNOS, { ship: HYDRA, side: 'Enemy' }], { seed: 1 });
    const hit = (ship, times) =>
      Array.from({ length: times }, () => battle.play({ act: 'hit', ship, args: { face: 5 } }));
    hit('s1', 3);
    hit('s2', 6);
    return battle;
  };

  test('goes into the next battle, without the sunk or the enemy', () => {
    const battle = fought();
    const ships = survivors(combined, battle.state, '', true);
    expect(namesOf(ships)).toEqual(['Hydra', 'Lemnos']);
    const next = table(combined, ships);
    expect(combined.tracks(next.unit(), next.state.book)[0]).toMatchObject({ value: 10, max: 13 });
    expect(survivors(combined, battle.state, '', false)).toEqual([{ ship: HYDRA }, { ship: LEMNOS }]);
  });

  test.each([
    ['a fresh hit', { 'rudder next': 2 }, { rudder: 2 }],
    ['the longer of two', { bridge: 4, 'bridge next': 1, 'loading:Aft turret': 2, tubes: 1 }, { bridge: 4 }],
  ])('includes steering hits, counted from the first turn: %s', (_, sheet, carried) => {
    const { state } = table(combined, [{ ship: HYDRA, sheet }]);
    expect(survivors(combined, state, '', true)).toEqual([{ ship: HYDRA, sheet: carried }]);
  });

  test('survivors of one name are numbered', () =>
    expect(namesOf(survivors(combined, table(combined, [HYDRA, HYDRA]).state, '', true))).toEqual([
      'Hydra',
      'Hydra (2)',
    ]));

  test('is put in words, and can be repaired in part or whole', async () => {
    const [hydra] = survivors(combined, fought().state, '', true);
    const makers = await loadSheetMakers();
    const [harm] = carriedDamage(hydra, makers);
    expect(harm).toMatchObject({ label: expect.stringMatching(/Flotation/), words: '3 of 13' });
    expect(carriedDamage(repaired(hydra, harm.id, 1), makers)[0].words).toBe('1 of 13');
    expect(repaired(repaired(hydra, harm.id, 0), 'fire', 0)).toEqual({ ship: HYDRA });
  });

  test('from a game that is not here is still shown', () =>
    expect(carriedDamage({ ship: HYDRA, sheet: { rigging: 2 } }, [])).toMatchObject([
      { label: 'Rigging', words: '2' },
    ]));
});
