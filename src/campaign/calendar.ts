import type { Side } from './chart';
import type { Half } from './tables';

// Moves are numbered four a day from 0: Red AM, Black AM, Red PM, Black PM. The two before 0 are the set-up.
export const moverIn = (move: number): Side => (move % 2 === 0 ? 'red' : 'black');
export const dayOf = (move: number): number => Math.floor(move / 4) + 1;
export const halfOf = (move: number): Half => (move % 4 < 2 ? 'AM' : 'PM');
