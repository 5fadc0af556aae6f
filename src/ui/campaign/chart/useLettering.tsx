import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Chart } from '../../../campaign/chart';
import type { Weather } from '../../../campaign/tables';
import { ANCHOR } from './Engraving';
import { pinned, type Point } from './geometry';
import { placeNames, type Layout, type Scene } from './layout';
import { namesOn } from './names';

function portSigns(chart: Chart): VNode[] {
  return chart.ports.map(({ at, owner }) => (
    <span class={`pin token pointer-events-none side-${owner}`} style={pinned(chart, at)}>
      <svg viewBox="-22 -22 44 44" fill="none" stroke-width="3" stroke-linecap="round">
        <g transform="scale(0.55)" stroke="var(--side)" fill="var(--face)">
          {owner === 'black' ? <rect x="-15" y="-15" width="30" height="30" /> : <circle r="16" />}
          <path d={`M0 9${ANCHOR}`} fill="none" stroke="var(--device)" />
        </g>
      </svg>
    </span>
  ));
}

interface Props extends Scene {
  title: string;
  weather?: readonly Weather[];
}

/**
 * Names are set over the chart and not in it, so that they stay readable at any zoom. Gives them, and the room that they
 * leave for the squares' names.
 */
export function useLettering({ title, weather, ...scene }: Props): [VNode, Layout['squares']] {
  const { chart, scale, marks, named } = scene;
  const sheet = useRef<HTMLDivElement>(null);
  const [sizes, setSizes] = useState<Point[]>([]);
  const names = useMemo(() => namesOn(chart, title, weather), [chart, title, weather]);
  const signs = useMemo(() => portSigns(chart), [chart]);

  // A name's size is known only once it is set, and changes when its typeface arrives.
  useLayoutEffect(() => {
    const set = [...(sheet.current?.children ?? [])] as HTMLElement[];
    const watcher = new ResizeObserver(() => setSizes(set.map((name) => [name.offsetWidth, name.offsetHeight])));
    for (const name of set) watcher.observe(name);
    return () => watcher.disconnect();
  }, [names]);

  const withSquares = useMemo(() => placeNames(scene, names, sizes), [names, sizes, scale, marks.join()]);
  const layout = withSquares(named);
  const lettering = useMemo(
    () => (
      <div aria-hidden="true" class="overlay">
        {signs}
        <div ref={sheet}>
          {names.map(({ look, words }, index) => {
            const [left, top] = layout.names[index] ?? [];
            return (
              <span
                class={`lettering ${look} ${left === undefined ? 'invisible' : ''}`}
                style={{ left: `${left ?? 0}px`, top: `${top ?? 0}px` }}
              >
                {words}
              </span>
            );
          })}
        </div>
      </div>
    ),
    [names, layout.names.join()],
  );
  return [lettering, layout.squares];
}
