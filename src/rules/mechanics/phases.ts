import { act, NO_ARGS, type Act } from '../battle/game';
import type { Play } from '../battle/play';
import type { Unit } from '../battle/state';
import type { Note } from '../../journal/note';

/**
 * Gunfire belongs in the firing phase. In the first turn nothing comes before it but movement, which the app need not
 * know of, so the phase opens by itself. Later it may be a late entry from the turn before, so it is only flagged.
 */
export function duringFiring(play: Play, needsControl: (unit: Unit) => boolean): void {
  const { state } = play;
  if (state.phase === 'fire') return;
  if (state.turn === 1 && !state.fleet.some(needsControl)) play.openFiring();
  else play.umpire.warn('Entered before “Moved”.');
}

/** Ends movement: `rule` is what the game does before firing opens. */
export const movedAct = <Shared, N extends Note>(rule: (play: Play<Shared, N>) => void): Act<Shared, N> =>
  act(
    NO_ARGS,
    () => 'Moved',
    (play: Play<Shared, N>) => {
      const { state } = play;
      // In the first turn gunfire may have opened the firing phase, and that is no second move.
      if (state.movedIn === state.turn || (state.phase === 'fire' && state.turn > 1))
        play.umpire.refuse('The ships had already moved in this turn.');
      state.movedIn = state.turn;
      if (state.phase === 'fire') return;
      rule(play);
      play.openFiring();
    },
  );
