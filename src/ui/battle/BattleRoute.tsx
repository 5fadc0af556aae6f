import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { missingIn } from '../../journal/missing';
import { holdUpdates } from '../../platform/offline';
import { prefer } from '../../platform/storage';
import { stayAwake } from '../../platform/wake-lock';
import { loadGame } from '../../rules/list';
import { battleJournalSpec } from '../../store/battles';
import { OpenJournal } from '../../store/open-journal';
import { lazy } from '../parts/lazy';
import { Trouble } from '../parts/Trouble';
import { useLoad } from '../parts/useLoad';
import { BattleController } from './controller';
import { NotSaved } from './NotSaved';
import { loadScreens } from './screens';
import { prepareFor, Squadron } from './Squadron';
import { VIEWS } from './views';

const RollsDialog = lazy(async () => (await import('./rolls/RollsDialog')).RollsDialog);

async function openController(id: string): Promise<BattleController> {
  const journal = await OpenJournal.open(id, async ({ game, summary }) => {
    // Fetched beside the rules and the entries, rather than after them.
    const screens = Promise.allSettled([loadScreens(game), prepareFor(summary?.ships.length ?? 0)]);
    const [rules] = await Promise.all([loadGame(game), screens]);
    return battleJournalSpec(rules);
  });
  return new BattleController(journal, await loadScreens(journal.row.game));
}

function OpenBattle({
  controller,
  params: [view = '', ...params],
}: {
  controller: BattleController;
  params: string[];
}): VNode {
  useEffect(() => {
    prefer('last game', controller.game.id);
    const stops = [stayAwake(), holdUpdates()];
    // A tab in the background may have missed what another one wrote.
    const refresh = (): void => void controller.journal.refresh();
    document.addEventListener('visibilitychange', refresh);
    refresh();
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener('visibilitychange', refresh);
      controller.journal.close();
    };
  }, [controller]);
  useEffect(() => controller.close, [view, params.join('/')]);

  const { state } = controller.battle.value;
  const View = Object.hasOwn(VIEWS, view) ? VIEWS[view] : undefined;
  const rolling = !controller.rollsAside.value && missingIn(controller.battle.value).length > 0;
  return (
    <>
      {View ? (
        <View controller={controller} state={state} params={params} />
      ) : (
        <Squadron controller={controller} state={state} />
      )}
      {controller.dialog.value?.(state) ?? (rolling && <RollsDialog controller={controller} state={state} />)}
      <NotSaved controller={controller} />
    </>
  );
}

function Opening({ id, params }: { id: string; params: string[] }): VNode | null {
  const { value: controller, error } = useLoad(() => openController(id), []);
  if (error) return <Trouble message={error} />;
  return controller ? <OpenBattle controller={controller} params={params} /> : null;
}

export const BattleRoute = ({ params: [id = '', ...rest] }: { params: string[] }): VNode => (
  <Opening key={id} id={id} params={rest} />
);
