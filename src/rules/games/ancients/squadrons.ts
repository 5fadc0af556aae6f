import { present, type BattleState, type Unit } from '../../battle/state';
import { constant } from './book';
import { elementOf } from './element';
import { isLost, read } from './sheet';

/** How near a squadron or fleet is to giving way. Flagships count and baggage does not. */
export interface Morale {
  elements: number;
  lost: number;
  breaksAt: number;
  broken: boolean;
}

export interface Squadron {
  side: string;
  name: string;
  units: Unit[];
  /** Whose sheet holds the squadron's pips, afloat or not. */
  flagship: Unit;
  morale: Morale;
}

function moraleOf(units: readonly Unit[], oneIn: number): Morale {
  const fighting = units.filter((unit) => elementOf(unit.ship).role !== 'baggage');
  const lost = fighting.filter(isLost).length;
  const breaksAt = Math.ceil(fighting.length / oneIn);
  return { elements: fighting.length, lost, breaksAt, broken: lost > 0 && lost >= breaksAt };
}

export const fleetMorale = (state: BattleState, side: string): Morale =>
  moraleOf(
    present(state).filter((unit) => unit.side === side),
    constant(state.book, 'beaten'),
  );

export const sameSquadron = (a: Unit, b: Unit): boolean => a.side === b.side && a.squadron === b.squadron;

export function squadronOf(state: BattleState, member: Unit): Squadron {
  const units = present(state).filter((unit) => sameSquadron(unit, member));
  return {
    side: member.side,
    name: member.squadron || 'Squadron',
    units,
    flagship: units.find((unit) => elementOf(unit.ship).role === 'flagship') ?? units[0] ?? member,
    morale: moraleOf(units, constant(state.book, 'demoralised')),
  };
}

export function squadronsOf(state: BattleState): Squadron[] {
  const firsts: Unit[] = [];
  for (const unit of present(state)) if (!firsts.some((first) => sameSquadron(first, unit))) firsts.push(unit);
  return firsts.map((unit) => squadronOf(state, unit));
}

/** Below 0 when overspent, and nothing until the pips are rolled. */
export const pipsLeft = ({ flagship }: Squadron): number | undefined =>
  read(flagship, 'pips') > 0 ? read(flagship, 'pips') - read(flagship, 'spent') : undefined;
