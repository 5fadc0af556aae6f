import type { DeckState } from '../../rules/mechanics/flotation/deck';
import { standingShots } from '../../rules/plot/fire';
import { plottedGame } from '../../rules/plot/game';
import { inThisTurn } from '../../rules/plot/sea';
import type { GameScreens } from '../battle/screens';
import { AmendMove } from './AmendMove';
import { isDecided, standingOrders, type Order } from './orders';
import { PlaceDialog } from './PlaceDialog';
import { Plot } from './Plot';
import { PlotHelp } from './PlotHelp';
import { TrackChart } from './TrackChart';
import { tracksOf } from './tracks';
import { prompt } from './words';

/** A game's screens, with the plot added to them. */
export function withPlotScreens(game: string, screens: GameScreens<Order, DeckState>): GameScreens<Order, DeckState> {
  const plotted = plottedGame(game);
  const { gunnery } = plotted;
  return {
    ...screens,
    prompt,
    plot: {
      Sea: (props) => <Plot {...props} state={inThisTurn(props.state)} gunnery={gunnery} />,
      TrackChart,
      tracks: tracksOf,
      closing: (state) => standingOrders(gunnery, inThisTurn(state)),
      isDecided: (state) => isDecided(plotted, state),
      targets: (state, unit) => standingShots(gunnery, inThisTurn(state), unit).map(({ target }) => target.id),
    },
    Help: (props) => (
      <>
        <PlotHelp {...props} />
        <screens.Help {...props} />
      </>
    ),
    shipTools: [
      ...(screens.shipTools ?? []),
      { label: 'Place on the plot', hint: 'Put her in any hex', icon: 'compass', Dialog: PlaceDialog },
    ],
    amend: { ...screens.amend, steer: AmendMove },
  };
}
