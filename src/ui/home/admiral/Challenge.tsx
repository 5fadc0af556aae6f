import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '../../../rules/battle/battle';
import type { Temper } from '../../../rules/battle/state';
import { GAMES, withPlot } from '../../../rules/list';
import { onThePlot } from '../../../rules/plot/lay-out';
import { scenarioSetup } from '../../../rules/scenario/set-up';
import { plural } from '../../../rules/words';
import { findScenario } from '../../../store/scenarios';
import { TEMPER_HINTS, TEMPER_OPTIONS } from '../../battle/admiral/Appointments';
import { Fair } from '../../battle/admiral/Fair';
import { startBattle } from '../../battle/start';
import { Choice } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { TroubleDialog } from '../../parts/Trouble';
import { useLoad } from '../../parts/useLoad';

/** A scenario against the admiral: which side, what temper, and where. */
export function Challenge({ id, onClose }: { id: string; onClose(): void }): VNode | null {
  const { value: scenario, error } = useLoad(() => findScenario(id), [id]);
  const [side, setSide] = useState<0 | 1>(0);
  const [temper, setTemper] = useState<Temper>('steady');
  const [game, setGame] = useState(GAMES[0].id);
  const [plotted, setPlotted] = useState(true);
  const [weighing, setWeighing] = useState(false);
  if (error) return <TroubleDialog message={error} onClose={onClose} />;
  if (!scenario) return null;
  const { sides, turns } = scenario.terms;
  const setup = scenarioSetup(scenario);
  if (weighing) return <Fair game={game} setup={setup} onClose={() => setWeighing(false)} />;

  const [ours, theirs] = [sides[side], sides[side === 0 ? 1 : 0]];
  const shipsOf = (name: string): Setup['ships'] => setup.ships.filter((ship) => ship.side === name);
  function start(): void {
    const against: Setup = {
      ...setup,
      // The player's own ships come first on every screen.
      ships: [...shipsOf(ours.name), ...shipsOf(theirs.name)],
      facts: [...setup.facts, { act: 'admiral', args: { side: theirs.name, temper } }],
    };
    void (plotted ? startBattle(withPlot(game), onThePlot(against)) : startBattle(game, against));
  }
  const footer = (
    <>
      <button class="btn" onClick={() => setWeighing(true)}>
        Is it fair?
      </button>
      <button class="btn btn-primary text-lg" onClick={start}>
        Start
      </button>
    </>
  );
  return (
    <Dialog title={`${scenario.name}, ${scenario.year}`} onClose={onClose} footer={footer} tall>
      <Choice<0 | 1>
        label="Your side"
        options={[
          [0, sides[0].name],
          [1, sides[1].name],
        ]}
        value={side}
        onChange={setSide}
      />
      <Choice label="The admiral’s temper" options={TEMPER_OPTIONS} value={temper} onChange={setTemper} />
      <Choice
        label="Where"
        options={[
          [true, 'On the plot'],
          [false, 'With models'],
        ]}
        value={plotted}
        onChange={setPlotted}
      />
      <Choice
        label="Game"
        options={GAMES.filter(({ plots }) => plots).map((each) => [each.id, each.name])}
        value={game}
        onChange={setGame}
      />
      <div class="panel stack gap-2 p-3">
        <p class="font-bold">
          Your {plural(shipsOf(ours.name).length, 'ship')} against {shipsOf(theirs.name).length}, for{' '}
          {plural(turns, 'turn')}
        </p>
        <p>{ours.briefing}</p>
        <p class="hint">
          The admiral is {temper}. {TEMPER_HINTS[temper]}
        </p>
      </div>
    </Dialog>
  );
}
