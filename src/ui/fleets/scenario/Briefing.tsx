import type { VNode } from 'preact';
import type { Distance } from '../../../rules/battle/game';
import { hexesApart } from '../../../rules/plot/lay-out';
import { openingOf, type Line } from '../../../rules/scenario/lay-out';
import { degreesWords, distanceWords, objectiveWords, weatherWords } from '../../../rules/scenario/words';
import { plural } from '../../../rules/words';
import type { ScenarioTerms } from '../../../ships/scenarios/terms';
import { Icon } from '../../parts/icons';
import { MarkBadge } from '../../parts/MarkBadge';
import { Diagram, SIDE_TEXT } from './Diagram';

interface Props {
  terms: ScenarioTerms;
  lines: readonly Line[];
  /** Turns hexes into a game's own units. */
  measure?(hexes: number): Distance;
  /** The ships are laid out already, in whole hexes, so the figures for a tape would be neither needed nor true. */
  plotted?: boolean;
}

function Orders({ terms }: Pick<Props, 'terms'>): VNode {
  return (
    <div class="columns">
      {terms.sides.map(({ name, briefing, objectives }, side) => (
        <section aria-label={`Orders for ${name}`} class="panel stack gap-1.5 px-3 py-2">
          <h3 class={`title text-lg ${SIDE_TEXT[side]}`}>{name}</h3>
          {briefing && <p class="whitespace-pre-wrap">{briefing}</p>}
          {objectives.map((objective) => (
            <p class="flex gap-2 font-bold">
              <Icon name="flag" class="mt-0.5 size-[18px]" /> {objectiveWords(objective)}
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}

/** The diagram, and the same in figures for a tape and a protractor. */
function Positions({ terms, lines, plotted, measure = (value) => ({ value, unit: 'hex' }) }: Props): VNode {
  const far = (hexes: number): string => distanceWords(measure(hexes));
  const opening = openingOf(lines);
  return (
    <div class="columns">
      <div class="stack gap-1.5">
        <Diagram terms={terms} lines={lines} />
        {opening && (
          <p>
            <b>Opening range: {far(plotted ? hexesApart(terms.sea, opening.from, opening.to) : opening.range)}</b>
            {plotted
              ? `, from the leader of 1 to that of ${lines.indexOf(opening.to) + 1}.`
              : ` by the tape. From the leader of 1, that of ${lines.indexOf(opening.to) + 1} bears ${degreesWords(opening.bearing)}.`}
          </p>
        )}
        {!plotted && (
          <p class="hint">
            The sea is {far(terms.sea.width)} west to east and {far(terms.sea.height)} north to south, with the cross at
            its middle. The rings are {far(5)} apart, and ships in line ahead {far(1)}.
          </p>
        )}
      </div>
      <ul class="panel divide-y empty:hidden" aria-label={plotted ? 'Divisions' : 'From the middle of the sea'}>
        {lines.map(({ division, side, range, bearing, heading }, place) => (
          <li class="flex gap-3 px-3 py-1.5">
            <b class={`min-w-5 shrink-0 text-right ${SIDE_TEXT[side]}`}>{place + 1}</b>
            <span>
              <b>{division}</b>, {terms.sides[side]?.name}{' '}
              {!plotted && (
                <span class="hint block">
                  {far(range)} from the middle on {degreesWords(bearing)}, heading {degreesWords(heading)}
                </span>
              )}
            </span>
          </li>
        ))}
        {!plotted &&
          terms.sea.land.map(({ kind, name, range, bearing, radius }) => (
            <li class="hint px-3 py-1.5">
              <b>{name || (kind === 'land' ? 'Land' : 'Shoal')}</b>: within {far(radius)} of a point {far(range)} from
              the middle on {degreesWords(bearing)}
            </li>
          ))}
      </ul>
    </div>
  );
}

/** All that the players know before the first turn. */
export function Briefing(props: Props): VNode {
  const { terms } = props;
  return (
    <>
      <p>
        <b>{plural(terms.turns, 'turn')}.</b> {weatherWords(terms.weather)}
      </p>
      <h2 class="sr-only">Orders</h2>
      <Orders terms={terms} />
      <h2 class="heading">The set-up</h2>
      <Positions {...props} />
      {terms.compiled && (
        <p class="hint">
          <MarkBadge mark="ours" /> The set-up, turn limit and objectives are simplified for play. Weather and light
          have rules only in Jutland.
        </p>
      )}
    </>
  );
}
