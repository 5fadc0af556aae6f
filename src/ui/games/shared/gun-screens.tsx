import type { Setup } from '../../../rules/battle/battle';
import type { Gunnery } from '../../../rules/mechanics/gunnery';
import { GREEK } from '../../../ships/samples';
import type { View } from '../../battle/controller';
import type { AmendProps, Tool, UnitProps } from '../../battle/screens';
import { lazy } from '../../parts/lazy';

const Guns = lazy(async () => (await import('./Guns')).Guns);
const AmendFire = lazy(async () => (await import('./AmendFire')).AmendFire);

interface GunScreens {
  Ship: View<UnitProps>;
  result: Tool<UnitProps>;
  amend: Record<string, View<AmendProps>>;
}

/** The screens that come with mounts, firing and results from the book. */
export const gunScreens = (gunnery: Gunnery): GunScreens => ({
  Ship: (props) => <Guns {...props} gunnery={gunnery} />,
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
});

export const greekSample = async (): Promise<Setup> => ({
  name: 'Greek squadron',
  ships: GREEK.map((ship) => ({ ship, side: 'Greece' })),
});
