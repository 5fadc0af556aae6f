import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { enemyOf, placeName } from '../../../campaign/chart';
import { isReal } from '../../../campaign/fleet';
import type { MapUnit } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { moveName } from '../../../campaign/words/phrases';
import { memo } from '../../parts/memo';
import { ChartPane } from '../chart/ChartPane';
import { outlineOf, pinned } from '../chart/geometry';
import type { Mark } from '../chart/layout';
import type { Target } from '../chart/Targets';
import { BattleMark, counter, Wakes } from '../chart/tokens';
import { Markers } from './Markers';
import type { Selection } from './selection';

interface Props {
  view: View;
  selection: Selection;
}

/** From the bottom up. */
const LAYERS = ['wake', 'dummy', 'order'] as const;
const trackKind = (unit: MapUnit): (typeof LAYERS)[number] => (unit.order ? 'order' : isReal(unit) ? 'wake' : 'dummy');
const trackOf = ({ at, order, wake = [] }: MapUnit): readonly number[] => (order ? [at, ...order] : wake);

const Tracks = memo(({ view: { chart, side, units } }: { view: View }) =>
  LAYERS.map((kind) => (
    <Wakes
      chart={chart}
      side={side}
      kind={kind}
      tracks={units.filter((unit) => trackKind(unit) === kind).map(trackOf)}
    />
  )),
);

function Pencil({ view, selection }: Props): VNode {
  const { chart, encounters } = view;
  const { reach, at, probe } = selection;
  const within = (length: number): number[] =>
    [...reach].filter(([, path]) => path.length === length).map(([to]) => to);
  const ringed = [at, probe].filter((square) => square !== undefined);
  const clashes = encounters.map((encounter) => encounter.at);
  return (
    <>
      <g fill="var(--color-good)" stroke="var(--color-good)" stroke-width="3">
        <path d={outlineOf(chart, within(1))} fill-opacity="0.22" />
        <path d={outlineOf(chart, within(2))} fill-opacity="0.1" stroke-dasharray="7 9" />
      </g>
      <path d={outlineOf(chart, clashes)} stroke="var(--color-flame)" stroke-width="9" />
      <path d={outlineOf(chart, ringed)} stroke="var(--color-accent)" stroke-width="7" />
      <Tracks view={view} />
    </>
  );
}

function Sightings({ view, selection }: Props): VNode {
  const { chart, sightings, side, move } = view;
  return (
    <>
      {sightings.map(({ at, enemy, move: seen }) => (
        <span
          role="img"
          aria-label={`${enemy ? 'Enemy marker' : 'Nothing'} at ${placeName(chart, at)}, ${moveName(seen)}`}
          class={`pin token pointer-events-none ${selection.markers.has(at) ? 'z-1' : ''} ${seen < move && !view.shared.includes(at) ? 'opacity-65' : ''}`}
          style={pinned(chart, at)}
        >
          {enemy ? (
            <span class={selection.markers.has(at) ? 'enemy-beside' : ''}>{counter(enemyOf(side), 'unknown')}</span>
          ) : (
            !selection.markers.has(at) && (
              <svg viewBox="-10 -10 20 20" class="size-[20px] stroke-soft stroke-2" fill="var(--color-sheet)">
                <circle r="7" />
                <path d="M-8 8 8-8" />
              </svg>
            )
          )}
        </span>
      ))}
    </>
  );
}

function targetsOf({ reach, markers, short }: Selection): Target[] {
  return [...reach]
    .filter(([at]) => !markers.has(at))
    .map(([at, path]) => ({
      at,
      double: path.length > 1,
      short: short.includes(at),
    }));
}

function marksOf({ view, selection: { markers } }: Props): Mark[] {
  const own: Mark[] = [];
  markers.forEach((marker, at) => {
    own.push([at, 'counter']);
    if (marker.length > 1) own.push([at, 'tally']);
  });
  return [
    ...own,
    ...view.sightings.map(({ at, enemy }): Mark => [
      at,
      !enemy ? 'sign' : markers.has(at) ? 'enemy beside' : 'counter',
    ]),
    ...view.actions.filter((action) => action.status !== 'over').map(({ at }): Mark => [at, 'battle']),
  ];
}

/** One side's chart: its markers, their orders and what it has seen of the enemy. */
export function Plot({ view, selection }: Props): VNode {
  const { chart } = view;
  const lately = view.sightings.findLast(({ move, enemy }) => enemy && move >= view.move - 1)?.at;
  const marks = useMemo(() => marksOf({ view, selection }), [view]);
  const trouble = view.battle?.at ?? view.encounters[0]?.at;
  return (
    <ChartPane
      chart={chart}
      title={view.name}
      weather={view.weather}
      focus={trouble ?? selection.at ?? selection.probe ?? lately ?? view.units[0]?.at}
      onSquare={selection.tap}
      marks={marks}
      targets={targetsOf(selection)}
      drawing={<Pencil view={view} selection={selection} />}
    >
      <Sightings view={view} selection={selection} />
      <Markers view={view} selection={selection} />
      {view.actions
        .filter((action) => action.status !== 'over')
        .map(({ at }) => (
          <BattleMark chart={chart} at={at} label={`Battle at ${placeName(chart, at)}`} />
        ))}
    </ChartPane>
  );
}
