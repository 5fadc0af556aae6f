import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { framesOf } from '../../../exchange/codes/frames';
import { copyText, fileName, saveFile, shareFile, sharesApart, shareText, type Sent } from '../../../platform/share';
import { Icon } from '../../parts/icons';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { toast, trying } from '../../parts/toast';
import { QrFrames } from './QrFrames';

/** For a browser that refuses the clipboard. */
export const CodeText = ({ code }: { code: string }): VNode => (
  <>
    <p role="alert" class="hint text-center font-bold">
      This browser would not copy it. Copy the text below.
    </p>
    <textarea
      class="field"
      rows={3}
      readOnly
      aria-label="The code as text"
      value={code}
      onFocus={(event) => event.currentTarget.select()}
    />
  </>
);

/** Few messaging apps take more. */
const MAX_LINK = 60_000;
const HOW = 'In Plimsoll, choose “Scan a code”, then give it this text or file.';

const NEWS = {
  shared: 'Passed on to where you chose.',
  downloaded: 'Look for the file in your downloads.',
  copied: 'Link copied. Paste it into a message.',
};

/** Says what came of sending it, and nothing if the player backed out. */
const sending = (what: string, send: () => Promise<Sent | 'copied'>) => (): Promise<void> =>
  trying(what, async () => {
    const outcome = await send();
    if (outcome !== 'cancelled') toast(NEWS[outcome]);
  });

interface Props {
  code: string;
  title: string;
  /** The button that reads it, where the other phone already shows one. False where that goes without saying. */
  readBy?: string | false;
  /** Between the QR code and the other ways to send it. */
  children?: ComponentChildren;
}

/** Shows a code as QR frames, and sends it as a link, as text or as a file. */
export function CodeView({ code, title, readBy, children }: Props): VNode {
  const frames = useMemo(() => framesOf(code), [code]);
  const [byHand, setByHand] = useState(false);
  const name = fileName(title, 'plimsoll.txt');
  const file = (): Blob => new Blob([`${HOW}\n\n${code}\n`], { type: 'text/plain' });
  const sendLink = sending('send the link', () =>
    shareText(title, `${location.origin}${location.pathname}${link('receive', code)}`),
  );
  const save = sending('save the file', () => saveFile(name, file()));
  const share = sending('share the file', async () => ((await shareFile(name, file())) ? 'shared' : 'cancelled'));
  const copy = async (): Promise<void> => {
    const copied = await copyText(code);
    setByHand(!copied);
    if (copied) toast('Code copied. Paste it into a message.');
  };
  return (
    <div class="stack gap-2">
      {frames.length > 0 ? (
        <>
          {readBy !== false && (
            <p class="hint text-center">
              On the other phone: {!readBy && 'Home, then '}
              <b>{readBy ?? 'Scan a code'}</b>.
            </p>
          )}
          <QrFrames frames={frames} title={title} />
        </>
      ) : (
        <Notice>This is too much to scan. Send it as a file.</Notice>
      )}
      {children}
      <div class={`buttons gap-1 ${sharesApart() ? '*:basis-2/5' : ''}`}>
        {code.length <= MAX_LINK && (
          <button class="btn px-2" onClick={sendLink}>
            <Icon name="share" class="size-[18px] max-[385px]:hidden" /> Share link
          </button>
        )}
        <button class="btn px-2" onClick={copy}>
          <Icon name="copy" class="size-[18px] max-[385px]:hidden" /> Copy text
        </button>
        <button class="btn px-2" onClick={save}>
          <Icon name="save" class="size-[18px] max-[385px]:hidden" /> Save file
        </button>
        {sharesApart() && (
          <button class="btn px-2" onClick={share}>
            <Icon name="share" class="size-[18px] max-[385px]:hidden" /> Share file
          </button>
        )}
      </div>
      {byHand && <CodeText code={code} />}
    </div>
  );
}
