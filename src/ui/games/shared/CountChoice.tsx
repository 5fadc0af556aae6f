import type { VNode } from 'preact';
import { Choice } from '../../parts/controls';
import { COUNTS_TAPS } from '../../parts/tap-guard';

const MOST = 40;

/** A small count in one tap. The last button goes on counting up. */
export function CountChoice({
  label,
  value,
  onChange,
  least = 0,
}: {
  label: string;
  value: number;
  onChange(count: number): void;
  least?: number;
}): VNode {
  const counts = [0, 1, 2, 3, 4].map((step) => least + step);
  const more = value >= least + 5;
  return (
    <div {...COUNTS_TAPS}>
      <Choice
        label={label}
        options={[
          ...counts.map((count) => [count, `${count}`] as const),
          [more ? value : least + 5, `${more ? value : least + 5}+`],
        ]}
        value={value}
        onChange={(count) => onChange(more && count === value ? Math.min(MOST, value + 1) : count)}
      />
    </div>
  );
}
