import type { Glance } from '../../battle/glance';
import type { BattleState, Unit } from '../../battle/state';
import { gunsAtAGlance } from '../../mechanics/gun-glance';
import { helmOf } from '../../mechanics/helm';
import { tidy } from '../../words';
import { gunnery } from './gunnery';
import { rating, read } from './keys';
import { writeOrder } from './notation';
import { topSpeed } from './sheet';
import type { WarPigsState } from './state';

export function glance(unit: Unit, state: BattleState<WarPigsState>): Glance {
  const knots = topSpeed(unit, state.book);
  const slowed = knots < rating(unit, 'knots');
  const written = state.shared.orders[unit.id];
  return {
    speed: { value: tidy(knots), unit: 'kn' },
    slowed,
    stuck: read(unit, 'steering') > 0 ? { helm: helmOf(unit) } : undefined,
    order: written?.shown ? writeOrder(written.order) : undefined,
    fire: read(unit, 'fire'),
    leak: read(unit, 'rate'),
    water: read(unit, 'water'),
    ...gunsAtAGlance(gunnery, state, unit),
    other: slowed || read(unit, 'conning') > 0,
  };
}
