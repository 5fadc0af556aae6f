import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isIos } from '../../platform/device';
import { applyUpdate, checkCache, offline, updateWaiting } from '../../platform/offline';
import { canStayAwake } from '../../platform/wake-lock';
import { Icon } from '../parts/icons';
import { Notice } from '../parts/Notice';
import { toast } from '../parts/toast';

/** What to do on a phone whose screen the app cannot keep on. */
export const sleepAdvice = (): string =>
  isIos()
    ? 'To keep the screen on: Settings, Display & Brightness, Auto-Lock, Never.'
    : 'To keep the screen on, lengthen its timeout in the phone’s display settings.';

const WORDS = {
  checking: 'Checking the offline copy…',
  preparing: 'Saving the app to this phone…',
  ready: 'Ready to play offline',
  failed: 'The app is not all saved on this phone. Reload with a signal before you leave.',
  never: 'You can play, but this copy will not work offline. That needs an HTTPS address.',
};

async function update(): Promise<void> {
  if (!(await applyUpdate())) toast('A game is open in another tab. Close that tab, then update.');
}

/** Whether the app can go to a hall with no signal. Updates are offered here, and so never in battle. */
export function Readiness(): VNode {
  const status = offline.value;
  const trouble = status === 'failed' || status === 'never';
  useEffect(() => void checkCache(), []);
  return (
    <>
      {updateWaiting.value && (
        <Notice>
          <p>A new version is ready. Your battles are kept.</p>
          <button class="btn btn-primary" onClick={update}>
            Update
          </button>
        </Notice>
      )}
      {/* Two lines high whatever it says, so that no button moves when it changes. */}
      <p
        role="status"
        class={`flex min-h-[calc(2lh+4px)] items-center justify-center gap-1.5 pt-[4px] text-sm font-bold ${trouble ? 'text-flame' : status === 'ready' ? 'text-good' : 'text-soft'}`}
      >
        {(trouble || status === 'ready') && <Icon name={trouble ? 'warning' : 'tick'} class="size-5" />}
        {WORDS[status]}
      </p>
      {!canStayAwake() && <p class="hint text-center">{sleepAdvice()}</p>}
    </>
  );
}
