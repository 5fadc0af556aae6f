import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { namesIn } from '../../../rules/scenario/faults';
import { objectiveWords } from '../../../rules/scenario/words';
import { capital } from '../../../rules/words';
import { distinctNames } from '../../../ships/naming';
import { EDGES, LIMITS, placeAt, type Objective } from '../../../ships/scenarios/terms';
import { MAX_IN_SIDE, type Written, type WrittenDivision, type WrittenSide } from '../../../ships/scenarios/written';
import type { Ship } from '../../../ships/ship';
import { Choice, Stepper, Toggle } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { MenuRow } from '../../parts/MenuRow';
import { NameDialog } from '../../parts/NameDialog';
import { Paged } from '../../parts/Paged';
import { ShipPicker } from '../picker/ShipPicker';
import { ShipLabel } from '../shared/ShipLabel';
import { kindOf, shipCount } from '../shared/words';
import { Degrees, PartDialog, PlaceFields, StoryField } from './fields';

interface Props {
  written: Written;
  place: 0 | 1;
  /** Shown where a division is being moved. */
  diagram: VNode;
  /** With `said`, a toast offers to undo it. */
  set(changes: Partial<WrittenSide>, said?: string): void;
}

const KINDS = ['sink', 'save', 'leave', 'last'] as const;
const choices = <T extends string>(all: readonly T[]): [T, string][] => all.map((each) => [each, capital(each)]);

function ObjectiveFields({
  written,
  names,
  objective,
  set,
}: {
  written: Written;
  names: string[];
  objective: Objective;
  set(objective: Objective): void;
}): VNode {
  const { ships, worth } = objective;
  const become = (kind: Objective['kind']): void => {
    const kept = { worth, ships: (kind === 'sink') === (objective.kind === 'sink') ? ships : [] };
    if (kind === 'leave') set({ kind, edge: 'north', ...kept });
    else set(kind === 'last' ? { kind, turn: written.turns, ...kept } : { kind, ...kept });
  };
  const full = ships.length >= LIMITS.named;
  return (
    <>
      <Choice unlabelled label="Kind" options={choices(KINDS)} value={objective.kind} onChange={become} />
      <Stepper
        label="Worth"
        hint="If the enemy’s ships are worth 100"
        value={worth}
        min={5}
        max={LIMITS.worth}
        step={5}
        onChange={(to) => set({ ...objective, worth: Math.round(to) })}
      />
      {objective.kind === 'leave' && (
        <Choice
          label="By the edge"
          options={choices(EDGES)}
          value={objective.edge}
          onChange={(edge) => set({ ...objective, edge })}
        />
      )}
      {objective.kind === 'last' && (
        <Stepper
          label="To the end of turn"
          value={objective.turn}
          min={1}
          max={LIMITS.turns}
          onChange={(turn) => set({ ...objective, turn })}
        />
      )}
      <Paged
        items={[...new Set([...names, ...ships])].filter((name) => !full || ships.includes(name))}
        class="panel divide-y"
      >
        {(name) => (
          <Toggle
            label={name}
            on={ships.includes(name)}
            onChange={(on) =>
              set({ ...objective, ships: on ? [...ships, name] : ships.filter((other) => other !== name) })
            }
          />
        )}
      </Paged>
      <p role="status" class="font-bold">
        {objectiveWords(objective)}. {full && `An objective names ${LIMITS.named} ships at most.`}
      </p>
    </>
  );
}

/** A side's name, briefing, divisions and objectives. */
export function SideEditor({ written, place, diagram, set }: Props): VNode {
  const [side, enemy] = [written.sides[place], written.sides[place ? 0 : 1]];
  const { stations, objectives } = side;
  const [open, setOpen] = useState<{ division?: number; objective?: number }>({});
  const [asking, ask] = useState<'name' | 'division name' | 'ships'>();
  const close = (): void => setOpen({});
  const [division, objective] = [stations[open.division ?? -1], objectives[open.objective ?? -1]];
  const room = MAX_IN_SIDE - namesIn(side).length;
  const edit = (changes: Partial<WrittenDivision>, said?: string): void =>
    set({ stations: stations.map((each) => (each === division ? { ...each, ...changes } : each)) }, said);

  function take(ships: Ship[]): void {
    ask(undefined);
    if (division) return edit({ ships: [...division.ships, ...ships] });
    const [name = ''] = distinctNames(
      ['Division'],
      stations.map((each) => each.division),
    );
    const at = placeAt((place ? 1 : -1) * (4 + 2 * stations.length), Math.floor(ships.length / 2));
    set({ stations: [...stations, { division: name, ...at, heading: 0, ships }] });
  }
  function addObjective(): void {
    set({ objectives: [...objectives, { kind: 'sink', ships: [], worth: 25 }] });
    setOpen({ objective: objectives.length });
  }
  const remove = (changes: Partial<WrittenSide>, said: string): void => {
    close();
    set(changes, said);
  };

  return (
    <section class="stack" aria-label={side.name}>
      <h2 class="heading">{side.name}</h2>
      <div class="panel divide-y">
        <MenuRow icon="pencil" label="Rename the side" onClick={() => ask('name')} />
        {stations.map((each, at) => (
          <MenuRow
            icon="ship"
            label={each.division}
            hint={shipCount(each.ships.length)}
            onClick={() => setOpen({ division: at })}
          />
        ))}
        {stations.length < LIMITS.stations && room > 0 && (
          <MenuRow icon="plus" label="Add a division" onClick={() => ask('ships')} />
        )}
        {objectives.map((each, at) => (
          <MenuRow
            icon="flag"
            label={objectiveWords(each)}
            hint={`Worth ${each.worth}`}
            onClick={() => setOpen({ objective: at })}
          />
        ))}
        {objectives.length < LIMITS.objectives && (
          <MenuRow icon="plus" label="Add an objective" onClick={addObjective} />
        )}
      </div>
      <StoryField label="Briefing" value={side.briefing} onInput={(briefing) => set({ briefing })} />
      {division && (
        <PartDialog
          title={division.division}
          onClose={close}
          onRemove={() =>
            remove({ stations: stations.filter((each) => each !== division) }, `Removed ${division.division}.`)
          }
        >
          {diagram}
          <PlaceFields place={division} set={edit} />
          <Degrees label="Heading" value={division.heading} onChange={(heading) => edit({ heading })} />
          <Paged items={division.ships} class="panel divide-y">
            {(ship, at) => (
              <div class="row pr-1">
                <ShipLabel ship={ship} name={ship.name} hint={kindOf(ship)} />
                <button
                  class="btn btn-quiet"
                  aria-label={`Remove ${ship.name}`}
                  onClick={() => edit({ ships: division.ships.toSpliced(at, 1) }, `Took out ${ship.name}.`)}
                >
                  <Icon name="bin" />
                </button>
              </div>
            )}
          </Paged>
          <div class="buttons">
            <button class="btn" disabled={room === 0} onClick={() => ask('ships')}>
              Add ships
            </button>
            <button class="btn" onClick={() => ask('division name')}>
              Rename
            </button>
          </div>
        </PartDialog>
      )}
      {objective && (
        <PartDialog
          title="Objective"
          onClose={close}
          onRemove={() =>
            remove({ objectives: objectives.filter((each) => each !== objective) }, 'Removed the objective.')
          }
        >
          <ObjectiveFields
            written={written}
            names={namesIn(objective.kind === 'sink' ? enemy : side)}
            objective={objective}
            set={(next) => set({ objectives: objectives.map((each) => (each === objective ? next : each)) })}
          />
        </PartDialog>
      )}
      {asking === 'ships' && (
        <ShipPicker
          room={room}
          taken={written.sides.flatMap(namesIn)}
          onPick={(picked) => take(picked.map(({ ship }) => ship))}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === 'name' && (
        <NameDialog
          title="Rename the side"
          name={side.name}
          taken={[enemy.name]}
          onSave={(name) => set({ name })}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === 'division name' && division && (
        <NameDialog
          title="Rename the division"
          name={division.division}
          taken={stations.flatMap((each) => (each === division ? [] : each.division))}
          onSave={(name) => edit({ division: name })}
          onClose={() => ask(undefined)}
        />
      )}
    </section>
  );
}
