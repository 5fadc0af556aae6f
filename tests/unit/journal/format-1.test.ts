import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { add } from '../../../src/journal/entry';
import { openBattle } from '../../../src/store/battles';
import { db } from '../../../src/store/database';
import { appendLines, parseLines, readLines } from '../../../src/store/pages';

/**
 * Seeded battles played by the rules at 8fd01f2, with salvos, rams, torpedoes, corrections and undos. `undoing` is what that
 * build showed at the end, and then after each Undo back to the start.
 */
const BATTLES = JSON.parse(readFileSync('tests/unit/journal/released-battles.json', 'utf8'));

const seen = ({ replay: { state } }) => ({ turn: state.turn, sheets: state.fleet.map(({ sheet }) => ({ ...sheet })) });
const stored = async () => [await db.journals.get('old'), await readLines('old', 0)];

describe.each(BATTLES)('a $game battle in journal format 1', ({ game, lines, undoing }) => {
  const open = async () => {
    const journal = await openBattle('old');
    journal.close();
    return journal;
  };
  const store = async (some) => {
    await db.journals.put({ id: 'old', kind: 'battle', game, format: 1, updated: some.length, length: some.length });
    await appendLines('old', 0, some);
  };
  beforeEach(async () => {
    await db.delete({ disableAutoOpen: false });
    await store(lines);
  });

  it('opens to the same sheets, and opening writes nothing', async () => {
    const before = await stored();
    expect(seen(await open())).toEqual(undoing[0]);
    expect(await stored()).toEqual(before);
  });

  it('undoes to the start as it did then, and redoes after a restart', async () => {
    const journal = await open();
    const sheets = [seen(journal)];
    while (!(await journal.tap('undo')).refused) sheets.push(seen(journal));
    expect(sheets).toEqual(undoing);
    const again = await open();
    for (let redone = 1; redone < undoing.length; redone++) await again.tap('redo');
    expect(seen(again)).toEqual(undoing[0]);
  });

  it('is played on in format 2, with its old entries as they were', async () => {
    const journal = await open();
    await journal.tap([add({ act: 'end turn' })]);
    const [row, now] = await stored();
    expect([row.format, now.slice(0, -1), JSON.parse(now.at(-1)).turn]).toEqual([2, lines, undoing[0].turn]);
    expect(seen(await open())).toEqual(seen(journal));
  });

  it('stays in format 1 if the first new entry cannot be saved', async () => {
    const [journal, before] = [await open(), await stored()];
    const put = vi.spyOn(db.journals, 'put').mockRejectedValue(new DOMException('Full', 'QuotaExceededError'));
    expect((await journal.tapOnce([add({ act: 'end turn' })])).refused).toMatch(/full/);
    put.mockRestore();
    expect(await stored()).toEqual(before);
  });

  it('follows a tab of the released build that plays on', async () => {
    await db.delete({ disableAutoOpen: false });
    await store(lines.slice(0, 5));
    const journal = await open();
    for (let length = 6; length <= lines.length; length++) {
      await store(lines.slice(0, length));
      await journal.refresh();
    }
    expect([seen(journal), journal.entries]).toEqual([undoing[0], parseLines(lines).entries]);
  });
});
