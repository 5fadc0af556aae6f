import type { VNode } from 'preact';
import type { AncientsFact } from '../../../rules/games/ancients/acts';
import { SPEC } from '../../../rules/games/ancients/book';
import { elementOf } from '../../../rules/games/ancients/element';
import { muster } from '../../../rules/games/ancients/fleet';
import { grappledTo, type Shared } from '../../../rules/games/ancients/grapples';
import { CARTHAGINIANS, ROMANS } from '../../../rules/games/ancients/samples';
import { isLost } from '../../../rules/games/ancients/sheet';
import { pipsLeft, squadronsOf } from '../../../rules/games/ancients/squadrons';
import { elementWords } from '../../../rules/games/ancients/words';
import { standardBook } from '../../../rules/tables/book';
import type { GameScreens, UnitProps } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { openFight } from './FightDialog';
import { Galley } from './Galley';
import { Tracker } from './Tracker';

const Portrait = ({ unit }: UnitProps<AncientsFact, Shared>): VNode => (
  <div class="panel p-4">
    <Galley element={elementOf(unit.ship)} sunk={isLost(unit)} class="mx-auto w-full max-w-sm" />
  </div>
);

const Buttons = ({ controller, state, unit }: UnitProps<AncientsFact, Shared>): VNode => (
  <>
    <button
      class="btn wide"
      disabled={isLost(unit)}
      onClick={() => openFight(controller, unit, grappledTo(state, unit.id)[0])}
    >
      Fight
    </button>
    <button
      class="btn btn-hit wide"
      disabled={isLost(unit)}
      onClick={() => controller.record({ act: 'result', ship: unit.id, args: { result: 'destroyed' } })}
    >
      Destroyed
    </button>
  </>
);

export const screens: GameScreens<AncientsFact, Shared> = {
  sample: async () => ({ name: 'Rome v Carthage', ships: muster(standardBook(SPEC), [ROMANS, CARTHAGINIANS]) }),
  Profile: ({ unit }) => <Galley element={elementOf(unit.ship)} sunk={isLost(unit)} class="ml-auto h-[29px]" />,
  kind: (unit) => elementWords(elementOf(unit.ship)),
  standing: (unit) => unit.squadron,
  Tracks: () => null,
  Ship: Portrait,
  Buttons,
  prompt: (state) =>
    squadronsOf(state).some((squadron) => pipsLeft(squadron) !== undefined)
      ? 'Move and fight, then end the turn. A turn is one bound.'
      : 'Roll pips for the side whose bound it is.',
  Squadron: Tracker,
  amend: {
    move: lazy(async () => (await import('./amend')).AmendMove),
    fight: lazy(async () => (await import('./amend')).AmendFight),
    result: lazy(async () => (await import('./amend')).AmendResult),
    'shoots as': lazy(async () => (await import('./amend')).AmendShooting),
  },
  Help: lazy(async () => (await import('./Help')).Help),
  NewBattle: lazy(async () => (await import('./FleetBuilder')).FleetBuilder),
};
