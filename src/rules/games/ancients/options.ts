import type { Option, Options } from '../../battle/options';
import { present, type Unit } from '../../battle/state';
import type { AncientsFact } from './acts';
import { elementOf, isGreatGalley } from './element';
import { grappledTo, type AncientsState, type Shared } from './grapples';
import { moveFaults } from './moving';
import { isGrappled, isLost, POWERS, read, SHOOTS_AS } from './sheet';
import { pipsLeft, squadronOf } from './squadrons';

type OptionTo<Act> = Option<Extract<AncientsFact, { act: Act }>>;

/** By itself. Others may be added to make a group. */
const moves = (state: AncientsState, unit: Unit): OptionTo<'move'>[] =>
  POWERS.filter(
    (under) => !isLost(unit) && moveFaults(state, [unit], { under, upwind: false, straightBack: false }).length === 0,
  ).map((under) => ({ fact: { act: 'move', ship: unit.id, args: { under } } }));

/** Against each enemy afloat on this phone, and any elsewhere that it is grappled to. */
function fights(state: AncientsState, unit: Unit): OptionTo<'fight'>[] {
  if (isLost(unit)) return [];
  const here = present(state).filter((other) => other.side !== unit.side && !isLost(other));
  const elsewhere = grappledTo(state, unit.id).filter((foe) => typeof foe !== 'string');
  return [
    ...elsewhere.map((foe) => ({ foe, foeGrappled: read(unit, 'grappled') })),
    ...here.map(({ id }) => ({ foe: id })),
  ].map((args) => ({ fact: { act: 'fight', ship: unit.id, args } }));
}

/** Whatever else it may choose to do. What befalls it, such as a recoil, is no choice. */
function others(state: AncientsState, unit: Unit): Option<AncientsFact>[] {
  const [ship, squadron] = [unit.id, squadronOf(state, unit)];
  const facts: AncientsFact[] = [];
  if (squadron.flagship.id === ship && pipsLeft(squadron) === undefined) facts.push({ act: 'pips', ship });
  if (!isLost(unit)) {
    if (isGreatGalley(elementOf(unit.ship)))
      for (const as of SHOOTS_AS) facts.push({ act: 'shoots as', ship, args: { as } });
    if (read(unit, 'beached') > 0) facts.push({ act: 'result', ship, args: { result: 'launched' } });
    else if (!isGrappled(unit)) facts.push({ act: 'result', ship, args: { result: 'off the table' } });
  }
  return facts.map((fact) => ({ fact }));
}

export const OPTIONS = { move: moves, ram: fights, other: others } satisfies Options<Shared, AncientsFact>;
