import type { VNode } from 'preact';
import { wholeBattle } from '../../../exchange/codes/whole-battle';
import { ShareDialog } from '../../exchange/codes/ShareDialog';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { useLoad } from '../../parts/useLoad';
import type { BattleProps } from '../screens';

/** The whole journal, so that the other phone can undo and correct as this one can. */
export function ShareBattle({ controller }: BattleProps): VNode | null {
  const { value: parcel, error } = useLoad(() => wholeBattle(controller.id), [controller.id]);
  if (parcel) return <ShareDialog parcel={parcel} onClose={controller.close} />;
  if (!error) return null;
  return (
    <Dialog title="Share battle" onClose={controller.close}>
      <Notice tone="error">{error}</Notice>
    </Dialog>
  );
}
