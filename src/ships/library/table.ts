import { joinMounts, layOut } from '../layout';
import type { Battery, Mount, ShipType } from '../ship';
import { classId, type ShipClass } from './ship-class';

const COLUMNS = 11;

/** Such as `254: 1F; 203: 2A`. */
function layouts(battery: Battery, cell: string): Mount[][] {
  if (cell === '-') return [];
  return cell.split(';').map((group) => {
    const [calibre, layout = ''] = group.split(':');
    return layOut(battery, Number(calibre), layout);
  });
}

function classFrom(nation: string, row: string): ShipClass {
  const cells = row.split('|').map((cell) => cell.trim());
  if (cells.length !== COLUMNS) throw new Error(`This library row needs ${COLUMNS} columns: ${row}`);
  const [title = '', year, type, tonnes = '', length = '', speed = '', armour = '', main = '', secondary = ''] = cells;
  const [className = '', names = className.replace(/ \(.*/, '')] = title.split(': ');
  const [beltMm = 0, mainMm = 0, secondaryMm = 0, hullMm = null] = armour.split('/').map(Number);
  const particular = (cell: string): number => Number(cell.replace('~', ''));
  const estimated = Object.entries({ tonnes, lengthMetres: length, speedKnots: speed })
    .filter(([, cell]) => cell.startsWith('~'))
    .map(([field]) => field);
  return {
    id: classId(nation, className),
    className,
    names: names.split(', '),
    nation,
    year: Number(year),
    type: type as ShipType,
    tonnes: particular(tonnes),
    lengthMetres: particular(length),
    speedKnots: particular(speed),
    armour: { beltMm, mainMm, secondaryMm, hullMm },
    mounts: joinMounts(...layouts('main', main), ...layouts('secondary', secondary)),
    funnels: Number(cells[9]),
    tubes: Number(cells[10]),
    ...(estimated.length > 0 && { estimated }),
    checked: null,
  };
}

/**
 * A nation's classes, one to a row (see docs/library.md):
 * class: ships | year | type | displacement | metres | knots | belt/main/secondary/hull | main | secondary | funnels | tubes
 */
export const table = (nation: string, rows: string): ShipClass[] =>
  rows
    .split('\n')
    .filter((row) => row.trim())
    .map((row) => classFrom(nation, row));
