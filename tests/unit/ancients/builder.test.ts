import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test } from 'vitest';
import { EMPTY_SQUADRON, fleetName, newFleet } from '../../../src/rules/games/ancients/fleet';
import { CARTHAGINIANS, ROMANS } from '../../../src/rules/games/ancients/samples';
import { Autosave } from '../../../src/store/autosave';
import { db } from '../../../src/store/database';
import { Clash } from '../../../src/store/three-way';
import { removingFleet, removingSquadron, replacing, toFleet } from '../../../src/ui/games/ancients/draft';
import { builderDraft, keepBeside, keepFleet, keptFleets, replaceKept } from '../../../src/ui/games/ancients/shelves';

beforeEach(() => db.shelves.clear());

const buying = (place, elements) => (fleet) => ({
  ...fleet,
  squadrons: fleet.squadrons.with(place, { upgraded: false, elements }),
});
const SMALL = buying(0, { 'Irr Gal (S)': 1, 'Reg Bt (F)': 2 })(ROMANS);
const kept = async () => Object.fromEntries((await keptFleets.all()).map(({ value }) => [fleetName(value), value]));

describe('keeping a fleet', () => {
  test('twice keeps one, and never writes over a different fleet of its name', async () => {
    expect([await keepFleet(ROMANS), await keepFleet(ROMANS)]).toEqual([undefined, undefined]);
    expect((await keepFleet({ ...SMALL, name: 'roman fleet' })).value).toEqual(ROMANS);
    expect(await kept()).toEqual({ 'Roman fleet': ROMANS });
  });

  test('beside its namesake numbers it once, however long its name', async () => {
    const name = 'N'.repeat(50);
    await keepFleet({ ...ROMANS, name });
    await Promise.all([keepBeside({ ...SMALL, name }), keepBeside({ ...SMALL, name })]);
    expect(Object.keys(await kept()).sort()).toEqual([`${'N'.repeat(46)} 2`, name]);
  });

  test('in place of another is refused once that one has been changed', async () => {
    await keepFleet(ROMANS);
    const seen = await keepFleet(SMALL);
    await replaceKept(seen, { ...ROMANS, points: 300 });
    await expect(replaceKept(seen, SMALL)).rejects.toThrow(Clash);
    expect(await kept()).toEqual({ 'Roman fleet': { ...ROMANS, points: 300 } });
  });
});

describe('a draft in two tabs', () => {
  const tab = () => new Autosave([ROMANS], builderDraft, () => {});

  test('keeps the changes of both', async () => {
    const [one, two] = [tab(), tab()];
    one.change(toFleet(0, () => SMALL));
    await one.settled();
    two.change((fleets) => [...fleets, CARTHAGINIANS]);
    await two.settled();
    expect(await builderDraft.read()).toEqual([SMALL, CARTHAGINIANS]);
  });

  test('says so when both change the same figure', async () => {
    const tabs = [tab(), tab()];
    for (const [place, each] of tabs.entries()) {
      each.change(toFleet(0, (fleet) => ({ ...fleet, points: 300 + place * 25 })));
      await each.settled();
    }
    expect([tabs[1].clashed, (await builderDraft.read())[0].points]).toEqual([true, 300]);
  });
});

describe('Undo in the builder', () => {
  test('puts a squadron back in its place, and leaves what was bought since', () => {
    const { make, undo } = removingSquadron(ROMANS, 1);
    expect(undo(buying(0, SMALL.squadrons[0].elements)(make(ROMANS)))).toEqual(SMALL);
    expect(() => undo({ ...ROMANS, squadrons: Array(4).fill(EMPTY_SQUADRON) })).toThrow('4 squadrons at most');
  });

  test('puts a fleet back, and leaves the other as it now is', () => {
    const { make, undo } = removingFleet(CARTHAGINIANS, 0);
    expect(undo(toFleet(0, () => SMALL)(make([CARTHAGINIANS, ROMANS])))).toEqual([CARTHAGINIANS, SMALL]);
    expect(() => undo([ROMANS, SMALL])).toThrow(Clash);
  });

  test('brings back a cleared fleet with the points agreed since, but not over elements bought since', () => {
    const { make, undo } = replacing(ROMANS, newFleet('rhodian', 200), '');
    expect(undo({ ...make(ROMANS), points: 300 })).toEqual({ ...ROMANS, points: 300 });
    expect(() => undo(buying(0, { 'Reg Gal (S)': 1 })(make(ROMANS)))).toThrow(Clash);
  });
});
