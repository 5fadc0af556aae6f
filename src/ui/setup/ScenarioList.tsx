import type { VNode } from 'preact';
import { faultsIn } from '../../rules/scenario/faults';
import { SCENARIOS, type ScenarioSummary } from '../../ships/scenarios';
import { scenarios } from '../../store/scenarios';
import { MenuRow } from '../parts/MenuRow';
import { useLive } from '../parts/useLive';

/** Every scenario that can be fought: the ready ones, then those of the player's own that are complete. */
export function ScenarioList({ onChoose }: { onChoose(scenario: ScenarioSummary): void }): VNode {
  const { value: written = [] } = useLive(() => scenarios.all(), []);
  const own = written.flatMap(({ id, value }) =>
    faultsIn(value).length > 0 ? [] : { id, name: value.name, year: value.year, blurb: 'Your own' },
  );
  return (
    <div class="panel divide-y">
      {[...SCENARIOS, ...own].map((each) => (
        <MenuRow key={each.id} label={`${each.name}, ${each.year}`} hint={each.blurb} onClick={() => onChoose(each)} />
      ))}
    </div>
  );
}
