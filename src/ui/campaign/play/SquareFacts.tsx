import type { VNode } from 'preact';
import { COLOURS, isWater, placeName, portAt, seaAt, squareName, terrainAt } from '../../../campaign/chart';
import { weatherAt } from '../../../campaign/fleet';
import { courseTo } from '../../../campaign/routes';
import { say } from '../../../campaign/words';
import { moveName, weatherWords } from '../../../campaign/words/phrases';
import type { CampaignProps } from '../controller';
import { Caution } from './Caution';
import type { Selection } from './selection';

/** A square that was tapped: what it is, why the marker in hand cannot go there, and a look at it. */
export function SquareFacts({
  controller,
  view,
  selection,
  at,
}: CampaignProps & { selection: Selection; at: number }): VNode {
  const { chart } = view;
  const moving = view.task === 'moving';
  const owner = portAt(chart, at)?.owner;
  const course = moving && selection.going.length > 0 ? courseTo(view, selection.going, at) : undefined;
  const sighting = view.sightings.find((seen) => seen.at === at);
  const spent = selection.picks === 0;
  const kind = owner ? `${owner === 'neutral' ? 'neutral' : `${COLOURS[owner]}’s`} port` : terrainAt(chart, at);
  const sea = `${chart.seas[seaAt(chart, at)]?.name}: ${weatherWords(weatherAt(view, at))}`;
  const look = (): unknown =>
    controller.ask({ act: 'look', args: { at, anyway: spent || undefined } }).then(() => selection.set({}));
  return (
    <>
      <h2 class="leading-tight">
        <span class="title">{placeName(chart, at)}</span>{' '}
        <span class="hint">{isWater(chart, at) && view.weather.length > 0 ? `${kind} · ${sea}` : kind}</span>
      </h2>
      {sighting && (
        <p class="text-sm">
          {moveName(sighting.move)}: {sighting.enemy ? 'an enemy marker' : 'nothing'} here.
        </p>
      )}
      {course?.objection && <Caution>{say(course.objection)}</Caution>}
      {moving && isWater(chart, at) && (
        <>
          {spent && !course && <Caution>{say({ code: 'no pick' })}</Caution>}
          <div class="buttons gap-1">
            <button class="btn" onClick={look}>
              {spent ? 'Look anyway' : `Look at ${squareName(chart, at)}: 1 pick`}
            </button>
            {course?.objection && (
              <button class="btn" onClick={() => selection.send(selection.going, at, { anyway: true })}>
                Go anyway
              </button>
            )}
          </div>
          {(spent || course) && <p class="hint">The enemy is told when you overrule the umpire, but not how.</p>}
        </>
      )}
    </>
  );
}
