import type { Option } from '../../battle/options';
import type { Unit } from '../../battle/state';
import type { JutlandFact } from './acts';
import type { JutlandState } from './modifiers';
import { HELM } from './shared';
import { fullAhead, squadronsOf } from './squadrons';

/** She moves by her squadron's order: each helm, at the best speed that they can all make. */
export function orderOptions(state: JutlandState, unit: Unit): Option<JutlandFact>[] {
  const squadron = squadronsOf(state).find(({ ships }) => ships.some(({ id }) => id === unit.id));
  if (!squadron) return [];
  const order = fullAhead(squadron.ships, state);
  return HELM.map((helm) => ({ fact: { act: 'order', args: { squadron: squadron.key, order: { ...order, helm } } } }));
}
