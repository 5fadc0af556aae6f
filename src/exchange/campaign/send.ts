import { enemyOf, type Side } from '../../campaign/chart';
import { argsIn } from '../../campaign/facts';
import type { CampaignState } from '../../campaign/state';
import { changesIn, type Entry } from '../../journal/entry';
import { originalOf } from '../../store/ids';
import { packCode } from '../codes/code';
import { deflated, scramble } from './despatch';

/** The side to which an entry hands the campaign, if it does. */
export function handsTo(entry: Entry | undefined): Side | undefined {
  const last = entry && changesIn(entry).at(-1);
  return last?.do === 'add' ? argsIn('hand over', last.fact)?.to : undefined;
}

/** Room for a busy move, from a figure that both sides know. */
const roomFor = (size: number): number => 900 + 90 * size;

/** Whether a side's last code is the one that brings the campaign to the other phone. */
export function isFirstCode(entries: readonly Entry[], from: Side): boolean {
  const handings = entries.map(handsTo).filter(Boolean);
  return handings.lastIndexOf(enemyOf(from)) === 0;
}

/**
 * The code for a side's last hand-over, if it has made one: all that it did since the other side's last. With `whole`
 * it starts from the beginning, for a phone that has lost the campaign or fallen behind.
 */
export function codeFor(
  campaign: { id: string; entries: readonly Entry[]; state: CampaignState },
  from: Side,
  whole = false,
): string | undefined {
  const { id, entries, state } = campaign;
  const last = entries.findLastIndex((entry) => handsTo(entry) === enemyOf(from));
  if (last < 0) return undefined;
  const first = whole ? 0 : entries.slice(0, last).findLastIndex((entry) => handsTo(entry) === from) + 1;
  const despatch = {
    campaign: originalOf(id),
    from,
    first,
    after: entries[first - 1]?.id ?? '',
    entries: entries.slice(first, last + 1),
  };
  const opening = first === 0 ? deflated(entries[0]).length : 0;
  return packCode({ kind: 'campaign', payload: scramble(despatch, roomFor(state.size) + opening) });
}
