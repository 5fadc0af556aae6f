import type { Replay, Rules } from '../journal/replay';
import { standardBook } from '../rules/tables/book';
import type { CampaignAct } from './act';
import { dayOf } from './calendar';
import { CAMPAIGN_ACTS } from './facts';
import { REVISION, type Terms } from './plan';
import { CampaignPlay } from './play';
import type { CampaignState, Knowledge } from './state';
import { CAMPAIGN_SPEC } from './tables';
import { say } from './words';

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

const ACTS = new Map<string, CampaignAct>(Object.entries(CAMPAIGN_ACTS));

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
    returnPointsKept: 0,
    returnPoints: [],
    tracks: [],
  },
  moment: (state) => ({ turn: Math.max(0, dayOf(state.move)), phase: state.stage }),
  say,
  byTable: (state) => state.name !== '' && state.terms.dice === 'table',
  apply(state, fact, umpire) {
    const play = new CampaignPlay(state, umpire);
    const rule = ACTS.get(fact.act) ?? play.umpire.refuse({ code: 'no such act', act: fact.act });
    if (!state.name && rule !== CAMPAIGN_ACTS.start) play.umpire.refuse({ code: 'not begun' });
    // All that the side had been told before this act, it has had the chance to read.
    if (rule !== CAMPAIGN_ACTS['hand over']) play.learn(play.side, { read: state.knowledge[play.side].log.length });
    rule.apply(play, fact.args);
    return play.state;
  },
};
