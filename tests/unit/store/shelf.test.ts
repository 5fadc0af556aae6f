import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Autosave } from '../../../src/store/autosave';
import { db } from '../../../src/store/database';
import { watch } from '../../../src/store/live';
import { designs, ruleSets, squadrons, type Squadron } from '../../../src/store/shelves';
import { Clash } from '../../../src/store/three-way';
import { inTransaction } from '../../../src/store/transaction';
import { BLANK } from '../../../src/ui/fleets/designer/edits';

const squadron = (name: string, ...ships: string[]): Squadron => ({
  name,
  ships: ships.map((each) => ({ ship: { ...BLANK, name: each } })),
});
const many = (name: string) => squadron(name, ...Array.from({ length: 400 }, (_, at) => `Boat ${at}`));
const joined = (name: string) => (from: Squadron) => ({ ...from, ships: [...from.ships, ...squadron('', name).ships] });
const names = async () => (await squadrons.all()).map(({ value }) => value.name);
const shipsIn = async (id: string) => (await squadrons.get(id))?.ships.map(({ ship }) => ship.name);

/** Every check of a long list then pauses, as on a slow phone. */
function slowPhone() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
}

beforeEach(() => db.shelves.clear());
afterEach(() => void vi.restoreAllMocks());

describe('a live query', () => {
  test('follows a shelf that it read after a long list', async () => {
    await squadrons.add(many('Boats'));
    slowPhone();
    let shown: unknown;
    const stop = watch(
      async () => [(await squadrons.all()).length, (await designs.all()).length],
      ({ value }) => (shown = value),
    );
    await expect.poll(() => shown, { timeout: 20_000 }).toEqual([1, 0]);
    await designs.add(BLANK);
    await expect.poll(() => shown, { timeout: 20_000 }).toEqual([1, 1]);
    stop();
  });
});

describe('a change to a shelf', () => {
  test('starts from what is stored, however many are made at once', async () => {
    const { id } = await squadrons.add(squadron('Van'));
    await Promise.all([...'ABC'].map((name) => squadrons.update(id, joined(name))));
    expect(await shipsIn(id)).toEqual(['A', 'B', 'C']);
  });

  test('lands in the order asked', async () => {
    await Promise.all([designs.put('a', BLANK), designs.remove('a'), designs.remove('b'), designs.put('b', BLANK)]);
    await Promise.all([designs.add(BLANK, 'c'), designs.update('c', (ship) => ({ ...ship, name: 'Hood' }))]);
    expect([await designs.get('a'), await designs.get('b'), (await designs.get('c'))?.name]).toEqual([
      undefined,
      BLANK,
      'Hood',
    ]);
  });

  test('is stored with the others made together, or not at all', async () => {
    const { id } = await squadrons.add(many('Boats'));
    slowPhone();
    const both = (fail: boolean) =>
      inTransaction(async () => {
        await squadrons.update(id, joined('A'));
        await squadrons.addAll([many('More'), squadron('Rear')]);
        await squadrons.all();
        await designs.put('one', BLANK);
        if (fail) await squadrons.update('none', joined('B'));
      });
    await expect(both(true)).rejects.toThrow(/has been deleted/);
    expect([await names(), (await shipsIn(id))?.length, await designs.all()]).toEqual([['Boats'], 400, []]);
    await both(false);
    expect([await names(), (await shipsIn(id))?.length]).toEqual([['More', 'Rear', 'Boats'], 401]);
  });

  test('is undone without the edits that came after it', async () => {
    const { id } = await squadrons.add(squadron('Van', 'A', 'B'));
    const removal = await squadrons.update(id, (from) => ({ ...from, ships: from.ships.slice(1) }));
    await squadrons.update(id, joined('C'));
    await squadrons.undo(removal);
    expect(await shipsIn(id)).toEqual(['A', 'B', 'C']);
  });
});

describe('an editor’s save', () => {
  test('keeps what another tab saved, or is refused', async () => {
    const { id, value: base } = await designs.add(BLANK);
    await designs.save(id, base, { ...base, name: 'Hood' });
    expect(await designs.save(id, base, { ...base, year: 1901 })).toMatchObject({ name: 'Hood', year: 1901 });
    await expect(designs.save(id, base, { ...base, name: 'Nile' })).rejects.toBeInstanceOf(Clash);
    await designs.bin(id, true);
    await expect(designs.save(id, base, base)).rejects.toBeInstanceOf(Clash);
  });

  test('made at each change takes in the other tab’s, and holds on to what is refused', async () => {
    const { id, value } = await squadrons.add(squadron('Van'));
    const keeping = {
      read: () => squadrons.get(id),
      save: (base: Squadron, next: Squadron) => squadrons.save(id, base, next),
    };
    const [one, two] = [new Autosave(value, keeping, () => {}), new Autosave(value, keeping, () => {})];
    one.change((from) => ({ ...from, name: 'Rear' }));
    two.change(joined('A'));
    two.change(joined('B'));
    expect([await one.settled(), await two.settled(), two.saved]).toEqual([true, true, true]);
    await one.refresh();
    expect([one.value, two.value]).toEqual([squadron('Rear', 'A', 'B'), squadron('Rear', 'A', 'B')]);

    one.change((from) => ({ ...from, name: 'Left' }));
    two.change((from) => ({ ...from, name: 'Right' }));
    expect([await two.settled(), two.clashed, two.value.name, await names()]).toEqual([false, true, 'Right', ['Left']]);
    await two.discard();
    expect([two.value.name, two.failure]).toEqual(['Left', undefined]);
  });
});

describe('names on a shelf', () => {
  test('are numbered when added at once, or brought back from the bin', async () => {
    const [first] = await Promise.all([squadrons.add(squadron('Van')), squadrons.add(squadron('van'))]);
    await squadrons.bin(first.id, true);
    await squadrons.addAll([squadron('Van'), squadron('Van')]);
    await squadrons.bin(first.id, false);
    expect(await names()).toEqual(['Van', 'Van 3', 'van 2', 'Van 4']);
  });

  test('cannot be changed to one that is taken', async () => {
    const [van] = await squadrons.addAll([squadron('Van'), squadron('Rear')]);
    await expect(squadrons.update(van!.id, (from) => ({ ...from, name: 'rear' }))).rejects.toThrow('“rear” is taken');
  });

  test('of rule sets are each game’s own, and never Standard', async () => {
    const add = async (game: string, name: string) =>
      (await ruleSets.add({ game, book: { name, switches: {}, tables: {} } })).value.book.name;
    const given = [await add('a', 'Ours'), await add('b', 'Ours'), await add('a', 'Ours'), await add('a', 'Standard')];
    expect(given).toEqual(['Ours', 'Ours', 'Ours 2', 'Standard 2']);
  });

  test('can replace their namesakes, which go to the bin', async () => {
    await squadrons.addAll([squadron('Van', 'A'), squadron('Rear')]);
    await squadrons.addAll([squadron('Van', 'B')], { replace: true });
    expect(await names()).toEqual(['Van', 'Rear']);
    expect((await squadrons.binned()).map(({ value }) => value)).toEqual([squadron('Van', 'A')]);
  });
});

test('emptying the bin spares a squadron that another tab has brought back', async () => {
  const { id } = await squadrons.add(squadron('Van'));
  await squadrons.bin(id, true);
  await squadrons.bin(id, false);
  expect([await squadrons.destroy(id), await names()]).toEqual([false, ['Van']]);
});
