import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { setupLength } from '../../../journal/log';
import { inWords } from '../../../journal/step';
import { tableOf } from '../../../journal/view';
import { Dialog } from '../../parts/Dialog';
import type { BattleProps } from '../screens';
import { LogItem } from './LogItem';
import { FLAGGED, searchLog } from './search';

const PAGE = 50;

/** Everything that has happened, newest first. Give it a ship to begin with her entries alone. */
export function Log({ controller, state, ship = '' }: BattleProps & { ship?: string }): VNode {
  const battle = controller.battle.value;
  const [filter, setFilter] = useState(ship);
  const [turn, setTurn] = useState(0);
  const [limit, setLimit] = useState(PAGE);
  const [withSetup, setWithSetup] = useState(false);
  const [opened, setOpened] = useState<string>();
  const first = withSetup ? 0 : setupLength(battle);
  const { shown, earlier } = useMemo(
    () => searchLog(battle, { filter, turn, first, limit }),
    [battle, filter, turn, first, limit],
  );
  const listed = new Set(shown.map(({ line }) => line.id));

  return (
    <Dialog title="Log" onClose={controller.close}>
      {(shown.length + earlier > 5 || filter || turn > 0) && (
        <div class="flex gap-2">
          <select
            class="field flex-2"
            aria-label="Entries for"
            value={filter}
            onChange={(event) => setFilter(event.currentTarget.value)}
          >
            <option value="">Every ship</option>
            <option value={FLAGGED}>Flagged entries</option>
            {state.fleet.map((unit) => (
              <option value={unit.id}>{unit.ship.name}</option>
            ))}
          </select>
          <select
            class="field flex-[1.5]"
            aria-label="Entries in"
            value={turn}
            onChange={(event) => setTurn(Number(event.currentTarget.value))}
          >
            {Array.from({ length: tableOf(battle).state.turn + 1 }, (_, number) => (
              <option value={number}>{number ? `Turn ${number}` : 'Every turn'}</option>
            ))}
          </select>
        </div>
      )}
      <p class="hint">
        {shown.length > 0
          ? 'Tap an entry to see its working, strike it out or put it right.'
          : 'Nothing has been recorded here yet.'}
      </p>
      <ol aria-label="Log" class="stack gap-1">
        {shown.map(({ line, step, at, cause, veiled }, index) => (
          <li key={line.id} class={cause && listed.has(cause.id) ? 'ml-3' : ''}>
            {step.turn !== shown[index - 1]?.step.turn && <h3 class="heading mb-1">Turn {step.turn}</h3>}
            <LogItem
              controller={controller}
              state={state}
              line={line}
              step={inWords(step, controller.rules.say)}
              at={at}
              cause={cause}
              veiled={veiled}
              open={opened === line.id}
              onToggle={() => setOpened(opened === line.id ? undefined : line.id)}
            />
          </li>
        ))}
      </ol>
      {earlier > 0 ? (
        <button class="btn" onClick={() => setLimit(limit + 4 * PAGE)}>
          Show more ({earlier} left)
        </button>
      ) : (
        !withSetup && (
          <button class="btn btn-quiet underline" onClick={() => setWithSetup(true)}>
            Show the set-up
          </button>
        )
      )}
    </Dialog>
  );
}
