import type { Untyped } from '../../../rules/battle/act';
import type { DeckState } from '../../../rules/mechanics/flotation/deck';
import { gunnery } from '../../../rules/games/chromium';
import type { GameScreens } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { flotationScreens, FlotationTrack } from '../shared/flotation/screens';

export const screens: GameScreens<Untyped, DeckState> = {
  ...flotationScreens(gunnery),
  Tracks: FlotationTrack,
  prompt: () =>
    'Move, then tap Aim for your dice. For each 5 or 6 that the enemy rolls, tap Hit 5 or Hit 6 on that ship. Then End turn.',
  Help: lazy(async () => (await import('./Help')).Help),
};
