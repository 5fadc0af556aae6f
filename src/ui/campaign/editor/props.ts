import type { Side } from '../../../campaign/chart';
import type { Plan } from '../../../campaign/plan';

export interface EditorProps {
  plan: Plan;
  /** Changes that follow one another in the same `run` undo together: a stroke, or the letters of a name. */
  change(make: (plan: Plan) => Plan, run?: string): void;
}

/** A squadron, by its place in its side's list. */
export interface Placing {
  side: Side;
  index: number;
}
