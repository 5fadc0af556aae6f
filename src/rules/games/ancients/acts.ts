import type { FactOf } from '../../battle/act';
import { fightAct } from './fight';
import { moveAct, pipsAct } from './moving';
import { resultAct, shootsAsAct } from './results';

export const ACTS = { pips: pipsAct, move: moveAct, fight: fightAct, result: resultAct, 'shoots as': shootsAsAct };
export type AncientsFact = FactOf<typeof ACTS>;
