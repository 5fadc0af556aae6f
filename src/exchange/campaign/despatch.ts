import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { SIDES } from '../../campaign/chart';
import { text, whole } from '../../ships/ship';
import { StoredEntrySchema } from '../../store/pages';
import { checksum, inflateWithin } from '../codes/bytes';
import { nestsPast } from '../codes/nesting';
import { Refusal, UPDATE } from '../codes/refusal';

const FORMAT = 2;
const NONCE = 12;
const MAX_EXPANDED = 8_000_000;
const MAX_ENTRIES = 20_000;

/** Every copy of Plimsoll has this key. It stops a glance, and nothing more. */
const KEY = new TextEncoder().encode('Plimsoll trusts your good honour');

/** The entries that the other phone lacks. */
const DespatchSchema = v.object({
  campaign: v.pipe(text(200), v.nonEmpty()),
  from: v.picklist(SIDES),
  /** The number of its first entry, and the id of the one before. */
  first: whole(0, 1e7),
  after: text(200),
  entries: v.pipe(v.array(StoredEntrySchema), v.nonEmpty(), v.maxLength(MAX_ENTRIES)),
});
export type Despatch = v.InferOutput<typeof DespatchSchema>;

export const deflated = (value: unknown): Uint8Array => deflateSync(new TextEncoder().encode(JSON.stringify(value)));

/** Scrambles a despatch, padded to `room` bytes. One that does not fit gets twice the room, and so on. */
export function scramble(despatch: Despatch, room: number): Uint8Array {
  const packed = deflated(despatch);
  let size = room;
  while (size < packed.length + 4) size *= 2;
  const padded = new Uint8Array(size);
  new DataView(padded.buffer).setUint32(0, packed.length);
  padded.set(packed, 4);
  // Made from the content, so that a code shown again is the same code.
  const nonce = new Uint8Array(NONCE).map((_, index) => checksum(packed.subarray(index)));
  const sealed = chacha20poly1305(KEY, nonce).encrypt(padded);
  const payload = new Uint8Array(1 + NONCE + sealed.length);
  payload.set([FORMAT, ...nonce]);
  payload.set(sealed, 1 + NONCE);
  return payload;
}

function contentOf(payload: Uint8Array): unknown {
  try {
    const padded = chacha20poly1305(KEY, payload.slice(1, 1 + NONCE)).decrypt(payload.slice(1 + NONCE));
    const length = new DataView(padded.buffer, padded.byteOffset).getUint32(0);
    const json = new TextDecoder().decode(inflateWithin(padded.subarray(4, 4 + length), MAX_EXPANDED));
    return nestsPast(json) ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Throws a `Refusal`, which never quotes what it read. */
export function unscramble(payload: Uint8Array): Despatch {
  if ((payload[0] ?? 0) > FORMAT) throw new Refusal(`That code was made by a newer Plimsoll. ${UPDATE}`);
  const content = contentOf(payload);
  if (v.is(DespatchSchema, content)) return content;
  throw new Refusal('That campaign code is damaged, or too large. Ask the other side to show it again.');
}
