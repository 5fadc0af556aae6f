import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lessonSetup } from '../../../admiral/first-duel';
import { GAMES, withPlot } from '../../../rules/list';
import { FIRST_DUEL, loadScenario } from '../../../ships/scenarios';
import { startBattle } from '../../battle/start';
import type { RouteProps } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';
import { ShipProfile } from '../../parts/ShipProfile';
import { useLoad } from '../../parts/useLoad';
import { ScenarioList } from '../../setup/ScenarioList';
import { Challenge } from './Challenge';

/** The address may name a scenario, which is then offered at once. */
export function Fight({ params }: RouteProps): VNode {
  const { value: duel, error } = useLoad(() => loadScenario(FIRST_DUEL.id), []);
  const [chosen, setChosen] = useState(params[0]);
  const [ours, theirs] = duel?.sides.map(({ squadrons }) => squadrons[0]?.ships[0]) ?? [];
  const start = (): Promise<void> => startBattle(withPlot(GAMES[0].id), loadScenario(FIRST_DUEL.id).then(lessonSetup));
  return (
    <Screen title="Fight the computer">
      {error && <Notice tone="error">{error}</Notice>}
      <div class="columns">
        <section class="panel overflow-hidden border-ink">
          <div
            class="flex h-[76px] items-end justify-between gap-6 border-b border-sea bg-shoal px-3"
            aria-hidden="true"
          >
            {ours && <ShipProfile ship={ours} class="-mb-[7px] h-auto w-[46%] max-w-[190px]" />}
            {theirs && (
              <ShipProfile ship={theirs} burning={0.4} class="-mb-[6px] h-auto w-[38%] max-w-[160px] -scale-x-100" />
            )}
          </div>
          <div class="stack gap-2 p-3">
            <h2 class="title text-xl leading-tight">Your first duel</h2>
            <p>
              <span class="ship-name">Kent</span> has caught <span class="ship-name">Nürnberg</span>. Sink her before
              dark, and learn the game as you go. It is short, and needs no models.
            </p>
            <button class="btn btn-primary min-h-14 text-xl" onClick={() => void start()}>
              Start
            </button>
          </div>
        </section>
        <section class="stack gap-2">
          <h2 class="heading">Then take a fleet</h2>
          <ScenarioList onChoose={({ id }) => setChosen(id)} />
          <p class="hint">
            For ships of your own, start a Combined or Chromium battle with both sides, and choose The admiral from its
            menu.
          </p>
        </section>
      </div>
      {chosen && <Challenge id={chosen} onClose={() => setChosen(undefined)} />}
    </Screen>
  );
}
