import type { Setup } from '../../../rules/battle/battle';
import type { JutlandFact } from '../../../rules/games/jutland/acts';
import { BEATTYS_SQUADRON } from '../../../ships/library/data/beatty';
import { shipOf } from '../../../ships/library/ship-class';
import { table } from '../../../ships/library/table';

/** Beatty's own squadron, on a hazy afternoon. */
export const SAMPLE: Setup<JutlandFact> = {
  name: 'Jutland',
  ships: table('Britain', BEATTYS_SQUADRON).flatMap((shipClass) =>
    shipClass.names.map((name) => ({
      ship: shipOf(shipClass, name),
      side: 'Britain',
      squadron: '1st Battlecruiser Squadron',
    })),
  ),
  facts: [{ act: 'conditions', args: { weather: 6, fall: 'fog', direction: 7, force: 3, sea: 2, visibility: 12 } }],
};
