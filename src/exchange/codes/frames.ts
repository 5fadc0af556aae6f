import { fingerprint } from './bytes';
import { findCode } from './envelope';

/** With its heading, a frame fits a version 14 QR code at medium correction: 73 modules, or 4 px each on a small phone. */
export const FRAME_LETTERS = 490;
/** Past this, scanning takes longer than sending a file. */
export const MAX_FRAMES = 150;

const FRAME = /^PLIMSOLL:([0-9A-F]{8}):(\d{1,3})\/(\d{1,3}):(\S+)$/;

/** What each QR code of a run says. None, if the code is too long to scan. */
export function framesOf(code: string): string[] {
  const count = Math.ceil(code.length / FRAME_LETTERS);
  if (count <= 1) return [code];
  if (count > MAX_FRAMES) return [];
  const size = Math.ceil(code.length / count);
  const run = fingerprint([code]);
  return Array.from(
    { length: count },
    (_, index) => `PLIMSOLL:${run}:${index + 1}/${count}:${code.slice(index * size, (index + 1) * size)}`,
  );
}

/** The whole code, or which of its frames have been seen. */
export type Gathered = { code: string } | { seen: boolean[] };

/** Puts frames together in any order. A glimpse of a neighbour's code loses nothing. */
export class Gatherer {
  private readonly runs = new Map<string, (string | undefined)[]>();

  /** Takes a frame, or any text with a whole code in it. Throws a `Refusal` for anything else. */
  take(text: string): Gathered {
    const [, run, number, count, letters] = FRAME.exec(text.trim()) ?? [];
    const [place, length] = [Number(number) - 1, Number(count)];
    if (!(place >= 0 && place < length)) return { code: findCode(text).code };
    const key = `${run}/${count}`;
    const pieces = this.runs.get(key) ?? new Array<string | undefined>(length).fill(undefined);
    pieces[place] = letters;
    this.runs.set(key, pieces);
    if (pieces.includes(undefined)) return { seen: pieces.map(Boolean) };
    this.runs.delete(key);
    return { code: findCode(pieces.join('')).code };
  }
}
