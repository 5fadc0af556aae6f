import type { VNode } from 'preact';
import { Icon } from '../../parts/icons';

/** One of several that can be ticked, such as a ship's name. */
export function TickButton({ name, on, onClick }: { name: string; on: boolean; onClick(): void }): VNode {
  return (
    <button class="btn px-2" aria-pressed={on} onClick={onClick}>
      <Icon name={on ? 'tick' : 'plus'} class="size-4" />
      <span class="min-w-0">{name}</span>
    </button>
  );
}
