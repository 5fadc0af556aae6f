import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { differences } from '../../rules/battle/summary';
import { upgradedSummary } from '../../rules/battle/old-summary';
import { plural } from '../../rules/words';
import { link } from '../parts/navigation';
import { Notice } from '../parts/Notice';
import type { BattleProps } from './screens';

/** What the player should know about a battle before playing on. */
export function Notices({ controller, state }: BattleProps): VNode {
  const { row, unreadable, entries } = controller.journal;
  const [revised, setRevised] = useState(() =>
    row.summary && entries.length === row.length
      ? differences(upgradedSummary(row.summary, controller.game, state), controller.game, state)
      : [],
  );
  return (
    <>
      {unreadable > 0 && (
        <Notice tone="error">
          <p>
            {plural(unreadable, 'saved entry', 'saved entries')} could not be read, so these cards may be behind. What
            is unreadable has been set aside as it is, and goes into backups. Check the log, and enter again what is
            missing.
          </p>
          <a class="btn" href="#/backup">
            Back up
          </a>
        </Notice>
      )}
      {unreadable === 0 && revised.length > 0 && (
        <Notice tone="warning">
          <p>A fix to the rules has changed this battle. {revised.join(' ')}</p>
          <button class="btn" onClick={() => setRevised([])}>
            Dismiss
          </button>
        </Notice>
      )}
      {state.over && (
        <Notice>
          <p>This battle is finished.</p>
          <div class="buttons">
            <a class="btn btn-primary" href={link('battle', controller.id, 'report')}>
              Battle report
            </a>
            <button class="btn" onClick={() => controller.record({ act: 'finish', args: { over: false } })}>
              Fight on
            </button>
          </div>
        </Notice>
      )}
    </>
  );
}
