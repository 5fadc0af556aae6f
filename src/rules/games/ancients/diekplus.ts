import { present, type BattleState, type Unit } from '../../battle/state';
import { elementOf, isRegularGalley } from './element';
import { isGrappled, isLost } from './sheet';
import { sameSquadron } from './squadrons';

const isFreeGalley = (unit: Unit): boolean =>
  isRegularGalley(elementOf(unit.ship)) && !isLost(unit) && !isGrappled(unit);

/** Those of these elements that would give diekplus support from behind the leader. */
export const supporters = (leader: Unit, behind: readonly Unit[]): Unit[] =>
  behind.filter((unit) => unit.id !== leader.id && unit.side === leader.side && isFreeGalley(unit));

/** The longest column that the leader's squadron could form behind it, or with `mixed`, its whole fleet. */
export const longestColumn = (state: BattleState, leader: Unit, mixed = false): number =>
  supporters(leader, present(state)).filter((unit) => mixed || sameSquadron(unit, leader)).length;
