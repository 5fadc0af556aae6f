import type { VNode } from 'preact';
import { Icon } from '../../parts/icons';

/** A line of a list that is being put in order. The buttons are never disabled, which would drop the keyboard's place. */
export function ShiftRow({
  name,
  upright,
  onShift,
}: {
  name: string;
  upright?: boolean;
  onShift(by: number): void;
}): VNode {
  return (
    <div class="row gap-1 pr-1.5">
      <span class={`min-w-0 flex-1 ${upright ? 'title' : 'ship-name'}`}>{name}</span>
      {(['up', 'down'] as const).map((way) => (
        <button class="btn px-0" aria-label={`Move ${way}: ${name}`} onClick={() => onShift(way === 'up' ? -1 : 1)}>
          <Icon name={way} />
        </button>
      ))}
    </div>
  );
}
