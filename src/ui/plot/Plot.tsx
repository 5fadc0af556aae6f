import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { divisionsOf } from '../../rules/battle/divisions';
import type { BattleState, Sea } from '../../rules/battle/state';
import type { FlotationGunnery } from '../../rules/mechanics/flotation/gunnery';
import { mountStates, stillFights } from '../../rules/mechanics/mounts';
import { shotsOf, standingShots, torpedoTargets, type Shot } from '../../rules/plot/fire';
import { centreOf, distance, hexAt, sameHex, type Hex, type Point } from '../../rules/plot/hex';
import { standingMoves, type StandingMove } from '../../rules/plot/line-ahead';
import { hasMoved, inAction, legalMoves, movingOrder, steering, type Move } from '../../rules/plot/moves';
import { isPlaced, shipsOn, type Placed } from '../../rules/plot/sea';
import type { Camera, Framing } from './camera';
import { Chart } from './Chart';
import { sideClass } from './Counter';
import { Gunlaying, Key, Steering, Watching, type HelmProps } from './Helm';
import { Arcs, FallOfShot, Intention, LineOfFire, Reach, Sights, Wakes } from './marks';
import { commands, isDecided, moveTo, openFire } from './orders';
import { boxRound, seaBox } from './shapes';
import { firstToMove, shipWords } from './words';

/** With no hex to tap, the camera stands back this far to keep the enemy in view. */
const LEAST_HEX_PX = 28;
/** Half a thumb: a tap this near to something that can be tapped is taken to be on it. */
const NEAR_PX = 22;

interface Orders {
  /** The player's ships, in the order that they act. */
  own: Placed[];
  moves: StandingMove[];
  shots: Map<string, Shot[]>;
}

const NO_ORDERS: Orders = { own: [], moves: [], shots: new Map() };

function ordersIn(gunnery: FlotationGunnery, state: BattleState): Orders {
  const order = movingOrder(state);
  const own = divisionsOf(state)
    .toSorted((a, b) => order.indexOf(a.side) - order.indexOf(b.side))
    .flatMap(({ ships }) => ships.filter(isPlaced))
    .filter((unit) => commands(state)(unit) && stillFights(gunnery, state, unit));
  const shots =
    state.phase === 'fire' ? own.map((unit) => [unit.id, standingShots(gunnery, state, unit)] as const) : [];
  return { own, moves: standingMoves(state, commands(state)), shots: new Map(shots) };
}

const nearestEnemy = (state: BattleState, unit: Placed): Placed | undefined =>
  shipsOn(state)
    .filter((other) => other.side !== unit.side && inAction(other))
    .sort((a, b) => distance(unit.place, a.place) - distance(unit.place, b.place))[0];

/** Her, and all that she can reach; and the enemy too if there is room. With nobody to steer, every ship and wreck. */
function framingOf(
  state: BattleState,
  sea: Sea,
  unit: Placed | undefined,
  reach: readonly Hex[],
  targets: readonly Shot[],
): Framing {
  if (!unit) {
    const ships = shipsOn(state).map(({ place }) => centreOf(place));
    const all = ships.length > 0 ? boxRound(ships, 2) : seaBox(sea);
    return { key: '', must: all, wish: all, least: 0 };
  }
  const enemy = nearestEnemy(state, unit)?.place;
  const must = [unit.place, ...reach].map(centreOf);
  return {
    key: [unit.id, state.turn, state.phase, enemy?.q, enemy?.r].join(),
    must: boxRound(must, 0.7),
    wish: boxRound(
      [...must, ...[enemy ?? unit.place, ...targets.map(({ target }) => target.place)].map(centreOf)],
      1.1,
    ),
    least: LEAST_HEX_PX,
    helm: reach.length > 0 ? centreOf(unit.place) : undefined,
  };
}

/** In a corner of the pane, the way to the nearest enemy while she is out of sight. */
function Lookout({ state, unit, camera }: { state: BattleState; unit: Placed; camera: Camera }): VNode | null {
  const enemy = nearestEnemy(state, unit);
  if (!enemy) return null;
  const [x, y] = camera.toScreen(centreOf(enemy.place));
  if (x >= 0 && x <= camera.width && y >= 0 && y <= camera.height) return null;
  const bearing = Math.atan2(x - camera.width / 2, camera.height / 2 - y);
  return (
    <p class={`lookout ${sideClass(state, enemy)} ${x < camera.width / 2 ? 'left-1' : 'right-1'}`} aria-hidden="true">
      <svg viewBox="-8 -8 16 16" style={{ rotate: `${bearing}rad` }}>
        <path d="M0-7 6 6 0 3-6 6z" />
      </svg>
      <span class="ship-name">{enemy.ship.name}</span> {distance(unit.place, enemy.place)}
    </p>
  );
}

/** The battle on the hex sea, with the orders of one ship under the thumb. */
export function Plot({ gunnery, ...props }: Omit<HelmProps, 'unit'> & { gunnery: FlotationGunnery }): VNode | null {
  const { controller, state } = props;
  const phase = `${state.turn} ${state.phase}`;
  const [picked, setPicked] = useState<{ id: string; phase: string }>();
  const pick = (id: string): void => setPicked({ id, phase });
  const ended = state.over || isDecided(controller.game, state);
  const orders = useMemo(() => (ended ? NO_ORDERS : ordersIn(gunnery, state)), [state]);
  const { own } = orders;
  const ships = shipsOn(state);
  // Left alone, the helm goes to the next ship that has something to fire at.
  const unit =
    ships.find(({ id }) => picked?.phase === phase && id === picked.id) ??
    own.find(({ id }) => orders.shots.get(id)?.length) ??
    own[0] ??
    ships.find(inAction);
  const isOurs = own.some(({ id }) => id === unit?.id);
  const moves = useMemo(() => (unit && isOurs ? legalMoves(state, unit) : []), [state, unit]);
  const sea = state.plot?.sea;
  if (!sea) return null;

  const standing = orders.moves.find((each) => each.unit === unit);
  const made = unit?.run && hasMoved(state, unit) ? { path: unit.run.path, to: unit.place } : undefined;
  const now: Move | undefined = moves.length > 0 ? (made ?? standing?.move) : undefined;
  const laying = unit && isOurs && state.phase === 'fire' ? unit : undefined;
  const shots = laying ? shotsOf(gunnery, state, laying) : [];

  function tapShip(id: string): void {
    const shot = shots.find(({ target }) => target.id === id);
    if (laying && shot) openFire({ ...props, unit: laying }, [shot.target]);
    else if (id === unit?.id && made && now) tapHex(unit.place);
    else pick(id);
  }
  function tapHex(hex: Hex): void {
    const move = moveTo(moves, hex, now);
    if (unit && move && move.path !== made?.path) void controller.record(steering(unit, move));
  }
  function tapSea(point: Point, scale: number): void {
    const off = (hex: Hex): number => Math.hypot(centreOf(hex)[0] - point[0], centreOf(hex)[1] - point[1]);
    const [hex] = [...ships.map(({ place }) => place), ...moves.map(({ to }) => to)].sort((a, b) => off(a) - off(b));
    if (!hex || (!sameHex(hex, hexAt(point)) && off(hex) * scale > NEAR_PX)) return;
    const there = ships.filter(({ place }) => sameHex(place, hex));
    const open = moves.some(({ to }) => sameHex(to, hex));
    const ship = there.find(inAction) ?? (open ? undefined : there[0]);
    if (ship) tapShip(ship.id);
    else tapHex(hex);
  }

  // A ship in line needs no order, so Next passes over her unless there is nobody else to go to.
  const follows = (ship: Placed): boolean => orders.moves.some((each) => each.unit === ship && each.guide);
  const at = own.findIndex(({ id }) => id === unit?.id);
  const others = [...own.slice(at + 1), ...own.slice(0, Math.max(0, at))];
  const next = others.find((ship) => !follows(ship)) ?? others[0];
  const reach = moves.map(({ to }) => to);
  const first = state.phase === 'move' && !ended && firstToMove(state);

  return (
    <div class="plot">
      <Chart
        label="The plot"
        state={state}
        sea={sea}
        framing={framingOf(state, sea, ended ? undefined : unit, reach, shots)}
        chosen={unit}
        clear={reach}
        describe={(ship) => shipWords(controller.game, state, ship, unit)}
        onShip={tapShip}
        onSea={tapSea}
        over={(camera) => (
          <>
            {first && <p class="cartouche">{first}</p>}
            {unit && !ended && <Lookout state={state} unit={unit} camera={camera} />}
          </>
        )}
      >
        {unit && !ended && <Arcs gunnery={gunnery} state={state} sea={sea} unit={unit} from={now?.to ?? unit.place} />}
        <Reach moves={moves} />
        <Wakes state={state} />
        {!ended && <FallOfShot state={state} />}
        {orders.moves.map((each) => (
          <Intention key={each.unit.id} state={state} {...each} faint={each.unit !== unit} />
        ))}
        {own.flatMap((ship) =>
          (orders.shots.get(ship.id) ?? []).map(({ target }) => (
            <LineOfFire unit={ship} target={target} chosen={ship === unit} />
          )),
        )}
        <Sights targets={shots.map(({ target }) => target)} />
      </Chart>
      {unit && (
        <div role="group" aria-label={`Orders for ${unit.ship.name}`} class="helm" onChange={() => pick(unit.id)}>
          {now ? (
            <Steering {...props} unit={unit} moves={moves} now={now} standing={standing} />
          ) : laying ? (
            <Gunlaying
              {...props}
              unit={unit}
              shots={shots}
              standing={orders.shots.get(unit.id) ?? []}
              loaded={mountStates(gunnery, state, unit).some(({ ready }) => ready)}
              torpedoTargets={torpedoTargets(gunnery, state, unit)}
            />
          ) : (
            <Watching {...props} unit={unit} />
          )}
          {next && (
            <Key icon="next" label="Next ship" onClick={() => pick(next.id)}>
              Next
            </Key>
          )}
        </div>
      )}
    </div>
  );
}
