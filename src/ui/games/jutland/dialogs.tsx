import type { ComponentType, FunctionComponent } from 'preact';
import type { BattleProps } from '../../battle/screens';
import { lazy } from '../../parts/lazy';

const RollsDialog = lazy(async () => (await import('../../battle/rolls/RollsDialog')).RollsDialog);

/** A dialog that rolls dice gives way while real ones are tapped in, then comes back with the result. */
const rolling =
  (Dialog: ComponentType<BattleProps>): FunctionComponent<BattleProps> =>
  (props) => {
    const { battle, rollsAside } = props.controller;
    const owed = !rollsAside.value && battle.value.steps.some((step) => step.status === 'waiting');
    return owed ? <RollsDialog {...props} /> : <Dialog {...props} />;
  };

export const Conditions = rolling(lazy(async () => (await import('./Conditions')).Conditions));
export const Squadrons = rolling(lazy(async () => (await import('./Squadrons')).Squadrons));
