import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../rules/words';
import { Dialog } from '../parts/Dialog';
import { Notice } from '../parts/Notice';
import { trying } from '../parts/toast';
import type { BattleController } from './controller';

type Journal = Pick<BattleController['journal'], 'retry' | 'discard' | 'absence' | 'bringBack'>;

interface Props {
  journal: Journal;
  failure: { reason: string; taps: number };
}

const lastTaps = (taps: number): string =>
  `Your last ${taps > 1 ? `${plural(taps, 'tap')} were` : 'tap was'} not saved.`;

/** Never lazy: it must show however badly things have gone. */
export function NotSaved({
  controller,
}: {
  controller: Pick<BattleController, 'failure'> & { journal: Journal };
}): VNode | null {
  const failure = controller.failure.value;
  const Shown = controller.journal.absence ? Deleted : Failure;
  return failure ? <Shown journal={controller.journal} failure={failure} /> : null;
}

function Deleted({ journal, failure: { reason, taps } }: Props): VNode {
  const discard = (): void => journal.discard();
  return (
    <Dialog title={journal.absence === 'binned' ? 'In the bin' : 'Deleted'} onClose={discard} insistent>
      <Notice tone="error">
        {taps > 0 && lastTaps(taps)} {reason}
      </Notice>
      <p>Bring it back to {taps > 0 && `save ${taps > 1 ? 'those taps' : 'that tap'} and `}play on.</p>
      <div class="buttons">
        <button class="btn btn-primary" onClick={() => trying('bring it back', () => journal.bringBack())}>
          Bring it back
        </button>
        <button class="btn" onClick={discard}>
          Only look
        </button>
        <a class="btn" href="#/" onClick={discard}>
          Home
        </a>
      </div>
    </Dialog>
  );
}

function Failure({ journal, failure }: Props): VNode {
  const [retried, setRetried] = useState<typeof failure>();
  const retry = (): void => {
    setRetried(failure);
    journal.retry();
  };
  const discard = (): void => journal.discard();
  return (
    <Dialog title={retried && retried !== failure ? 'Still not saved' : 'Not saved'} onClose={discard} insistent>
      <Notice tone="error">
        {lastTaps(failure.taps)} {failure.reason}
      </Notice>
      <p>Everything that the cards show is safe. Reload leaves out what was not saved.</p>
      <div class="buttons *:basis-32">
        <button class="btn btn-primary" onClick={retry}>
          Retry
        </button>
        <button class="btn" onClick={() => location.reload()}>
          Reload
        </button>
        <a class="btn" href="#/backup" onClick={discard}>
          Back up
        </a>
        <button class="btn" onClick={discard}>
          Leave it out
        </button>
      </div>
    </Dialog>
  );
}
