import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** How far the list has been covered, in px. It never shrinks under the thumb, which would scroll the list. */
export const covered = signal(0);

/** Goes after the ships, so that the last of them can be scrolled clear of what is to be said. */
export function CallRoom({ turn }: { turn: number }): VNode | null {
  useLayoutEffect(() => () => void (covered.value = 0), [turn]);
  return covered.value > 0 ? <div style={{ height: covered.value }} /> : null;
}
