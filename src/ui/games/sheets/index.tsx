import type { SheetFact } from '../../../rules/games/sheets/acts';
import { glance } from '../../../rules/games/sheets/glance';
import { speedOf } from '../../../rules/games/sheets/reading';
import { plural } from '../../../rules/words';
import type { GameScreens } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { CardButtons, CardTracks } from './card';

const ShipSheet = lazy(async () => (await import('./ShipSheet')).ShipSheet);

export const screens: GameScreens<SheetFact> = {
  Tracks: CardTracks,
  Buttons: ({ controller, ...props }) => <CardButtons {...props} record={controller.record} />,
  Ship: ({ controller, ...props }) => <ShipSheet {...props} record={controller.record} />,
  glance,
  standing(unit, { book }) {
    const knots = speedOf(unit, book);
    return knots ? plural(knots, 'knot') : '';
  },
  prompt: () => 'Mark each hit on its ship’s card, then end the turn.',
  tools: [
    {
      label: 'Record sheet',
      hint: 'Play on with another sheet, or a newer one',
      icon: 'log',
      Dialog: lazy(async () => (await import('./ChangeSheet')).ChangeSheet),
    },
  ],
  amend: { result: lazy(async () => (await import('./Results')).AmendResult) },
  Help: lazy(async () => (await import('./Help')).Help),
};
