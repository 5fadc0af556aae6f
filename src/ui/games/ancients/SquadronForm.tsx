import type { VNode } from 'preact';
import { constant } from '../../../rules/games/ancients/book';
import { element } from '../../../rules/games/ancients/element';
import {
  flagshipCost,
  flagshipKind,
  MAX_OF_A_KIND,
  offers,
  squadronName,
  tally,
  type Fleet,
  type SquadronPlan,
} from '../../../rules/games/ancients/fleet';
import { taken } from '../../../rules/games/ancients/legality';
import { nationOf } from '../../../rules/games/ancients/lists';
import { elementWords } from '../../../rules/games/ancients/words';
import type { RuleBook } from '../../../rules/tables/book';
import { capital, plural } from '../../../rules/words';
import { Stepper, Toggle } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { Galley } from './Galley';

interface Props {
  book: RuleBook;
  fleet: Fleet;
  place: number;
  plan: SquadronPlan;
  onChange(plan: SquadronPlan): void;
  onRemove(): void;
}

/** What one squadron buys from its nation's list. */
export function SquadronForm({ book, fleet, place, plan, onChange, onRemove }: Props): VNode {
  const nation = nationOf(fleet.nation);
  const name = squadronName(place);
  const { points = 0, elements = 0 } = tally(book, fleet)[place] ?? {};
  const flagship = flagshipKind(nation, plan.upgraded);
  const commander = place === 0 ? 'Admiral' : nation.list.allies ? 'Ally' : 'Subordinate';
  return (
    <section role="group" aria-label={name} class="panel divide-y">
      <div class="row pr-1">
        <div class="flex-1">
          <h2 class="title text-lg">{name}</h2>
          <p class="hint">
            {plural(points, 'point')}, {plural(elements, 'element')} and {constant(book, 'baggage')} free baggage
          </p>
        </div>
        {place > 0 && (
          <button class="btn btn-quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
            <Icon name="bin" />
          </button>
        )}
      </div>
      <div class="row">
        <p class="flex-1">
          {commander}, {flagship}
          <span class="hint block">{plural(flagshipCost(book, nation, place, plan.upgraded), 'point')}</span>
        </p>
        <Galley element={element(flagship, 'flagship')} class="h-[44px]" />
      </div>
      {nation.upgrade && (
        <Toggle
          label={`Make it ${flagshipKind(nation, true)}`}
          hint={`${plural(constant(book, nation.upgrade), 'point')} more`}
          on={plan.upgraded}
          onChange={(upgraded) => onChange({ ...plan, upgraded })}
        />
      )}
      {offers(book, nation).map(({ kind, row, cost, most }) => {
        const count = taken(book, fleet, row);
        return (
          <div class="row">
            <Stepper
              label={kind}
              hint={
                <>
                  {capital(elementWords(element(kind)))}
                  <span class={`block ${count > most ? 'font-bold text-signal' : ''}`}>
                    {plural(cost, 'point')}; {count} of {most} {count > most ? 'allowed' : 'taken'}
                  </span>
                </>
              }
              value={plan.elements[kind] ?? 0}
              max={MAX_OF_A_KIND}
              onChange={(number) => onChange({ ...plan, elements: { ...plan.elements, [kind]: number } })}
            />
          </div>
        );
      })}
    </section>
  );
}
