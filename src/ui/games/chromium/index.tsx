import { gunnery } from '../../../rules/games/chromium';
import { lazy } from '../../parts/lazy';
import { flotationScreens, FlotationTrack, type FlotationScreens } from '../shared/flotation/screens';
import { FIRE_AND_SIGNAL } from '../shared/gun-screens';

export const screens: FlotationScreens = {
  ...flotationScreens(gunnery),
  Tracks: FlotationTrack,
  prompt: (state) =>
    state.player
      ? FIRE_AND_SIGNAL
      : 'Move, then tap Aim for your dice. For each 5 or 6 that the enemy rolls, tap Hit 5 or Hit 6 on that ship. Then End turn.',
  Help: lazy(async () => (await import('./Help')).Help),
};
