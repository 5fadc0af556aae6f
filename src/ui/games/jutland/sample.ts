import type { Setup } from '../../../rules/battle/battle';
import type { JutlandFact } from '../../../rules/games/jutland/acts';
import { shipOf } from '../../../ships/library/ship-class';
import BRITAIN from '../../../ships/library/data/britain';

const NAMES = ['Lion', 'Princess Royal', 'Queen Mary', 'Tiger'];

/** Beatty's own squadron, on a hazy afternoon. It needs one navy's file, where the scenario would fetch them all. */
export const SAMPLE: Setup<JutlandFact> = {
  name: 'Jutland',
  ships: BRITAIN.filter(({ type }) => type === 'battlecruiser').flatMap((shipClass) =>
    shipClass.names
      .filter((name) => NAMES.includes(name))
      .map((name) => ({ ship: shipOf(shipClass, name), side: 'Britain', squadron: '1st Battlecruiser Squadron' })),
  ),
  facts: [{ act: 'conditions', args: { weather: 6, fall: 'fog', direction: 7, force: 3, sea: 2, visibility: 12 } }],
};
