import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { battery } from '../../../src/ships/guns';
import { AVEROF, BARBAROSSA } from '../../../src/ships/samples';
import { BATTERIES, ShipSchema } from '../../../src/ships/ship';
import * as edit from '../../../src/ui/fleets/designer/edits';
import { particulars } from '../../../src/ui/fleets/library/particulars';
import { inUnits, MEASURES } from '../../../src/ui/fleets/shared/units';
import { parseNumber } from '../../../src/ui/parts/typed-number';

const faces = (ship) => ship.whichGun?.main?.faces.map((face) => face && face.mount + (face.oneGun ? '*' : ''));

describe('which gun', () => {
  const [fore, ...others] = BARBAROSSA.mounts;

  test('a table follows a mount that is renamed', () =>
    expect(faces(edit.withMount(BARBAROSSA, 0, { ...fore, name: 'Anton' })).slice(0, 2)).toEqual(['Anton*', 'Anton']));

  test('the faces of a mount that is removed say roll again', () =>
    expect(faces(edit.withMounts(BARBAROSSA, others)).slice(0, 3)).toEqual([null, null, 'Q turret*']));

  test('a table with no mount left is dropped', () =>
    expect(edit.withMounts(BARBAROSSA, battery(BARBAROSSA, 'secondary'))).not.toHaveProperty('whichGun'));

  test('by suit lapses when there are no longer two twin turrets', () => {
    const ship = edit.withMethod(AVEROF, 'main', { by: 'suit' });
    expect(ship.whichGun).toEqual({ main: { by: 'suit' } });
    expect(edit.withMount(ship, 0, { ...ship.mounts[0], guns: 3 })).not.toHaveProperty('whichGun');
  });
});

test('a copy across changes its side, name and arcs', () => {
  const mount = { ...AVEROF.mounts[0], name: 'Forward port', side: 'port', bears: ['ahead', 'port'] };
  expect(edit.mirrored(mount)).toMatchObject({
    name: 'Forward starboard',
    side: 'starboard',
    bears: ['ahead', 'starboard'],
  });
});

test('an estimate is marked until the player gives the figure', () => {
  const ship = edit.withEstimates({ ...edit.BLANK, tonnes: 15_000 });
  expect(ship).toMatchObject({ lengthMetres: 131, speedKnots: 18, estimated: ['lengthMetres', 'speedKnots'] });
  expect(edit.given(ship, 'speedKnots').estimated).toEqual(['lengthMetres']);
});

test('an override can be taken back', () => {
  expect(edit.withRating(AVEROF, 'speed', 2).ratings).toEqual({ flotation: 18, speed: 2 });
  expect(edit.withRating(AVEROF, 'flotation', null)).not.toHaveProperty('ratings');
});

test('no run of edits makes a ship that cannot be saved, or a table that names a missing mount', () => {
  const edits = [
    (ship, which) => edit.plusMounts(ship, [edit.nextMount(ship, which)]),
    (ship, _, mount) => (mount ? edit.plusMounts(ship, [edit.mirrored(mount)]) : ship),
    (ship, _, mount) =>
      edit.withMounts(
        ship,
        ship.mounts.filter((each) => each !== mount),
      ),
    (ship, which) => edit.withMethod(ship, which, edit.evenTable(battery(ship, which))),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.constantFrom(...BATTERIES), fc.nat()), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(fc.constantFrom(edit.BLANK, BARBAROSSA), steps, (first, run) => {
      const ship = run.reduce((now, [step, which, n]) => step(now, which, now.mounts[n % now.mounts.length]), first);
      expect(v.is(ShipSchema, ship)).toBe(true);
      for (const which of BATTERIES)
        for (const face of ship.whichGun?.[which]?.faces.filter(Boolean) ?? [])
          expect(battery(ship, which).map(({ name }) => name)).toContain(face.mount);
    }),
  );
});

describe('figures', () => {
  test('displacement has no unit, since it is kept as given', () =>
    expect(particulars({ ...AVEROF, tonnes: 9956 }, { bore: 'in', length: 'ft' })[0].words).toBe('9,956'));

  test('a warning speaks in the player’s units', () =>
    expect(inUnits('12.192 m, 305 mm, 9 mounts', { bore: 'in', length: 'ft' })).toBe('40 ft, 12 in, 9 mounts'));

  test.each([
    ['13.5', 13.5],
    ['13,5', 13.5],
    ['13,500', 13500],
    ['-1,000', -1000],
    ['+2', 2],
    ['0,125', 0.125],
    ['13 500', 13500],
    ['', null],
    ['12in', NaN],
    ['1e3', NaN],
  ])('%j is %d', (typed, number) => expect(parseNumber(typed)).toBe(number));

  test.each([
    ['in', 203, 8],
    ['in', 343, 13.5],
    ['ft', 140.1, 460],
  ])('in %s, %d shows as %d', (unit, stored, shown) => expect(MEASURES[unit].show(stored)).toBe(shown));

  test.each([
    ['in', 10.75],
    ['in', 9.2],
    ['ft', 526],
  ])('what is typed in %s comes back the same (%d)', (unit, typed) =>
    expect(MEASURES[unit].show(MEASURES[unit].store(typed))).toBe(typed),
  );
});
