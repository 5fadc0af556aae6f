import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import encodeQR from 'qr';
import { describe, expect, test } from 'vitest';
import { packCode, readCode } from '../../../src/exchange/codes/code';
import { Refusal } from '../../../src/exchange/codes/refusal';
import { checksum } from '../../../src/exchange/codes/bytes';
import { seal } from '../../../src/exchange/codes/envelope';
import { FRAME_LETTERS, framesOf, Gatherer, MAX_FRAMES } from '../../../src/exchange/codes/frames';
import { textOf } from '../../../src/exchange/decode';
import { AVEROF, GREEK } from '../../../src/ships/samples';
import { SEED } from '../setup';
import { seededDie } from '../table';

const parcel = { kind: 'squadron', squadron: { name: 'Στόλος <b>', ships: GREEK.map((ship) => ({ ship })) } };
const code = packCode(parcel);
const holding = (json) => seal(0, deflateSync(strToU8(typeof json === 'string' ? json : JSON.stringify(json))));
const wrapped = (width, between) => code.match(new RegExp(`.{1,${width}}`, 'g')).join(between);
const battle = { kind: 'battle', id: 'b', game: 'combined', title: '', format: 1, created: 0, updated: 0, lines: [''] };

test('the checksum is the standard one', () => {
  fc.assert(fc.property(fc.uint8Array(), (bytes) => checksum(bytes) === crc32(bytes)));
});

test('a code of the first format still reads', () => {
  expect(
    readCode('PLIMSOLL1-RFBEPEQAAAADAAFLK3FM5TCLKGZFEKROFRGUYKOKZ5J5EQJQVWVJL4QSONJYDMTOTFC4KJJAVGGMZATCEWV6RWG2LIAA'),
  ).toEqual({ kind: 'squadron', squadron: { name: 'First', ships: [] } });
});

test.each([
  ['by itself', code],
  ['in a link', `https://example.org/plimsoll2-beta/#/receive/${code}?utm_source=chat`],
  ['in an escaped link', encodeURIComponent(`https://example.org/#/receive/${code}`)],
  ['in chat', `[19:02] Plimsoll 1-0 to me! Here they are: *${code}* see you at 7`],
  ['wrapped', wrapped(7, '\r\n')],
  ['quoted in an email', `> ${wrapped(60, '\n> > ')}\n\nSent from my phone`],
  ['hyphenated', wrapped(33, '-\n')],
  ['with hidden breaks', wrapped(20, '\u200b\u00ad')],
  ['in small letters, with a smart dash', code.toLowerCase().replace('-', '–')],
  ['after a first try that was cut off', `${code.slice(0, 90)}\nSorry, again:\n${code}`],
  ['saved as UTF-16', textOf(Buffer.from(`\ufeff${code}`, 'utf16le'))],
])('reads a code %s', (_, text) => {
  expect(readCode(text)).toEqual(parcel);
});

test.each([
  ['nothing', () => '', /no Plimsoll code/],
  ['another app’s code', () => 'WIFI:S:club;T:WPA;;', /no Plimsoll code/],
  ['a backup', () => '{"plimsoll":"backup","format":1', /backup, not a code/],
  ['a cut-off code', () => code.slice(0, 300), /cut off: only 290 of its \d+ letters/],
  ['a code cut off at its start', () => code.slice(0, 14), /cut off/],
  ['a changed code', () => `${code.slice(0, 99)}${code[99] === 'A' ? 'B' : 'A'}${code.slice(100)}`, /damaged/],
  ['a code with a nought for a letter', () => `${code.slice(0, 99)}0${code.slice(100)}`, /damaged/],
  ['a newer format', () => code.replace('PLIMSOLL1', 'PLIMSOLL2'), /newer Plimsoll/],
  ['a newer packing', () => seal(7, new Uint8Array(4)), /newer Plimsoll/],
  ['a newer kind of parcel', () => holding({ kind: 'tournament' }), /newer Plimsoll/],
  ['a newer journal', () => holding({ ...battle, format: 3 }), /newer Plimsoll/],
  ['too much text', () => 'A'.repeat(5_000_001), /5 MB at most/],
  ['a code that expands too far', () => holding(' '.repeat(17e6)), /expands past the limit of 16 MB/],
  ['deep nesting', () => holding('['.repeat(1e5)), /nested more than 32/],
  ['deep nesting in an entry', () => holding({ ...battle, lines: ['['.repeat(99)] }), /nested more than 32/],
  ['an endless battle', () => holding({ ...battle, lines: Array(50_001).fill('') }), /too long/],
  [
    'an impossible ship',
    () => holding({ kind: 'squadron', squadron: { name: 'A', ships: [{ ship: { ...AVEROF, funnels: 90 } }] } }),
    /funnels of “Georgios Averof” is 90, and the most is 8/,
  ],
])('refuses %s', (_, text, reason) => {
  expect(() => readCode(text())).toThrow(reason);
});

test('a squadron of 5,000 goes as a code, and one more is refused before it is sent', () => {
  const ships = Array.from({ length: 5001 }, (_, number) => ({ ship: { ...AVEROF, name: `No. ${number}` } }));
  const of = (these) => ({ kind: 'squadron', squadron: { name: 'All', ships: these } });
  expect(readCode(packCode(of(ships.slice(1)))).squadron.ships).toHaveLength(5000);
  expect(() => packCode(of(ships))).toThrow(Refusal);
}, 60_000);

test('a campaign code’s length depends only on its payload’s', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 600 }), (payload) => {
      const sent = packCode({ kind: 'campaign', payload });
      expect(readCode(sent)).toEqual({ kind: 'campaign', payload });
      expect(sent).toHaveLength(packCode({ kind: 'campaign', payload: new Uint8Array(payload.length) }).length);
    }),
  );
});

describe('fuzzing', () => {
  const outcome = (text) => {
    try {
      return readCode(text);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      expect(error.message).toMatch(/^[A-Z].+\. .+\.$/s);
    }
  };

  test('a code with any stretch changed gives the same parcel or a refusal', () => {
    fc.assert(
      fc.property(fc.nat(code.length), fc.nat(9), fc.string(), (at, length, put) => {
        expect(outcome(code.slice(0, at) + put + code.slice(at + length)) ?? parcel).toEqual(parcel);
      }),
      { numRuns: 500 },
    );
  });

  test('a right checksum over a broken stream gives a squadron or a refusal', () => {
    const packed = deflateSync(strToU8(JSON.stringify(parcel)));
    fc.assert(
      fc.property(fc.nat(packed.length - 1), fc.nat(255), fc.nat(packed.length), (at, byte, keep) => {
        for (const payload of [packed.with(at, byte), packed.slice(0, keep)])
          expect(outcome(seal(0, payload))?.kind ?? 'squadron').toBe('squadron');
      }),
      { numRuns: 500 },
    );
  });

  test('any JSON at all is refused', () => {
    fc.assert(
      fc.property(fc.constantFrom('squadron', 'rules', 'ships', 'battle'), fc.jsonValue(), (kind, value) => {
        expect(outcome(holding(JSON.stringify(value)))).toBeUndefined();
        expect(outcome(holding({ kind, squadron: value, ruleSet: value, ships: value }))).toBeUndefined();
      }),
    );
  });
});

describe('frames', () => {
  const die = seededDie(SEED);
  const ofLength = (length) => packCode({ kind: 'campaign', payload: Uint8Array.from({ length }, () => die(256)) });

  test('none is denser than 73 modules', () => {
    const longest = ofLength(Math.floor(((FRAME_LETTERS * MAX_FRAMES - 30) * 5) / 8));
    for (const frame of [...framesOf(longest).slice(-2), ...framesOf(code)])
      expect(encodeQR(frame, 'raw', { ecc: 'medium', border: 1 }).length - 2).toBeLessThanOrEqual(73);
    expect(framesOf(longest)).toHaveLength(MAX_FRAMES);
    expect(framesOf(ofLength(60_000))).toEqual([]);
    expect(framesOf(ofLength(100))).toHaveLength(1);
  });

  test('they are read in any order, with repeats and a neighbour’s among them', () => {
    const [ours, theirs] = [ofLength(2000), ofLength(2000)];
    const frames = framesOf(ours);
    fc.assert(
      fc.property(fc.shuffledSubarray(frames, { minLength: frames.length }), (order) => {
        const gatherer = new Gatherer();
        order.slice(0, -1).forEach((frame, index) => {
          gatherer.take(frame);
          gatherer.take(framesOf(theirs)[0]);
          expect(gatherer.take(frame).seen.filter(Boolean)).toHaveLength(index + 1);
        });
        expect(gatherer.take(order.at(-1))).toEqual({ code: ours });
      }),
    );
  });
});
