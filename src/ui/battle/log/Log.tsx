import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Line } from '../../../journal/ledger';
import type { Step } from '../../../journal/umpire';
import { Dialog } from '../../parts/Dialog';
import type { BattleProps } from '../screens';
import { LogItem } from './LogItem';

const PAGE = 50;
const FLAGGED = 'flagged';

const isAbout = (filter: string, line: Line, step: Step): boolean =>
  filter === FLAGGED
    ? step.warnings.length > 0 || step.status === 'waiting'
    : !filter || line.fact.ship === filter || step.told.some(({ ship }) => ship === filter);

/** Everything that has happened, newest first. Give it a ship to begin with her entries alone. */
export function Log({ controller, state, ship = '' }: BattleProps & { ship?: string }): VNode {
  const { ledger, steps } = controller.battle.value;
  const [filter, setFilter] = useState(ship);
  const [turn, setTurn] = useState(0);
  const [limit, setLimit] = useState(PAGE);
  const [withSetup, setWithSetup] = useState(false);
  const [opened, setOpened] = useState<string>();
  const setup = `${controller.journal.entries[0]?.id}.`;

  const found = ledger.lines
    .flatMap((line, at) => (steps[at] ? [{ line, step: steps[at] }] : []))
    .filter(
      ({ line, step }) =>
        isAbout(filter, line, step) && (!turn || step.turn === turn) && (withSetup || !line.id.startsWith(setup)),
    )
    .reverse();
  const shown = found.slice(0, limit);

  return (
    <Dialog title="Log" onClose={controller.close}>
      {(steps.length > state.fleet.length + 6 || filter) && (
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
            {Array.from({ length: state.turn + 1 }, (_, number) => (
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
        {shown.map(({ line, step }, index) => (
          <li key={line.id}>
            {step.turn !== shown[index - 1]?.step.turn && <h3 class="heading mb-1">Turn {step.turn}</h3>}
            <LogItem
              controller={controller}
              state={state}
              line={line}
              step={step}
              open={opened === line.id}
              onToggle={() => setOpened(opened === line.id ? undefined : line.id)}
            />
          </li>
        ))}
      </ol>
      {found.length > limit ? (
        <button class="btn" onClick={() => setLimit(limit + 4 * PAGE)}>
          Earlier entries ({found.length - limit})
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
