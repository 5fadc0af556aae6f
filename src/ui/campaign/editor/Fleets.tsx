import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COLOURS, placeName, SIDES, type Side } from '../../../campaign/chart';
import { dummiesFor } from '../../../campaign/fleet';
import { MAX_IN_SQUADRON, MAX_SQUADRONS, type PlannedSquadron } from '../../../campaign/plan';
import { homeSquare, nextName } from '../../../campaign/redraw';
import type { Joining } from '../../../rules/battle/joining';
import { plural } from '../../../rules/words';
import { distinctNames } from '../../../ships/naming';
import { MAX_NAME, type Ship } from '../../../ships/ship';
import { ShipPicker } from '../../fleets/picker/ShipPicker';
import { Choice, TextField } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { NameButton } from './NameButton';
import type { EditorProps, Placing } from './props';

/** The library holds warships alone. With no guns, she is taken for a collier. */
const collier = (name: string): Ship => ({
  name,
  className: 'Collier',
  nation: '',
  year: null,
  type: 'auxiliary',
  tonnes: 4000,
  lengthMetres: 100,
  speedKnots: 10,
  armour: { beltMm: 0, mainMm: 0, secondaryMm: 0, hullMm: null },
  mounts: [],
  funnels: 1,
  tubes: 0,
});

export function Fleets({
  plan,
  change,
  onPlace,
  onClose,
}: EditorProps & { onPlace(which: Placing): void; onClose(): void }): VNode {
  const [side, setSide] = useState<Side>('red');
  /** The squadron that ships are being picked for, which may be one past the last. */
  const [picking, setPicking] = useState<number>();
  const { name: navy, squadrons } = plan[side];
  const afloat = squadrons.flatMap(({ ships }) => ships);
  const set = (changes: Partial<(typeof plan)[Side]>, run?: string): void =>
    change((now) => ({ ...now, [side]: { ...now[side], ...changes } }), run);
  const edit = (index: number, changes: Partial<PlannedSquadron>): void =>
    set({ squadrons: squadrons.map((each, own) => (own === index ? { ...each, ...changes } : each)) });
  const take = (index: number, picked: Joining[]): void => {
    const ships = [...(squadrons[index]?.ships ?? []), ...picked.map(({ ship }) => ship)];
    const wanted = picked[0]?.squadron || nextName(`Squadron ${index + 1}`, squadrons);
    const [name = wanted] = distinctNames(
      [wanted],
      squadrons.map((each) => each.name),
    );
    if (squadrons[index]) edit(index, { ships });
    else set({ squadrons: [...squadrons, { name, ships, at: homeSquare(plan.chart, side) }] });
    setPicking(undefined);
  };
  const nextCollier = collier(nextName('Collier 1', afloat));
  return (
    <Dialog tall title="Fleets" onClose={onClose}>
      <Choice
        unlabelled
        label="Side"
        options={SIDES.map((each) => [each, COLOURS[each]])}
        value={side}
        onChange={setSide}
      />
      <TextField label="Navy" value={navy} maxLength={MAX_NAME} onInput={(name) => set({ name }, `${side} navy`)} />
      {squadrons.map(({ name, at, ships }, index) => (
        <div role="group" aria-label={name} class="panel">
          <div class="flex items-center pr-1">
            <NameButton name={name} among={squadrons} onName={(given) => edit(index, { name: given })} />
            <button
              class="btn btn-quiet"
              aria-label={`Remove ${name}`}
              onClick={() => set({ squadrons: squadrons.toSpliced(index, 1) })}
            >
              <Icon name="bin" />
            </button>
          </div>
          <div class="flex flex-wrap gap-1 px-2">
            {ships.map((ship, own) => (
              <button
                class="btn ship-name border-rule px-2 text-sm"
                aria-label={`Remove ${ship.name}`}
                onClick={() => edit(index, { ships: ships.toSpliced(own, 1) })}
              >
                {ship.name} <Icon name="bin" class="size-[14px]" />
              </button>
            ))}
          </div>
          <div class="buttons gap-1 p-2 *:text-sm">
            <button class="btn" disabled={ships.length >= MAX_IN_SQUADRON} onClick={() => setPicking(index)}>
              Add ships
            </button>
            <button
              class="btn"
              disabled={ships.length >= MAX_IN_SQUADRON}
              onClick={() => take(index, [{ ship: nextCollier }])}
            >
              Add a collier
            </button>
            <button class="btn" onClick={() => onPlace({ side, index })}>
              Starts at {placeName(plan.chart, at)}
            </button>
          </div>
        </div>
      ))}
      <button
        class="btn btn-primary"
        disabled={squadrons.length >= MAX_SQUADRONS}
        onClick={() => setPicking(squadrons.length)}
      >
        Add a squadron
      </button>
      <p class="hint">
        {plural(squadrons.length, 'squadron')} of {MAX_SQUADRONS} at most, with{' '}
        {plural(dummiesFor(squadrons.length), 'dummy', 'dummies')}.
      </p>
      {picking !== undefined && (
        <ShipPicker
          taken={afloat.map((ship) => ship.name)}
          room={MAX_IN_SQUADRON - (squadrons[picking]?.ships.length ?? 0)}
          onPick={(picked) => take(picking, picked)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </Dialog>
  );
}
