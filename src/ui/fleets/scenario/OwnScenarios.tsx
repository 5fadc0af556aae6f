import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BLANK, type Written } from '../../../ships/scenarios/written';
import { newId } from '../../../store/ids';
import { scenarios } from '../../../store/scenarios';
import { binnedOn, WithBin } from '../../parts/Bin';
import { MenuRow } from '../../parts/MenuRow';
import { go, link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { trying } from '../../parts/toast';
import { useLive } from '../../parts/useLive';

/** Saves a new scenario and opens it. Pressed twice, it makes only one. */
export function WriteRow({ label, from }: { label: string; from(): Written }): VNode {
  const [id] = useState(newId);
  const write = async (): Promise<void> => go(link('library', 'write', (await scenarios.add(from(), id)).id));
  return <MenuRow icon="pencil" label={label} onClick={() => void trying('save the scenario', write)} />;
}

export function OwnScenarios(): VNode {
  const { value: own = [], error } = useLive(() => scenarios.all(), []);
  return (
    <>
      <h2 class="heading">Your own</h2>
      {error && <Notice tone="error">{error}</Notice>}
      <WithBin binned={() => binnedOn(scenarios)} noun="scenario">
        <div class="panel divide-y">
          {own.map(({ id, value: { name, year } }) => (
            <MenuRow key={id} icon="map" label={`${name}, ${year}`} href={link('library', 'write', id)} />
          ))}
          <WriteRow label="Write a scenario" from={() => BLANK} />
        </div>
      </WithBin>
    </>
  );
}
