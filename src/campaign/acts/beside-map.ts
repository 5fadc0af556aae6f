import * as v from 'valibot';
import { whole } from '../../ships/ship';
import { act, Id, NOTHING } from '../act';
import { dayOf } from '../calendar';
import { BURN, burning, coalOf, owesCoal, paying, servedBy } from '../coal';
import type { CampaignPlay } from '../play';
import { rollAmbush, rollPost, rollSearch, rollTime } from '../rolls';
import { FAIR, lightAt } from '../tables';
import { isTorpedoCraft } from '../vessel';
import { dawn, takeCoal } from './day';

const WHEN = ['cards'] as const;

/** The day that is ending, on which each squadron should have paid for the one before. */
function warnOfUnpaid(play: CampaignPlay): void {
  const day = dayOf(play.state.move) - 1;
  const unpaid = play.state.units.filter((unit) => owesCoal(unit, day)).length;
  if (unpaid > 0) play.tell('both', { code: 'unpaid', squadrons: unpaid, day }, 'warning');
}

/** Record cards beside a real map: the players move the markers, and the app keeps coal and rolls dice. */
export const besideMapActs = {
  'new day': act(WHEN, NOTHING, (play) => {
    if (play.state.stage !== 'morning') {
      warnOfUnpaid(play);
      play.state.move += 4;
    }
    dawn(play);
    play.state.undo = { code: 'new day', day: dayOf(play.state.move) };
  }),

  /** For yesterday. `paymentFor` sees to it that a day has one. */
  pay: act(WHEN, v.object({ unit: Id, days: v.picklist(Object.values(BURN)) }), (play, { unit: id, days }) => {
    const unit = play.unit(id);
    const day = dayOf(play.state.move) - 1;
    const ships = paying(burning(unit.ships, days));
    play.edit(unit, { ships, paid: { ...unit.paid, [day]: days } });
    play.record({ code: 'paid', squadron: unit.name, days, left: coalOf(ships) });
    if (unit.paid?.[day] !== undefined) play.flag({ code: 'paid twice', squadron: unit.name });
  }),

  /** One move's coaling: in port, unless colliers are given. */
  'take coal': act(WHEN, v.object({ unit: Id, colliers: v.optional(whole(1, 20)) }), (play, args) => {
    const unit = play.unit(args.unit);
    const served = args.colliers ? servedBy(args.colliers, unit.ships, play.state.terms.book) : unit.ships;
    play.record(takeCoal(play, unit, served));
  }),

  encounter: act(
    WHEN,
    v.object({ area: whole(0, 9), half: v.picklist(['AM', 'PM']), second: v.boolean(), screen: whole(0, 3) }),
    (play, { area, half, second, screen }) => {
      const { state, umpire } = play;
      const time = rollTime(umpire, state.season, half, second);
      const { visibility } = state.weather[area] ?? FAIR;
      const found = rollSearch(umpire, state.terms.book, { screen, light: lightAt(time), visibility });
      play.record({ code: 'searched', time, found });
      if (!found || screen === 0) return;
      const part = umpire.roll({ purpose: 'contact', label: { code: 'part roll' }, sides: screen + 1 });
      play.tell('both', { code: 'part made contact', part, of: screen + 1 });
    },
  ),

  patrol: act(WHEN, v.object({ unit: Id, finder: v.boolean() }), (play, { unit: id, finder }) => {
    const unit = play.unit(id);
    const boats = unit.ships.filter(isTorpedoCraft);
    if (boats.length === 0) play.umpire.refuse({ code: 'no boats', squadron: unit.name });
    for (const { id: boat, ship } of boats) {
      const post = rollPost(play.umpire, boat, { code: 'patrol roll', boat: ship.name }, finder);
      play.tell('both', { code: 'on patrol', ship: ship.name, post });
    }
    play.state.undo = { code: 'patrolled', boats: boats.length };
  }),

  /** A new day takes it up again. */
  close: act(WHEN, NOTHING, (play) => {
    play.state.stage = 'over';
    play.record({ code: 'closed' });
  }),

  'place ambush': act(WHEN, NOTHING, (play) =>
    play.record({ code: 'group ambushes', where: rollAmbush(play.umpire, 1) }),
  ),
};
