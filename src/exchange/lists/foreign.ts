import { emptyList, UnreadableList } from './limits';

const SAVE_AS = 'Save the list as CSV or .xlsx, or copy its cells and paste them.';

/** How other kinds of file begin, with each byte as one character. */
const SIGNATURES: [kind: string, ...starts: string[]][] = [
  ['a PDF', '%PDF-'],
  ['a picture', '\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*', 'RIFF'],
  ['an old Excel (.xls) or Word file, or a workbook with a password', '\xd0\xcf\x11\xe0'],
  ['a compressed archive', '\x1f\x8b', '7z\xbc\xaf', 'Rar!\x1a'],
  ['a rich-text document', '{\\rtf'],
  ['a database', 'SQLite format'],
];

export const notAList = (kind: string): UnreadableList =>
  new UnreadableList(`This is ${kind}, which Plimsoll cannot read as a fleet list. ${SAVE_AS}`);

const opening = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 16));

export const isZip = (bytes: Uint8Array): boolean => ['PK\x03\x04', 'PK\x05\x06'].includes(opening(bytes).slice(0, 4));

export function refuseForeignBytes(bytes: Uint8Array): void {
  const start = opening(bytes);
  for (const [kind, ...starts] of SIGNATURES) if (starts.some((each) => start.startsWith(each))) throw notAList(kind);
  if (start.startsWith('\0\0\0') && start.startsWith('ftyp', 4)) throw notAList('a picture or a film');
}

export function refuseForeignText(text: string): void {
  const start = text.trimStart().slice(0, 4000);
  if (!start) throw emptyList();

  const controls = start.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  if (controls > 2 && controls > start.length / 50)
    throw notAList('a binary file, or UTF-16 text without its byte-order mark');

  if (/^(\{\s*["}]|\[\s*[[{"\]])/.test(start)) {
    if (!/plimsoll/i.test(start.slice(0, 200))) throw notAList('a JSON file');
    throw new UnreadableList(
      'This is a Plimsoll backup or shared file, not a fleet list. Open it from Backup or Receive.',
    );
  }
  if (/^<(\?xml|!doctype|!--|html|table|svg|head|meta|body)/i.test(start)) throw notAList('a web page or XML file');
}
