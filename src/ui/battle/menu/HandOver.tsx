import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { handOver } from '../../../exchange/codes/hand-over';
import { missingIn } from '../../../journal/log';
import { present, sidesOf } from '../../../rules/battle/state';
import { listOf, plural } from '../../../rules/words';
import { ShareDialog } from '../../exchange/codes/ShareDialog';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { ShipChoice } from '../players/ShipChoice';
import type { BattleProps } from '../screens';

/** For a player who must leave. */
export function HandOver({ controller, state }: BattleProps): VNode {
  const units = present(state);
  const sides = sidesOf(state);
  const [ids, setIds] = useState(() => (sides.length === 1 ? units : []).map(({ id }) => id));
  const [showing, setShowing] = useState(false);
  const chosen = units.filter(({ id }) => ids.includes(id));

  if (showing) {
    const one = chosen.length === 1;
    const leave = (): void =>
      controller.submit(
        ...chosen.map(({ id }) => ({ act: 'leave' as const, ship: id, args: { handed: true } }) as const),
      );
    const next = (
      <>
        <p class="hint basis-24 self-center pl-1">Once the other phone has {one ? 'her' : 'them'}:</p>
        <button class="btn btn-primary" onClick={leave}>
          {one ? 'She leaves' : 'They leave'} my battle
        </button>
      </>
    );
    const from = { battle: controller.id, entry: controller.journal.entries.at(-1)?.id ?? '' };
    const heading = `Hand over ${plural(chosen.length, 'ship')}`;
    return (
      <ShareDialog
        parcel={handOver(controller.game, state, chosen, from)}
        heading={heading}
        onClose={controller.close}
        next={next}
      />
    );
  }

  const missing = missingIn(controller.battle.value);
  const unfinished = units.filter(({ id }) => missing.some(({ roll }) => roll.ship === id));
  const footer = (
    <button class="btn btn-primary" disabled={chosen.length === 0} onClick={() => setShowing(true)}>
      {chosen.length > 0 ? `Show the code for ${plural(chosen.length, 'ship')}` : 'Choose the ships'}
    </button>
  );
  return (
    <Dialog title="Hand over ships" onClose={controller.close} footer={footer}>
      {unfinished.length > 0 && (
        <Notice tone="warning">
          A roll is still missing for {listOf(unfinished.map(({ ship }) => ship.name))}. Enter it first, or what it
          would do is left behind.
        </Notice>
      )}
      <div class="hint">
        <p>Ships go just as they stand. What stays here:</p>
        <ul aria-label="What stays" class="list-disc pl-5">
          <li>The log, so the other phone cannot correct past entries. Share battle sends that too.</li>
          {controller.game.staysBehind?.(state).map((note) => (
            <li>{controller.rules.say(note)}</li>
          ))}
        </ul>
      </div>
      <ShipChoice controller={controller} state={state} among={units} chosen={ids} onChange={setIds} />
    </Dialog>
  );
}
