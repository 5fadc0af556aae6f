import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { flotillaNames, listedNames, MAX_FLOTILLA, sisters } from '../../../ships/naming';
import { MAX_NAME, type Ship } from '../../../ships/ship';
import { Choice, Stepper, TextField } from '../../parts/controls';
import { shipCount } from './words';

interface Props {
  ship: Ship;
  /** Names that the numbering steps over. */
  taken?: readonly string[];
  onAdd(ships: Ship[]): void;
}

/** Makes more ships like this one, numbered or named. */
export function FlotillaForm({ ship, taken, onAdd }: Props): VNode {
  const [numbered, setNumbered] = useState(true);
  const [first, setFirst] = useState(flotillaNames(ship.name, 1, taken)[0] ?? ship.name);
  const [count, setCount] = useState(4);
  const [typed, setTyped] = useState('');
  const names = numbered ? flotillaNames(first, count, taken) : listedNames(typed);
  const range = names.length > 1 ? `${names[0]} to ${names.at(-1)}` : names[0];
  return (
    <div class="stack">
      <Choice
        label="How they are named"
        unlabelled
        options={[
          [true, 'Numbered flotilla'],
          [false, 'Named sisters'],
        ]}
        value={numbered}
        onChange={setNumbered}
      />
      {numbered ? (
        <>
          <TextField label="First of the flotilla" value={first} maxLength={MAX_NAME} onInput={setFirst} />
          <Stepper label="How many" min={1} max={MAX_FLOTILLA} value={count} onChange={setCount} />
        </>
      ) : (
        <TextField
          label="Their names"
          hint="Put commas between them."
          value={typed}
          maxLength={2000}
          onInput={setTyped}
        />
      )}
      <button class="btn btn-primary" disabled={names.length === 0} onClick={() => onAdd(sisters(ship, names))}>
        Add {numbered ? range : shipCount(names.length)}
      </button>
    </div>
  );
}
