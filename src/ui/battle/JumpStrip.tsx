import type { VNode } from 'preact';
import type { Unit } from '../../rules/battle/state';
import { fateWords } from '../../rules/battle/words';
import type { BattleProps } from './screens';
import { cardId } from './ShipCard';

/** Every ship's first track at a glance, and one tap to her card, when there are more than fit the screen. */
export function JumpStrip({ controller, state, sides }: BattleProps & { sides: readonly (readonly Unit[])[] }): VNode {
  return (
    <nav
      aria-label="Go to a ship"
      class="sticky top-0 z-10 -mx-[6px] -mt-[4px] flex gap-3 overflow-x-auto border-b border-edge bg-paper px-[6px] py-[3px] cramped:static [@media(max-height:600px)]:static"
    >
      {sides.map((units) => (
        <div class="flex gap-[3px]">
          {units.map((unit) => {
            const [track] = controller.game.tracks(unit, state.book);
            const fate = controller.game.fate(unit, state.book);
            return (
              <button
                key={unit.id}
                class="btn relative shrink-0 flex-col gap-0 px-1.5 py-0 text-sm leading-4 whitespace-nowrap"
                onClick={() => document.getElementById(cardId(unit))?.scrollIntoView({ block: 'center' })}
              >
                <span class="sr-only">Go to</span>{' '}
                <span class="ship-name max-w-22 truncate px-0.5">{unit.ship.name}</span>{' '}
                <span class={fate ? 'text-signal' : 'font-normal'}>
                  {fate ? fateWords(fate) : track && `${track.value}/${track.max}`}
                </span>
              </button>
            );
          })}
        </div>
      ))}
    </nav>
  );
}
