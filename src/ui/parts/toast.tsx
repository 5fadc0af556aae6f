import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { explain, needsReload } from '../../store/failure';
import { watch } from '../../store/live';
import { Icon } from './icons';
import type { Mover } from './navigation';

interface Toast {
  text: string;
  undo?: () => unknown;
  /** A query of the store, which says whether the toast is still true. */
  applies?: () => Promise<boolean>;
  /** What could not be done. Such a toast does not time out. */
  failed?: string;
  offersReload?: boolean;
}

const shown = signal<Toast | undefined>(undefined);
/** A toast that was found not to fit over the screen's title. */
const tooLong = signal<Toast | undefined>(undefined);

/** The open dialogs, topmost last. All outside that one is inert, so a toast must stand inside it. */
export const toastHosts = signal<readonly string[]>([]);

export const dismiss = (): void => void (shown.value = undefined);

/** Nothing has been pressed since the toast was raised, so a change of screen is part of the same deed. */
let justRaised = false;

/** Makes a toast go with its screen, unless it was raised to be read on the next one. */
export function leaveToastsBehind(onLeave: (listener: (by: Mover) => void) => void): void {
  for (const type of ['click', 'keydown']) document.addEventListener(type, () => (justRaised = false), true);
  onLeave((by) => (justRaised && by === 'app') || dismiss());
}

function raise(next: Toast): void {
  justRaised = true;
  shown.value = next;
}

/** Says that something was done, with a way to take it back. It goes when its screen is left, or `applies` turns false. */
export const toast = (text: string, undo?: Toast['undo'], applies?: Toast['applies']): void =>
  raise({ text, undo, applies });

/** Runs something that may fail, such as a write. If it does, says why and gives `undefined`. */
export async function trying<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
  const before = shown.peek();
  try {
    const result = await work();
    if (before?.failed === what && before === shown.peek()) dismiss();
    return result;
  } catch (error) {
    raise({ text: `Could not ${what}. ${explain(error)}`, failed: what, offersReload: needsReload(error) });
    return undefined;
  }
}

const readingTime = ({ text, undo }: Toast): number => Math.max(undo ? 12_000 : 5000, text.length * 100);

/** A class in the theme, which puts a toast where there is no control. */
type Place = 'toast-title' | 'toast-row' | 'toast-top';

function Shown({ now, place }: { now: Toast; place: Place }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    // As a popover it is not clipped by its dialog.
    if (box?.popover) box.showPopover();
    if (box && place === 'toast-title' && box.scrollHeight > box.clientHeight) tooLong.value = now;
    const expire = (): void => void (shown.peek() === now && dismiss());
    const timer = now.failed ? undefined : setTimeout(expire, readingTime(now));
    const unwatch = now.applies && watch(now.applies, ({ value }) => value === false && expire());
    return () => {
      clearTimeout(timer);
      unwatch?.();
    };
  }, []);
  const undo = (): void => {
    dismiss();
    void trying('undo that', async () => now.undo?.());
  };
  return (
    <div
      ref={element}
      popover={place === 'toast-top' ? 'manual' : undefined}
      role={now.failed ? 'alert' : 'status'}
      class={`toast ${place}`}
    >
      <div class="relative flex min-h-[44px] min-w-0 flex-1 items-center gap-1 pr-[4px] pl-[10px]">
        <p class="flex-1">{now.text}</p>
        {now.failed && <Icon name="close" class="mr-[4px] size-[18px]" />}
        <button class="absolute inset-0 size-full -outline-offset-3" aria-label="Dismiss" onClick={dismiss} />
      </div>
      {now.undo && (
        <button class="btn btn-quiet shrink-0 underline" onClick={undo}>
          Undo
        </button>
      )}
      {now.offersReload && (
        <button class="btn btn-quiet shrink-0 underline" onClick={() => location.reload()}>
          Reload
        </button>
      )}
    </div>
  );
}

/** A screen reader reads what comes into a live region, and may miss a region that comes already filled. */
const Announced = ({ now, place }: { now: Toast | undefined; place: Place }): VNode => (
  <div aria-live="polite" class="contents">
    {now && <Shown key={now} now={now} place={place} />}
  </div>
);

/** For a dialog, or with no `host` for Home: at the top, where neither has a control. */
export function Toasts({ host }: { host?: string }): VNode {
  const now = toastHosts.value.at(-1) === host ? shown.value : undefined;
  return <Announced now={now} place="toast-top" />;
}

/** For a screen: over its title, or else in a row of its own, which shortens the part that scrolls. */
export function ScreenToast({ place }: { place: 'toast-title' | 'toast-row' }): VNode {
  const now = toastHosts.value.length === 0 ? shown.value : undefined;
  const belongs = (now === tooLong.value) === (place === 'toast-row');
  return <Announced now={belongs ? now : undefined} place={place} />;
}
