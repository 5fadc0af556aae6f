import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScenarioSummary } from '../../ships/scenarios';
import { findScenario } from '../../store/scenarios';
import { ShipLabel, Tick } from '../fleets/shared/ShipLabel';
import { shipCount, someNames } from '../fleets/shared/words';
import { Dialog } from '../parts/Dialog';
import { MenuRow } from '../parts/MenuRow';
import { Notice } from '../parts/Notice';
import { useLoad } from '../parts/useLoad';
import { scenarioForces, severalKey, type Force } from './forces';
import { ScenarioList } from './ScenarioList';

interface Props {
  onBoth(first: string, second: string): void;
  onForce(key: string): void;
  onClose(): void;
}

function Forces({ scenario, onBoth, onForce, onClose }: Props & { scenario: ScenarioSummary }): VNode {
  const { id, name: battle, year } = scenario;
  const { value: sides = [], error } = useLoad(async () => scenarioForces(await findScenario(id)), [id]);
  const [ticked, setTicked] = useState<readonly Force[]>([]);
  const tick = (force: Force): void =>
    setTicked(ticked.includes(force) ? ticked.filter((other) => other !== force) : [...ticked, force]);
  const count = (forces: readonly Force[]): string => shipCount(forces.flatMap((force) => force.ships).length);
  // With nothing ticked, it is everything.
  const [first, second] = sides.flatMap(([whole, ...squadrons]) => {
    const places = squadrons.flatMap((force, place) => (ticked.includes(force) ? [place] : []));
    return ticked.length === 0 ? [whole.key] : places.length > 0 ? [severalKey(whole, places)] : [];
  });
  const taken = count(ticked.length > 0 ? ticked : sides.map(([whole]) => whole));
  return (
    <Dialog
      title={`${battle}, ${year}`}
      onClose={onClose}
      footer={
        <button
          class="btn btn-primary"
          disabled={!first}
          onClick={() => first && (second ? onBoth(first, second) : onForce(first))}
        >
          {first && !second ? `Take ${taken}` : `Both sides: ${taken}`}
        </button>
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      {sides.map(([whole, ...squadrons]) => (
        <div key={whole.key} class="panel divide-y">
          <MenuRow
            icon="flag"
            label={whole.name}
            hint={`The whole side: ${count([whole])}`}
            onClick={() => onForce(whole.key)}
          />
          {squadrons.length > 1 &&
            squadrons.map((force) => {
              const { key, name, ships } = force;
              const on = ticked.includes(force);
              return (
                <button key={key} class="row" aria-pressed={on} onClick={() => tick(force)}>
                  <ShipLabel upright ship={ships[0]?.ship} name={name} hint={someNames(ships, 2)} />
                  <Tick on={on} />
                </button>
              );
            })}
        </div>
      ))}
    </Dialog>
  );
}

/** A battle from history, and then how much of it: everything, one side or some squadrons. */
export function ScenarioDialog(props: Props): VNode {
  const [chosen, setChosen] = useState<ScenarioSummary>();
  if (chosen) return <Forces {...props} scenario={chosen} onClose={() => setChosen(undefined)} />;
  return (
    <Dialog title="Scenarios" onClose={props.onClose}>
      <ScenarioList onChoose={setChosen} />
    </Dialog>
  );
}
