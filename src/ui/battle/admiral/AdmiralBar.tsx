import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { dutiesOf, ordersGiven } from '../../../admiral/duty';
import { lastUndone } from '../../../journal/view';
import { commanderOf } from '../../../rules/battle/admirals';
import { commanded } from '../../../rules/battle/state';
import { hasEnded } from '../../../rules/scenario/score';
import { Icon } from '../../parts/icons';
import type { BattleProps } from '../screens';
import { dueNow, giveOrders, standsBy } from './command';
import { Lesson } from './Lesson';
import { openLookout } from './Lookout';
import { Orders } from './Orders';

/** Before it fires, so that the ships can be seen to come to rest, and damage control read. */
const PAUSE_MS = 700;

function useOrdersWhenDue({ controller, state }: BattleProps): void {
  const battle = controller.battle.value;
  useEffect(() => {
    const due = dueNow(controller, state);
    if (due.length === 0 || standsBy(battle)) return;
    let shown = true;
    const pause = new Promise((done) => setTimeout(done, state.phase === 'fire' ? PAUSE_MS : 0));
    void giveOrders(controller, due, { wanted: pause.then(() => shown) });
    return () => void (shown = false);
  }, [battle]);
}

/** The admiral's latest orders, at a fixed height so that the sea stays put. While it is shown, the admiral plays. */
export function AdmiralBar(props: BattleProps): VNode | null {
  const { controller, state } = props;
  useOrdersWhenDue(props);
  const [owed, due] = [dutiesOf(controller.game, state), dueNow(controller, state)];
  if (!commanded(state).some((unit) => commanderOf(state, unit))) return null;
  if (owed.length === 0 && hasEnded(controller.game, state)) return null;

  const waiting = due.length > 0 && lastUndone(controller.battle.value);
  const button = waiting ? (
    <button class="btn btn-primary shrink-0" onClick={() => void giveOrders(controller, due)}>
      Carry on
    </button>
  ) : (
    !state.plot &&
    owed[0] && (
      <button class="btn btn-primary shrink-0" onClick={() => openLookout(controller)}>
        {owed[0].phase === 'move' ? 'Its move' : 'Its fire'}
      </button>
    )
  );
  const said = ordersGiven(state)
    .flatMap(({ lines }) => lines)
    .join(' ');
  const idle = due.length > 0 ? 'The admiral is thinking.' : 'The admiral has the initiative, and moves after you.';
  const held =
    due.length > 0 &&
    standsBy(controller.battle.value) &&
    (waiting ? 'The admiral stands by after your Undo.' : 'The admiral waits for the missing roll.');
  const words = held || said || (state.plot ? idle : 'Tell the admiral where its enemy is.');
  if (state.admirals?.at(-1)?.teaches)
    return (
      <Lesson {...props} aside={held || undefined}>
        {button}
      </Lesson>
    );
  return (
    <section aria-label="Admiral" class="flex shrink-0 gap-[4px]">
      <button
        class="panel flex h-[2.75rem] min-h-[44px] min-w-0 flex-1 items-center gap-2 border-l-4 border-l-signal px-2 text-left"
        onClick={() => controller.open((now) => <Orders controller={controller} state={now} />)}
      >
        <Icon name="flag" class="size-[20px] text-signal cramped:hidden" />
        <span class="sr-only">Admiral’s orders: </span>
        <span aria-live="polite" class="line-clamp-2 min-w-0 flex-1 text-sm leading-[1.125rem]">
          {words}
        </span>
        {said && !button && <Icon name="next" class="size-[16px] text-soft" />}
      </button>
      {button}
    </section>
  );
}
