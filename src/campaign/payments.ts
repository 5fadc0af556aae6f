import { add, type Change, type Fact } from '../journal/entry';
import type { Tap } from '../journal/tap';
import { daysWords, owesCoal } from './coal';
import type { Campaign } from './rules';
import { dayOf, type CampaignState, type Unit } from './state';

type Args = NonNullable<Fact['args']>;

/** A squadron formed since the morning after that day leaves the payment to the one that it came from. */
const paysFor = (unit: Unit, day: number): boolean => (unit.formed ?? 0) <= day + 1;

/** Whether it has a late payment to make for that day. */
export const hasMissed = (unit: Unit, day: number): boolean => owesCoal(unit, day) && paysFor(unit, day);

/**
 * With record cards a day has one payment, and it stands in the journal on the morning after. So a change of mind amends it,
 * a late one is put back in its place, and any coaling since is worked out again.
 */
export function paymentFor(
  { state, ledger, steps }: Campaign,
  { day: named, ...args }: Args,
): Tap | { refused: string } {
  const day = typeof named === 'number' ? named : dayOf(state.move) - 1;
  const fact = { act: 'pay', args };
  const unit = state.units.find(({ id }) => id === args.unit);
  if (!unit) return [add(fact)];
  const paid = unit.paid?.[day];
  if (paid !== undefined && paid === args.days)
    return { refused: `${unit.name} has already paid ${daysWords(paid)} of coal for day ${day}.` };
  const { lines } = ledger;
  const nextDay = (wanted: (entered: Fact) => boolean): number =>
    lines.findLastIndex((line, at) => steps[at]?.turn === day + 1 && wanted(line.fact));
  const earlier = lines[nextDay((entered) => entered.act === 'pay' && entered.args?.unit === unit.id)];
  if (earlier) return [{ do: 'amend', target: earlier.id, ...fact }];
  if (paid !== undefined || !paysFor(unit, day))
    return { refused: `${unit.name} pays for day ${day} with the squadron that it came from.` };
  const late = day + 1 < dayOf(state.move);
  const since = late ? lines.slice(nextDay(({ act }) => act === 'new day')) : [];
  return [add(fact), ...since.map(({ id }): Change => ({ do: 'retime', target: id, before: null }))];
}

/** A ship that moved between a squadron that has paid and one that has not would pay twice, or not at all. */
export function whyNotTransfer({ units, move }: CampaignState, args: Args): string | undefined {
  const from = units.find(({ id }) => id === args.unit);
  const missed = dayOf(move) - 2;
  // A squadron goes with its last ship, and its card is the only place to pay for a day that it missed.
  if (args.to && from?.ships.length === 1 && hasMissed(from, missed))
    return `Pay for ${from.name} first, since it missed day ${missed}.`;
  const both = units.filter(({ id }) => id === args.unit || id === args.to);
  const [owing, ...others] = both.filter((unit) => owesCoal(unit, dayOf(move) - 1));
  return owing && others.length === 0 && both.length > 1
    ? `Pay for ${owing.name} first, so that she pays for yesterday once.`
    : undefined;
}
