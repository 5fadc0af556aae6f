/**
 * The one guard against double taps. The second tap of a pair does nothing, whatever has come under the finger by then,
 * unless the first was on a control that counts taps: a hit button, a stepper or a keypad's key.
 */

const WITHIN_MS = 300;
/** Less than the 44 px between the middles of two buttons, so that brisk taps on neighbours both count. */
const SAME_SPOT_PX = 24;

/** Spread on a button for which two fast taps mean two, or on a keypad of such buttons. */
export const COUNTS_TAPS = { 'data-counts-taps': '' } as const;

/** What follows a press, by which a control could act on it. `touchend` would also focus a field or open a picker. */
const EFFECTS = ['pointerup', 'touchend', 'mousedown', 'mouseup', 'click'] as const;

const counterAt = (press: PointerEvent): Element | null => (press.target as Element).closest('[data-counts-taps]');

const follows = (first: PointerEvent, second: PointerEvent): boolean =>
  // The events' own times, so that a phone which is slow to draw judges the same.
  second.timeStamp - first.timeStamp < WITHIN_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;

interface Tap {
  press: PointerEvent;
  /** Noted at once, since the tap may take its own button off the screen. */
  counter: Element | null;
  button: HTMLElement | null;
}

export function guardTaps(): void {
  /** The last tap that counted. Ignored ones do not prolong the wait. */
  let last: Tap | undefined;
  let now: Tap | undefined;
  /** The tap that the one under way repeats, if it is to be kept from what lies beneath it. */
  let repeated: Tap | undefined;

  addEventListener(
    'pointerdown',
    (press) => {
      const target = press.target as Element;
      now = { press, counter: counterAt(press), button: target.closest('button') };
      const typing = target === last?.press.target && target.matches('input.field, textarea');
      const counting = now.counter !== null && now.counter === last?.counter;
      repeated = last && follows(last.press, press) && !typing && !counting ? last : undefined;
      if (repeated && press.pointerType !== 'mouse') press.stopPropagation();
    },
    true,
  );

  const judge = (event: UIEvent): void => {
    // A key, voice control or a label passing on its click has no press of its own.
    if (!now || (event.type === 'click' && event.detail === 0)) return;
    const tap = now;
    // A mouse counts its own clicks, by the player's settings. A touch screen does not, on every phone.
    const second = tap.press.pointerType !== 'mouse' || event.detail > 1 ? repeated : undefined;
    const ends = event.type === 'click' || (second && event.type === 'touchend' && event.cancelable);
    if (ends) now = undefined;
    if (!second) return void (ends && (last = tap));
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
    // A hit that asks for a card has a pad over its button by now, and is still to count twice.
    if (ends && second.counter && second.button?.isConnected) second.button.click();
  };
  for (const type of EFFECTS) addEventListener(type, judge, { capture: true, passive: false });
}
