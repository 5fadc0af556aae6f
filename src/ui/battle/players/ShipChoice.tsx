import type { VNode } from 'preact';
import { divisionName, divisionsOf } from '../../../rules/battle/divisions';
import type { Unit } from '../../../rules/battle/state';
import { groupBy } from '../../../rules/group-by';
import { standing } from '../../fleets/shared/ShipList';
import { Toggle } from '../../parts/controls';
import type { BattleProps } from '../screens';

interface Props extends BattleProps {
  among: readonly Unit[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** Ships that are to change hands, chosen by the side, by the division or one by one. */
export function ShipChoice({ controller, state, among, chosen, onChange }: Props): VNode {
  const divisions = divisionsOf(state)
    .map((division) => ({ ...division, ships: division.ships.filter((unit) => among.includes(unit)) }))
    .filter(({ ships }) => ships.length > 0);
  const choose = (ships: readonly Unit[], on: boolean): void => {
    const ids = ships.map(({ id }) => id);
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  };
  const heading = (name: string, ships: readonly Unit[], look: string): VNode => {
    const all = ships.every(({ id }) => chosen.includes(id));
    const words = all ? 'Choose none' : 'Choose all';
    return (
      <div class="flex flex-wrap items-center gap-x-2">
        <h3 class={`grow ${look}`}>{name}</h3>
        <button class="btn min-w-16" aria-label={`${words}: ${name}`} onClick={() => choose(ships, !all)}>
          {words}
        </button>
      </div>
    );
  };
  return (
    <>
      {Array.from(
        groupBy(divisions, ({ side }) => side),
        ([side, parts]) => (
          <section key={side} aria-label={side || 'Ships'} class="stack gap-1">
            {heading(
              side || 'Ships',
              parts.flatMap(({ ships }) => ships),
              'heading',
            )}
            {parts.map((division) => (
              <>
                {parts.length > 1 && heading(divisionName(division), division.ships, 'title')}
                <div class="panel divide-y">
                  {division.ships.map((unit) => (
                    <Toggle
                      key={unit.id}
                      label={<span class="ship-name">{unit.ship.name}</span>}
                      hint={standing(controller.game, state, unit)}
                      on={chosen.includes(unit.id)}
                      onChange={(on) => choose([unit], on)}
                    />
                  ))}
                </div>
              </>
            ))}
          </section>
        ),
      )}
    </>
  );
}
