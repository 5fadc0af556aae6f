/** The part of every screen that scrolls. */
const scroller = (): HTMLElement | null => document.querySelector('main');

export const scrolledTo = (): number => scroller()?.scrollTop ?? 0;

/** Once the list is long enough, a part above it may still be on its way. */
const SETTLE_MS = 1000;
const TAKING_OVER = ['pointerdown', 'wheel', 'keydown', 'click'];

/**
 * Scrolls the screen that is about to be drawn. Its code and its lists may load late, so this is done again at each change,
 * until the player takes over or the function returned is called.
 */
export function scrollWhenDrawn(top: number): () => void {
  let settling: ReturnType<typeof setTimeout> | undefined;
  const changes = new MutationObserver(() => {
    scroller()?.scrollTo(0, top);
    clearTimeout(settling);
    if (Math.abs(scrolledTo() - top) < 1) settling = setTimeout(stop, SETTLE_MS);
  });
  function stop(): void {
    changes.disconnect();
    clearTimeout(settling);
    for (const type of TAKING_OVER) document.removeEventListener(type, stop, true);
  }
  changes.observe(document.body, { childList: true, subtree: true });
  for (const type of TAKING_OVER) document.addEventListener(type, stop, true);
  return stop;
}
