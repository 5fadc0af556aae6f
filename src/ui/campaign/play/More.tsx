import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../parts/icons';
import { memo } from '../../parts/memo';

/** Goes last in a small pane that scrolls. While what comes before it runs out of sight, it says so and scrolls on. */
export const More = memo((): VNode => {
  const end = useRef<HTMLSpanElement>(null);
  const [below, setBelow] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => setBelow(!seen.at(-1)?.isIntersecting), {
      root: end.current?.parentElement,
      // All above the pane has been read, and the last few pixels hide no words.
      rootMargin: '100000px 0px 6px',
    });
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, []);
  const scroll = (): void => {
    const pane = end.current?.parentElement;
    pane?.scrollBy(0, pane.clientHeight * 0.8);
  };
  return (
    <>
      <span ref={end} class="-mt-1.5" />
      {below && (
        <div class="sticky bottom-0 h-0">
          <button
            class="btn btn-primary absolute right-0 bottom-0 rounded-full px-0"
            aria-label="More"
            onClick={scroll}
          >
            <Icon name="next" class="size-[22px] rotate-90" />
          </button>
        </div>
      )}
    </>
  );
});
