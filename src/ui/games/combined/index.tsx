import { gunnery } from '../../../rules/games/combined';
import { rating } from '../../../rules/mechanics/flotation/sheet';
import { lazy } from '../../parts/lazy';
import { burning, ControlTracks } from '../shared/ControlTracks';
import { flotationScreens, FlotationTrack, type FlotationScreens } from '../shared/flotation/screens';
import { FIRE_AND_SIGNAL } from '../shared/gun-screens';

export const screens: FlotationScreens = {
  ...flotationScreens(gunnery),
  Tracks: (props) => (
    <>
      <FlotationTrack {...props} />
      <ControlTracks unit={props.unit} floodingBoxes={rating(props.unit, 'flotation')} shared />
    </>
  ),
  burning,
  prompt: (state) =>
    state.phase === 'move'
      ? 'Move your ships on the table, then tap Moved. Crews then fight any fires and leaks, and the water comes in.'
      : state.player
        ? FIRE_AND_SIGNAL
        : 'To shoot, tap Aim. For each 5 or 6 rolled against a ship, tap her Hit 5 or Hit 6. Then End turn.',
  Help: lazy(async () => (await import('./Help')).Help),
};
