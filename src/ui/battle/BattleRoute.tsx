import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { missingIn } from '../../journal/log';
import { holdUpdates } from '../../platform/offline';
import { prefer } from '../../platform/storage';
import { stayAwake } from '../../platform/wake-lock';
import { loadGame } from '../../rules/list';
import { battleJournalSpec } from '../../store/battles';
import { OpenJournal } from '../../store/open-journal';
import { lazy } from '../parts/lazy';
import type { RouteProps } from '../parts/navigation';
import { Trouble } from '../parts/Trouble';
import { useLoad } from '../parts/useLoad';
import { BattleController } from './controller';
import { feelBlows } from './feedback';
import { NotSaved } from './NotSaved';
import type { AnyScreens, BattleProps } from './screens';
import { Squadron } from './Squadron';
import { VIEWS } from './views';

const RollsDialog = lazy(async () => (await import('./rolls/RollsDialog')).RollsDialog);

interface Props extends RouteProps {
  /** The games stand above the battle, so the way to their screens is handed down. */
  loadScreens(game: string): Promise<AnyScreens>;
}

async function openController(id: string, loadScreens: Props['loadScreens']): Promise<BattleProps['controller']> {
  const journal = await OpenJournal.open(id, async ({ game }) => {
    // Fetched beside the rules, rather than after them.
    const [rules] = await Promise.all([loadGame(game), loadScreens(game)]);
    return battleJournalSpec(rules);
  });
  return new BattleController(journal, await loadScreens(journal.row.game));
}

function OpenBattle({
  controller,
  params: [view = '', ...params],
}: {
  controller: BattleProps['controller'];
  params: string[];
}): VNode {
  useEffect(() => {
    prefer('last game', controller.game.id);
    const stops = [stayAwake(), holdUpdates(), feelBlows(controller)];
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
      {controller.dialog.value?.() ?? (rolling && <RollsDialog controller={controller} state={state} />)}
      <NotSaved controller={controller} />
    </>
  );
}

function Opening({ params: [id = '', ...params], loadScreens }: Props): VNode | null {
  const { value: controller, error } = useLoad(() => openController(id, loadScreens), []);
  if (error) return <Trouble message={error} />;
  return controller ? <OpenBattle controller={controller} params={params} /> : null;
}

export const BattleRoute = (props: Props): VNode => <Opening key={props.params[0]} {...props} />;
