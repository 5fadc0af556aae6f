import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COLOURS, placeName, type Side } from '../../../campaign/chart';
import { bothLogs, reckoning } from '../../../campaign/news';
import type { Passage } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { say } from '../../../campaign/words';
import { moveName } from '../../../campaign/words/phrases';
import { groupBy } from '../../../rules/group-by';
import { listOf } from '../../../rules/words';
import { link } from '../../parts/navigation';
import { Screen } from '../../parts/Screen';
import { useLoad } from '../../parts/useLoad';
import { ChartPane } from '../chart/ChartPane';
import { pinned } from '../chart/geometry';
import type { Mark } from '../chart/layout';
import { BattleMark, counter, Wakes } from '../chart/tokens';
import type { CampaignProps } from '../controller';
import { CorrectedBattle } from './Corrections';
import { readCorrection } from './fight';
import { LogList } from './Log';
import { Objectives, ShowCode } from './MapScreen';
import { CHART_AND_TRAY, Primary, Tool, Tray } from './Tray';

const STEP_MS = 1200;
const SHIFT: Record<Side, number> = { red: -7, black: 7 };
const endOf = (track: Passage): number => track.squares.at(-1) ?? 0;

function Markers({ view, units }: { view: View; units: readonly Passage[] }): VNode[] {
  return [...groupBy(units, endOf)].flatMap(([at, here]) =>
    [...groupBy(here, (track) => track.side)].map(([side, marker], _, sides) => (
      <span
        role="img"
        aria-label={`${COLOURS[side]} at ${placeName(view.chart, at)}: ${listOf(marker.map(({ name }) => name))}`}
        class="pin token"
        style={pinned(view.chart, at)}
      >
        <span class={sides.length > 1 ? `sharing side-${side}` : undefined}>
          {counter(side, marker.every((track) => track.dummy) ? 'dummy' : 'fleet')}
        </span>
      </span>
    )),
  );
}

/** The end: both sides' tracks, move by move. */
export function ReplayScreen({ controller, view }: CampaignProps): VNode {
  const frames = view.everything?.tracks ?? [];
  const last = frames.length - 1;
  const [shown, show] = useState(last);
  const [playing, setPlaying] = useState(false);
  // The side that ended it has one more code to send.
  const owesCode = view.terms.way === 'two phones' && view.holder !== view.side;
  const [code, setCode] = useState(owesCode && !controller.endedEarlier);
  const { value: correction } = useLoad(() => readCorrection(controller.id, view), []);
  // Players who agreed to stop were promised the replay.
  const [verdict, setVerdict] = useState(view.log.at(-1)?.note.code !== 'ended');
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => (shown < last ? show(shown + 1) : setPlaying(false)), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, shown]);
  const { move = 0, units = [] } = frames[shown] ?? {};
  const items = view.everything ? bothLogs(view.everything.logs, move) : [];
  const play = (): void => {
    if (!playing && shown === last) show(0);
    setPlaying(!playing);
  };
  const wakes = frames.slice(0, shown + 1).map((frame) => (
    <g opacity={frame.move === move ? 1 : 0.6}>
      {[...groupBy(frame.units, ({ side, dummy }) => `${side} ${dummy}`).values()].map((alike) => {
        const { side = 'red', dummy } = alike[0] ?? {};
        const tracks = alike.map(({ squares }) => squares);
        return (
          <Wakes chart={view.chart} side={side} tracks={tracks} kind={dummy ? 'dummy' : 'wake'} shift={SHIFT[side]} />
        );
      })}
    </g>
  ));
  const focus = (units.find((track) => track.squares.length > 1) ?? units[0])?.squares.at(-1);
  const battles = view.actions.filter((action) => action.move <= move);
  const alone = (at: number): boolean => !units.some((track) => endOf(track) === at);
  const marks = [
    ...[...groupBy(units, endOf)].map(([at, here]): Mark => [
      at,
      groupBy(here, (track) => track.side).size > 1 ? 'two counters' : 'counter',
    ]),
    ...battles.map(({ at }): Mark => [at, alone(at) ? 'counter' : 'battle']),
  ];
  return (
    <Screen bare title={view.name} subtitle="The replay, with everything shown" back={link('campaign')}>
      <div class={CHART_AND_TRAY}>
        <ChartPane chart={view.chart} title={view.name} focus={focus} drawing={wakes} marks={marks}>
          <Markers view={view} units={units} />
          {battles.map(({ at }) => (
            <BattleMark chart={view.chart} at={at} alone={alone(at)} label={`Battle at ${placeName(view.chart, at)}`} />
          ))}
        </ChartPane>
        <Tray
          buttons={
            <>
              <Tool steps icon="back" label="Earlier" disabled={shown <= 0} onClick={() => show(shown - 1)} />
              <Tool steps icon="next" label="Later" disabled={shown >= last} onClick={() => show(shown + 1)} />
              {owesCode && <Tool icon="share" label="My code" onClick={() => setCode(true)} />}
              {view.standing && <Tool icon="flag" label="Verdict" onClick={() => setVerdict(true)} />}
              <Primary label={playing ? 'Pause' : 'Play'} onClick={play} />
            </>
          }
        >
          <div class="flex flex-wrap items-center gap-x-3">
            <h2 class="title w-40" aria-live="polite">
              {moveName(move)}
            </h2>
            <input
              type="range"
              class="h-[44px] min-w-24 flex-1"
              aria-label="Move"
              aria-valuetext={moveName(move)}
              max={last}
              value={shown}
              onInput={(event) => show(Number(event.currentTarget.value))}
            />
          </div>
          {correction && <CorrectedBattle controller={controller} view={view} {...correction} />}
          {shown === last && <p class="font-bold">{say(reckoning(view.actions))}</p>}
          {items.length > 0 ? (
            <LogList items={items} label="Both logs" />
          ) : (
            <p class="hint">
              Nothing was logged in this move. {shown === last && 'Play shows every move from the start.'}
            </p>
          )}
        </Tray>
      </div>
      {code && <ShowCode controller={controller} view={view} onClose={() => setCode(false)} />}
      {verdict && !code && view.standing && (
        <Objectives view={view} standing={view.standing} onClose={() => setVerdict(false)} />
      )}
    </Screen>
  );
}
