import type { VNode } from 'preact';
import { read } from '../../../../rules/battle/state';
import { plural } from '../../../../rules/words';
import type { UnitProps } from '../../../battle/screens';

/** A line of a `panel divide-y` list: a ship's tubes, and the button that launches from one. */
export function Tubes({ controller, unit, label }: Omit<UnitProps, 'state'> & { label: VNode }): VNode {
  const { tubes, name } = unit.ship;
  return (
    <div class="row pr-1.5">
      <p class="flex-1">
        {label}
        <span class="hint block">
          {tubes - read(unit, 'tubes')} of {plural(tubes, 'tube')} loaded
        </span>
      </p>
      <button
        class="btn"
        aria-label={`Launch from ${name}`}
        onClick={() => controller.record({ act: 'launch', ship: unit.id })}
      >
        Launch
      </button>
    </div>
  );
}
