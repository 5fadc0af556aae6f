import type { RefObject, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../parts/icons';
import { memo } from '../../parts/memo';

/**
 * Stands among the buttons under a small pane, where it covers no words. `end` follows what must not be missed, and while
 * that runs out of sight this scrolls on. It then leads back up: were it to go, one tap too many would take the next step.
 */
export const More = memo(({ end }: { end: RefObject<HTMLElement | null> }): VNode | null => {
  const [way, setWay] = useState<'down' | 'up'>();
  useEffect(() => {
    const pane = end.current?.parentElement;
    if (!end.current || !pane) return undefined;
    let below = false;
    const update = (): void => setWay(below ? 'down' : pane.scrollTop > 0 ? 'up' : undefined);
    const watcher = new IntersectionObserver(
      (seen) => {
        below = !seen.at(-1)?.isIntersecting;
        update();
      },
      // All above the pane has been read, and the last few pixels hide no words.
      { root: pane, rootMargin: '100000px 0px 6px' },
    );
    watcher.observe(end.current);
    pane.addEventListener('scroll', update);
    return () => {
      watcher.disconnect();
      pane.removeEventListener('scroll', update);
    };
  }, []);
  const scroll = (): void => {
    const pane = end.current?.parentElement;
    pane?.scrollBy(0, way === 'down' ? pane.clientHeight * 0.8 : -pane.scrollTop);
  };
  if (!way) return null;
  return (
    <button class="btn flex-none flex-col gap-0 border-sea bg-shoal px-1 py-0.5 text-sm" onClick={scroll}>
      <Icon name={way} class="size-[18px]" />
      {way === 'down' ? 'More' : 'Top'}
    </button>
  );
});
