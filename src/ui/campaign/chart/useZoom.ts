import type { RefObject } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WIDE, type Point } from './geometry';

/** Pixels to a square. */
export const LEAST_FOR_A_THUMB = 42;
const FIRST_AT_MOST = 110;
const MOST = 160;

export interface Zoom {
  /** Pixels to a square. */
  scale: number;
  /** About a point of the screen, or about the middle of the pane. */
  by(factor: number, about?: Point): void;
}

const spanOf = ([a, b]: readonly Touch[]): { length: number; middle: Point } | undefined =>
  a &&
  b && {
    length: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
    middle: [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2],
  };

/** Zoom by pinch, by ctrl and the wheel, or by `by`. Panning is the pane's own scrolling. */
export function useZoom(pane: RefObject<HTMLElement | null>, [width, height]: Point): Zoom {
  const [scale, setScale] = useState(LEAST_FOR_A_THUMB);
  /** The point of the chart, as fractions of it, that must stay under a point of the screen. */
  const held = useRef<{ share: Point; screen: Point } | undefined>(undefined);
  const paper = (): DOMRect | undefined => pane.current?.firstElementChild?.getBoundingClientRect();

  const by = useCallback<Zoom['by']>(
    (factor, about) => {
      const [frame, sheet] = [pane.current?.getBoundingClientRect(), paper()];
      if (!frame || !sheet) return;
      const screen = about ?? [frame.left + frame.width / 2, frame.top + frame.height / 2];
      held.current = {
        screen,
        share: [(screen[0] - sheet.left) / sheet.width, (screen[1] - sheet.top) / sheet.height],
      };
      const whole = WIDE * Math.min(frame.width / width, frame.height / height);
      setScale((now) => Math.max(Math.min(whole, LEAST_FOR_A_THUMB), Math.min(MOST, now * factor)));
    },
    [width, height],
  );

  useLayoutEffect(() => {
    const hold = held.current;
    const sheet = hold && paper();
    held.current = undefined;
    if (!sheet) return;
    const { share, screen } = hold;
    pane.current?.scrollBy(
      sheet.left + share[0] * sheet.width - screen[0],
      sheet.top + share[1] * sheet.height - screen[1],
    );
  }, [scale]);

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return undefined;
    let fitted = 0;
    const fit = (): void => {
      if (element.offsetWidth === fitted) return;
      fitted = element.offsetWidth;
      setScale(Math.max(LEAST_FOR_A_THUMB, Math.min(FIRST_AT_MOST, (WIDE * element.clientWidth) / width)));
    };
    let last: ReturnType<typeof spanOf>;
    const pinch = (event: TouchEvent): void => {
      const now = spanOf([...event.touches]);
      if (now && event.cancelable) event.preventDefault();
      if (now && last && event.type === 'touchmove') {
        element.scrollBy(last.middle[0] - now.middle[0], last.middle[1] - now.middle[1]);
        by(now.length / last.length, now.middle);
      }
      last = now;
    };
    const wheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      by(Math.exp(-event.deltaY / 200), [event.clientX, event.clientY]);
    };
    const stop = new AbortController();
    const options = { passive: false, signal: stop.signal };
    element.addEventListener('touchstart', pinch, options);
    element.addEventListener('touchmove', pinch, options);
    element.addEventListener('wheel', wheel, options);
    addEventListener('resize', fit, options);
    fit();
    return () => stop.abort();
  }, [width, height]);

  return { scale, by };
}
