import type { VNode } from 'preact';
import { inTheWater, toRun } from '../../../../rules/games/warpigs/torpedoes';
import { HeaderButton } from '../../../battle/HeaderButton';
import type { BattleProps } from '../props';
import { anyHidden, repeats, underWay, withoutOrders } from './orders';
import { OrdersDialog } from './OrdersDialog';
import { TorpedoesDialog } from './TorpedoesDialog';

/** Under the turn's number while ships move: what is most pressing. The menu has the rest. */
export function NextStep({ controller, state }: BattleProps): VNode {
  const ships = underWay(state).length;
  const running = inTheWater(state).length;
  const due = toRun(state).length;
  const orders = (): void => controller.open((now) => <OrdersDialog controller={controller} state={now} />);
  const show = (): void => {
    void controller.record({ act: 'show orders' });
    orders();
  };
  const repeat = (): void => void controller.record(...repeats(state));
  const torpedoes = (): void => controller.open((now) => <TorpedoesDialog controller={controller} state={now} />);
  const unwritten = withoutOrders(state).length;
  const step = (text: string, onClick: () => void): VNode => (
    <HeaderButton label={text} text={text} onClick={onClick} />
  );
  if (repeats(state).length > 0) return step('Repeat last orders', repeat);
  if (anyHidden(state) && unwritten === 0) return step('Show orders', show);
  if (running > 0) return step(`Torpedoes: ${due > 0 ? `${due} to run` : `${running} running`}`, torpedoes);
  return step(`Orders: ${ships - unwritten} of ${ships}`, orders);
}
