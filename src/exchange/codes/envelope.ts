import { base32nopad } from '@scure/base';
import { checksum } from './bytes';
import { megabytes, Refusal, UPDATE } from './refusal';

export const CODE_FORMAT = 1;
/** The most that a code's payload may be, as it travels. */
export const MAX_PAYLOAD = 2_000_000;
/** The most text that is searched for a code. */
const MAX_CODE_TEXT = 5_000_000;

/** A checksum of all that follows it, the payload's length, and how the payload is packed. */
const HEADER = 9;
/** Chat text may mention Plimsoll, so more than one place is tried. */
const MAX_TRIES = 12;

const BACKUP_NOT_CODE = 'That is a Plimsoll backup, not a code. Restore it from the Backup screen.';
const FOREIGN = 'There is no Plimsoll code in that. A code begins with “PLIMSOLL1-”. Ask for it to be sent again.';
const DAMAGED = 'That code was changed or damaged on its way here. Ask for it again, as a file if it is long.';

export interface Envelope {
  /** The code alone, without whatever was around it. */
  code: string;
  packing: number;
  payload: Uint8Array;
}

/** In base 32, because capitals and digits make the smallest QR code, and no chat app takes them for formatting. */
export function seal(packing: number, payload: Uint8Array): string {
  const bytes = new Uint8Array(HEADER + payload.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(4, payload.length);
  view.setUint8(8, packing);
  bytes.set(payload, HEADER);
  view.setUint32(0, checksum(bytes.subarray(4)));
  return `PLIMSOLL${CODE_FORMAT}-${base32nopad.encode(bytes)}`;
}

export const looksLikeBackup = (text: string): boolean => /^\s*\{\s*"plimsoll"\s*:\s*"backup"/.test(text.slice(0, 100));

export function checkTextSize(size: number): void {
  if (size > MAX_CODE_TEXT)
    throw new Refusal(
      `That is ${megabytes(size)}, and a code is ${megabytes(MAX_CODE_TEXT)} at most. Check what you chose.`,
    );
}

const lettersFor = (bytes: number): number => Math.ceil((bytes * 8) / 5);

/** The envelope that `letters` begin with, or why there is none. */
function unseal(letters: string): Envelope | string {
  if (letters.length < lettersFor(HEADER)) return 'That code is cut off just after its start. Copy all of it.';
  try {
    // Sixteen letters make whole bytes.
    const size = new DataView(base32nopad.decode(letters.slice(0, 16).padEnd(16, 'A')).buffer).getUint32(4);
    if (size > MAX_PAYLOAD) return DAMAGED;
    const length = lettersFor(HEADER + size);
    if (letters.length < length)
      return `That code is cut off: only ${letters.length} of its ${length} letters are here. Copy all of it, or ask for it as a file.`;
    const own = letters.slice(0, length);
    const bytes = base32nopad.decode(own);
    const view = new DataView(bytes.buffer);
    if (checksum(bytes.subarray(4)) !== view.getUint32(0)) return DAMAGED;
    return { code: `PLIMSOLL${CODE_FORMAT}-${own}`, packing: view.getUint8(8), payload: bytes.slice(HEADER) };
  } catch {
    return DAMAGED;
  }
}

/** Finds the first sound code in a message, a link or a file, however it has been wrapped or quoted. */
export function findCode(text: string): Envelope {
  checkTextSize(text.length);
  const bare = text
    .replace(/%[0-9A-F]{2}/gi, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[^A-Z0-9-]+/gi, '')
    .toUpperCase();
  let reason: string | undefined;
  let newer = false;
  let tries = 0;
  for (const start of bare.matchAll(/PLIMSOLL(\d{1,3})-/g)) {
    if (++tries > MAX_TRIES) break;
    newer ||= Number(start[1]) > CODE_FORMAT;
    if (Number(start[1]) !== CODE_FORMAT) continue;
    const found = unseal(bare.slice(start.index + start[0].length).replaceAll('-', ''));
    if (typeof found !== 'string') return found;
    reason = found;
  }
  if (looksLikeBackup(text)) throw new Refusal(BACKUP_NOT_CODE);
  throw new Refusal(reason ?? (newer ? `That code was made by a newer Plimsoll. ${UPDATE}` : FOREIGN));
}
