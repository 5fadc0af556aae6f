import type { VNode } from 'preact';
import type { CampaignArgs } from '../../../campaign/facts';
import type { LapsedOrder } from '../../../campaign/routes';
import { say } from '../../../campaign/words';
import type { CampaignController } from '../controller';
import { Caution } from './Caution';
import { idsOf } from './selection';

/** An order that is no longer within the rules. Nothing sails until it is taken back, or given again. */
export function Lapsed({
  controller,
  order: { units, path, objection },
}: {
  controller: CampaignController;
  order: LapsedOrder;
}): VNode {
  const again: CampaignArgs<'order'> = { units: idsOf(units), to: path.at(-1) ?? -1, via: path[0], anyway: true };
  return (
    <>
      <Caution>{say(objection)}</Caution>
      <div class="buttons gap-1">
        <button class="btn" onClick={() => controller.ask({ act: 'cancel order', args: { units: idsOf(units) } })}>
          Stay
        </button>
        <button class="btn" onClick={() => controller.ask({ act: 'order', args: again })}>
          Go anyway
        </button>
      </div>
      <p class="hint">The enemy is told when you overrule the umpire, but not how.</p>
    </>
  );
}
