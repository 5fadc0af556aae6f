import * as v from 'valibot';
import { between, text, whole } from '../../../ships/ship';
import type { SheetShared } from '../sheets/state';

export const POINTS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export const FALLS = ['rain', 'snow', 'fog'] as const;
export const MOST_KNOTS = 60;
export const HELM = ['hold course', 'turn to port', 'turn to starboard'] as const;

export const ConditionsSchema = v.object({
  /** A face of the weather die, which finds the grade. */
  weather: whole(1, 10),
  fall: v.picklist(FALLS),
  /** 1 is north, and on clockwise. */
  direction: whole(1, 8),
  force: whole(0, 9),
  sea: whole(0, 9),
  /** In miles, before weather and sea. */
  visibility: between(0, 99),
  scale: v.picklist([3000, 6000]),
});
export type Conditions = v.InferOutput<typeof ConditionsSchema>;

export const OrderSchema = v.object({
  helm: v.picklist(HELM),
  /** Points of the compass, 16 to a half circle. */
  points: whole(1, 16),
  together: v.boolean(),
  knots: whole(0, MOST_KNOTS),
  note: text(120),
});
export type Order = v.InferOutput<typeof OrderSchema>;

export interface JutlandShared extends SheetShared {
  conditions: Conditions;
  /** The calibres, in inches, that the owner has marked as small. */
  smallGuns: readonly number[];
  /** The rest are by `divisionKey`. Initiative holds for the turn in which it was rolled. */
  initiative: { turn: number; rolls: Record<string, number> };
  orders: Record<string, Order & { turn: number }>;
  unspotted: Record<string, boolean>;
}

export const OPENING: JutlandShared = {
  drawn: {},
  conditions: { weather: 1, fall: 'rain', direction: 1, force: 0, sea: 0, visibility: 10, scale: 3000 },
  smallGuns: [],
  initiative: { turn: 0, rolls: {} },
  orders: {},
  unspotted: {},
};

/** The conditions of a battle once ships have brought theirs. If it has weather, wind or sea of its own, they all stand. */
export function joined(own: Conditions, brought: Conditions): Conditions {
  const isSet = (what: keyof Conditions): boolean => own[what] !== OPENING.conditions[what];
  const either = <What extends keyof Conditions>(what: What): Conditions[What] => (isSet(what) ? own : brought)[what];
  if (isSet('weather') || isSet('direction') || isSet('force') || isSet('sea')) return own;
  return { ...brought, fall: either('fall'), visibility: either('visibility'), scale: either('scale') };
}
