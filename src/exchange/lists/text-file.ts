import { decode, detectEncoding } from '../decode';
import { UnreadableList } from './limits';
import type { Question, Remarks } from './remarks';
import { tidy } from './sheet';

/** What spreadsheets save in, each with chardet's other name for it where it has one. */
const ENCODINGS: [encoding: string, title: string, alias?: string][] = [
  ['windows-1252', 'Western European', 'iso-8859-1'],
  ['windows-1250', 'Central European', 'iso-8859-2'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek', 'iso-8859-7'],
  ['windows-1254', 'Turkish', 'iso-8859-9'],
  ['windows-1257', 'Baltic'],
  ['macintosh', 'Mac'],
  ['shift_jis', 'Japanese'],
  ['gb18030', 'Chinese'],
  ['big5', 'Traditional Chinese'],
  ['euc-kr', 'Korean'],
  ['utf-8', 'Unicode'],
];

const UNREADABLE = '\ufffd';
/** What a wrong encoding makes of bytes that mean nothing in it. */
const NO_LETTER = /[\x80-\x9f\ue000-\uf8ff\ufffd]/;
const NOT_ASCII = /[^\0-\x7f]/;
const LINES_COMPARED = 200;

/** A text file's letters. Unless it is Unicode or plain ASCII, only the player can tell which encoding is right. */
export function readTextFile(bytes: Uint8Array, remarks: Remarks, given?: string): string {
  const { sure, guesses } = detectEncoding(bytes);
  if (sure?.startsWith('UTF-32'))
    throw new UnreadableList('This file is in UTF-32, which Plimsoll cannot read. Save it as CSV in UTF-8.');
  if (sure?.startsWith('UTF-16') && bytes.length % 2)
    throw new UnreadableList('This file is cut off in the middle of a letter. Save or send it again.');

  const text = decode(bytes, sure ? (given ?? sure) : askEncoding(bytes, guesses, remarks, given));
  const broken = text.indexOf(UNREADABLE);
  if (broken >= 0) {
    const line = text.slice(0, broken).split(/\r\n?|\n/).length;
    remarks.warn({ text: `Letters that cannot be read are shown as ${UNREADABLE}. The first is on line ${line}.` });
  }
  return text;
}

function askEncoding(bytes: Uint8Array, guesses: string[], remarks: Remarks, given?: string): string {
  const place = (...names: (string | undefined)[]): number => {
    const at = guesses.findIndex((guess) => names.includes(guess.toLowerCase()));
    return at < 0 ? guesses.length : at;
  };
  // chardet knows rarer encodings too, some of which no browser decodes.
  const rare = guesses.slice(0, 1).filter((name) => !/^(ISO-2022|UTF|ASCII)/.test(name));
  const readings = ENCODINGS.concat(rare.map((name) => [name.toLowerCase(), name]))
    .map(([encoding, title, alias]) => ({
      encoding,
      title,
      place: place(encoding, alias),
      text: decode(bytes, encoding),
    }))
    .filter(
      ({ encoding, text, place }) =>
        place === 0 || !NO_LETTER.test(text) || (encoding === 'utf-8' && place < guesses.length),
    )
    .sort((a, b) => a.place - b.place)
    // Encodings that give the same letters are one choice.
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);

  const samples = tellingCells(readings.map(({ text }) => text));
  const options = readings.map(({ encoding, title }, at) => ({
    value: encoding,
    label: samples[at] ?? '',
    hint: title,
  }));
  const question: Question = {
    id: 'encoding',
    text: 'This file does not say which alphabet it uses. Which of these is spelt correctly?',
    options,
    answer: given ?? options[0]?.value ?? 'utf-8',
  };
  if (options.length > 1 && samples.some(Boolean)) remarks.questions.set(question.id, question);
  return question.answer;
}

/** From each reading of one file, the same two cells: those on which the readings differ most. */
function tellingCells(texts: string[]): string[] {
  const cells = texts.map((text) =>
    text
      .split(/[\r\n]+/)
      .filter((line) => NOT_ASCII.test(line))
      .slice(0, LINES_COMPARED)
      .map((line) => tidy(line.split(/[,;\t|"]/).find((cell) => NOT_ASCII.test(cell)) ?? '').slice(0, 30)),
  );
  // The first line is likelier to be a heading than a ship.
  const firstIsHeading = NOT_ASCII.test(texts[0]?.split(/[\r\n]/, 1)[0] ?? '');
  const worth = (line: number): number =>
    line === 0 && firstIsHeading ? 0 : new Set(cells.map((own) => own[line])).size;
  const lines = [...(cells[0] ?? []).keys()].sort((a, b) => worth(b) - worth(a)).slice(0, 2);
  return cells.map((own) => [...new Set(lines.map((line) => own[line]))].join(', '));
}
