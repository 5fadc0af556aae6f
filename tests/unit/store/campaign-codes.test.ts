import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { receiveCode } from '../../../src/exchange/campaign/receive';
import { codeFor } from '../../../src/exchange/campaign/send';
import { packCode, readCode } from '../../../src/exchange/codes/code';
import { Refusal } from '../../../src/exchange/codes/refusal';
import { db } from '../../../src/store/database';
import { cruiser, table } from '../campaign/table';

const placesIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])])
    : [];

test('a campaign’s code with any one value replaced is stored whole, or refused with nothing stored', async () => {
  const { entries, state } = table([['B3', cruiser('A')]], [['K3', cruiser('X')]], { way: 'two phones' }).idle();
  const parcel = readCode(codeFor({ id: 'one', entries, state }, 'red', true));
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-1, 0, 1e9, '', '__proto__'));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...placesIn(parcel).filter(([key]) => key !== 'kind')),
      junk,
      async (path, value) => {
        await Promise.all(db.tables.map((each) => each.clear()));
        const spoilt = structuredClone(parcel);
        path.slice(0, -1).reduce((within, key) => within[key], spoilt)[path.at(-1)] = value;
        const error = await (async () => void (await receiveCode(packCode(spoilt))))().catch((thrown) => thrown);
        const [rows, pages] = [await db.journals.toArray(), await db.pages.toArray()];
        if (!error) return void expect(pages.flatMap((page) => page.lines)).toHaveLength(rows[0].length);
        expect(error).toBeInstanceOf(Refusal);
        expect([...rows, ...pages, ...(await db.shelves.toArray())]).toEqual([]);
      },
    ),
  );
});
