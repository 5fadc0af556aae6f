import * as v from 'valibot';
import { text, whole } from '../../../ships/ship';
import { act } from '../../battle/act';
import { atOpening } from '../../battle/state';
import type { RuleBook } from '../../tables/book';
import { some, strike, type WarPigsBlow, type WarPigsPlay } from './hits';
import { mark, rating } from './keys';
import { knotsOf, lastSpeed } from './orders';
import { BOAT, CAPITAL, fate } from './sheet';
import { constant } from './tables';

/** A collision, told from one ship's side. If the other is on this phone, it marks both. */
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

/** What a collision does to one of the two ships. */
function collide(play: WarPigsPlay, id: string, ram: Ram): void {
  const { state, umpire, book } = play;
  const { part, other, knots } = ram;
  const unit = play.ship(id);
  const size = typeof other === 'number' ? other : rating(play.ship(other), 'size');
  const keepsWay = rating(unit, 'size') >= CAPITAL && size === BOAT;
  const order = state.shared.orders[id]?.order;
  const before = part === 'rams' ? knots : order ? knotsOf(book, order) : lastSpeed(unit);
  const after = keepsWay ? before && Math.trunc(before / 2) : 0;
  if (after !== undefined) play.share({ slowed: { ...state.shared.slowed, [id]: after } });
  const rule = (blow: WarPigsBlow): void => {
    blow.say({ code: 'collided', keepsWay });
    const hull = umpire.roll({
      ...blow.call(part, { code: 'ram roll', knots }),
      count: ramDice(book, ram),
    });
    if (part === 'rammed') mark(blow.unit, 'waterline:2', 1, 99);
    blow.inflict([...some('hull', hull), ...some('rate', part === 'rams' ? 0 : constant(book, 'ram rate'))]);
  };
  strike(play, rule, id);
}

export const ramAct = act(
  RamSchema,
  (play: WarPigsPlay, ram) => {
    const { part, other, knots } = ram;
    const { id } = play.ship();
    if (other === id) play.umpire.refuse({ code: 'rams herself' });
    if (part === 'scrapes') return play.umpire.tell({ code: 'scraped' });
    const both = typeof other === 'string' && !play.fact.alone;
    if (both && [id, other].some((each) => fate(atOpening(play.state, play.ship(each))) === 'sunk'))
      play.umpire.refuse({ code: 'one had sunk' });
    collide(play, id, ram);
    if (both) collide(play, other, { part: part === 'rams' ? 'rammed' : 'rams', other: id, knots });
  },
  { by: ({ other }) => other, at: ({ other, part }) => part !== 'scrapes' && other },
);
