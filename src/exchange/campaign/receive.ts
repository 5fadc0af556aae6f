import { COLOURS, enemyOf, type Side } from '../../campaign/chart';
import { campaignRules, type Campaign } from '../../campaign/rules';
import type { CampaignState } from '../../campaign/state';
import { publicView, type PublicView } from '../../campaign/view';
import { changesIn, type Entry } from '../../journal/entry';
import { upgraded } from '../../journal/format-1';
import { flaggedIn } from '../../journal/log';
import { emptyReplay, extend } from '../../journal/replay';
import { joinCampaign, listCampaigns, openCampaign, seats } from '../../store/campaigns';
import { originalOf } from '../../store/ids';
import { binJournal, journalRow } from '../../store/journals';
import type { OpenJournal } from '../../store/open-journal';
import { readCode } from '../codes/code';
import { Refusal } from '../codes/refusal';
import { unscramble, type Despatch } from './despatch';
import { handsTo } from './send';

const WHOLE = 'Ask the other side to choose “Send the whole campaign”.';
const REASONS = {
  unknown: `That code belongs to a campaign that is not on this phone. ${WHOLE}`,
  foreign: 'That code belongs to a different campaign. Ask for the code of this one.',
  repeated: 'You have already read that code. Nothing has changed.',
  old: 'That is an old code, which you read earlier. Ask for the newest one.',
  early: `That code is out of order: this phone lacks moves that came before it. ${WHOLE}`,
  parted: 'That code follows from different moves than this phone holds. Restore the backup that matches it.',
  unsound: 'That code does not hold a finished move. Check that both phones have the same version of Plimsoll.',
  occupied: 'That is a campaign code, but this campaign is not played on two phones.',
};

type Taken = { received: Entry[]; after: PublicView } | { refused: string };

/** What a despatch adds to a journal, or why it adds nothing. */
function takeIn(head: Campaign, held: readonly Entry[], despatch: Despatch): Taken {
  const { first, after, entries, from } = despatch;
  if (first > held.length) return { refused: REASONS.early };
  const overlap = entries.slice(0, held.length - first);
  const follows = (held[first - 1]?.id ?? '') === after && overlap.every(({ id }, at) => held[first + at]?.id === id);
  if (!follows) return { refused: REASONS.parted };
  const received = upgraded([...held, ...entries.slice(overlap.length)]).slice(held.length);
  if (received.length === 0) {
    const newer = held.slice(first + entries.length).some((entry) => handsTo(entry));
    return { refused: newer ? REASONS.old : REASONS.repeated };
  }
  const corrects = received.flatMap(changesIn).some((change) => change.do !== 'add' && change.do !== 'answer');
  const played = extend(head, received);
  const { state, steps } = played;
  // Both sides know the map and the terms, so why they were refused gives nothing away.
  const [unplayable] = steps[0]?.status === 'refused' ? (flaggedIn(played)[0]?.step.warnings ?? []) : [];
  if (unplayable) return { refused: head.rules.say(unplayable) };
  const applied =
    steps.length > head.steps.length && steps.slice(head.steps.length).every((s) => s.status === 'applied');
  if (corrects || !applied || state.holder === from) return { refused: REASONS.unsound };
  return state.terms.way === 'two phones' ? { received, after: publicView(state) } : { refused: REASONS.occupied };
}

/** What a code would do. It holds only what both sides know, so it may be shown to either. */
export interface Arrival extends Pick<PublicView, 'name' | 'navies' | 'move' | 'over'> {
  from: Side;
  /** The campaign is new to this phone. */
  joining: boolean;
  /** Stores it, and gives the campaign's id. Throws a `Refusal` if the campaign has moved on meanwhile. */
  accept(): Promise<string>;
}

/** The side that this phone plays. A restored copy is played from the same side as its original. */
export const seatIn = async (id: string): Promise<Side | undefined> =>
  (await seats.get(id)) ?? (await seats.get(originalOf(id)));

async function using<T>(id: string, use: (journal: OpenJournal<CampaignState>) => T | Promise<T>): Promise<T> {
  const journal = await openCampaign(id);
  try {
    return await use(journal);
  } finally {
    journal.close();
  }
}

/** The campaign on this phone that a code is for. A restore may have left copies, and the code fits one of them. */
async function homesOf(campaign: string): Promise<string[]> {
  const copies = (await listCampaigns()).map(({ id }) => id).filter((id) => originalOf(id) === campaign);
  return [...new Set([...copies, ...((await journalRow(campaign)) ? [campaign] : [])])];
}

function arrival(taken: Taken, { from }: Despatch, store: (received: Entry[]) => Promise<string>): Arrival {
  if ('refused' in taken) throw new Refusal(taken.refused);
  const { name, navies, move, over } = taken.after;
  return { name, navies, move, over, from, joining: false, accept: () => store(taken.received) };
}

async function arrivalIn(id: string, despatch: Despatch): Promise<Arrival> {
  const row = await journalRow(id);
  if (row?.kind !== 'campaign') throw new Refusal(REASONS.foreign);
  const seat = await seatIn(id);
  if (seat === despatch.from) throw new Refusal(`That is your own code. Show it to ${COLOURS[enemyOf(seat)]}.`);
  const taken = await using(id, ({ replay, entries }) => takeIn(replay, entries, despatch));
  return arrival(taken, despatch, async () => {
    await binJournal(id, false);
    return using(id, async (journal) => {
      const { replay, entries } = journal;
      const result = await journal.tapOnce((head) =>
        head === replay ? takeIn(head, entries, despatch) : { refused: REASONS.repeated },
      );
      if ('refused' in result) throw new Refusal(result.refused);
      return id;
    });
  });
}

/** Checks a code against what this phone holds, and changes nothing. Throws a `Refusal`. */
export async function examine(payload: Uint8Array, expected?: string): Promise<Arrival> {
  const despatch = unscramble(payload);
  const { campaign } = despatch;
  if (expected && originalOf(expected) !== campaign) throw new Refusal(REASONS.foreign);
  const refusals: unknown[] = [];
  for (const id of expected ? [expected] : await homesOf(campaign)) {
    try {
      return await arrivalIn(id, despatch);
    } catch (refusal) {
      refusals.push(refusal);
    }
  }
  if (refusals.length > 0) throw refusals[0];
  if (despatch.first > 0) throw new Refusal(REASONS.unknown);
  const join = (received: Entry[]): Promise<string> => joinCampaign(campaign, received).then(() => campaign);
  return { ...arrival(takeIn(emptyReplay(campaignRules), [], despatch), despatch, join), joining: true };
}

/** Takes a code into the campaign that it belongs to, and gives that campaign's id. Throws a `Refusal`. */
export async function receiveCode(code: string, expected?: string): Promise<string> {
  const parcel = readCode(code);
  if (parcel.kind !== 'campaign') throw new Refusal('That is not a campaign code. Go home and tap “Scan a code”.');
  return (await examine(parcel.payload, expected)).accept();
}
