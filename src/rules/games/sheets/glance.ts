import type { Glance } from '../../battle/glance';
import type { BattleState, Unit } from '../../battle/state';
import { gunsAtAGlance } from '../../mechanics/gun-glance';
import type { Part } from './definition';
import { layoutOf } from './layout';
import { gunRules, speedOf, troubleWith, valueOf } from './reading';
import { rating } from './state';

type Badge = 'fire' | 'leak' | 'stuck';

/** By the ids in the starter sheets, which a club's copy keeps. What a club's own parts mean is not known. */
const BADGES = new Map<string, Badge>([
  ['fire', 'fire'],
  ['fires', 'fire'],
  ['flooding', 'leak'],
  ['steering', 'stuck'],
]);

const badgeOf = (part: Part): Badge | undefined => (part.kind === 'track' ? undefined : BADGES.get(part.id));

export function glance(unit: Unit, state: BattleState): Glance {
  const { parts } = layoutOf(state.book).definition;
  const total = (badge: Badge): number =>
    parts.reduce((sum, part) => sum + (badgeOf(part) === badge ? valueOf(unit, part) : 0), 0);
  const knots = speedOf(unit, state.book);
  return {
    speed: { value: knots, unit: 'kn' },
    slowed: knots < rating(unit, 'full knots'),
    stuck: total('stuck') > 0 ? { helm: 0 } : undefined,
    fire: total('fire'),
    leak: total('leak'),
    water: 0,
    ...gunsAtAGlance(gunRules(state.book), state, unit),
    other: parts.some((part) => !badgeOf(part) && troubleWith(unit, part).length > 0),
  };
}
