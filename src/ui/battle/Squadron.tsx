import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { prefer, preference } from '../../platform/storage';
import { commanded, present } from '../../rules/battle/state';
import { lazy } from '../parts/lazy';
import { BattleScreen } from './BattleScreen';
import { mayHaveEnded } from './Prompt';
import type { BattleProps } from './screens';
import { LAYOUTS, type Layout } from './ShipCard';
import { Ships } from './Ships';

const AdmiralBar = lazy(async () => (await import('./admiral/AdmiralBar')).AdmiralBar);
const Notices = lazy(async () => (await import('./Notices')).Notices);

const OthersProgress = lazy(async () => (await import('./players/Players')).OthersProgress);

const Ending = lazy(async () => (await import('./scenario/ScoreBar')).Ending);
const RunningScore = lazy(async () => (await import('./scenario/ScoreBar')).RunningScore);

/** So many ships fill the screen, so a scenario's score follows them. It goes above any more. */
const SCREENFUL = { Plot: 0, Fleet: 12, Cards: 4 };
/** A battle of more ships than this opens as rows. */
const MOST_CARDS = 8;

export function Squadron({ controller, state }: BattleProps): VNode {
  const { Banner, Squadron: Own, plot } = controller.screens;
  const { row, unreadable } = controller.journal;
  const news = unreadable > 0 || state.over || row.summary?.revision !== controller.game.revision;
  const kept = `view of ${controller.id}`;
  const views = plot ? (['Plot', ...LAYOUTS] as const) : LAYOUTS;
  const [layout, setLayout] = useState<Layout | 'Plot'>(
    () =>
      views.find((each) => each === preference(kept)) ??
      (plot || (commanded(state).length || present(state).length) > MOST_CARDS ? views[0] : 'Cards'),
  );
  const asRows = !Own && layout === 'Fleet';
  const inHeader = asRows || controller.screens.bannerInHeader;
  const few = !Own && layout === 'Cards' && present(state).length <= SCREENFUL.Cards;
  const choices = views.map((each) => (
    <button
      class="view-tab"
      aria-pressed={each === layout}
      onClick={() => {
        prefer(kept, each);
        setLayout(each);
      }}
    >
      {each}
    </button>
  ));
  const score = state.scenario && (
    <div class="running-score min-h-[44px] has-[[hidden]]:hidden">
      <RunningScore controller={controller} state={state} />
    </div>
  );
  const many = state.fleet.length > SCREENFUL[layout];
  return (
    <BattleScreen
      controller={controller}
      state={state}
      class={asRows ? 'as-rows' : few ? 'few-cards' : ''}
      actions={!Own && choices}
      banner={inHeader && Banner && <Banner controller={controller} state={state} inHeader />}
    >
      {news && <Notices controller={controller} state={state} />}
      {mayHaveEnded(controller.game, state) && <Ending controller={controller} state={state} />}
      {many && score}
      {!inHeader && Banner && <Banner controller={controller} state={state} />}
      {state.admirals && <AdmiralBar controller={controller} state={state} />}
      {state.player && (Own ?? layout === 'Plot') && <OthersProgress controller={controller} state={state} />}
      {Own ? (
        <Own controller={controller} state={state} />
      ) : layout === 'Plot' ? (
        plot && <plot.Sea controller={controller} state={state} />
      ) : (
        <Ships controller={controller} state={state} layout={layout} />
      )}
      {!many && score}
    </BattleScreen>
  );
}
