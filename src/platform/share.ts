import { isIos } from './device';

/** A player's words as a file name, which can hold no path and no hidden characters. */
export const fileName = (words: string, ending: string): string =>
  `${[...words.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()].slice(0, 60).join('') || 'Plimsoll'}.${ending}`;

/** What became of a file. */
export type Sent = 'shared' | 'downloaded' | 'cancelled';

async function openSheet(data: ShareData): Promise<'shared' | 'cancelled' | 'refused'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // The player backed out, or the sheet is still open from the tap before.
    return error instanceof DOMException && /Abort|InvalidState/.test(error.name) ? 'cancelled' : 'refused';
  }
}

const asFiles = (name: string, content: Blob): File[] => [new File([content], name, { type: content.type })];

const sheetTakes = (files: File[]): boolean => navigator.canShare?.({ files }) ?? false;

const sheetTakesText = (): boolean => sheetTakes(asFiles('a.txt', new Blob([], { type: 'text/plain' })));

/** On iOS the share sheet has "Save to Files", and a download traps an installed app. */
export const savesBySheet = (): boolean => isIos() && sheetTakesText();

/** Android's share sheet cannot save a file, so there Share is a button of its own. */
export const sharesApart = (): boolean => !isIos() && sheetTakesText();

function download(name: string, content: Blob): Sent {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return 'downloaded';
}

async function send(name: string, content: Blob): Promise<Sent> {
  const files = asFiles(name, content);
  if (!sheetTakes(files)) return download(name, content);
  const outcome = await openSheet({ files });
  if (outcome === 'refused') throw new Error('The phone would not open its share sheet. Try again.');
  return outcome;
}

/** For a Save button. Rejects if the phone refuses. */
export const saveFile = async (name: string, content: Blob): Promise<Sent> =>
  isIos() ? send(name, content) : download(name, content);

/** For a Share button: a download only where there is no sheet. False if the player backs out; rejects if the phone refuses. */
export const shareFile = async (name: string, content: Blob): Promise<boolean> =>
  (await send(name, content)) !== 'cancelled';

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The share sheet, or else the clipboard, or else a file. Rejects if the phone refuses all three. */
export async function shareText(title: string, text: string): Promise<Sent | 'copied'> {
  const outcome = 'share' in navigator ? await openSheet({ title, text }) : 'refused';
  if (outcome !== 'refused') return outcome;
  if (await copyText(text)) return 'copied';
  return saveFile(fileName(title, 'txt'), new Blob([text], { type: 'text/plain' }));
}
