import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { placeName, terrainAt, type Chart } from '../../../campaign/chart';
import type { Weather } from '../../../campaign/tables';
import { Icon } from '../../parts/icons';
import { memo } from '../../parts/memo';
import { COUNTS_TAPS } from '../../parts/tap-guard';
import './chart.css';
import { Engraving } from './Engraving';
import { centreOf, outlineOf, sizeOf, squareAt, WIDE } from './geometry';
import { FAR, type Mark } from './layout';
import { Targets, type Target } from './Targets';
import { useLettering } from './useLettering';
import { LEAST_FOR_A_THUMB, useZoom, type Zoom } from './useZoom';

interface Props {
  chart: Chart;
  title: string;
  weather?: readonly Weather[];
  /** A square to bring into view. */
  focus?: number;
  /** `dragged` is set for each further square of a stroke. */
  onSquare?(at: number, dragged: boolean): void;
  /** One finger paints, and two move the chart. */
  painting?: boolean;
  /** Pencilled on the chart, in its own units. */
  drawing?: ComponentChildren;
  /** Pinned over it. A control among them gives its square in `data-square`. */
  children?: ComponentChildren;
  /** What `children` cover, for the names to keep clear of. */
  marks: readonly Mark[];
  targets?: readonly Target[];
}

const DRAG = 6;

const ZoomButtons = memo(({ by }: Pick<Zoom, 'by'>) => (
  <div class="absolute z-2 right-[8px] bottom-[8px] flex flex-col gap-[4px]" {...COUNTS_TAPS}>
    <button class="btn px-0" aria-label="Zoom in" onClick={() => by(1.4)}>
      <Icon name="plus" />
    </button>
    <button class="btn px-0" aria-label="Zoom out" onClick={() => by(1 / 1.4)}>
      <Icon name="minus" />
    </button>
  </div>
));

/** A chart that pans and zooms. With the keyboard, the arrows choose a square and Enter taps it. */
export function ChartPane(props: Props): VNode {
  const { chart, title, weather, focus, onSquare, painting, drawing, children, marks, targets = [] } = props;
  const pane = useRef<HTMLDivElement>(null);
  const stroke = useRef({ travelled: 0, at: -1, pinched: false });
  const [cursor, setCursor] = useState<number>();
  const [width, height] = sizeOf(chart);
  const { scale, by } = useZoom(pane, [width, height]);
  const [lettering, names] = useLettering({ chart, title, weather, scale, marks, named: targets });

  const bringIntoView = (at: number | undefined): void => {
    const [frame, sheet] = [pane.current, pane.current?.firstElementChild];
    if (!frame || !sheet || at === undefined) return;
    const pixels = sheet.clientWidth / width;
    const [x, y] = centreOf(chart, at);
    const nearest = (now: number, middle: number, span: number): number => {
      const margin = Math.min(span / 2, 2.4 * WIDE * pixels);
      return Math.max(middle + margin - span, Math.min(middle - margin, now));
    };
    frame.scrollTo(
      nearest(frame.scrollLeft, x * pixels, frame.clientWidth),
      nearest(frame.scrollTop, y * pixels, frame.clientHeight),
    );
  };
  useEffect(() => bringIntoView(focus), [focus]);

  const under = (event: MouseEvent): number => {
    const sheet = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const units = width / sheet.width;
    return squareAt(chart, [(event.clientX - sheet.left) * units, (event.clientY - sheet.top) * units]);
  };
  const drag = (event: PointerEvent): void => {
    if (event.buttons !== 1 || !event.isPrimary || stroke.current.pinched) return;
    stroke.current.travelled += Math.hypot(event.movementX, event.movementY);
    if (stroke.current.travelled <= DRAG) return;
    if (painting) {
      const at = under(event);
      if (at !== stroke.current.at) onSquare?.(at, stroke.current.at >= 0);
      stroke.current.at = at;
    } else if (event.pointerType === 'mouse') pane.current?.scrollBy(-event.movementX, -event.movementY);
  };
  const tap = (event: MouseEvent): void => {
    const dragged = stroke.current.travelled > DRAG && (painting || (event as PointerEvent).pointerType === 'mouse');
    if (dragged) return;
    const button = (event.target as Element).closest<HTMLElement>('[data-square]');
    // A target is about to go, and would take the keyboard's place with it.
    if (button?.matches('.target:focus')) pane.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
    onSquare?.(button ? Number(button.dataset.square) : under(event), false);
  };
  const key = (event: KeyboardEvent): void => {
    if (event.target !== pane.current || !onSquare) return;
    const at = cursor ?? focus ?? 0;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -chart.columns, ArrowDown: chart.columns }[event.key];
    if (step === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (step === undefined) return onSquare(at, false);
    const next = chart.ground[at + step] ? at + step : at;
    setCursor(next);
    bringIntoView(next);
  };

  return (
    <div
      class="relative isolate min-w-0 portrait:min-h-[30%] portrait:basis-(--tall) landscape:flex-1"
      style={{ '--tall': `max(${(100 * height) / width}vw, ${(height * LEAST_FOR_A_THUMB) / WIDE}px)` }}
    >
      <div
        ref={pane}
        role="application"
        aria-label="Chart. The arrow keys choose a square, and Enter taps it."
        tabIndex={0}
        class="absolute inset-0 flex overflow-auto pb-[100px] overscroll-contain -outline-offset-3"
        onKeyDown={key}
        onBlur={() => setCursor(undefined)}
      >
        <div
          class="sea-chart"
          style={{ width: `${(width * scale) / WIDE}px`, height: `${(height * scale) / WIDE}px` }}
          data-far={scale < FAR || undefined}
          data-painting={painting || undefined}
          onPointerDown={({ isPrimary }) => (stroke.current = { travelled: 0, at: -1, pinched: !isPrimary })}
          onPointerMove={drag}
          onClick={tap}
        >
          <Engraving chart={chart} />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {drawing}
            {cursor !== undefined && <path d={outlineOf(chart, [cursor])} stroke="var(--color-sea)" stroke-width="8" />}
          </svg>
          {lettering}
          {children}
          <Targets chart={chart} targets={targets} names={names} />
        </div>
      </div>
      <p class="sr-only" role="status">
        {cursor !== undefined && `${placeName(chart, cursor)}, ${terrainAt(chart, cursor)}`}
      </p>
      <ZoomButtons by={by} />
    </div>
  );
}
