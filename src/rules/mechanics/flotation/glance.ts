import type { Glance } from '../../battle/glance';
import { sheetOf } from '../../battle/sheet';
import type { BattleState, Unit } from '../../battle/state';
import { gunsAtAGlance } from '../gun-glance';
import { helmOf } from '../helm';
import type { GunRules } from '../mounts';
import { mustWithdraw, rating, speed, type Key } from './sheet';
import { cannotSteer } from './steering';

const { read } = sheetOf<Key | 'rate'>();

export function glance(guns: GunRules, unit: Unit, state: BattleState): Glance {
  const slowed = speed(unit) < rating(unit, 'hexes');
  return {
    speed: { value: speed(unit), unit: 'hex' },
    slowed,
    stuck: cannotSteer(unit) ? { helm: helmOf(unit) } : undefined,
    fire: read(unit, 'fire'),
    leak: read(unit, 'rate'),
    water: read(unit, 'water'),
    ...gunsAtAGlance(guns, state, unit),
    other: slowed || mustWithdraw(unit, state.book) || read(unit, 'mast') > 0,
  };
}
