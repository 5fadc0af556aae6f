import type { VNode } from 'preact';
import type { ShipSummary } from '../../rules/battle/summary';
import { groupBy } from '../../rules/group-by';
import { isSmallCraft } from '../parts/ship-shape';
import { BATTLESHIP, GALLEY, SMALL_CRAFT } from './silhouettes';

/** In a bigger battle the ships are drawn small, with no names. */
const MOST_NAMED = 12;
/** Between all the sides. The counts take in the rest. */
const MOST_DRAWN = 48;
const MOST_SIDES = 3;
const FLAME = 'M44-12c-22-18-4-28-7-42 7 4 10 7 10 14 7-10 0-24-3-38 24 17 35 45 17 66z';

function Sketch({ ship, galley, named }: { ship: ShipSummary; galley: boolean; named: boolean }): VNode {
  const { name, type, fate, left, tracks } = ship;
  const lost = 1 - (left ?? 1);
  const pose =
    fate === 'sunk' ? 'translate(0 8) rotate(-22 112 0)' : `translate(0 ${lost * 5}) rotate(${lost * 3} 112 0)`;
  return (
    <div class="min-w-0">
      <svg viewBox="-8 -80 240 94" class="block w-full">
        <g transform={pose} class={fate ? 'fill-edge' : 'fill-ink'}>
          {!fate && Boolean(tracks?.fire) && <path d={FLAME} class="fill-flame" />}
          <path d={galley ? GALLEY : type && isSmallCraft({ type }) ? SMALL_CRAFT : BATTLESHIP} />
        </g>
        <path d="M-8 0h240v14H-8z" class="fill-shoal" />
        {!fate && left !== undefined && (
          <path d={`M-8 0h${240 * left}v14H-8z`} class={left > 1 / 3 ? 'fill-sea' : 'fill-signal'} />
        )}
      </svg>
      {named && <p class={`ship-name truncate text-center text-sm ${fate ? 'text-soft line-through' : ''}`}>{name}</p>}
    </div>
  );
}

/** A battle as its listing has it: each ship over a bar of what she has left, burning or going down. */
export function BattleSketch({ ships, galleys }: { ships: readonly ShipSummary[]; galleys: boolean }): VNode {
  const sides = [...groupBy(ships, ({ side }) => side)].slice(0, MOST_SIDES);
  const named = ships.length <= MOST_NAMED;
  const across = !named
    ? 'grid-cols-8'
    : ships.length > 4
      ? 'grid-cols-[repeat(auto-fill,minmax(4.5rem,1fr))]'
      : 'grid-cols-2';
  return (
    <div aria-hidden="true" class="chart stack gap-2 border-t px-3 py-2">
      {sides.map(([side, own]) => (
        <div>
          {(sides.length > 1 || !named) && (
            <p class="hint flex justify-between gap-2">
              <b class="truncate">{side}</b>
              <span class="shrink-0">
                {own.filter(({ fate }) => !fate).length} of {own.length} left
              </span>
            </p>
          )}
          <div class={`grid gap-x-[6px] gap-y-[2px] ${across}`}>
            {own.slice(0, MOST_DRAWN / sides.length).map((ship) => (
              <Sketch ship={ship} galley={galleys} named={named} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
