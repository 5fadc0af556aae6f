import type { VNode } from 'preact';

export type Fill = 'sound' | 'damage' | 'water' | 'fire';

/** Damage is hatched and water is rippled, so that neither rests on colour. */
const FILLS: Record<Fill, string> = {
  sound: 'var(--color-ink)',
  damage: 'repeating-linear-gradient(135deg, var(--color-signal) 0 1.5px, transparent 1.5px 4.5px)',
  water: 'repeating-linear-gradient(var(--color-sea) 0 2px, var(--color-shoal) 2px 4px)',
  fire: 'var(--color-flame)',
};

interface Props {
  label: string;
  value: number;
  max: number;
  /** What fills the boxes, from the left. */
  runs: readonly (readonly [boxes: number, fill: Fill])[];
  /** Said in place of the bare number. */
  text?: string;
  /** As one bar, where boxes would be too narrow to count. */
  solid?: boolean;
  class?: string;
}

/** A row of boxes, as on a paper sheet. Drawn with gradients, since a fleet may have thousands. */
export function Meter({ label, value, max, runs, text, solid, class: extra = 'h-3.5 flex-1' }: Props): VNode {
  const box = `${100 / (solid || max > 60 ? 1 : Math.max(1, max))}%`;
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuenow={value}
      aria-valuemax={max}
      aria-valuetext={text ?? `${value} of ${max}`}
      class={`relative flex min-w-8 bg-rule/50 ${extra}`}
    >
      {runs.map(([boxes, fill]) => (
        <span style={{ width: `${(100 * boxes) / Math.max(1, max)}%`, background: FILLS[fill] }} />
      ))}
      <span
        class="absolute inset-0"
        // One gradient and not a tile, whose width WebKit rounds down until an extra box shows.
        style={{ background: `repeating-linear-gradient(270deg, var(--color-sheet) 0 2px, transparent 2px ${box})` }}
      />
    </div>
  );
}
