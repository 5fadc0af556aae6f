import type { SheetField } from '../../battle/game';
import { sheetOf } from '../../battle/sheet';
import type { Unit } from '../../battle/state';
import { elementOf, isGreatGalley } from './element';

const FATES = ['afloat', 'destroyed', 'off the table'] as const;
export const DESTROYED = 1;
export const OFF_TABLE = 2;

/** The `grappled` figure. Boarding waits until an element begins a bound grappled. */
export const JUST_GRAPPLED = 1;
export const BEGAN_GRAPPLED = 2;

/** The `under` figure, counted from 1. */
export const POWERS = ['oars', 'sail'] as const;

/** The `shoots` figure of a Gal (X), counted from 1. */
export const SHOOTS_AS = ['Gal (S)', 'fast artillery'] as const;

/** The `shaken` figure, counted from 1. It is only a reminder of the last result. */
export const SETBACKS = ['recoiled', 'fled'] as const;

/** The figures that last for one bound. */
export const OF_THE_BOUND = ['moves', 'under', 'shoots', 'shaken', 'pips', 'spent'] as const;

type Key = 'lost' | 'grappled' | 'beached' | (typeof OF_THE_BOUND)[number];
export const { read, write, mark } = sheetOf<Key>();

export const isLost = (unit: Unit): boolean => read(unit, 'lost') > 0;
export const isGrappled = (unit: Unit): boolean => read(unit, 'grappled') > 0 && !isLost(unit);

const named = (id: Key, label: string, group: string, options: readonly string[]): SheetField => ({
  id,
  label,
  group,
  options,
  max: options.length - 1,
  passing: id !== 'lost',
});
const counted = (id: Key, label: string): SheetField => ({ id, label, group: 'This bound', max: 99, passing: true });

export function fields(unit: Unit): SheetField[] {
  const element = elementOf(unit.ship);
  const keepsPips = element.role === 'flagship' || read(unit, 'pips') + read(unit, 'spent') > 0;
  return [
    named('lost', 'State', 'Element', FATES),
    named('grappled', 'Grappled', 'Element', ['no', 'this bound', 'since an earlier bound']),
    ...(element.role === 'baggage' ? [named('beached', 'Beached', 'Element', ['no', 'yes'])] : []),
    counted('moves', 'Moves made'),
    named('under', 'Moved under', 'This bound', ['neither', ...POWERS]),
    named('shaken', 'Last result', 'This bound', ['none', ...SETBACKS]),
    ...(isGreatGalley(element) ? [named('shoots', 'Shoots as', 'This bound', ['not chosen', ...SHOOTS_AS])] : []),
    ...(keepsPips ? [counted('pips', 'Squadron’s pips'), counted('spent', 'Squadron’s pips spent')] : []),
  ];
}
