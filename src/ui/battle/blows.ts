import type { Game } from '../../rules/battle/game';
import type { BattleState, Unit } from '../../rules/battle/state';
import type { AnyScreens } from './screens';

/** From the lightest to the heaviest. */
export const BLOWS = ['hit', 'fire', 'loss'] as const;
export type Blow = (typeof BLOWS)[number];

interface Moment {
  state: BattleState;
  unit: Unit;
}

/** The worst that has befallen a ship between two moments. Repairs, reloads and her own firing are no blow. */
export function blowTo(
  { game, screens }: { game: Game; screens: Pick<AnyScreens, 'glance'> },
  was: Moment,
  now: Moment,
): Blow | undefined {
  if (was.unit === now.unit) return undefined;
  const harm = ({ unit, state }: Moment): Record<Blow, number> => {
    const [track] = game.tracks(unit, state.book);
    const { fire = 0, leak = 0, water = 0, gunsOut = 0, stuck, slowed } = screens.glance?.(unit, state) ?? {};
    const marked = !track ? 0 : track.counts === 'left' ? track.max - track.value : track.value;
    const fate = game.fate(unit, state.book);
    return {
      hit: marked + leak + water + gunsOut + Number(Boolean(stuck)) + Number(Boolean(slowed)),
      fire,
      loss: fate === 'sunk' ? 2 : fate ? 1 : 0,
    };
  };
  const [before, after] = [harm(was), harm(now)];
  return BLOWS.findLast((blow) => after[blow] > before[blow]);
}
