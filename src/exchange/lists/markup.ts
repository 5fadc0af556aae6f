/** A longer cell is a note, and is not worth searching. */
const LONGEST = 2000;

/** Each way of writing a link, with its words as the first group. */
const LINKS = [
  /\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g,
  /!?\[((?:[^[\]]|\[[^[\]]*\])*)\]\((?:[^()]|\([^()]*\))*\)/g,
  /^\[([^[\]]{2,})\]\[[^[\]]*\]/g,
  /\[https?:\/\/[^\s[\]]+ ([^[\]]+)\]/g,
  /<a\s[^<>]*>([^<>]*)<\/a>/gi,
  /^\s*=HYPERLINK\("[^"]*"[,;] ?"([^"]*)"\)\s*$/gi,
];
const CITATION = /<(sup|ref)\b[^<>]*>[^<>]*<\/\1>/gi;
const EMPHASIS = /(?<![^\s,;])(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]*)\1(?![^\s,;[])/g;
const FOOTNOTE =
  /\\?\[(\^\w+|\d{1,3}|[a-z]|(note|nb|n|fn|lower-alpha) ?\d+|note [a-z]|citation needed|\?|edit)\\?\]|(?<=\p{L}{2})[¹²³⁰⁴-⁹]+$|(?<=\S) ?[†‡]+$|(?<=[\p{L})])\*+$/gu;

/** A cell copied from Markdown, a wiki or a web page, as it was meant to be seen. */
export function withoutLinks(cell: string): string {
  if (cell.length > LONGEST || !/[[<=*_`]/.test(cell)) return cell;
  return LINKS.reduce((text, link) => text.replace(link, '$1'), cell.replace(CITATION, '')).replace(EMPHASIS, '$2');
}

/** A name without its footnote marks, unless they are all there is. */
export const withoutMarks = (name: string): string =>
  (name.length <= LONGEST && name.replace(FOOTNOTE, '').replace(/ +/g, ' ').trim()) || name;
