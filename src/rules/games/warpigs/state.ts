import * as v from 'valibot';
import { between } from '../../../ships/ship';
import { ROUNDS } from '../../mechanics/gunnery';
import type { Order } from './notation';

export const RANGES = ['short', 'medium', 'long'] as const;

/** What the firer calls across the table. The calibre is in inches. */
export const HitSchema = v.object({ calibre: between(0.3, 24), range: v.picklist(RANGES), round: v.picklist(ROUNDS) });
export type Hit = v.InferOutput<typeof HitSchema>;

export interface Torpedo {
  /** That of its launch, so that its run follows any correction to that. A launch entered alone gives its ship, turn and place. */
  id: string;
  ship: string;
  /** The turn of its launch. It runs in those that follow. */
  turn: number;
  /** Its course, by turn. */
  drift: Record<number, string>;
  hit?: boolean;
}

/** Records are by ship. Orders stay off the ships' sheets, which anyone may look at. */
export interface WarPigsState {
  /** The calibres that have hit in this battle, latest first. */
  met: readonly number[];
  /** What "Again" repeats. */
  lastHit?: Hit;
  /** This turn's. */
  orders: Record<string, { order: Order; shown?: boolean }>;
  /** The latest from any earlier turn. */
  lastOrders: Record<string, Order>;
  /** The speed that a ram has left her with in this turn. */
  slowed: Record<string, number>;
  torpedoes: readonly Torpedo[];
}
