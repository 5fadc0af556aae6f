import { readFileSync } from 'node:fs';
import decodeQR from 'qr/decode.js';
import { beforeAll, expect, test, vi } from 'vitest';
import { FRAME_LETTERS } from '../../../src/exchange/codes/frames';
import { loadDecoder, readQr } from '../../../src/platform/qr-reader';
import { frameOf, type Shot } from './frames';

const EACH = 16;
const CLEAN: Shot = { scale: 4.2, turn: 0, tilt: 0, blur: 0.6, moire: 0, glare: 0, noise: 4 };

/** Each kind of frame, from mild at 0 to severe at 1. */
const KINDS: Record<string, (severity: number) => Partial<Shot>> = {
  tilted: (severity) => ({ tilt: 0.2 + 0.6 * severity }),
  blurred: (severity) => ({ blur: 1.2 + 1.0 * severity }),
  'far off': (severity) => ({ scale: 3.2 - 1.0 * severity }),
  'photographed off a screen': (severity) => ({
    tilt: 0.25,
    blur: 1,
    moire: 0.15 + 0.3 * severity,
    glare: 0.3 + 0.4 * severity,
    noise: 10 + 15 * severity,
  }),
};

const fetched: string[] = [];

beforeAll(async () => {
  // The library logs the failure that it is given here.
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  let online = false;
  vi.stubGlobal('fetch', async (url: string) => {
    fetched.push(url);
    if (!online) throw new TypeError('Failed to fetch');
    const body = readFileSync('node_modules/zxing-wasm/dist/reader/zxing_reader.wasm');
    return new Response(body, { headers: { 'Content-Type': 'application/wasm' } });
  });
  await expect(loadDecoder()).rejects.toThrow('The code reader did not load');
  online = true;
  await loadDecoder();
});

test('the decoder comes from the app’s own site, and is fetched again after a failure', () => {
  expect([...new Set(fetched)]).toEqual([expect.stringMatching(/^\/[^/].*zxing_reader\.wasm$/)]);
});

/** The decoder that comes with the package which draws the codes. */
function readByQrPackage(frame) {
  try {
    return decodeQR(frame, { timeLimit: Infinity });
  } catch {
    return undefined;
  }
}

test.for([
  ['tilted', 16],
  ['blurred', 12],
  ['far off', 16],
  ['photographed off a screen', 8],
])(
  'of 16 of the densest codes that are %s, at least %i are read, and none wrongly',
  async ([kind, least], { annotate }) => {
    let state = 1876;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    let [read, readByOther] = [0, 0];
    for (let place = 0; place < EACH; place++) {
      const letters = Array.from({ length: FRAME_LETTERS }, () => Math.floor(random() * 32).toString(32));
      const text = `PLIMSOLL:0123ABCD:1/9:${letters.join('').toUpperCase()}`;
      const shot = { ...CLEAN, turn: random() * 2 * Math.PI, ...KINDS[kind](place / (EACH - 1)) };
      const frame = frameOf(text, shot, random);
      const found = await readQr(frame);
      expect(found ?? text).toBe(text);
      if (found) read++;
      if (readByQrPackage(frame) === text) readByOther++;
    }
    await annotate(`ZXing read ${read}, and the qr package ${readByOther}.`);
    expect(read).toBeGreaterThanOrEqual(Math.max(least, readByOther));
  },
);
