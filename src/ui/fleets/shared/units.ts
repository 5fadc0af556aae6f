import { computed } from '@preact/signals';
import { settings } from '../../../platform/settings';
import { inches } from '../../../ships/guns';

/** `bore` is for guns and armour. Ships are always stored in millimetres and metres. */
export interface Units {
  bore: 'in' | 'mm';
  length: 'ft' | 'm';
}

export const units = computed((): Units => ({
  bore: settings.value['bore unit'],
  length: settings.value['length unit'],
}));

/** How a stored figure is shown, and how a typed one is stored. */
export interface Measure {
  unit: string;
  show(stored: number): number;
  store(typed: number): number;
}

const to = (places: number, value: number): number => Number(value.toFixed(places));

/** A tenth of an inch, as gunners name them, unless the figure is an exact one such as 10.75. */
function showInches(mm: number): number {
  const exact = to(2, mm / 25.4);
  return Math.abs(exact * 25.4 - mm) < 0.0001 ? exact : inches(mm);
}

export const plain = (unit = ''): Measure => ({ unit, show: (value) => to(2, value), store: (value) => value });

export const MEASURES: Record<Units[keyof Units], Measure> = {
  mm: { ...plain('mm'), show: (mm) => to(1, mm) },
  m: { ...plain('m'), show: (metres) => to(1, metres) },
  in: { unit: 'in', show: showInches, store: (typed) => to(3, typed * 25.4) },
  ft: { unit: 'ft', show: (metres) => to(0, metres / 0.3048), store: (feet) => to(3, feet * 0.3048) },
};

export const measured = (value: number, measure: Measure): string =>
  `${measure.show(value).toLocaleString('en-GB')} ${measure.unit}`.trim();

/** A sentence that speaks of millimetres and metres, in the player's units. */
export const inUnits = (words: string, { bore, length }: Units): string =>
  words.replace(/(\d+(?:\.\d+)?) (mm|m)\b/g, (_, value: string, unit: string) =>
    measured(Number(value), MEASURES[unit === 'mm' ? bore : length]),
  );
