import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isInstalled, isIos } from '../../platform/device';
import { copyText } from '../../platform/share';
import { CodeText } from '../exchange/codes/CodeView';
import { Dialog } from '../parts/Dialog';
import { Notice } from '../parts/Notice';

/** On iOS a link never opens the installed app, and what is saved in the browser does not reach it. */
export function OpenedInBrowser({ code }: { code: string }): VNode | null {
  const [open, setOpen] = useState(() => isIos() && !isInstalled());
  const [copied, setCopied] = useState<boolean>();
  if (!open) return null;
  const close = (): void => setOpen(false);
  const footer = (
    <>
      <button class="btn" onClick={close}>
        Carry on here
      </button>
      <button class="btn btn-primary" onClick={async () => setCopied(await copyText(code))}>
        Copy text
      </button>
    </>
  );
  return (
    <Dialog title="Is Plimsoll on your Home Screen?" onClose={close} footer={footer} insistent>
      <p>
        Links open in Safari, or another browser, whose storage is separate. What you save here will not be in the
        Plimsoll on your Home Screen.
      </p>
      <p>
        To get it there, copy the code, open Plimsoll from its icon, tap <b>Scan a code</b> and paste it.
      </p>
      <div role="status" class="empty:hidden">
        {copied && <Notice tone="good">Code copied. Now open Plimsoll from its icon.</Notice>}
      </div>
      {copied === false && <CodeText code={code} />}
    </Dialog>
  );
}
