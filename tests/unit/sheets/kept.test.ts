import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test } from 'vitest';
import { game as combined } from '../../../src/rules/games/combined';
import { renamed, withNewPart, withoutPart, withPart } from '../../../src/rules/games/sheets/edit';
import { BLANK, HITS_AND_CRITICALS } from '../../../src/rules/games/sheets/examples';
import { Autosave } from '../../../src/store/autosave';
import { db } from '../../../src/store/database';
import { ruleSets } from '../../../src/store/shelves';
import { edit } from '../../../src/ui/games/sheets/builder/editing';
import { bookIn, draftKeeping, draftOf, readDraft } from '../../../src/ui/rules/draft';
import { addOnce, addSet, allSheets, readSheet, saveSheet, setBin, sheetBin } from '../../../src/ui/rules/sheets/kept';
import { bookWith } from '../table';

const STARTER = { game: 'sheets', book: HITS_AND_CRITICALS };
const [hull, fire, steering] = HITS_AND_CRITICALS.definition.parts;
const quiet = () => undefined;
const tab = () =>
  new Autosave(STARTER, { read: () => readSheet('a'), save: (base, edited) => saveSheet('a', base, edited) }, quiet);
const change = (copy, make) => edit(copy, copy.value.book, make(copy.value.book));
const labels = async () => (await readSheet('a')).book.definition.parts.map(({ label }) => label);
const names = async () => (await allSheets()).map(({ book }) => book.name).sort();

beforeEach(async () => {
  await db.shelves.clear();
  await addSet('a', STARTER);
});

describe('two tabs', () => {
  test('keep each other’s edits to a sheet', async () => {
    const [one, two] = [tab(), tab()];
    change(one, (book) => withPart(book, { ...hull, label: 'Frame' }));
    change(two, (book) => withNewPart(book, 'counter', 'new'));
    expect([await one.settled(), await two.settled()]).toEqual([true, true]);
    expect(await labels()).toEqual(['Frame', 'Fire', 'Steering jammed', 'Main guns', 'Hit', 'Critical', 'Counter']);
  });

  test('that change one field are told so, and the first stands', async () => {
    const [one, two] = [tab(), tab()];
    change(one, (book) => withPart(book, { ...hull, label: 'Frame' }));
    await one.settled();
    change(two, (book) => withPart(book, { ...hull, label: 'Keel' }));
    expect([await two.settled(), two.clashed, (await labels())[0]]).toEqual([false, true, 'Frame']);
  });

  test('do not bring back a sheet that one has deleted', async () => {
    const one = tab();
    await sheetBin.bin('a', true);
    change(one, (book) => withoutPart(book, fire));
    expect([await one.settled(), await names()]).toEqual([false, []]);
  });

  test('keep each other’s edits to a draft of house rules', async () => {
    const kept = bookWith(combined, {});
    for (const switches of [{ joker: false }, { pump: false }]) {
      const copy = new Autosave(
        null,
        draftKeeping(combined, 'set', () => kept),
        quiet,
      );
      copy.change(() => draftOf(combined, bookWith(combined, switches), kept));
      await copy.settled();
    }
    expect(bookIn(combined, await readDraft('set'), kept)).toEqual(bookWith(combined, { joker: false, pump: false }));
  });
});

test('Undo brings a part back with its effects, and keeps later edits', async () => {
  const one = tab();
  const undo = change(one, (book) => withoutPart(book, steering));
  change(one, (book) => withPart(renamed(book, 'Ours'), { ...hull, label: 'Frame' }));
  undo();
  await one.settled();
  const { book } = await readSheet('a');
  expect(await labels()).toEqual(['Frame', 'Fire', 'Steering jammed', 'Main guns', 'Hit', 'Critical']);
  expect([book.name, book.definition.mark, book.tables]).toEqual(['Ours', 'club', HITS_AND_CRITICALS.tables]);
});

test('an unfinished sheet is in the bin once, apart from rule sets, and both its versions leave together', async () => {
  const ids = async (bin) => (await bin.binned()).map(({ id }) => id);
  await saveSheet('a', STARTER, { ...STARTER, book: renamed(BLANK, 'Half done') });
  await addSet('b', { game: 'combined', book: { ...bookWith(combined, {}), name: 'Club' } });
  await sheetBin.bin('a', true);
  await setBin.bin('b', true);
  expect(await db.shelves.count()).toBe(3);
  expect([await ids(sheetBin), await ids(setBin)]).toEqual([['a'], ['b']]);
  expect(await sheetBin.destroy('a')).toBe(true);
  expect(await db.shelves.toArray()).toMatchObject([{ id: 'b' }]);
  expect(await sheetBin.bin('a', false)).toBe(false);
});

describe('no two have one name', () => {
  test('among new sheets, finished or not, whatever their game', async () => {
    await addSet('b', { ...STARTER, game: 'jutland' });
    for (const id of ['c', 'd', 'd']) await addSet(id, { game: 'sheets', book: BLANK });
    expect(await names()).toEqual(['Hits and criticals', 'Hits and criticals 2', 'New sheet', 'New sheet 2']);
    expect((await readSheet('b')).book.definition).toMatchObject({ name: 'Hits and criticals 2', mark: 'ours' });
  });

  test('after a rename, or a return from the bin', async () => {
    await sheetBin.bin('a', true);
    await addSet('b', { game: 'sheets', book: renamed(BLANK, 'hits and criticals') });
    await sheetBin.bin('a', false);
    const { game, book } = await addSet('c', { game: 'sheets', book: BLANK });
    await saveSheet('c', { game, book }, { game, book: renamed(book, 'Hits and criticals') });
    expect(await names()).toEqual(['Hits and criticals 2', 'Hits and criticals 3', 'hits and criticals']);
  });

  test('and the same rules saved twice are one set', async () => {
    const set = (switches) => ({ game: 'combined', book: { ...bookWith(combined, switches), name: 'Club' } });
    for (const [id, joker] of [
      ['b', true],
      ['c', false],
      ['d', false],
    ])
      await addOnce(id, set({ joker }));
    expect((await ruleSets.all()).map(({ id }) => id).sort()).toEqual(['a', 'b', 'c']);
  });
});
