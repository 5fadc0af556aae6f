import type { VNode } from 'preact';
import { isWater, seaAt, terrainAt, type Chart } from '../../../campaign/chart';
import { COASTS, type Coast } from './coasts';
import { allSquares, bled, centreOf, edgesOf, outlineOf, pair, sizeOf, type Point } from './geometry';

export const coastOf = ({ coast = '' }: Chart): Coast | undefined =>
  Object.hasOwn(COASTS, coast) ? COASTS[coast] : undefined;

/** Drawn from its crown, about 20 tall. */
export const ANCHOR = 'v-18m-5 4h10m-14 7q2 7 9 7t9-7';

function Rose({ at }: { at: Point }): VNode {
  const point = (turn: number, reach: number): VNode => (
    <g transform={`rotate(${turn})`}>
      <path d={`M0 ${-reach}L8-8 0 0z`} fill="currentColor" />
      <path d={`M0 ${-reach}L-8-8 0 0z`} fill="var(--water)" />
    </g>
  );
  return (
    <g transform={`translate(${pair(at)})`} stroke="currentColor" stroke-width="1.2" class="text-soft">
      <circle r="66" />
      <circle r="62" stroke-width="7" stroke-linecap="butt" pathLength={360} stroke-dasharray="1 9" />
      <circle r="44" />
      {[45, 135, 225, 315].map((turn) => point(turn, 40))}
      {[90, 180, 270].map((turn) => point(turn, 58))}
      {point(0, 84)}
    </g>
  );
}

function Border({ width, height }: { width: number; height: number }): VNode {
  const frame = (inset: number): string => `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}z`;
  return (
    <g stroke-linecap="butt" stroke-linejoin="miter">
      <path d={frame(3)} stroke="var(--color-ink)" stroke-width="10" />
      <path d={frame(3.5)} stroke="var(--color-sheet)" stroke-width="4" stroke-dasharray="30 30" />
    </g>
  );
}

function paintedLand(chart: Chart): { land: string; shore: string; transform?: string } {
  const { wider, shift } = bled(chart);
  const dry = (at: number): boolean => !isWater(wider, at);
  return {
    land: outlineOf(wider, allSquares(wider).filter(dry)),
    shore: edgesOf(wider, (at, next) => dry(at) && next !== undefined && !dry(next)),
    transform: `translate(${pair(shift)})`,
  };
}

function engrave(chart: Chart): VNode {
  const coast = coastOf(chart);
  const [width, height] = sizeOf(chart);
  const squares = allSquares(chart);
  const wet = (at: number | undefined): boolean => at !== undefined && isWater(chart, at);
  const { land, shore, transform } = coast ? { land: coast.land, shore: coast.land } : paintedLand(chart);
  const grid = edgesOf(chart, (at, next) => wet(at) && (!wet(next) || at < (next ?? 0)));
  const limits = edgesOf(chart, (at, next = -1) => wet(at) && wet(next) && seaAt(chart, at) < seaAt(chart, next));
  const coastal = squares.filter((at) => terrainAt(chart, at) === 'coastal');
  const anchorages = coastal.map((at) => `M${pair(centreOf(chart, at))}m0 9${ANCHOR}`).join('');
  const graticule = [
    ...(coast?.meridians.map(([, x]) => `M${x} 0V${height}`) ?? []),
    ...(coast?.parallels.map(([, y]) => `M0 ${y}H${width}`) ?? []),
  ].join('');
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true" class="engraving">
      <path d={shore} transform={transform} stroke="var(--contour)" stroke-width="42" />
      <path d={shore} transform={transform} stroke="var(--shallows)" stroke-width="39.5" />
      <path d={shore} transform={transform} stroke="var(--shoals)" stroke-width="15" />
      {!coast && <path d={outlineOf(chart, coastal)} fill="var(--shoals)" opacity="0.6" />}
      <path d={land} transform={transform} fill="var(--land)" />
      <path
        d={shore}
        transform={transform}
        stroke="var(--color-ink)"
        stroke-width="0.8"
        opacity="0.85"
        class="hairline"
      />
      <path d={graticule} stroke="var(--color-ink)" stroke-width="0.5" opacity="0.3" class="hairline" />
      <path d={grid} stroke="var(--color-sea)" stroke-width="0.7" opacity="0.45" class="hairline" />
      <path d={anchorages} stroke="var(--color-sea)" stroke-width="1.8" opacity="0.5" />
      <path d={limits} stroke="var(--color-sea)" stroke-width="3.5" stroke-dasharray="1 8" />
      {coast && <Rose at={coast.rose} />}
      <Border width={width} height={height} />
    </svg>
  );
}

/** Kept from move to move, since a large chart is slow to draw. */
const engraved = new WeakMap<Chart, VNode>();

/** The printed sheet: coasts, shoals, squares and the limits of the seas. A small anchor marks a coastal square. */
export function Engraving({ chart }: { chart: Chart }): VNode {
  const sheet = engraved.get(chart) ?? engrave(chart);
  engraved.set(chart, sheet);
  return sheet;
}
