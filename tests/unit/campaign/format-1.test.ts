import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { squareName, type Side } from '../../../src/campaign/chart';
import { tapFor, type CampaignRequest } from '../../../src/campaign/taps';
import { receiveCode } from '../../../src/exchange/campaign/receive';
import { codeFor } from '../../../src/exchange/campaign/send';
import { readCode } from '../../../src/exchange/codes/code';
import { openCampaign } from '../../../src/store/campaigns';
import { db } from '../../../src/store/database';
import { loadDump, takeDump } from '../fixtures/database';
import { sq } from './table';

// Both phones as a format 1 build left them, after a move each with an undo in it. Red has made its second move, in which
// it undid a renaming and its dummy's order, and Black has yet to read that `code`.
const { id, code, ...stored } = JSON.parse(readFileSync('tests/fixtures/two-phones-format-1.json', 'utf8'));

const order = (unit: string, to: string): CampaignRequest => ({ act: 'order', args: { units: [unit], to: sq(to) } });
const FINISH: CampaignRequest[] = [{ act: 'sail' }, { act: 'end move' }];

test('a campaign begun in format 1 takes a format 1 code with undos in it, and both phones play on', async () => {
  const phones = { ...stored };
  /** Reads a code on one side's phone, then taps. */
  async function on(side: Side, received: string | undefined, ...requests: CampaignRequest[]) {
    await db.delete({ disableAutoOpen: false });
    await loadDump(phones[side]);
    if (received) await receiveCode(received, id);
    const journal = await openCampaign(id);
    for (const request of requests)
      expect(await journal.tap((head) => tapFor(head, side, request))).not.toHaveProperty('refused');
    journal.close();
    phones[side] = await takeDump(db.name);
    const { entries, replay } = journal;
    const { state } = replay;
    const places = state.units.map(({ name, at }) => `${name} ${squareName(state.chart, at)}`);
    return { entries, state, places, code: codeFor({ id, entries, state }, side) };
  }

  expect(readCode(code).payload[0]).toBe(1);
  const read = await on('black', code);
  expect(read.places).toEqual(['Red 1 E3', 'Dummy B3', 'Black 1 J3', 'Dummy K3']);
  expect(read.state).toEqual((await on('red', undefined)).state);
  await expect(on('black', code)).rejects.toThrow(/already read/);

  const black = await on('black', undefined, order('black1', 'J4'), 'undo', order('black1', 'I3'), ...FINISH);
  const red = await on('red', black.code, order('red1', 'E4'), 'undo', order('red1', 'F3'), ...FINISH);
  const last = await on('black', red.code);
  expect(last.places).toEqual(['Red 1 F3', 'Dummy B3', 'Black 1 I3', 'Dummy K3']);
  // A double move and then a single one cost 3 days, and two single moves 1.
  expect(last.state.units.flatMap(({ ships }) => ships.map(({ coal }) => coal))).toEqual([12, 14]);
  expect([last.entries, last.state]).toEqual([red.entries, red.state]);
});
