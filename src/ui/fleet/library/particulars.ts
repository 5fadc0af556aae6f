import { battery, gunsByCalibre } from '../../../ships/guns';
import type { Battery, Ship } from '../../../ships/ship';
import { measured, MEASURES, plain, type Measure, type Units } from '../parts/units';

interface Particular {
  label: string;
  words: string;
  estimated: boolean;
}

/** "4 × 12 in, 8 × 8 in", in either unit. */
const gunsOf = (ship: Ship, which: Battery, bore: Measure): string =>
  gunsByCalibre(battery(ship, which))
    .map(({ guns, calibreMm }) => `${guns} × ${measured(calibreMm, bore)}`)
    .join(', ') || 'None';

export function particulars(ship: Ship, units: Units): Particular[] {
  const bore = MEASURES[units.bore];
  const figure = (value: number | null, measure: Measure): string =>
    value === null ? 'Not known' : value === 0 ? 'None' : measured(value, measure);
  const { beltMm, mainMm, secondaryMm, hullMm } = ship.armour;
  const lines: [field: string, label: string, words: string | false][] = [
    ['tonnes', 'Displacement', figure(ship.tonnes, plain())],
    ['lengthMetres', 'Length', figure(ship.lengthMetres, MEASURES[units.length])],
    ['speedKnots', 'Speed', figure(ship.speedKnots, plain('knots'))],
    ['mounts', 'Main guns', gunsOf(ship, 'main', bore)],
    ['secondaryGuns', 'Secondary guns', gunsOf(ship, 'secondary', bore)],
    ['tubes', 'Torpedo tubes', String(ship.tubes || 'None')],
    ['beltMm', 'Belt armour', figure(beltMm, bore)],
    ['mainMm', 'Main gun armour', figure(mainMm, bore)],
    ['secondaryMm', 'Secondary armour', figure(secondaryMm, bore)],
    ['hullMm', 'Hull armour', hullMm !== null && figure(hullMm, bore)],
    ['funnels', 'Funnels', String(ship.funnels || 'None')],
  ];
  return lines.flatMap(([field, label, words]) =>
    words ? [{ label, words, estimated: ship.estimated?.includes(field) ?? false }] : [],
  );
}
