import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { framesOf } from '../../exchange/codes/frames';
import { copyText, fileName, saveFile, shareFile, sharesApart, shareText } from '../../platform/share';
import { explain } from '../../store/failure';
import { link } from '../navigation';
import { Icon } from '../parts/icons';
import { Notice } from '../parts/Notice';
import { CodeText } from './CodeText';
import { QrFrames } from './QrFrames';

/** Few messaging apps take more. */
const MAX_LINK = 60_000;
const HOW = 'In Plimsoll, choose “Scan a code”, then give it this text or file.';

const FILE_SHARED = 'The file went where you chose.';
const SENT = {
  shared: 'The link went to the app that you chose.',
  copied: 'Link copied. Paste it into a message.',
  downloaded: 'The link is in a file in your downloads.',
  cancelled: '',
};

interface Props {
  code: string;
  title: string;
  /** The button that reads it, where the other phone already shows one. */
  readBy?: string;
}

/** Shows a code as QR frames, and sends it as a link, as text or as a file. */
export function CodeView({ code, title, readBy }: Props): VNode {
  const frames = useMemo(() => framesOf(code), [code]);
  const [said, say] = useState('');
  const [byHand, setByHand] = useState(false);
  const name = fileName(title, 'plimsoll.txt');
  const file = (): Blob => new Blob([`${HOW}\n\n${code}\n`], { type: 'text/plain' });
  const sendLink = async (): Promise<string> =>
    SENT[await shareText(title, `${location.origin}${location.pathname}${link('receive', code)}`)];
  const copy = async (): Promise<string> => {
    const copied = await copyText(code);
    setByHand(!copied);
    return copied ? 'Code copied. Paste it into a message.' : '';
  };
  const save = async (): Promise<string> =>
    ({ shared: FILE_SHARED, downloaded: `Look for “${name}” in your downloads.`, cancelled: '' })[
      await saveFile(name, file())
    ];
  const share = async (): Promise<string> => ((await shareFile(name, file())) ? FILE_SHARED : '');
  const press = (send: () => Promise<string>) => () => send().catch(explain).then(say);
  return (
    <div class="stack gap-2">
      {frames.length > 0 ? (
        <>
          <p class="hint text-center">
            On the other phone: {!readBy && 'Home, then '}
            <b>{readBy ?? 'Scan a code'}</b>.
          </p>
          <QrFrames frames={frames} title={title} />
        </>
      ) : (
        <Notice>This is too much to scan. Send it as a file.</Notice>
      )}
      <div class={`buttons gap-1 ${sharesApart() ? '*:basis-2/5' : ''}`}>
        {code.length <= MAX_LINK && (
          <button class="btn px-2" onClick={press(sendLink)}>
            <Icon name="share" class="size-[18px] max-[385px]:hidden" /> Send link
          </button>
        )}
        <button class="btn px-2" onClick={press(copy)}>
          <Icon name="copy" class="size-[18px] max-[385px]:hidden" /> Copy text
        </button>
        <button class="btn px-2" onClick={press(save)}>
          <Icon name="save" class="size-[18px] max-[385px]:hidden" /> Save file
        </button>
        {sharesApart() && (
          <button class="btn px-2" onClick={press(share)}>
            <Icon name="share" class="size-[18px] max-[385px]:hidden" /> Share file
          </button>
        )}
      </div>
      <p role="status" class="hint min-h-[2lh] text-center font-bold">
        {said}
      </p>
      {byHand && <CodeText code={code} />}
    </div>
  );
}
