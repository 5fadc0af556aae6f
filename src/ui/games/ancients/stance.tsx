import type { VNode } from 'preact';
import { unitOf, type BattleState, type Unit } from '../../../rules/battle/state';
import { constant } from '../../../rules/games/ancients/book';
import { canLeadDiekplus, support, type Combat } from '../../../rules/games/ancients/combat';
import { longestColumn } from '../../../rules/games/ancients/diekplus';
import type { Fight } from '../../../rules/games/ancients/fight';
import { Stepper } from '../../parts/controls';

export interface SideProps {
  state: BattleState;
  /** The element whose fight it is. */
  unit: Unit;
  fight: Fight;
  combat: Combat;
  whose: 'ours' | 'theirs';
  onChange(fight: Fight): void;
}

export function Overlaps({ label, fight, whose, onChange }: SideProps & { label: string }): VNode {
  const change = (overlaps: number): void => onChange({ ...fight, [whose]: { ...fight[whose], overlaps } });
  return <Stepper label={label} value={fight[whose].overlaps} max={2} onChange={change} />;
}

/** Offers no more diekplus support than could count, and is not there when none could. */
export function Support({
  label,
  state,
  unit,
  fight,
  combat,
  whose,
  onChange,
}: SideProps & { label: string }): VNode | null {
  const { book } = state;
  const leader = whose === 'ours' ? unit : typeof fight.foe === 'string' ? unitOf(state, fight.foe) : undefined;
  const longest = (mixed: boolean): number => (leader ? longestColumn(state, leader, mixed) : Infinity);
  const most = Math.min(constant(book, 'diekplus depth'), longest(true));
  if (most === 0 || !canLeadDiekplus(combat[whose], combat.frontal)) return null;
  const change = (column: number): void =>
    onChange({
      ...fight,
      [whose]: { overlaps: fight[whose].overlaps, column, ...(column > longest(false) && { mixed: true }) },
    });
  return (
    <Stepper
      label={label}
      hint={longest(false) < most && `${longest(false) || 'None'} in its squadron`}
      value={support(book, combat[whose], combat.frontal)}
      max={most}
      onChange={change}
    />
  );
}

/** The fight with the support that the steppers show, and none that they have hidden. */
export const asShown = (state: BattleState, fight: Fight, combat: Combat): Fight => ({
  ...fight,
  ours: { ...fight.ours, column: support(state.book, combat.ours, combat.frontal) },
  theirs: { ...fight.theirs, column: support(state.book, combat.theirs, combat.frontal) },
});
