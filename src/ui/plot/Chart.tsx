import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { BattleState, Sea } from '../../rules/battle/state';
import { centreOf, type Hex, type Point } from '../../rules/plot/hex';
import { pointOn } from '../../rules/plot/lay-out';
import { inAction } from '../../rules/plot/moves';
import { shipsOn, type Placed } from '../../rules/plot/sea';
import { termsOf } from '../../rules/scenario/terms';
import { offsetOf } from '../../ships/scenarios/terms';
import { Icon } from '../parts/icons';
import { COUNTS_TAPS } from '../parts/tap-guard';
import { useCamera, type Camera, type Framing } from './camera';
import { Counter, sideClass } from './Counter';
import { lettering } from './names';
import { seaBox } from './shapes';
import { Water } from './Water';
import './plot.css';

interface Props {
  state: BattleState;
  sea: Sea;
  framing: Framing;
  label: string;
  /** Drawn on the water, in hexes. */
  children?: ComponentChildren;
  /** Laid over the ships. */
  over?(camera: Camera): ComponentChildren;
  chosen?: Placed;
  /** Hexes that a name covers only if it has nowhere else to go. */
  clear?: readonly Hex[];
  /** With these, the ships are buttons. */
  describe?(unit: Placed): string;
  onShip?(id: string): void;
  onSea?(point: Point, scale: number): void;
}

const pinnedAt = ([x, y]: Point): Record<string, number> => ({ '--x': x, '--y': y });

/** Each name stands as far inland as the sea's border allows. */
function LandNames({ state, sea }: Pick<Props, 'state' | 'sea'>): VNode[] {
  const { left, top, right, bottom } = seaBox(sea);
  return (termsOf(state)?.sea.land ?? [])
    .filter(({ name }) => name)
    .map((land) => {
      const [x, y] = pointOn(sea, offsetOf(land));
      const at: Point = [Math.max(left + 2, Math.min(right - 2, x)), Math.max(top + 0.8, Math.min(bottom - 0.8, y))];
      return <span class="pinned land-name" style={pinnedAt(at)} data-name={land.name} />;
    });
}

/** The hex sea and the ships on it, under a camera. Play and the replay each draw their own marks on it. */
export function Chart(props: Props): VNode {
  const { state, sea, framing, label, children, over, chosen, clear = [], describe, onShip, onSea } = props;
  const pane = useRef<HTMLDivElement>(null);
  const camera = useCamera(pane, seaBox(sea), framing);
  const { scale } = camera;
  const [left, top] = camera.toScreen([0, 0]);
  const ships = shipsOn(state);
  const rank = (unit: Placed): number => (unit.id === chosen?.id ? 0 : inAction(unit) ? 1 : 2);
  const names = lettering(
    ships.toSorted((a, b) => rank(a) - rank(b)),
    clear,
    camera,
  );
  const shipAt = ({ target }: Event): Placed | undefined =>
    ships.find(({ id }) => id === (target as Element).closest<HTMLElement>('[data-ship]')?.dataset.ship);

  function press(event: MouseEvent): void {
    // A finger goes by the hex under it, since a ship's button may be larger than her hex. A key has no such place.
    const [ship, point] = [shipAt(event), camera.tapped(event)];
    if (event.detail === 0 && ship) onShip?.(ship.id);
    else if (point) onSea?.(point, scale);
  }
  function reveal(event: FocusEvent): void {
    const ship = shipAt(event);
    if (ship && (event.target as Element).matches(':focus-visible')) camera.show(centreOf(ship.place));
  }

  return (
    <div role="group" aria-label={label} class="hex-sea">
      <div
        ref={pane}
        class={`pane ${onSea || camera.held ? 'steered' : ''}`}
        style={{ '--scale': scale }}
        {...camera.gestures}
        onClick={press}
        onFocusIn={reveal}
      >
        {scale > 0 && (
          <>
            <svg aria-hidden="true">
              <g transform={`translate(${left} ${top}) scale(${scale})`}>
                <Water sea={sea} />
                {children}
              </g>
            </svg>
            <div class="pins" style={{ translate: `${left}px ${top}px` }}>
              <LandNames state={state} sea={sea} />
              {ships.map((unit) => (
                <Counter
                  key={unit.id}
                  unit={unit}
                  side={sideClass(state, unit)}
                  windFrom={termsOf(state)?.weather.windFrom ?? 250}
                  label={describe?.(unit)}
                  chosen={unit.id === chosen?.id}
                />
              ))}
              {names.map(({ unit, offset: [across, down] }) => (
                <span
                  key={`name of ${unit.id}`}
                  aria-hidden="true"
                  class={`pinned ship-name ${sideClass(state, unit)} ${inAction(unit) ? '' : 'lost'}`}
                  style={{ ...pinnedAt(centreOf(unit.place)), margin: `${down}px 0 0 ${across}px` }}
                  data-name={unit.ship.name}
                />
              ))}
            </div>
          </>
        )}
      </div>
      {scale > 0 && over?.(camera)}
      <div class="zoom" {...COUNTS_TAPS}>
        <button class="btn" aria-label="Zoom in" onClick={() => camera.zoom(1.4)}>
          <Icon name="plus" class="size-[18px]" />
        </button>
        <button class="btn" aria-label="Zoom out" onClick={() => camera.zoom(1 / 1.4)}>
          <Icon name="minus" class="size-[18px]" />
        </button>
      </div>
    </div>
  );
}
