import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SHIPS, type Joining } from '../../../rules/battle/joining';
import type { Enemy } from '../../../rules/battle/state';
import { calibresOf } from '../../../rules/battle/target-list';
import { distinctNames, listedNames } from '../../../ships/naming';
import { newId } from '../../../store/ids';
import { ShipPicker } from '../../fleets/picker/ShipPicker';
import { namesOf } from '../../fleets/shared/words';
import { TextField } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import type { BattleProps } from '../screens';

/** Targets whose sheets are kept across the table. */
export function NameEnemies({ controller, state }: BattleProps): VNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const [picking, setPicking] = useState(false);
  const taken = [...namesOf(state.fleet), ...state.enemies.map(({ name }) => name)];
  const room = MAX_SHIPS - state.enemies.length;
  const record = (enemies: Enemy[]): void => void controller.record({ act: 'name enemies', args: { enemies } });
  const add = (ships: Pick<Enemy, 'name' | 'calibres'>[]): void => {
    const names = distinctNames(
      ships.map(({ name }) => name),
      taken,
    );
    record(ships.map(({ name, calibres }, at) => ({ id: newId(), name: names[at] ?? name, squadron: '', calibres })));
  };
  const addTyped = (event: Event): void => {
    event.preventDefault();
    const names = listedNames(typed);
    if (names.length === 0) return setError('Type a name, or several with commas between.');
    if (names.length > room) return setError(`There is room for ${room} more. Type fewer.`);
    add(names.map((name) => ({ name, calibres: [] })));
    setTyped('');
    setError(undefined);
  };
  const addPicked = (ships: Joining[]): void => {
    add(ships.map(({ ship }) => ({ name: ship.name, calibres: calibresOf(ship) })));
    setPicking(false);
  };

  if (picking) return <ShipPicker taken={taken} room={room} onPick={addPicked} onClose={() => setPicking(false)} />;
  return (
    <Dialog title="Name the enemy" onClose={controller.close} tall>
      <form class="stack gap-2" onSubmit={addTyped}>
        <TextField
          label="Enemy ships"
          hint="Names to aim at, in line order. Their owner keeps the sheets."
          placeholder="Suvorov, Borodino"
          value={typed}
          onInput={setTyped}
          error={error}
        />
        <div class="buttons">
          <button type="button" class="btn" onClick={() => setPicking(true)}>
            From the library
          </button>
          <button class="btn btn-primary">Add names</button>
        </div>
      </form>
      {state.enemies.length > 0 && (
        <ul aria-label="Named enemies" class="panel divide-y">
          {state.enemies.map((enemy) => (
            <li key={enemy.id} class="row">
              <span class="min-w-0 flex-1">
                <span class={`ship-name block ${enemy.lost ? 'text-soft line-through' : ''}`}>{enemy.name}</span>
                <span class="hint">{enemy.squadron}</span>
              </span>
              <button
                class="btn shrink-0"
                aria-label={`Lost: ${enemy.name}`}
                aria-pressed={Boolean(enemy.lost)}
                onClick={() => record([{ ...enemy, lost: !enemy.lost }])}
              >
                Lost
              </button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
