import { add, type Change, type Fact } from '../journal/entry';
import { stateBefore } from '../journal/log';
import { supposing, type Tap } from '../journal/tap';
import { coalAs, withinLimits } from './coal';
import { shipsOf } from './fleet';
import type { Vessel } from './vessel';
import { dayOf } from './calendar';
import { owesCoal } from './coal';
import { argsIn, type CampaignArgs, type CampaignFact } from './facts';
import type { Campaign } from './rules';
import type { CampaignState, MapUnit } from './state';
import type { CampaignNote } from './words';

/** For yesterday, unless it names a day. */
export type Payment = CampaignArgs<'pay'> & { day?: number };

/** A squadron formed since the morning after that day leaves the payment to the one that it came from. */
const paysFor = (unit: MapUnit, day: number): boolean => (unit.formed ?? 0) <= day + 1;

/** Whether it has a late payment to make for that day. */
export const hasMissed = (unit: MapUnit, day: number): boolean => owesCoal(unit, day) && paysFor(unit, day);

/** A ship as one line of the journal found her. */
function shipBefore(campaign: Campaign, line: string, ship: string): Vessel | undefined {
  const at = campaign.ledger.lines.findLastIndex(({ id }) => id === line);
  return shipsOf(stateBefore(campaign, at).units).find(({ id }) => id === ship);
}

/**
 * Coal that is changed by hand is stored as the figure that it came to, which would hide a change to a payment before it.
 * So each such figure from line `from` on moves with the payment.
 */
function withHandChanges(head: Campaign, payment: Change[], from: number): Change[] {
  const changes = [...payment];
  for (const { id, fact } of head.ledger.lines.slice(from)) {
    const args = argsIn('by hand', fact);
    if (args?.coal === undefined) continue;
    const [was, now] = [head, supposing(head, changes)].map((each) => shipBefore(each, id, args.ship));
    if (!was || !now || was.coal === now.coal) continue;
    const coal = args.bunker
      ? coalAs(now, args.bunker, head.state.terms.book).coal
      : withinLimits(args.coal + now.coal - was.coal);
    changes.push({ do: 'amend', target: id, ...({ act: 'by hand', args: { ...args, coal } } satisfies CampaignFact) });
  }
  return changes;
}

/**
 * With record cards a day has one payment, and it stands in the journal on the morning after. So a change of mind amends it,
 * a late one is put back in its place, and any coaling since is worked out again.
 */
export function paymentFor(head: Campaign, { day: named, ...args }: Payment): Tap | { refused: CampaignNote } {
  const { state, ledger, steps } = head;
  const day = named ?? dayOf(state.move) - 1;
  const fact = { act: 'pay', args } satisfies CampaignFact;
  const unit = state.units.find(({ id }) => id === args.unit);
  if (!unit) return [add(fact)];
  const paid = unit.paid?.[day];
  if (paid !== undefined && paid === args.days)
    return { refused: { code: 'already paid', squadron: unit.name, days: paid, day } };
  const { lines } = ledger;
  const nextDay = (wanted: (entered: Fact) => boolean): number =>
    lines.findLastIndex((line, at) => steps[at]?.turn === day + 1 && wanted(line.fact));
  const earlier = nextDay((entered) => argsIn('pay', entered)?.unit === unit.id);
  const target = lines[earlier]?.id;
  if (target) return withHandChanges(head, [{ do: 'amend', target, ...fact }], earlier);
  if (paid !== undefined || !paysFor(unit, day))
    return { refused: { code: 'paid before split', squadron: unit.name, day } };
  const late = day + 1 < dayOf(state.move);
  const morning = late ? nextDay((entered) => Boolean(argsIn('new day', entered))) : lines.length;
  const since = lines.slice(morning).map(({ id }): Change => ({ do: 'retime', target: id, before: null }));
  return withHandChanges(head, [add(fact), ...since], morning);
}

/** A ship that moved between a squadron that has paid and one that has not would pay twice, or not at all. */
export function whyNotTransfer(
  { units, move }: CampaignState,
  args: CampaignArgs<'transfer'>,
): CampaignNote | undefined {
  const from = units.find(({ id }) => id === args.unit);
  const missed = dayOf(move) - 2;
  // A squadron goes with its last ship, and its card is the only place to pay for a day that it missed.
  if (args.to && from?.ships.length === 1 && hasMissed(from, missed))
    return { code: 'pay missed day first', squadron: from.name, day: missed };
  const both = units.filter(({ id }) => id === args.unit || id === args.to);
  const [owing, ...others] = both.filter((unit) => owesCoal(unit, dayOf(move) - 1));
  return owing && others.length === 0 && both.length > 1 ? { code: 'pay first', squadron: owing.name } : undefined;
}
