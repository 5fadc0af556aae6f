import * as v from 'valibot';
import { whole } from '../../ships/ship';
import { COLOURS, SIDES } from '../chart';
import { act, type CampaignAct, type Draft } from '../draft';
import { dayOf, type Moment, type Proposal } from '../state';
import { SEA_STATES, VISIBILITIES, weatherWords } from '../tables';
import { keepTracks } from './day';
import { applyFates } from './losses';

const ANY_TASK = ['placing', 'morning', 'moving', 'ordering', 'encounters', 'ambush', 'battle'] as const;

function goBack(draft: Draft, moment: Moment): void {
  const { holder, actionsBegun, momentsKept, moments } = draft.state;
  const earlier = moments.filter(({ number }) => number <= moment.number);
  // A battle fought again needs clean record sheets, and so a new number.
  let begun = actionsBegun;
  const actions = moment.state.actions.map((each) => (each.status === 'over' ? each : { ...each, number: ++begun }));
  draft.state = { ...moment.state, actions, holder, actionsBegun: begun, momentsKept, moments: earlier };
  // What was news at that moment has been read since, and would bury this.
  for (const side of SIDES) draft.learn(side, { read: draft.state.knowledge[side].log.length });
  draft.tell('both', `Correction, accepted by both sides. Back to “${moment.label}”.`, 'warning');
}

export function propose(draft: Draft, proposal: Omit<Proposal, 'by'>): void {
  draft.state.proposal = { by: draft.side, ...proposal };
  draft.tell('both', `${COLOURS[draft.side]} asked to ${proposal.words}.`);
  draft.thenHandOver();
}

export const agreementActs: Record<string, CampaignAct> = {
  /** Without `back`, it is to end the campaign. */
  propose: act(ANY_TASK, v.object({ back: v.optional(whole(1, 1e6)) }), (draft, { back }) => {
    const moment = draft.state.moments.find(({ number }) => number === back);
    if (back && !moment) draft.umpire.refuse('That is too long ago to go back to.');
    const words = moment ? `go back to “${moment.label}”` : 'end the campaign and show everything';
    propose(draft, { back, words });
  }),

  answer: act(['answer'], v.object({ yes: v.boolean() }), (draft, { yes }) => {
    const { state } = draft;
    const moment = state.moments.find(({ number }) => number === state.proposal?.back);
    const result = state.proposal?.result;
    const action = state.actions.find(({ number }) => number === result?.battle);
    if (!yes) {
      state.proposal = undefined;
      if (action) draft.editAction(action, { declined: result?.ships });
      draft.tell('both', `${COLOURS[draft.side]} declined.`, 'warning');
    } else if (result && action) {
      state.proposal = undefined;
      draft.tell('both', `Both sides put right the result of the battle at ${draft.place(action.at)}.`, 'warning');
      applyFates(draft, action, result.ships);
    } else if (moment) goBack(draft, moment);
    else {
      if (state.units.some((unit) => unit.wake) || state.tracks.length === 0) keepTracks(draft);
      state.stage = 'over';
      draft.tell('both', `Both sides agreed to end the campaign on day ${Math.max(1, dayOf(state.move))}.`);
    }
    draft.thenHandOver();
  }),

  /** Both sides are told of this and of a change of dice, since both are bound by them. */
  'set weather': act(
    ['moving', 'cards'],
    v.object({ area: whole(0, 9), sea: v.picklist(SEA_STATES), visibility: v.picklist(VISIBILITIES) }),
    (draft, { area, ...weather }) => {
      const { state } = draft;
      const { name } = state.chart.seas[area] ?? draft.umpire.refuse('There is no such sea.');
      state.weather = state.chart.seas.map((_, sea) => (sea === area ? weather : (state.weather[sea] ?? weather)));
      const by = draft.onCards ? '' : ` by ${COLOURS[draft.side]}`;
      state.undo = `${name}, set by hand${by}: ${weatherWords(weather)}`;
      draft.tell('both', `${state.undo}.`, 'warning');
    },
  ),

  dice: act([...ANY_TASK, 'cards'], v.object({ dice: v.picklist(['app', 'table']) }), (draft, { dice }) => {
    draft.state.terms = { ...draft.state.terms, dice };
    draft.state.undo = dice === 'app' ? 'The app rolls the dice' : 'The players roll the dice';
    draft.tell('both', `${draft.state.undo}.`);
  }),
};
