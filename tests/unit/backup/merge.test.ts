import { backUp, emptyPhone, hit, play, restoreFrom, startBattle, stored } from './phone';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readBackupFile } from '../../../src/exchange/backup/read';
import { previewRestore } from '../../../src/exchange/backup/restore';
import { shelve } from '../../../src/exchange/codes/shelving';
import { AVEROF, HYDRA } from '../../../src/ships/samples';
import { openBattle } from '../../../src/store/battles';
import { db, JOURNAL_FORMAT } from '../../../src/store/database';
import { binJournal } from '../../../src/store/journals';
import { appendLines, readLines } from '../../../src/store/pages';
import { designs, ruleSets, squadrons } from '../../../src/store/shelves';

beforeEach(emptyPhone);

async function phoneWith(file) {
  await emptyPhone();
  await restoreFrom(file);
}

describe('battles', () => {
  test('the longer copy wins, whichever phone has it', async () => {
    const id = await startBattle();
    await play(id, hit('s1'));
    const early = await backUp();
    const later = await play(id, ...Array(150).fill(hit('s2')));
    const late = await backUp();
    expect(await restoreFrom(early)).toEqual(['here']);
    await phoneWith(early);
    expect(await restoreFrom(late)).toEqual(['longer']);
    expect(await play(id)).toEqual(later);
    expect(await db.journals.toArray()).toMatchObject([{ id, length: 152 }]);
  });

  test('a battle open in another tab takes in what a restore adds, and plays on', async () => {
    const id = await startBattle();
    const early = await backUp();
    await play(id, hit('s1'), hit('s1'));
    const late = await backUp();
    await phoneWith(early);
    const tab = await openBattle(id);
    await restoreFrom(late);
    await vi.waitFor(() => expect(tab.entries).toHaveLength(3));
    await tab.tap('undo');
    tab.close();
    expect((await play(id)).fleet[0].sheet.damage).toBe(1);
  });

  test('copies that diverge are both kept and labelled, and a later backup extends its own copy', async () => {
    const id = await startBattle();
    const start = await backUp();
    await play(id, hit('s1'));
    const theirs = await backUp();
    const theirsLater = await play(id, hit('s1'));
    const later = await backUp();
    await phoneWith(start);
    const mine = await play(id, hit('s2'));
    expect(await restoreFrom(theirs)).toEqual(['both']);
    expect(await restoreFrom(theirs)).toEqual(['here']);
    expect(await restoreFrom(later)).toEqual(['longer']);
    expect(await db.journals.toArray()).toMatchObject([
      { id, label: 'This phone’s copy' },
      { id: `${id}~2`, label: 'From the backup' },
    ]);
    expect([await play(id), await play(`${id}~2`)]).toEqual([mine, theirsLater]);
  });

  describe('of different journal formats', () => {
    const firstFormat = new Blob([readFileSync('tests/fixtures/format-1/backup.txt')]);
    const changed = (outcomes) => outcomes.filter((outcome) => outcome !== 'here');

    test('a copy played on in today’s format carries on the first-format one, and raises its format', async () => {
      await phoneWith(firstFormat);
      const later = await play('combined', { act: 'rename', args: { name: 'Second day' } });
      const file = await backUp();
      expect(changed(await restoreFrom(firstFormat))).toEqual([]);
      await phoneWith(firstFormat);
      expect((await db.journals.get('combined')).format).toBe(1);
      expect(changed(await restoreFrom(file))).toEqual(['longer']);
      expect((await db.journals.get('combined')).format).toBe(JOURNAL_FORMAT);
      expect(await play('combined')).toEqual(later);
    });

    test('a copy too new to play is kept beside the one that can be', async () => {
      const id = await startBattle();
      const start = await backUp();
      await play(id, hit('s1'));
      await db.journals.update(id, { format: JOURNAL_FORMAT + 1 });
      const newer = await backUp();
      await phoneWith(start);
      expect([await restoreFrom(newer), await restoreFrom(newer)]).toEqual([['both'], ['here']]);
      expect(await db.journals.get(id)).toMatchObject({ format: JOURNAL_FORMAT, length: 1 });
    });
  });

  test('a battle comes back from the bin, and a backup never bins one', async () => {
    const id = await startBattle();
    const live = await backUp();
    await binJournal(id, true);
    const binned = await backUp();
    expect(await restoreFrom(live)).toEqual(['unbinned']);
    expect(await restoreFrom(binned)).toEqual(['here']);
    expect((await db.journals.get(id)).deleted).toBeUndefined();
  });

  test('a sound copy is kept beside one with a damaged entry', async () => {
    const id = await startBattle();
    const sound = await play(id, hit('s1'));
    const file = await backUp();
    await db.pages.toCollection().modify((page) => void (page.lines[page.lines.length - 1] = '{"id'));
    expect(await restoreFrom(file)).toEqual(['both']);
    expect(await play(`${id}~2`)).toEqual(sound);
    expect((await readLines(id, 2))[1]).toBe('{"id');
  });

  test('pages that have lost their row get it back', async () => {
    const id = await startBattle();
    const state = await play(id, hit('s1'));
    const whole = await backUp();
    await db.journals.clear();
    const rowless = await backUp();
    await restoreFrom(whole);
    expect(await db.journals.toArray()).toMatchObject([{ id, title: 'Elli' }]);
    await phoneWith(rowless);
    expect(await play(id)).toEqual(state);
  });

  test('in any order of restores nothing is lost, and a second round adds nothing', async () => {
    const histories = fc.array(fc.stringMatching(/^[ab]{1,4}$/), { minLength: 1, maxLength: 5 });
    const backupOf = async (history) => {
      await emptyPhone();
      const row = { kind: 'battle', game: 'combined', title: '', over: false, format: 1, created: 0, updated: 0 };
      await db.journals.put({ ...row, id: 'x', length: history.length });
      await appendLines('x', 0, [...history]);
      return backUp();
    };
    const check = async (all) => {
      const files = [];
      for (const history of all) files.push(await backupOf(history));
      await emptyPhone();
      for (const file of files) await restoreFrom(file);
      const rows = await db.journals.toArray();
      const kept = await Promise.all(rows.map(async ({ id, length }) => (await readLines(id, length)).join('')));
      const longest = all.filter((history) => !all.some((other) => other !== history && other.startsWith(history)));
      expect(kept.sort()).toEqual([...new Set(longest)].sort());
      const before = await stored();
      for (const file of [...files, await backUp()]) await restoreFrom(file);
      expect(await stored()).toEqual(before);
    };
    await fc.assert(fc.asyncProperty(histories, check), { numRuns: 40 });
  }, 60_000);
});

test('a campaign’s copy takes its battles and its seat with it', async () => {
  const campaign = async (line) => {
    await emptyPhone();
    const row = { kind: 'campaign', game: 'combined', title: '', over: false, format: 1, created: 0, updated: 0 };
    await db.journals.put({ ...row, id: 'c', length: 1 });
    await appendLines('c', 0, [line]);
    await db.shelves.put({ shelf: 'campaign seats', id: 'c', updated: 0, value: 'red' });
  };
  await campaign('theirs');
  const battle = await startBattle('Encounter', { parent: 'c' });
  const file = await backUp();
  await campaign('mine');
  await restoreFrom(file);
  expect((await db.journals.get(battle)).parent).toBe('c~2');
  expect((await db.shelves.get(['campaign seats', 'c~2'])).value).toBe('red');
  expect(await restoreFrom(file)).toEqual(['here', 'here', 'here']);
});

test('a squadron that differs is kept under another name, once', async () => {
  await squadrons.put('q', { name: 'Aegean', ships: [{ ship: AVEROF }] });
  const file = await backUp();
  await squadrons.put('q', { name: 'Aegean', ships: [{ ship: HYDRA }] });
  expect(await restoreFrom(file)).toEqual(['both']);
  expect(await restoreFrom(file)).toEqual(['here']);
  expect(await squadrons.get('q')).toEqual({ name: 'Aegean', ships: [{ ship: HYDRA }] });
  expect(await squadrons.get('q~2')).toEqual({ name: 'Aegean (restored)', ships: [{ ship: AVEROF }] });
  const both = await backUp();
  await phoneWith(file);
  expect(await restoreFrom(both)).toEqual(['both', 'here']);
});

describe('what the phone already got by import or by code', () => {
  const of = (name, ship = AVEROF) => ({ name, ships: [{ ship }] });
  const names = async () => (await squadrons.all()).map(({ value }) => value.name);
  const set = (name) => ({ game: 'combined', book: { name, switches: {}, tables: {} } });

  test('is not doubled by a restore', async () => {
    const stock = async () => {
      await squadrons.addAll([of('Van'), of('Rear', HYDRA)]);
      await designs.add(HYDRA);
      await shelve(ruleSets, set('Club'));
    };
    await stock();
    const file = await backUp();
    await emptyPhone();
    await stock();
    const before = await stored();
    expect(await restoreFrom(file)).toEqual(['here', 'here', 'here', 'here']);
    expect(await stored()).toEqual(before);
  });

  test('is known under the name that a code gave it, and in the bin', async () => {
    await squadrons.addAll([of('Van'), of('Rear')]);
    const file = await backUp();
    await emptyPhone();
    await squadrons.add(of('Van', HYDRA));
    await shelve(squadrons, of('Van'));
    await squadrons.bin((await squadrons.add(of('Rear'))).id, true);
    await squadrons.add(of('Rear', HYDRA));
    expect((await restoreFrom(file)).sort()).toEqual(['here', 'unbinned']);
    expect(await restoreFrom(file)).toEqual(['here', 'here']);
    expect((await names()).sort()).toEqual(['Rear', 'Rear (restored)', 'Van', 'Van (received)']);
  });

  test('keeps its name, when a different one of that name is restored', async () => {
    const files = [];
    for (const funnels of [1, 2, 3]) {
      await emptyPhone();
      await squadrons.add(of('Van', { ...HYDRA, funnels }));
      files.push(await backUp());
    }
    for (const file of [...files, ...files]) await restoreFrom(file);
    expect((await names()).sort()).toEqual(['Van', 'Van (restored 2)', 'Van (restored)']);
  });

  test('takes over the draft that was filed under the backup’s copy', async () => {
    const { id } = await ruleSets.add(set('Club'));
    await db.shelves.put({ shelf: 'rule drafts', id, updated: 0, value: { book: set('Club nights').book } });
    const file = await backUp();
    await emptyPhone();
    const own = await ruleSets.add(set('Club'));
    await restoreFrom(file);
    await restoreFrom(file);
    expect((await db.shelves.toArray()).map((row) => row.id)).toEqual([own.id, own.id]);
  });

  test('stays in its order, and the rest come in the backup’s', async () => {
    await squadrons.addAll([...'FBDACE'].map((name) => of(name)));
    const file = await backUp();
    await phoneWith(file);
    expect(await names()).toEqual([...'FBDACE']);
    await emptyPhone();
    await squadrons.addAll([...'XBCY'].map((name) => of(name)));
    await restoreFrom(file);
    expect(await names()).toEqual([...'FXBDACEY']);
  });
});

test('a preview changes nothing, and nor does a restore whose last write fails', async () => {
  await startBattle();
  await squadrons.put('q', { name: 'Aegean', ships: [] });
  const file = await backUp();
  await emptyPhone();
  const before = await stored();
  expect(await previewRestore(await readBackupFile(file))).toMatchObject([
    { name: 'Elli', outcome: 'new' },
    { name: 'Aegean', outcome: 'new' },
  ]);
  vi.spyOn(db.shelves, 'bulkPut').mockRejectedValueOnce(new DOMException('full', 'QuotaExceededError'));
  await expect(restoreFrom(file)).rejects.toThrow('full');
  expect(await stored()).toEqual(before);
});
