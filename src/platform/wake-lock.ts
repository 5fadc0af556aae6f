import { signal } from '@preact/signals';
import { isInstalled, isIosBefore } from './device';

/** An installed app before iOS 18.4 is offered a lock that does nothing: webkit.org/b/254545. */
export const canStayAwake = (): boolean => 'wakeLock' in navigator && !(isInstalled() && isIosBefore(18, 4));

/** Set once a screen has wanted to stay on, on a phone that cannot. */
export const wantedAwakeInVain = signal(false);

/** The phone drops the lock whenever the app is hidden, and WebKit grants a page's first only just after a tap. */
const CHANCES = ['visibilitychange', 'click', 'keydown'];

/** Keeps the screen on until the function returned is called. */
export function stayAwake(): () => void {
  if (!canStayAwake()) {
    wantedAwakeInVain.value = true;
    return () => undefined;
  }
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const take = (): void => {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock.request('screen').then(
      (held) => {
        held.addEventListener('release', () => (lock = undefined));
        return held;
      },
      () => (lock = undefined),
    );
  };
  take();
  for (const type of CHANCES) document.addEventListener(type, take, true);
  return () => {
    for (const type of CHANCES) document.removeEventListener(type, take, true);
    lock?.then((held) => held?.release()).catch(() => undefined);
  };
}
