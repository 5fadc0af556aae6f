import type { ComponentChildren, VNode } from 'preact';
import type { Ship } from '../../../ships/ship';
import { Icon } from '../../parts/icons';
import { ShipProfile } from '../../parts/ShipProfile';

interface Props {
  /** For the silhouette. */
  ship: Ship | undefined;
  name: string;
  hint: ComponentChildren;
  /** The name is a squadron's, so it is not in italics. */
  upright?: boolean;
}

/** What goes inside a `row`. With large text the words drop below the silhouette. */
export function ShipLabel({ ship, name, hint, upright }: Props): VNode {
  return (
    <span class="flex min-w-0 flex-1 flex-wrap items-center gap-x-3">
      {ship ? <ShipProfile ship={ship} class="w-[76px]" /> : <Icon name="flag" class="h-[22px] w-[76px] text-soft" />}
      <span class="min-w-0 flex-[1_1_7rem]">
        <span class={`block ${upright ? 'title' : 'ship-name'}`}>{name}</span> <span class="hint block">{hint}</span>
      </span>
    </span>
  );
}

/** The box at the end of a row that can be chosen. */
export function Tick({ on, round }: { on: boolean; round?: boolean }): VNode {
  const look = `${round ? 'rounded-full' : 'rounded-sm'} ${on ? 'border-accent bg-accent text-paper' : 'border-edge'}`;
  return (
    <span class={`grid size-[26px] shrink-0 place-items-center border-2 ${look}`}>
      {on && <Icon name="tick" class="size-[16px]" />}
    </span>
  );
}
