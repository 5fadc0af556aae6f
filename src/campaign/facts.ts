import type * as v from 'valibot';
import type { Fact } from '../journal/entry';
import { argsOf, type FactOf } from '../rules/battle/act';
import { agreementActs } from './acts/agreements';
import { battleActs } from './acts/battles';
import { besideMapActs } from './acts/beside-map';
import { cardActs } from './acts/cards';
import { dayActs } from './acts/day';
import { encounterActs } from './acts/encounters';
import { handOverActs } from './acts/hand-over';
import { orderActs } from './acts/orders';
import { resultActs } from './acts/results';
import { startActs } from './acts/start';

export const CAMPAIGN_ACTS = {
  ...startActs,
  ...dayActs,
  ...handOverActs,
  ...cardActs,
  ...orderActs,
  ...encounterActs,
  ...battleActs,
  ...resultActs,
  ...agreementActs,
  ...besideMapActs,
};
type Acts = typeof CAMPAIGN_ACTS;

export type CampaignFact = FactOf<Acts>;
export type CampaignArgs<Name extends keyof Acts> = v.InferOutput<Acts[Name]['schema']>;

/** A stored fact's arguments, if it is of that act and they are sound. */
export const argsIn = <Name extends keyof Acts>(name: Name, fact: Fact | undefined): CampaignArgs<Name> | undefined =>
  fact && argsOf(CAMPAIGN_ACTS, name, fact);
