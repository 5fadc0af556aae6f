/**
 * The one guard against double taps. The second tap of a pair does nothing, whatever has come under the finger by then,
 * unless the first was on a control that counts taps: a hit button, a stepper or a keypad's key.
 */

const WITHIN_MS = 300;
/** Less than the 44 px between the middles of two buttons, so that brisk taps on neighbours both count. */
const SAME_SPOT_PX = 24;

/** Spread on a button for which two fast taps mean two, or on a keypad of such buttons. */
export const COUNTS_TAPS = { 'data-counts-taps': '' } as const;

interface Tap {
  press: PointerEvent;
  /** The button pressed, if it counts taps. */
  counter: HTMLElement | undefined;
}

function tapOf(press: PointerEvent): Tap {
  const button = (press.target as Element).closest('button');
  return { press, counter: button?.closest('[data-counts-taps]') ? button : undefined };
}

function repeats(first: Tap, { press, counter }: Tap): boolean {
  // The events' own times, so that a phone which is slow to draw judges the same.
  const soon = press.timeStamp - first.press.timeStamp < WITHIN_MS;
  const near = Math.hypot(press.clientX - first.press.clientX, press.clientY - first.press.clientY) < SAME_SPOT_PX;
  const target = press.target as Element;
  const selectsWord = target === first.press.target && target.matches('input.field, textarea');
  const counts = counter && first.counter?.isConnected && counter.closest('dialog') === first.counter.closest('dialog');
  return soon && near && press.pointerType === first.press.pointerType && !selectsWord && !counts;
}

export function guardTaps(): void {
  /** The last tap that counted. Ignored ones do not prolong the wait. */
  let last: Tap | undefined;
  let now: Tap | undefined;
  /** The tap that the one under way repeats. */
  let first: Tap | undefined;
  const byTouch = (): boolean => now?.press.pointerType === 'touch';

  const ignore = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  };
  const ignoreToTheEnd = (event: Event): void => {
    const counter = first?.counter;
    first = undefined;
    ignore(event);
    // A hit that asks for a card has a pad over its button by now, and is still to count twice.
    if (counter?.isConnected) counter.click();
  };
  // With its `touchend` cancelled, a touch makes no click, focuses no field and opens no picker.
  const touchEnds = (event: Event): void => void (first && byTouch() && ignoreToTheEnd(event));
  // A mouse counts its own clicks, by the player's settings. A key or voice control counts none.
  const isSecondClick = (event: MouseEvent): boolean => Boolean(first) && !byTouch() && event.detail > 1;

  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, listener, { capture: true, passive: false });
  on('pointerdown', (press) => {
    now = tapOf(press);
    first = last && repeats(last, now) ? last : undefined;
    if (!first || !byTouch()) return;
    press.stopPropagation();
    // If the first tap takes this element off the page, the touch ends on it unseen from the window.
    press.target?.addEventListener('touchend', touchEnds, { once: true });
  });
  on('pointerup', (event) => {
    if (!first) last = now;
    else if (byTouch()) event.stopPropagation();
  });
  on('pointercancel', () => (first = undefined));
  on('touchend', touchEnds);
  on('mousedown', (event) => isSecondClick(event) && ignore(event));
  on('click', (event) => isSecondClick(event) && ignoreToTheEnd(event));
}
