import type { Ship } from '../../ships/ship';

/** Where the funnels stand, from 0 at the stem to 1 at the stern: amidships, clear of the centreline turrets. */
export function funnelPlaces(ship: Ship): number[] {
  const turrets = ship.mounts.filter((mount) => mount.side === 'centre' && mount.battery === 'main');
  const gap = Math.min(0.1, 0.3 / Math.max(1, ship.funnels));
  const places: number[] = [];
  let at = 0.47 - (gap * (ship.funnels - 1)) / 2;
  while (places.length < ship.funnels) {
    const blocked = at < 0.66 && turrets.some((mount) => Math.abs(mount.at - at) < 0.065);
    if (!blocked) places.push(at);
    at += blocked ? 0.01 : gap;
  }
  return places;
}

/** Drawn low and narrow. No rule asks this. */
export const isSmallCraft = (ship: Pick<Ship, 'type'>): boolean => /destroyer|torpedo boat|submarine/.test(ship.type);
