import type { VNode } from 'preact';
import { tableOf } from '../../../journal/view';
import type { Distance } from '../../../rules/battle/game';
import { linesOf } from '../../../rules/scenario/lay-out';
import { scoreOf, type SideScore } from '../../../rules/scenario/score';
import { termsOf } from '../../../rules/scenario/terms';
import { victoryIn } from '../../../rules/scenario/victory';
import { objectiveWords, PRIZE_WORDS, scoringWords } from '../../../rules/scenario/words';
import { grouped } from '../../../rules/words';
import { Briefing } from '../../fleets/scenario/Briefing';
import { MarkBadge } from '../../parts/MarkBadge';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Paged } from '../../parts/Paged';
import { Screen } from '../../parts/Screen';
import type { ViewProps } from '../screens';

function Working({ side }: { side: SideScore }): VNode {
  const lines = [
    ...side.objectives.map(({ objective, points, possible, settled }) => [
      `${objectiveWords(objective)}${settled ? '' : ' (still open)'}`,
      `${grouped(points)} of ${grouped(possible)}`,
    ]),
    ...side.prizes.map(({ unit, why, points }) => [`${unit.ship.name} ${PRIZE_WORDS[why]}`, grouped(points)]),
  ];
  return (
    <section aria-label={`Score of ${side.name}`} class="panel stack gap-1 px-3 py-2">
      <h3 class="title text-lg">
        {side.name}: {side.share} in 100
      </h3>
      <p class="hint">
        {grouped(side.points)} points of a possible {grouped(side.possible)}
      </p>
      <Paged items={lines} first={12} class="divide-y">
        {([what, points]) => (
          <p class="flex justify-between gap-3 py-1">
            {what} <b class="shrink-0 tabular-nums">{points}</b>
          </p>
        )}
      </Paged>
    </section>
  );
}

/** The scenario in the game's own units, and how the score is made up. */
export function BriefingView({ controller }: ViewProps): VNode {
  const { state } = tableOf(controller.battle.value);
  const { game, id } = controller;
  const [terms, score] = [termsOf(state), scoreOf(game, state)];
  const count = (side: string, division: string): number =>
    [...state.fleet, ...state.enemies].filter((ship) => ship.side === side && ship.squadron === division).length;
  const measure = (hexes: number): Distance => {
    const yards = hexes * (terms?.sea.yards ?? 0);
    return game.distance?.(hexes, yards, state) ?? { value: yards, unit: 'yards' };
  };
  const briefing = terms && (
    <Briefing terms={terms} lines={linesOf(terms, count)} measure={measure} plotted={Boolean(state.plot)} />
  );
  return (
    <Screen
      title={terms ? 'Score and briefing' : 'Score'}
      subtitle={terms ? `${terms.name}, ${terms.year}` : state.name}
      back={link('battle', id)}
    >
      {state.scenario && !terms && (
        <Notice tone="error">This battle’s scenario cannot be read, so it has no objectives. Update the app.</Notice>
      )}
      {!score?.ending && briefing}
      <h2 class="heading">Score</h2>
      {score ? (
        <div class="columns">
          {score.sides.map((side) => (
            <Working side={side} />
          ))}
        </div>
      ) : (
        <p>There is a score only when this phone tracks two sides.</p>
      )}
      <p class="hint">
        <MarkBadge mark={state.book.tables.victory ? 'club' : 'ours'} /> {scoringWords(victoryIn(state.book))}
      </p>
      <a class="btn" href={link('battle', id, 'rules', 'victory')}>
        Change these under House rules
      </a>
      {score?.ending && briefing}
    </Screen>
  );
}
