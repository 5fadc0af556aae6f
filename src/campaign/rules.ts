import { sayWith } from '../journal/note';
import type { Replay, Rules } from '../journal/replay';
import { standardBook } from '../rules/tables/book';
import { agreementActs } from './acts/agreements';
import { battleActs } from './acts/battles';
import { besideMapActs } from './acts/beside-map';
import { cardActs } from './acts/cards';
import { dayActs } from './acts/day';
import { encounterActs } from './acts/encounters';
import { orderActs } from './acts/orders';
import { resultActs } from './acts/results';
import { startActs } from './acts/start';
import { Draft } from './draft';
import { REVISION, type Terms } from './plan';
import { dayOf, type CampaignState, type Knowledge } from './state';
import { CAMPAIGN_SPEC } from './tables';

export type Campaign = Replay<CampaignState>;

export const STANDARD_TERMS: Terms = {
  revision: REVISION,
  way: 'one phone',
  host: 'red',
  dice: 'app',
  placing: false,
  book: standardBook(CAMPAIGN_SPEC),
  game: 'combined',
};

const ACTS = new Map(
  [
    startActs,
    dayActs,
    cardActs,
    orderActs,
    encounterActs,
    battleActs,
    resultActs,
    agreementActs,
    besideMapActs,
  ].flatMap(Object.entries),
);
export const CAMPAIGN_ACTS: readonly string[] = [...ACTS.keys()];

const IGNORANCE: Knowledge = { log: [], read: 0, sightings: [], raised: 0 };

/** The campaign as the journal sees it. */
export const campaignRules: Rules<CampaignState> = {
  begin: {
    name: '',
    season: 'summer',
    chart: { shape: 'hexes', miles: 120, columns: 2, rows: 2, ground: '....', waters: '0000', seas: [], ports: [] },
    terms: STANDARD_TERMS,
    navies: { red: '', black: '' },
    size: 0,
    move: 0,
    stage: 'morning',
    holder: 'red',
    weather: [],
    units: [],
    knowledge: { red: IGNORANCE, black: IGNORANCE },
    looks: 0,
    begun: false,
    passed: [],
    shared: [],
    encounters: [],
    actions: [],
    wrecks: [],
    actionsBegun: 0,
    momentsKept: 0,
    moments: [],
    tracks: [],
  },
  moment: (state) => ({ turn: Math.max(0, dayOf(state.move)), phase: state.stage }),
  say: sayWith({}),
  byTable: (state) => state.name !== '' && state.terms.dice === 'table',
  apply(state, fact, umpire) {
    const rule = ACTS.get(fact.act) ?? umpire.refuse(`A campaign has no act called “${fact.act}”.`);
    if (!state.name && fact.act !== 'start') umpire.refuse('The campaign has not begun.');
    const draft = new Draft(state, umpire);
    // All that the side had been told before this act, it has had the chance to read.
    if (fact.act !== 'hand over') draft.learn(draft.side, { read: state.knowledge[draft.side].log.length });
    rule(draft, fact.args);
    return draft.state;
  },
};
