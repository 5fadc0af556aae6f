import type { VNode } from 'preact';
import type { WarPigsFact } from '../../../rules/games/warpigs/acts';
import { glance } from '../../../rules/games/warpigs/glance';
import { gunnery, loadOptions } from '../../../rules/games/warpigs/gunnery';
import { rating, read } from '../../../rules/games/warpigs/keys';
import { hullLeft } from '../../../rules/games/warpigs/sheet';
import type { WarPigsState } from '../../../rules/games/warpigs/state';
import { toRun } from '../../../rules/games/warpigs/torpedoes';
import type { Round } from '../../../rules/mechanics/gunnery';
import { DivisionButton } from '../../battle/DivisionButton';
import type { GameScreens } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { COUNTS_TAPS } from '../../parts/tap-guard';
import { burning, ControlTracks } from '../shared/ControlTracks';
import { FIRE_AND_SIGNAL, greekSample, Guns, gunScreens } from '../shared/gun-screens';
import { TorpedoButton } from '../shared/TorpedoButton';
import { TrackRow } from '../shared/TrackRow';
import type { BattleProps, DivisionProps, UnitProps } from './props';

const HitDialog = lazy(async () => (await import('./HitDialog')).HitDialog);
const { Fire, Division: DivisionFire, result, amend } = gunScreens(gunnery);

const NextStep = lazy(async () => (await import('./movement/NextStep')).NextStep);
const ShipMovement = lazy(async () => (await import('./movement/ShipMovement')).ShipMovement);
const DivisionOrder = lazy(async () => (await import('./movement/DivisionOrder')).DivisionOrder);
const torpedoes = {
  label: 'Torpedoes',
  icon: 'water',
  fires: true,
  Dialog: lazy(async () => (await import('./movement/TorpedoesDialog')).TorpedoesDialog),
} as const;

/** Takes no room while guns fire, or until the table has written an order or launched a torpedo. */
function Banner(props: BattleProps): VNode | null {
  const { orders, lastOrders, torpedoes: launched } = props.state.shared;
  const inUse = Object.keys({ ...orders, ...lastOrders }).length + launched.length > 0;
  return inUse && props.state.phase === 'move' ? <NextStep {...props} /> : null;
}

const Division = (props: DivisionProps): VNode => (
  <>
    {props.state.phase === 'move' && props.division.ships.length > 1 && (
      <DivisionButton {...props} label="Division order" short="Order" icon="pencil" Dialog={DivisionOrder} />
    )}
    <DivisionFire {...props} />
  </>
);

function FirstRound({ controller, state, unit, round }: UnitProps & { round: Round }): VNode | null {
  const option = loadOptions(state, unit).find(({ fact }) => fact.args.round === round);
  if (!option) return null;
  return (
    <button class="btn" onClick={() => controller.record(option.fact)}>
      Begin with {round} in every gun
    </button>
  );
}

const Ship = (props: UnitProps): VNode => (
  <>
    <Guns {...props} gunnery={gunnery} withRound={(round) => <FirstRound {...props} round={round} />} />
    <ShipMovement {...props} />
  </>
);

function Tracks({ unit }: UnitProps): VNode {
  const left = hullLeft(unit);
  return (
    <>
      <TrackRow
        main
        label="Hull"
        value={left}
        max={rating(unit, 'hullBoxes')}
        runs={[
          [left, 'sound'],
          [read(unit, 'hull'), 'damage'],
        ]}
      />
      <ControlTracks unit={unit} floodingBoxes={rating(unit, 'floodingBoxes')} />
    </>
  );
}

function Buttons(props: UnitProps): VNode {
  const { controller, state, unit } = props;
  const { lastHit } = state.shared;
  return (
    <>
      <button class="btn btn-hit" onClick={() => controller.openFor(unit.id, HitDialog)}>
        Hit
      </button>
      <button
        class="btn btn-hit flex-col gap-0 leading-none"
        aria-label={lastHit && `Again: ${lastHit.calibre} in ${lastHit.round}, ${lastHit.range}`}
        disabled={!lastHit}
        {...COUNTS_TAPS}
        onClick={() => lastHit && controller.record({ act: 'hit', ship: unit.id, args: lastHit })}
      >
        Again {lastHit && <span class="text-sm leading-4 font-normal">{lastHit.calibre} in</span>}
      </button>
      <TorpedoButton {...props} />
      <Fire {...props} />
    </>
  );
}

export const screens: GameScreens<WarPigsFact, WarPigsState> = {
  sample: greekSample,
  Tracks,
  Buttons,
  Division,
  burning,
  glance,
  // Once she is slowed, her troubles give her speed.
  prompt: (state) =>
    toRun(state).length > 0
      ? 'A torpedo is running. Roll its drift, under Torpedoes in the menu, and move it on the table.'
      : state.phase === 'move'
        ? 'Move your ships on the table, then tap Moved. Crews then fight fires and leaks, and the water comes in. Written orders are in the menu.'
        : state.player
          ? FIRE_AND_SIGNAL
          : 'To shoot, tap Aim. When the enemy calls a hit, tap Hit on that ship, and Again for another like it. Then End turn.',
  Ship,
  Banner,
  bannerInHeader: true,
  tools: [
    {
      label: 'Move orders',
      icon: 'pencil',
      Dialog: lazy(async () => (await import('./movement/OrdersDialog')).OrdersDialog),
    },
    torpedoes,
  ],
  shipTools: [
    torpedoes,
    {
      label: 'Move order',
      icon: 'pencil',
      Dialog: lazy(async () => (await import('./movement/OrdersDialog')).OrderDialog),
    },
    { label: 'Turn sheet', icon: 'log', Dialog: lazy(async () => (await import('./movement/TurnSheet')).TurnSheet) },
    {
      label: 'Ram or scrape',
      icon: 'ship',
      Dialog: lazy(async () => (await import('./movement/RamDialog')).RamDialog),
    },
    result,
  ],
  amend: {
    ...amend,
    hit: lazy(async () => (await import('./HitDialog')).AmendHit),
    order: lazy(async () => (await import('./movement/amend')).AmendOrder),
    ram: lazy(async () => (await import('./movement/amend')).AmendRam),
  },
  Help: lazy(async () => (await import('./Help')).Help),
};
