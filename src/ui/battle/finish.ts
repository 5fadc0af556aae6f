import { go, goUp, link } from '../parts/navigation';
import type { BattleProps } from './screens';

/** Finishes the battle, and goes on to its report, or back to its campaign. */
export async function finish(controller: BattleProps['controller']): Promise<void> {
  const { parent } = controller.journal.row;
  controller.close();
  const result = await controller.record({ act: 'finish', args: { over: true } });
  if ('refused' in result) return;
  if (parent) goUp(link('campaign', parent));
  else go(link('battle', controller.id, 'report'));
}
