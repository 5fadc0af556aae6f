import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { flaggedIn, logOf, setupLength, type Logged } from '../../../journal/log';
import { inWords, type Outline } from '../../../journal/step';
import type { Battle } from '../../../rules/battle/battle';
import { Dialog } from '../../parts/Dialog';
import type { BattleProps } from '../screens';
import { LogItem } from './LogItem';

const PAGE = 50;
const FLAGGED = 'flagged';

const isAbout = (ship: string, { line, step }: Logged): boolean =>
  line.fact.ship === ship || step.told.some((told) => told.ship === ship);

/** At least `limit` entries if there are so many, oldest first, and how many lines before them have not been looked at. */
function search(battle: Battle, filter: string, turn: number, limit: number, first: number): [Logged[], number] {
  const { steps } = battle;
  const inTurn = (step: Outline): boolean => !turn || step.turn === turn;
  if (filter === FLAGGED) return [flaggedIn(battle).filter(({ step, at }) => at >= first && inTurn(step)), 0];
  const [begins, ends] = [Math.max(first, steps.findIndex(inTurn)), steps.findLastIndex(inTurn) + 1];
  const from = filter ? begins : Math.max(begins, ends - limit);
  return [logOf(battle, from, ends).filter((logged) => !filter || isAbout(filter, logged)), from - begins];
}

/** Everything that has happened, newest first. Give it a ship to begin with her entries alone. */
export function Log({ controller, state, ship = '' }: BattleProps & { ship?: string }): VNode {
  const battle = controller.battle.value;
  const [filter, setFilter] = useState(ship);
  const [turn, setTurn] = useState(0);
  const [limit, setLimit] = useState(PAGE);
  const [withSetup, setWithSetup] = useState(false);
  const [opened, setOpened] = useState<string>();
  const first = withSetup ? 0 : setupLength(battle);
  const [found, unsearched] = useMemo(
    () => search(battle, filter, turn, limit, first),
    [battle, filter, turn, limit, first],
  );
  const shown = found.slice(-limit).reverse();
  const earlier = found.length - shown.length + unsearched;

  return (
    <Dialog title="Log" onClose={controller.close}>
      {(found.length + earlier > 5 || filter || turn > 0) && (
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
        {shown.map(({ line, step, at, cause }, index) => (
          <li key={line.id}>
            {step.turn !== shown[index - 1]?.step.turn && <h3 class="heading mb-1">Turn {step.turn}</h3>}
            <LogItem
              controller={controller}
              state={state}
              line={line}
              step={inWords(step, controller.rules.say)}
              at={at}
              cause={cause}
              open={opened === line.id}
              onToggle={() => setOpened(opened === line.id ? undefined : line.id)}
            />
          </li>
        ))}
      </ol>
      {earlier > 0 ? (
        <button class="btn" onClick={() => setLimit(limit + 4 * PAGE)}>
          Earlier entries ({earlier})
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
