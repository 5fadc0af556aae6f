import type { VNode } from 'preact';
import type { Ship } from '../../ships/ship';
import { funnelPlaces, isSmallCraft } from './ship-shape';

interface Props {
  ship: Ship;
  /** How much of her has been lost, 0 to 1. She settles by it. */
  settled?: number;
  /** How badly she burns, 0 to 1. */
  burning?: number;
  sunk?: boolean;
  class?: string;
}

const x = (at: number): number => Math.round(1150 - at * 1100) / 10;

/** One path for the whole silhouette, bow to the right, with the waterline at 30. */
function outline(ship: Ship): string {
  const boat = isSmallCraft(ship);
  const rigged = ship.type === 'wooden ship' || (ship.year ?? 1900) < 1870;
  const deck = boat ? 26 : 24;
  const funnels = funnelPlaces(ship);
  const [fore, aft] = [x((funnels[0] ?? 0.45) - 0.075), x((funnels.at(-1) ?? 0.5) + 0.08)];
  const mast = (at: number, top: number): string =>
    `M${at - 0.5} ${deck}V${top}h1V${deck}zM${at - 3} ${top + 4}h6v.7h-6z` +
    (boat ? '' : rigged ? `M${at - 6} ${top + 11}h12v.7h-12z` : `M${at - 2} ${top + 8}h4v2h-4z`);
  const parts = [
    boat
      ? 'M6 26H96l2-1.5h18l-2 9H10z'
      : rigged
        ? 'M5 23H110l9-3-8 6-2 9H9z'
        : 'M5 24.5L114 23q-1 5 3 8l-3 4H10q-5-4-5-10.5z',
    `M${fore - 3} ${deck}v-${boat ? 5 : 7}h7v2h-1V${deck}z`,
    boat || rigged ? '' : `M${aft - 3} ${deck + 1}v-4H${fore}v4z`,
    mast(fore - 1, boat ? 10 : 1),
    boat ? '' : mast(aft, 3),
    rigged ? mast(x(0.14), 4) : '',
    ...funnels.map((at) => (boat ? `M${x(at) - 1.5} 27l-1.5-9h3.5l1.5 9z` : `M${x(at) - 2.2} 24V11h4.4V24z`)),
  ];
  for (const mount of ship.mounts) {
    if (mount.battery !== 'main' || mount.side === 'port' || rigged) continue;
    const half = mount.calibreMm > 180 ? 4 : 2;
    const barrel = half * 2.6;
    const top = deck - half;
    parts.push(`M${x(mount.at) - half} ${deck + 1}V${top + 1}l1-1h${half * 2 - 2}l1 1V${deck + 1}z`);
    parts.push(`M${x(mount.at) - (mount.at > 0.5 ? barrel : 0)} ${top + 0.6}h${barrel}v1h-${barrel}z`);
  }
  return parts.join('');
}

/** A recognition-book silhouette, made from the ship's own mounts and funnels. */
export function ShipProfile({ ship, settled = 0, burning = 0, sunk, class: extra = 'h-9' }: Props): VNode {
  const pose = sunk ? 'translate(0,7px) rotate(20deg)' : `translate(0,${settled * 3}px) rotate(${settled * 2.5}deg)`;
  return (
    <svg
      viewBox="0 0 120 33"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
      class={`silhouette shrink-0 overflow-hidden ${extra}`}
    >
      <g
        style={{
          transform: pose,
          transformOrigin: '60px 30px',
          transition: `transform ${sunk ? '1.6s ease-in' : '.5s'}`,
        }}
      >
        {!sunk &&
          [44, 84, 24]
            .slice(0, Math.ceil(burning * 3))
            .map((at) => (
              <path class="flames fill-flame" d={`M${at} 25c-6-5-1-8-2-12 2 1 3 2 3 4 2-3 0-7-1-11 7 5 10 13 5 19z`} />
            ))}
        <path d={outline(ship)} class={sunk ? 'fill-soft' : 'fill-ink'} />
      </g>
      <path d={`M0 30${'q3-1.6 6 0t6 0'.repeat(10)}v4H0z`} class="fill-sheet" />
      <path d={`M0 30${'q3-1.6 6 0t6 0'.repeat(10)}`} class="fill-none stroke-sea" />
    </svg>
  );
}
