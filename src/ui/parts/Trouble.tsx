import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './Dialog';
import { Notice } from './Notice';
import { Screen } from './Screen';

const TITLE = 'That did not open';

/** An installed app has no browser's button for this, and on iOS nothing else may bring the store back. */
export const ReloadButton = (): VNode => (
  <button class="btn btn-primary" onClick={() => location.reload()}>
    Reload
  </button>
);

const WaysOut = ({ message }: { message: string }): VNode => (
  <>
    <Notice tone="error">{message}</Notice>
    <p>Nothing that was saved has been changed.</p>
    <div class="buttons">
      <ReloadButton />
      <a class="btn" href="#/backup">
        Back up
      </a>
      <a class="btn" href="#/">
        Home
      </a>
    </div>
  </>
);

/** Shown in place of a screen that cannot be. It always offers a way to get the data out. */
export const Trouble = ({ message }: { message: string }): VNode => (
  <Screen title={TITLE}>
    <WaysOut message={message} />
  </Screen>
);

/** The same for a dialog or a part of a screen. Closing it leaves the rest in play. */
export function TroubleDialog({ message, onClose }: { message: string; onClose?(): void }): VNode | null {
  const [closed, setClosed] = useState(false);
  const close = (): void => {
    setClosed(true);
    onClose?.();
  };
  return closed ? null : (
    <Dialog title={TITLE} onClose={close}>
      <WaysOut message={message} />
    </Dialog>
  );
}
