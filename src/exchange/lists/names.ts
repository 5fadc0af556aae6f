import { MAX_NAME } from '../../ships/ship';
import { unguard } from './details';
import type { Field } from './fields';
import { withoutMarks } from './markup';
import type { RowReader } from './row-reader';
import { quoted, tidy } from './sheet';

/** Splits at each match of `marks` that is not in brackets. */
function split(text: string, marks: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)/g, (aside) => '_'.repeat(aside.length));
  const parts: string[] = [];
  let from = 0;
  for (const mark of masked.matchAll(marks)) {
    parts.push(text.slice(from, mark.index));
    from = mark.index + mark[0].length;
  }
  return [...parts, text.slice(from)].filter((part) => part.trim());
}

const LIST_MARKS = /[,;、，]/g;
const LOOSE_MARKS = /\n|(?<=\S\S) ?\/ ?(?=\S\S)| (?:&|\+|and) /g;

/** The sisters named in one cell. A comma always parts them; "and" could be part of a name. */
export function sisters(reader: RowReader, field: Field): string[] {
  const cell = unguard(reader.cell(field)).replace(/[^\S\n]+/g, ' ');
  // A formula is no list of ships, whatever commas it holds.
  if (/^ ?[=@<]/.test(cell)) return [tidy(cell)];
  const listed = split(cell, LIST_MARKS);
  const loose = listed.flatMap((name) => split(name, LOOSE_MARKS));
  const labels = { several: 'Several ships', one: 'One ship' };
  const several =
    loose.length === listed.length ||
    reader.ask('sisters', field, 'may name more than one ship. What do cells like this name?', labels, 'several') ===
      'several';
  return (several ? loose : listed).map((name) => withoutMarks(tidy(name))).filter(Boolean);
}

export function shortened(reader: RowReader, field: Field, text: string): string {
  if (text.length <= MAX_NAME) return text;
  reader.warn(field, `${quoted(text)} is longer than ${MAX_NAME} letters, so it is cut short.`);
  return text.slice(0, MAX_NAME).replace(/[\ud800-\udbff]$/, '');
}
