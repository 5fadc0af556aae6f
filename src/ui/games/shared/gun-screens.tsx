import type { Fact } from '../../../journal/entry';
import type { Setup } from '../../../rules/battle/battle';
import type { AimFact } from '../../../rules/mechanics/aim';
import type { FireFact, Gunnery } from '../../../rules/mechanics/gunnery';
import { GREEK } from '../../../ships/samples';
import type { View } from '../../battle/controller';
import { DivisionButton } from '../../battle/DivisionButton';
import type { AmendProps, DivisionProps, Tool, UnitProps } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { FireButtons } from './FireButtons';
import type { ResultFact } from './ResultDialog';

export const Guns = lazy(async () => (await import('./Guns')).Guns);
const DivisionFire = lazy(async () => (await import('./DivisionFire')).DivisionFire);
const AmendFire = lazy(async () => (await import('./AmendFire')).AmendFire);

interface GunScreens<Hit extends Fact> {
  Fire: View<UnitProps<FireFact | AimFact | Hit>>;
  Aim: View<UnitProps<FireFact | AimFact | Hit> & { target?: string }>;
  Division: View<DivisionProps<FireFact | AimFact>>;
  result: Tool<UnitProps<ResultFact>>;
  amend: { fire: View<AmendProps<FireFact>>; result: View<AmendProps<ResultFact>> };
}

/** The screens that come with mounts, firing and results from the book. */
export function gunScreens<Hit extends Fact>(gunnery: Gunnery<Hit>): GunScreens<Hit> {
  const AimDialog = lazy(async () => (await import('./AimDialog')).AimDialog<Hit>);
  const Dialog: GunScreens<Hit>['Division'] = (props) => <DivisionFire {...props} gunnery={gunnery} />;
  const Aim: GunScreens<Hit>['Aim'] = (props) => <AimDialog {...props} gunnery={gunnery} />;
  return {
    Aim,
    Division: (props) =>
      props.division.ships.length > 1 && <DivisionButton {...props} label="Division fire" icon="aim" Dialog={Dialog} />,
    Fire: (props) => (
      <FireButtons {...props} gunnery={gunnery} onAim={() => props.controller.openFor(props.unit.id, Aim)} />
    ),
    result: {
      label: 'Result from the book',
      hint: 'Damage that you have already looked up',
      icon: 'book',
      Dialog: lazy(async () => (await import('./ResultDialog')).ResultDialog),
    },
    amend: {
      fire: (props) => <AmendFire {...props} gunnery={gunnery} />,
      result: lazy(async () => (await import('./ResultDialog')).AmendResult),
    },
  };
}

export const greekSample = async (): Promise<Setup<never>> => ({
  name: 'Greek squadron',
  ships: GREEK.map((ship) => ({ ship, side: 'Greece' })),
});

/** The prompt in a shared battle, where nobody enters the enemy's hits. */
export const FIRE_AND_SIGNAL = 'To shoot, tap Aim. Then tap Signal, which carries the hits both ways, and End turn.';
