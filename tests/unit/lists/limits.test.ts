import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { makeCsv } from '../../../src/exchange/lists/export';
import { FIELDS } from '../../../src/exchange/lists/fields';
import { MAX_BYTES, UnreadableList } from '../../../src/exchange/lists/limits';
import { ShipSchema } from '../../../src/ships/ship';
import { longList, read, sheetXml, utf8, workbook } from './support';

const bytes = (text) => Buffer.from(text, 'latin1');
const SHEET = sheetXml(
  [
    ['Name', 'Tons', 'Navy'],
    ['Mikasa', 15140, 'Japan'],
    ['Asahi', 15200],
  ],
  ['C2:C3'],
);
const BOOK = workbook({ Ships: SHEET });

/** 45 MB of spaces, in a zip that says they are 100 bytes. */
function understated() {
  const zip = workbook({ Ships: ' '.repeat(45 * 2 ** 20) });
  new DataView(zip.buffer).setUint32(22, 100, true);
  return zip;
}

describe('a refusal names its cause', () => {
  test.each([
    ['an empty file', () => bytes(''), /empty/],
    ['headings alone', () => 'Name,Tons\n', /no ships/],
    ['prose', () => 'Dear all,\nsee you on Tuesday.\n', /No column of ship names/],
    ['a PDF', () => bytes('%PDF-1.7\n'), /a PDF/],
    ['a picture', () => bytes('\x89PNG\r\n\x1a\n'), /a picture/],
    ['an old workbook', () => bytes('\xd0\xcf\x11\xe0\xa1\xb1'), /\.xls\b/],
    ['other binary', () => bytes('\x7fELF\x02\x01\x01\0\0\0\0\0'), /binary/],
    ['JSON', () => '[{"name": "Mikasa"}]', /JSON/],
    ['a backup', () => '{"format":"plimsoll-backup","version":1}', /Plimsoll backup/],
    ['a web page', () => '<!DOCTYPE html><table>', /web page/],
    ['a Word document', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), /Word/],
    ['an OpenDocument sheet', () => zipSync({ 'content.xml': strToU8('<a/>') }), /\.ods/],
    ['a newer format', () => 'Name,Plimsoll details v2\nA,{}\n', /newer Plimsoll/],
    ['a cut-off workbook', () => BOOK.slice(0, -30), /cut off/],
    ['a cut-off quotation', () => utf8('Name,Tons\nA,9000\n"B, C'), /cut off.*row 3/],
    ['a cut-off row', () => utf8(longList(5).slice(0, -30)), /cut off.*row 6/],
    ['one byte too many', () => utf8(longList(1).padEnd(MAX_BYTES + 1, '\n')), /5 MB/],
    ['pasted text whose letters are several bytes', () => 'é'.repeat(MAX_BYTES / 2 + 1), /5 MB/],
    ['one ship too many', () => longList(5001), /5,000 ships/],
    ['too many sisters', () => `Name,Tons\n"${'A,'.repeat(5001)}",9000\n`, /5,000 ships/],
    ['too many columns', () => `Name${',x'.repeat(300)}\n`, /250 columns/],
    ['a workbook that understates its size', understated, /expands to more than 40 MB/],
    ['a far-off column', () => workbook({ A: SHEET.replace('"B3"', '"XFD3"') }), /250 columns/],
    ['a far-off row', () => workbook({ A: SHEET.replace(/3"/g, '999999"') }), /too many rows/],
  ])('%s', async (_, source, cause) => {
    const error = await read(source()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UnreadableList);
    expect(error.message).toMatch(cause);
  });
});

test('a list at either limit is read', async () => {
  expect((await read(longList(5000))).names.at(-1)).toBe('Ship 5000');
  expect((await read(utf8(longList(1).padEnd(MAX_BYTES, '\n')))).names).toEqual(['Ship 1']);
});

async function givesShipsOrRefuses(source, choices?) {
  const result = await read(source, choices).catch((error) => error);
  if (result instanceof UnreadableList) return void expect(result.message).toMatch(/^.+\.$/);
  if (result instanceof Error) throw result;
  expect(result.ships.length).toBeGreaterThan(0);
  for (const ship of result.ships) v.parse(ShipSchema, ship);
}

describe('anything gives sound ships or a refusal', () => {
  const runs = { numRuns: 400 };
  const piece = fc.constantFrom(
    ...'" "" , ; x / - . ( ) # = in mm pdr ft 0 1 4 12 305 13.209 1e9 ½ 2F 60x1B and ? é __proto__ {'.split(' '),
    ' ',
    '\n',
    '\t',
  );
  const scrap = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), scrap), { minLength: 1, maxLength: 5 });
  const edit = (text, changes) =>
    changes.reduce(
      (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
      text,
    );

  test('any bytes', () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), (any) => givesShipsOrRefuses(any)),
      runs,
    ));

  test('any cells under every heading', () => {
    const fields = Object.keys(FIELDS).filter((field) => field !== 'details');
    const cells = fc.array(scrap, { minLength: fields.length, maxLength: fields.length });
    const line = (row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',');
    const list = (rows) => [fields.map((field) => FIELDS[field]), ...rows].map(line).join('\n');
    return fc.assert(
      fc.asyncProperty(fc.array(cells, { maxLength: 4 }), (rows) => givesShipsOrRefuses(list(rows))),
      runs,
    );
  });

  test('a damaged export', async () => {
    const csv = makeCsv((await read(longList(2))).ships);
    await fc.assert(
      fc.asyncProperty(edits, (changes) => givesShipsOrRefuses(utf8(edit(csv, changes)))),
      runs,
    );
  });

  test('a workbook with damaged XML', () =>
    fc.assert(
      fc.asyncProperty(edits, (changes) => givesShipsOrRefuses(workbook({ Ships: edit(SHEET, changes) }))),
      runs,
    ));

  test('a workbook with a damaged byte', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(BOOK.length - 1), fc.nat(255), (at, byte) => givesShipsOrRefuses(BOOK.with(at, byte))),
      runs,
    ));

  test.each(['"', '"a,', '"a\n', ' ', ' a', '(', '1', '1 x ', 'a/', '\n', ',', '\t', ' \n', 'é'])(
    'a megabyte of %j, in a name and in a figure',
    async (unit) => {
      const run = unit.repeat(2 ** 20 / unit.length);
      await givesShipsOrRefuses(`Name,Guns,Tons\n${run},4 x 12,9000\n`);
      await givesShipsOrRefuses(`Name,Guns,Tons,Year,Type\nA,${run},${run},${run},${run}\n`);
      await givesShipsOrRefuses(`${run}x`);
    },
  );
});
