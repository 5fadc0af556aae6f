import type { Glance } from '../battle/glance';
import type { BattleState, Unit } from '../battle/state';
import { mountStates, type GunRules } from './mounts';

export function gunsAtAGlance(rules: GunRules, state: BattleState, unit: Unit): Pick<Glance, 'gunsOut' | 'gunfire'> {
  const mounts = mountStates(rules, state, unit);
  const gunsOut = mounts.reduce((sum, { mount, guns, jammed }) => sum + mount.guns - (jammed ? 0 : guns), 0);
  // A mount's wait is longer than its reload only until the end of the turn in which it fired.
  if (mounts.some(({ mount, loading }) => loading > rules.reload(mount, state.book)))
    return { gunsOut, gunfire: 'fired' };
  if (mounts.some(({ ready }) => ready)) return { gunsOut, gunfire: 'ready' };
  return { gunsOut, gunfire: mounts.some(({ firing }) => firing > 0) ? 'loading' : 'silent' };
}
