import type { Fact } from '../../../journal/entry';
import type { Setup } from '../../../rules/battle/battle';
import type { FireFact, Gunnery } from '../../../rules/mechanics/gunnery';
import { GREEK } from '../../../ships/samples';
import type { View } from '../../battle/controller';
import type { AmendProps, Tool, UnitProps } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { FireButtons } from './FireButtons';
import type { ResultFact } from './ResultDialog';

export const Guns = lazy(async () => (await import('./Guns')).Guns);
const AmendFire = lazy(async () => (await import('./AmendFire')).AmendFire);

interface GunScreens<Hit extends Fact> {
  Fire: View<UnitProps<FireFact | Hit>>;
  result: Tool<UnitProps<ResultFact>>;
  amend: { fire: View<AmendProps<FireFact>>; result: View<AmendProps<ResultFact>> };
}

/** The screens that come with mounts, firing and results from the book. */
export function gunScreens<Hit extends Fact>(gunnery: Gunnery<Hit>): GunScreens<Hit> {
  const AimDialog = lazy(async () => (await import('./AimDialog')).AimDialog<Hit>);
  return {
    Fire: (props) => (
      <FireButtons
        {...props}
        gunnery={gunnery}
        onAim={() => props.controller.openFor(props.unit.id, (now) => <AimDialog {...now} gunnery={gunnery} />)}
      />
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
