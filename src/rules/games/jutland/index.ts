import type { SheetField, Game } from '../../battle/game';
import { read } from '../../battle/state';
import { plural } from '../../words';
import { game as sheets } from '../sheets';
import { layoutOf } from '../sheets/layout';
import { valueOf } from '../sheets/reading';
import { jutlandActs } from './acts';
import { spec } from './book';
import { offSheet } from './off-sheet';
import { OPENING, type JutlandShared } from './shared';
import { orderBeyond } from './squadrons';
import { typeOf, TYPES } from './types';

const STATION: SheetField = {
  id: 'jutland apart',
  label: 'Station',
  max: 1,
  group: 'Squadron',
  options: ['with her squadron', 'over a mile off'],
  passing: true,
};
/** On her sheet only once the owner has overruled her particulars. */
const TYPE: SheetField = {
  id: 'jutland type',
  label: 'Type',
  max: TYPES.length,
  group: 'Squadron',
  options: ['by her particulars', ...TYPES],
};

/** Any record sheet, with weather, wind, sea and squadrons around it. */
export const game: Game<JutlandShared> = {
  ...sheets,
  id: 'jutland',
  revision: sheets.revision,
  shared: OPENING,
  spec,
  fields: (unit, book) => [...sheets.fields(unit, book), STATION, ...(read(unit, TYPE.id) ? [TYPE] : [])],
  troubles(unit, state) {
    const [hull] = layoutOf(state.book).kinds.track;
    const holed = hull && valueOf(unit, hull) > 0 && typeOf(unit, state.book) === 'submarine';
    const order = orderBeyond(unit, state);
    return [
      ...(holed ? ['Must surface or sink'] : []),
      ...(order ? [`Cannot make the ${plural(order.knots, 'knot')} ordered`] : []),
      ...sheets.troubles(unit, state),
    ];
  },
  acts: { ...sheets.acts, ...jutlandActs },
  offSheet,
  staysBehind: (state) => [
    'The conditions, but only if the ships join a battle that has set its own. Otherwise they go too.',
    ...(sheets.staysBehind?.(state) ?? []),
  ],
};
