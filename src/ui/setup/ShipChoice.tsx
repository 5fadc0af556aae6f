import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Joining } from '../../rules/battle/joining';
import { ShipPicker } from '../fleets/picker/ShipPicker';
import { ShipLabel, Tick } from '../fleets/shared/ShipLabel';
import { kindOf, namesOf, strength } from '../fleets/shared/words';
import { Choice, TextField } from '../parts/controls';
import { Icon } from '../parts/icons';
import { Paged } from '../parts/Paged';
import { withBoth, withSide, type Draft, type Side } from './draft';
import { scenarioOf, type Force } from './forces';
import type { Mustered } from './muster';
import { ScenarioDialog } from './ScenarioDialog';

interface Props {
  draft: Draft;
  forces: readonly Force[];
  mustered: readonly Mustered[];
  onChange(draft: Draft): void;
  /** For a change that throws away ships picked by hand. */
  onReplace(draft: Draft): void;
}

function Picked({ ships, onChange }: { ships: Side['picked']; onChange(ships: Side['picked']): void }): VNode {
  return (
    <Paged items={ships} class="panel divide-y">
      {({ ship }, place) => (
        <div class="row pr-1">
          <ShipLabel ship={ship} name={ship.name} hint={kindOf(ship)} />
          <button
            class="btn btn-quiet"
            aria-label={`Remove ${ship.name}`}
            onClick={() => onChange(ships.filter((_, other) => other !== place))}
          >
            <Icon name="bin" />
          </button>
        </div>
      )}
    </Paged>
  );
}

/** Each side takes one ready-made force, and any ships picked besides. */
export function ShipChoice({ draft, forces, mustered, onChange, onReplace }: Props): VNode {
  const [tab, setTab] = useState<0 | 1>(0);
  const [dialog, setDialog] = useState<'ships' | 'scenario'>();
  const place = draft.both ? tab : 0;
  const side = draft.sides[place];
  const change = (changes: Partial<Side>): void => onChange(withSide(draft, place, changes));
  const close = (): void => setDialog(undefined);
  const offered = forces.filter(({ key, ships }) => ships.length > 0 && (!scenarioOf(key) || key === side.force));

  const add = (ships: Joining[]): void => {
    close();
    change({ picked: [...side.picked, ...ships.map((ship) => ({ side: '', squadron: '', ...ship }))] });
  };

  return (
    <section class="stack" aria-label="Ships">
      <h2 class="heading">Ships</h2>
      {draft.both && (
        <Choice
          label="Side"
          unlabelled
          options={mustered.map(({ name, ships }, i) => [i ? 1 : 0, `${name} (${ships.length})`] as const)}
          value={tab}
          onChange={setTab}
        />
      )}
      <div class="buttons">
        <button class="btn" onClick={() => setDialog('ships')}>
          <Icon name="plus" /> Add ships
        </button>
        <button class="btn" onClick={() => setDialog('scenario')}>
          <Icon name="map" /> Scenario
        </button>
      </div>
      <Picked key={place} ships={side.picked} onChange={(picked) => change({ picked })} />
      <div class="panel divide-y">
        {offered.map(({ key, name, origin, ships }) => (
          <button
            key={key}
            class="row"
            aria-pressed={key === side.force}
            onClick={() => change({ force: key === side.force ? '' : key })}
          >
            <ShipLabel
              upright
              ship={ships[0]?.ship}
              name={name}
              hint={(origin ? `${origin} · ` : '') + strength(ships)}
            />
            <Tick round on={key === side.force} />
          </button>
        ))}
      </div>
      {draft.both && (
        <TextField
          label="This side’s name"
          placeholder={mustered[place]?.name}
          maxLength={60}
          value={side.name}
          onInput={(name) => change({ name })}
        />
      )}
      {dialog === 'ships' && (
        <ShipPicker taken={mustered.flatMap(({ ships }) => namesOf(ships))} onPick={add} onClose={close} />
      )}
      {dialog === 'scenario' && (
        <ScenarioDialog
          onClose={close}
          onForce={(force) => {
            close();
            change({ force });
          }}
          onBoth={(first, second) => {
            close();
            onReplace(withBoth(draft, first, second));
          }}
        />
      )}
    </section>
  );
}
