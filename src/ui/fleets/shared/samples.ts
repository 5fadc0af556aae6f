import { GREEK, OTTOMAN } from '../../../ships/samples';

export const SAMPLES = [
  { id: 'greek', name: 'Greek squadron', side: 'Greece', ships: GREEK.map((ship) => ({ ship })) },
  { id: 'ottoman', name: 'Ottoman squadron', side: 'Ottoman Empire', ships: OTTOMAN.map((ship) => ({ ship })) },
];
