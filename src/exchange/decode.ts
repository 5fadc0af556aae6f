import { analyse } from 'chardet';

/** What chardet makes of some bytes. It is sure of Unicode and plain ASCII, and can only guess at any other encoding. */
export function detectEncoding(bytes: Uint8Array): { sure: string | undefined; guesses: string[] } {
  const matches = analyse(bytes);
  const sure = matches.find(({ name, confidence }) => /^(UTF|ASCII)/.test(name) && confidence >= 80);
  return { sure: sure?.name, guesses: matches.map(({ name }) => name) };
}

export function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Streaming keeps Node 20 from a short cut that reads Windows-1252 as Latin-1 and so loses its curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** A file that Plimsoll wrote: UTF-8, unless Windows has saved it again as UTF-16, which begins with a mark. */
export function textOf(bytes: Uint8Array): string {
  const { sure } = detectEncoding(bytes.subarray(0, 2));
  return decode(bytes, sure?.startsWith('UTF-16') ? sure : 'utf-8');
}
