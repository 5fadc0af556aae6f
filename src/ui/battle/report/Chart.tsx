import type { VNode } from 'preact';
import { Icon } from '../../parts/icons';
import { pathsOf, type Plot, type Spot } from './plot';
import { courseWords } from './words';

const at = ({ x, y }: Spot): { left: string; top: string } => ({ left: `${x * 100}%`, top: `${y * 100}%` });

/** The lines stretch to fit. The figures are ordinary text, so they keep their size. */
export function Chart({ plot }: { plot: Plot }): VNode {
  const { line, area } = pathsOf(plot, 1000, 1000);
  const end = plot.line.at(-1);
  return (
    <figure class={`panel px-3 pt-2 ${plot.total ? 'border-edge' : ''}`}>
      <figcaption class="flex flex-wrap items-baseline justify-between gap-x-3">
        <span class={plot.total ? 'title' : 'ship-name'}>{plot.name}</span>{' '}
        <span class={`text-sm font-bold ${plot.lost ? 'text-signal' : ''}`}>{plot.note}</span>
      </figcaption>
      <div
        role="img"
        aria-label={courseWords(plot.course)}
        class="relative mx-[0.6em] mt-[1.6em] mb-[2.1em] h-[56px] text-sm whitespace-nowrap tabular-nums"
      >
        <svg
          aria-hidden="true"
          viewBox="0 0 1000 1000"
          preserveAspectRatio="none"
          class="size-full overflow-visible *:[vector-effect:non-scaling-stroke]"
        >
          <path d={area} class="fill-shoal" />
          <path d={plot.ticks.map(({ x }) => `M${x * 1000} 0V1080`).join('')} class="stroke-rule" />
          <path d="M0 1000H1000" class="stroke-edge" />
          <path
            d={line}
            class="fill-none stroke-sea"
            stroke-width="2.5"
            stroke-linejoin="round"
            stroke-linecap="round"
          />
        </svg>
        {plot.readings.map((reading) => (
          <span class="absolute size-[7px] -translate-1/2 rounded-full bg-sea" style={at(reading)}>
            <b class="absolute bottom-[6px] left-1/2 -translate-x-1/2 leading-tight [text-shadow:0_0_2px_var(--color-sheet),0_0_2px_var(--color-sheet)]">
              {reading.value}
            </b>
          </span>
        ))}
        {plot.lost && end && (
          <span class="absolute -translate-1/2 rounded-full bg-signal p-[2px] text-sheet" style={at(end)}>
            <Icon name="close" class="size-[12px] stroke-3" />
          </span>
        )}
        {plot.ticks.map(({ x, turn }) => (
          <span class="absolute mt-[7px] -translate-x-1/2 text-soft" style={at({ x, y: 1 })}>
            {turn}
          </span>
        ))}
      </div>
    </figure>
  );
}
