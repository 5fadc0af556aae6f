import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { missingIn } from '../../journal/log';
import { unitOf } from '../../rules/battle/state';
import { plural } from '../../rules/words';
import { Icon } from '../parts/icons';
import { lazy } from '../parts/lazy';
import { PlayingCard } from '../parts/PlayingCard';
import { callWords } from './call-words';
import { Prompt } from './Prompt';
import { resultsOf } from './results';
import type { BattleProps } from './screens';
import { Sentences } from './Sentences';
import { headlines, summaryOf } from './turn-summary';

const CallPlate = lazy(async () => (await import('./aloud/Calls')).CallPlate);
const DicePlate = lazy(async () => (await import('./aloud/DicePlate')).DicePlate);
const SummaryPlate = lazy(async () => (await import('./aloud/SummaryPlate')).SummaryPlate);
const TurnResults = lazy(async () => (await import('./aloud/TurnResults')).TurnResults);

/** Of fixed height, so that no result moves a button from under the thumb. */
export function ResultLine({ controller, state }: BattleProps): VNode {
  const battle = controller.battle.value;
  const news = controller.news.value;
  const { latest, earlier, card, questions, calls, toRoll, besides, ended } = useMemo(
    () => resultsOf(battle, news),
    [battle, news],
  );
  const missing = missingIn(battle).length;
  const expand = (): void => controller.open((now) => <TurnResults controller={controller} state={now} />);
  const [asking] = questions;
  const [putAway, setPutAway] = useState<unknown>();
  const frame = { onExpand: expand, onClose: () => setPutAway(battle) };
  const endOfTurn = useMemo(() => (ended ? summaryOf(battle, ended) : undefined), [battle, ended]);
  const summary = putAway !== battle && missing === 0 && !asking ? endOfTurn : undefined;
  // On the plot, End turn fires the standing shots, and the summary tells of them.
  const calling = putAway !== battle && calls.length > 0 && !(summary && state.plot);
  const rolling = putAway !== battle && !calling && missing === 0 && toRoll.length > 1;
  const covered = calling || rolling || Boolean(summary);
  const aloud = summary
    ? [`End of turn ${summary.turn}`, ...headlines(summary)]
    : calls.map((call) => callWords({ controller, state }, call));
  // A question gets the room for its answers only while it is the news. After that it waits at the side.
  const inFull = !calling && asking?.fresh && latest.length === 1 && asking.question.options.length <= 3;
  const asked = unitOf(state, asking?.question.ship)?.ship.name;
  const buttons =
    missing > 0 ? (
      <button class="btn btn-primary" onClick={() => (controller.rollsAside.value = false)}>
        Enter {plural(missing, 'missing roll')}
      </button>
    ) : (
      inFull &&
      asking.question.options.map(({ id, label }) => (
        <button class="btn" onClick={() => controller.choose(asking.line.id, asking.question.purpose, id)}>
          {label}
        </button>
      ))
    );
  const question = asking && !buttons && (
    <button
      class="btn w-[5.5rem] shrink-0 flex-col-reverse gap-0 border-flame px-0.5 text-flame cramped:max-w-[40%]"
      onClick={expand}
    >
      {asking.question.label} <span class="ship-name line-clamp-2 px-0.5 text-ink cramped:line-clamp-1">{asked}</span>
    </button>
  );
  return (
    <div class="relative min-w-0">
      <div class="result-line panel flex h-[5.25rem] min-w-0 items-center gap-2 overflow-hidden px-[8px] text-sm leading-[1.125rem] cramped:h-[3.625rem]">
        {card && !covered && <PlayingCard key={card.key} card={card.card} />}
        <div class="min-w-0 flex-1">
          <div class={`result-text relative flex items-center ${buttons ? 'h-9 cramped:h-4.5' : 'h-20 cramped:h-14'}`}>
            <p
              role="status"
              class={
                covered
                  ? 'sr-only'
                  : `result-words flex-1 ${buttons ? 'line-clamp-2 cramped:line-clamp-1' : 'line-clamp-4 cramped:line-clamp-3'}`
              }
            >
              {covered && <Sentences items={aloud.map((text) => ({ text: `${text}.` }))} />}
              {/* Keyed, so that a result is read out even if it is the same as the last. */}
              <span
                key={battle.ledger.entries.length}
                class={latest.length < 3 && !buttons ? 'text-[0.9375rem] cramped:text-sm' : ''}
              >
                <Sentences items={latest} runOn={Boolean(buttons)} />
                {latest.length === 0 &&
                  (missing > 0 ? 'Waiting for the table.' : <Prompt controller={controller} state={state} />)}
              </span>
              {inFull && <b>{asking.question.label}</b>}
              {!buttons && latest.length > 0 && (
                <span class="text-soft" aria-hidden="true">
                  <Sentences items={earlier.slice(0, 3)} />
                </span>
              )}
            </p>
            {!buttons && !covered && (
              <button class="absolute inset-0 size-full" aria-label="This turn’s results" onClick={expand}>
                <Icon name="up" class="absolute top-0 -right-[6px] size-[12px] text-soft" />
              </button>
            )}
          </div>
          {buttons && !covered && (
            <div class="flex gap-[4px] overflow-x-auto *:flex-[1_0_auto] *:px-1.5">{buttons}</div>
          )}
        </div>
        {!covered && question}
      </div>
      {calling && (
        <CallPlate
          {...frame}
          controller={controller}
          state={state}
          calls={calls}
          besides={besides}
          waiting={buttons || question}
        />
      )}
      {rolling && <DicePlate {...frame} controller={controller} state={state} toRoll={toRoll} />}
      {summary && <SummaryPlate {...frame} summary={summary} latest={latest} />}
    </div>
  );
}
