import type { VNode } from 'preact';
import type { Unit } from '../../../rules/battle/state';
import { elementOf, kindOf } from '../../../rules/games/ancients/element';
import { DESTROYED, isGrappled, isLost, POWERS, read, SETBACKS } from '../../../rules/games/ancients/sheet';
import { Galley } from './Galley';

export const TILES = 'grid gap-1 grid-cols-[repeat(auto-fill,minmax(4.75rem,1fr))]';

/** One word on what last happened to it. */
function status(unit: Unit): string | undefined {
  if (isLost(unit)) return read(unit, 'lost') === DESTROYED ? 'destroyed' : 'gone';
  if (isGrappled(unit)) return 'grappled';
  if (read(unit, 'beached')) return 'beached';
  const [power, moves] = [POWERS[read(unit, 'under') - 1], read(unit, 'moves')];
  return SETBACKS[read(unit, 'shaken') - 1] ?? (power && `${power} ×${moves}`);
}

/** An element's base, as it would stand on the table. */
export function Tile({ unit, picked, onClick }: { unit: Unit; picked?: boolean; onClick(): void }): VNode {
  const element = elementOf(unit.ship);
  const { name } = unit.ship;
  const [lost, words] = [isLost(unit), status(unit)];
  const alarm = lost || isGrappled(unit) || read(unit, 'shaken') > 0;
  const base = lost ? 'border-dashed text-soft' : isGrappled(unit) ? 'border-flame' : '';
  return (
    <button
      class={`btn relative flex-col justify-start gap-0 px-0 py-1 text-sm leading-4 ${picked ? '' : base}`}
      aria-pressed={picked}
      onClick={onClick}
    >
      <span class="sr-only">{name}, </span>
      <span aria-hidden="true" class="flex items-center">
        {element.role === 'line' && <span class="text-base">{/\d+$/.exec(name)}</span>}
        <Galley element={element} sunk={lost} sailing={POWERS[read(unit, 'under') - 1] === 'sail'} class="h-6" />
      </span>
      <span class="font-normal">{kindOf(element)}</span>{' '}
      <span class={`min-h-4 ${alarm && !picked ? (lost ? 'text-signal' : 'text-flame') : ''}`}>
        {words ?? (element.role !== 'line' && element.role)}
      </span>
    </button>
  );
}
