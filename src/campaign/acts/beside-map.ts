import * as v from 'valibot';
import { capital, plural } from '../../rules/words';
import { whole } from '../../ships/ship';
import { BURN, burning, coalOf, daysWords, owesCoal, paying, servedBy } from '../coal';
import { act, Id, NOTHING, type CampaignAct, type Draft } from '../draft';
import { rollAmbush, rollPost, rollSearch, rollTime } from '../rolls';
import { dayOf } from '../state';
import { FAIR, lightAt } from '../tables';
import { isTorpedoCraft } from '../vessel';
import { dawn, takeCoal } from './day';

const WHEN = ['cards'] as const;

/** The day that is ending, on which each squadron should have paid for the one before. */
function warnOfUnpaid(draft: Draft): void {
  const day = dayOf(draft.state.move) - 1;
  const unpaid = draft.state.units.filter((unit) => owesCoal(unit, day)).length;
  if (unpaid > 0)
    draft.tell(
      'both',
      `${plural(unpaid, 'squadron')} did not pay for day ${day}. Pay now, on ${unpaid > 1 ? 'their cards' : 'its card'}.`,
      'warning',
    );
}

/** Record cards beside a real map: the players move the markers, and the app keeps coal and rolls dice. */
export const besideMapActs: Record<string, CampaignAct> = {
  'new day': act(WHEN, NOTHING, (draft) => {
    if (draft.state.stage !== 'morning') {
      warnOfUnpaid(draft);
      draft.state.move += 4;
    }
    dawn(draft);
    draft.state.undo = `The weather for day ${dayOf(draft.state.move)}`;
  }),

  /** For yesterday. `paymentFor` sees to it that a day has one. */
  pay: act(WHEN, v.object({ unit: Id, days: v.picklist(Object.values(BURN)) }), (draft, { unit: id, days }) => {
    const unit = draft.unit(id);
    const day = dayOf(draft.state.move) - 1;
    const ships = paying(burning(unit.ships, days));
    draft.edit(unit, { ships, paid: { ...unit.paid, [day]: days } });
    draft.record(`${unit.name} paid ${daysWords(days)} of coal, and has ${daysWords(coalOf(ships))}`);
    if (unit.paid?.[day] !== undefined) draft.flag(`${unit.name} had already paid today.`);
  }),

  /** One move's coaling: in port, unless colliers are given. */
  'take coal': act(WHEN, v.object({ unit: Id, colliers: v.optional(whole(1, 20)) }), (draft, args) => {
    const unit = draft.unit(args.unit);
    const served = args.colliers ? servedBy(args.colliers, unit.ships, draft.state.terms.book) : unit.ships;
    draft.record(takeCoal(draft, unit, served));
  }),

  encounter: act(
    WHEN,
    v.object({ area: whole(0, 9), half: v.picklist(['AM', 'PM']), second: v.boolean(), screen: whole(0, 3) }),
    (draft, { area, half, second, screen }) => {
      const { state, umpire } = draft;
      const time = rollTime(umpire, state.season, half, second);
      const { visibility } = state.weather[area] ?? FAIR;
      const found = rollSearch(umpire, state.terms.book, { screen, light: lightAt(time), visibility });
      draft.record(`${capital(time)}: the search found ${found ? 'the enemy' : 'nothing'}`);
      if (!found || screen === 0) return;
      const part = umpire.roll({ purpose: 'contact', label: 'Which part made contact', sides: screen + 1 });
      draft.tell('both', `Part ${part} of ${screen + 1} made contact, counting from port.`);
    },
  ),

  patrol: act(WHEN, v.object({ unit: Id, finder: v.boolean() }), (draft, { unit: id, finder }) => {
    const unit = draft.unit(id);
    const boats = unit.ships.filter(isTorpedoCraft);
    if (boats.length === 0) draft.umpire.refuse(`${unit.name} has no torpedo boats or destroyers.`);
    for (const { id: boat, ship } of boats)
      draft.tell('both', `${ship.name}, on patrol: ${rollPost(draft.umpire, { id: boat, name: ship.name }, finder)}.`);
    draft.state.undo = `The patrol of ${plural(boats.length, 'boat')}`;
  }),

  /** A new day takes it up again. */
  close: act(WHEN, NOTHING, (draft) => {
    draft.state.stage = 'over';
    draft.record('The campaign ended');
  }),

  'place ambush': act(WHEN, NOTHING, (draft) => draft.record(`The group ambushes ${rollAmbush(draft.umpire, 1)}`)),
};
