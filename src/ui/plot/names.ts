import { divisionKey } from '../../rules/battle/divisions';
import { centreOf, type Hex } from '../../rules/plot/hex';
import type { Placed } from '../../rules/plot/sea';
import type { Camera } from './camera';
import { boxRound, overlap, type Box } from './shapes';

const LETTER_PX = 8.4;
const LINE_PX = 16;
/** Names that touch end to end read as one. */
const GAP_PX = 8;
/** A fleet action has more names than are worth fitting. */
const MOST_TRIED = 40;
/** With hexes smaller than this, one ship of each division is named. */
const FAR_PX = 20;

export interface Lettered {
  unit: Placed;
  /** Of the name's middle from the ship's, in pixels. */
  offset: readonly [number, number];
}

/** Puts each ship's name on a clear side of her, the first listed first. One with no room goes unnamed. */
export function lettering(
  ships: readonly Placed[],
  clear: readonly Hex[],
  { toScreen, scale, width, height }: Camera,
): Lettered[] {
  const pane = { left: 0, top: 0, right: width, bottom: height };
  const seen = ships
    .map((unit) => ({ unit, at: toScreen(centreOf(unit.place)) }))
    .filter(({ at }) => overlap(boxRound([at], 0), pane));
  const taken = seen.map(({ at }) => boxRound([at], scale * 0.3));
  const spared = clear.map((hex) => boxRound([toScreen(centreOf(hex))], scale * 0.3));
  // The corners hold the cartouche and the zoom buttons.
  taken.push({ left: 0, top: 0, right: 150, bottom: 28 }, { left: width - 44, top: 0, right: width, bottom: 88 });
  const leads = (unit: Placed): boolean => unit === ships.find((other) => divisionKey(other) === divisionKey(unit));
  const named = seen.filter(({ unit }) => scale >= FAR_PX || leads(unit));
  return named.slice(0, MOST_TRIED).flatMap(({ unit, at: [x, y] }) => {
    const half = (unit.ship.name.length * LETTER_PX) / 2;
    const [aside, below] = [half + Math.max(8, scale * 0.6), (scale * 1.1 + LINE_PX) / 2];
    const boxAt = ([across, down]: Lettered['offset']): Box => ({
      left: x + across - half,
      right: x + across + half,
      top: y + down - LINE_PX / 2,
      bottom: y + down + LINE_PX / 2,
    });
    // Astern of her first, where nothing else is drawn.
    const astern = unit.place.facing >= 2 && unit.place.facing <= 4 ? -below : below;
    const sides: Lettered['offset'][] = [
      [0, astern],
      [-aside, 0],
      [aside, 0],
      [0, -astern],
    ];
    const free = sides.filter((side) => {
      const box = boxAt(side);
      const inside = box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height;
      return inside && !taken.some((other) => overlap(box, other));
    });
    const offset = free.find((side) => !spared.some((hex) => overlap(boxAt(side), hex))) ?? free[0];
    if (!offset) return [];
    const box = boxAt(offset);
    taken.push({ ...box, left: box.left - GAP_PX, right: box.right + GAP_PX });
    return { unit, offset };
  });
}
