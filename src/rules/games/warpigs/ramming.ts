import * as v from 'valibot';
import { text, whole } from '../../../ships/ship';
import { act } from '../../battle/game';
import type { Play } from '../../battle/play';
import { mark, rating, unitOf } from '../../battle/state';
import { constant, type RuleBook } from '../../tables/book';
import { some, strike } from './hits';
import { knotsOf, lastSpeed } from './orders';
import { BOAT, CAPITAL } from './sheet';
import type { WarPigsState } from './state';

const PARTS = { rams: 'Rams', rammed: 'Rammed by', scrapes: 'Scrapes past' };

/** One ship's part in a collision. With both on one phone, each has a fact of her own. */
const RamSchema = v.object({
  part: v.picklist(['rams', 'rammed', 'scrapes']),
  /** The other ship's id, or her size if she is not on this phone. */
  other: v.union([text(200), whole(BOAT, CAPITAL)]),
  /** The rammer's, before impact. */
  knots: whole(0, 99),
});
export type Ram = v.InferOutput<typeof RamSchema>;

export const ramDice = (book: RuleBook, { part, knots }: Ram): number =>
  part === 'rams'
    ? constant(book, 'rammer dice')
    : Math.max(constant(book, 'least ram dice'), Math.floor(knots / constant(book, 'ram knots')));

export const ramAct = act<Ram, WarPigsState>(
  RamSchema,
  ({ part, other }, state) => `${PARTS[part]} ${unitOf(state, String(other))?.ship.name ?? 'another ship'}`,
  (play: Play<WarPigsState>, ram) => {
    const { state, umpire, book } = play;
    const { part, other, knots } = ram;
    const unit = play.ship();
    if (other === unit.id) umpire.refuse('A ship cannot ram herself.');
    if (part === 'scrapes') return umpire.tell('No damage.');
    const size = typeof other === 'number' ? other : rating(play.ship(other), 'size');
    const keepsWay = rating(unit, 'size') >= CAPITAL && size === BOAT;
    const order = state.shared.orders[unit.id]?.order;
    const before = part === 'rams' ? knots : order ? knotsOf(book, order) : lastSpeed(unit);
    const after = keepsWay ? before && Math.trunc(before / 2) : 0;
    if (after !== undefined) play.share({ slowed: { ...state.shared.slowed, [unit.id]: after } });
    strike(play, (blow) => {
      blow.say(keepsWay ? 'speed halved' : 'stopped dead');
      const hull = umpire.roll({
        ...blow.call(part, `Hull lost in a ram at ${knots} knots`),
        count: ramDice(book, ram),
      });
      if (part === 'rammed') mark(unit, 'waterline:2', 1, 99);
      blow.inflict([...some('hull', hull), ...some('rate', part === 'rams' ? 0 : constant(book, 'ram rate'))]);
    });
  },
  { by: ({ other }) => other },
);
