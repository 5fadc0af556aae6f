import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isInstalled } from '../../../platform/device';
import { askToPersist, isPersistent } from '../../../platform/storage';
import { Notice } from '../../parts/Notice';
import { useLoad } from '../../parts/useLoad';

/** Whether the browser may clear the app's data, and what to do about it. */
export function Safekeeping(): VNode {
  const { value: persistent, reload } = useLoad(isPersistent, []);
  const [asked, setAsked] = useState(false);
  const ask = async (): Promise<void> => {
    await askToPersist();
    setAsked(true);
    reload();
  };
  return (
    <section class="stack gap-2" aria-label="Storage">
      <h2 class="heading">Storage</h2>
      {persistent === true && (
        <Notice tone="good">
          <p>
            <b>Storage is persistent.</b> The browser has agreed to keep your records, unless you clear its site data.
          </p>
        </Notice>
      )}
      {persistent === false && (
        <Notice tone="warning">
          <p>
            <b>Storage is not persistent.</b> The browser may clear your records when space is short. Safari can do so
            after a week unused.
          </p>
          {asked ? (
            <p role="status">The browser said no. Most agree once the app is installed.</p>
          ) : (
            <button class="btn" onClick={ask}>
              Ask the browser to keep them
            </button>
          )}
        </Notice>
      )}
      <div class="panel stack gap-2 p-3">
        <h3 class="title">{isInstalled() ? 'Plimsoll is installed' : 'Install Plimsoll to keep it safer'}</h3>
        {!isInstalled() && (
          <>
            <p>
              <b>iPhone or iPad:</b> in Safari, tap Share, then Add to Home Screen.
            </p>
            <p>
              <b>Android:</b> in the browser’s menu, tap Install app.
            </p>
          </>
        )}
        <p>
          <b>Safari and the home-screen app keep separate storage.</b> To bring your records across, save a backup in
          Safari, then restore it in the app. Links open in Safari, so paste them into “Scan a code” instead.
        </p>
      </div>
    </section>
  );
}
