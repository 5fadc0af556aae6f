import type { VNode } from 'preact';
import { SIDE_TEXT } from './Diagram';

interface Props {
  sides: readonly { name: string; share: number }[];
  /** A class for each side. */
  colours?: readonly string[];
}

/** Each side's score out of 100, as a bar. */
export function Shares({ sides, colours = SIDE_TEXT }: Props): VNode {
  return (
    <span class="grid grid-cols-[fit-content(55%)_1fr_auto] items-center gap-x-2 leading-tight cramped:grid-cols-[1fr_auto]">
      {sides.map(({ name, share }, side) => (
        <>
          <b class="truncate">{name}</b>{' '}
          <span class={`h-2 bg-rule/50 cramped:hidden ${colours[side]}`}>
            <span class="block h-full bg-current" style={{ width: `${Math.min(100, share)}%` }} />
          </span>
          <b class="min-w-[2ch] text-right tabular-nums">{share}</b>{' '}
        </>
      ))}
    </span>
  );
}
