import type { VNode } from 'preact';
import { dayOf } from '../../../campaign/calendar';
import { SIDES } from '../../../campaign/chart';
import type { Progress } from '../../../campaign/goals';
import { campaignScore } from '../../../campaign/score';
import type { Standing } from '../../../campaign/standing';
import type { View } from '../../../campaign/view';
import { say } from '../../../campaign/words';
import { objectiveWords } from '../../../campaign/words/phrases';
import { loadGame } from '../../../rules/list';
import { outcomeWords } from '../../../rules/scenario/words';
import { grouped, plural } from '../../../rules/words';
import { Shares } from '../../fleets/scenario/Shares';
import { Dialog } from '../../parts/Dialog';
import { MarkBadge } from '../../parts/MarkBadge';
import { Notice } from '../../parts/Notice';
import { useLoad } from '../../parts/useLoad';
import { sideName } from './Roster';

const pointWords = (points: number): string => `${grouped(points)} ${points === 1 ? 'point' : 'points'}`;

const progressWords = ({ objective, ships, arrived, days }: Progress): string =>
  objective.kind === 'reach'
    ? `${arrived.length} of ${plural(ships.length, 'ship')} there.`
    : `${days} of ${plural(objective.days, 'day')} done.`;

/** What the campaign is for and how it stands, and at the end who won. */
export function Objectives({ view, standing, onClose }: { view: View; standing: Standing; onClose(): void }): VNode {
  const { value: game, error } = useLoad(() => loadGame(view.terms.game), []);
  const score = game && campaignScore(game, { ...view, standing });
  const ending = view.log.findLast(({ note }) => ['last day', 'no warships', 'ended'].includes(note.code));
  return (
    <Dialog title={view.over ? 'Verdict' : 'Objectives'} onClose={onClose}>
      {error && <Notice tone="error">{error}</Notice>}
      {view.over && score && (
        <>
          <p class="title text-2xl leading-tight">{outcomeWords(score)}</p>
          {ending && <p>{say(ending.note)}</p>}
          <Shares sides={score.sides} colours={['text-signal', 'text-ink']} />
        </>
      )}
      {!view.over && (
        <p class="font-bold">
          Day {Math.max(1, dayOf(view.move))} of {standing.lastDay}.
        </p>
      )}
      {SIDES.map((side, place) => {
        const own = score?.sides[place];
        const final = view.over ? own : undefined;
        return (
          <section class={`panel stack gap-1.5 border-l-4 border-l-(--side) px-3 py-2 side-${side}`}>
            <h3 class="title text-lg">{sideName({ ...view, side })}</h3>
            {standing.objectives
              .filter((objective) => objective.side === side)
              .map((objective) => {
                const progress = standing.progress.find((each) => each.objective === objective);
                const won = final?.objectives.find((each) => each.objective === objective);
                return (
                  <p>
                    <b class="block">{objectiveWords(view.chart, objective)}.</b> {progress && progressWords(progress)}{' '}
                    <span class="hint">
                      {won
                        ? `${grouped(won.points)} of ${pointWords(won.possible)}.`
                        : `Worth ${objective.worth}% of the enemy fleet.`}
                    </span>
                  </p>
                );
              })}
            {own && <p>{pointWords(own.forShips)} for enemy ships lost or crippled.</p>}
            {final && (
              <b>
                {pointWords(final.points)} of a possible {grouped(final.possible)}.
              </b>
            )}
          </section>
        );
      })}
      <p class="hint">
        <MarkBadge mark="ours" />{' '}
        {view.over
          ? 'Each side’s score is its points in every 100 possible. Ships score as in a battle.'
          : 'A blockade needs a warship in or next to the port as the day ends. To hold a port, one must lie there outside the harbour. Ships score as in a battle. The enemy’s progress stays secret until the end.'}
      </p>
    </Dialog>
  );
}
