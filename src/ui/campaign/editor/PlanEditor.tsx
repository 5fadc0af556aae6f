import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { goalsFault, isUnnamed, planFault, type Plan } from '../../../campaign/plan';
import { say } from '../../../campaign/words';
import { plans } from '../../../store/campaigns';
import { newId } from '../../../store/ids';
import { moveToBin } from '../../parts/Bin';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { go, goBack, link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';
import { Trouble } from '../../parts/Trouble';
import { Unsaved } from '../../parts/Unsaved';
import { useLive } from '../../parts/useLive';
import { Primary, Tool } from '../play/Tray';
import { begin, drawMap } from '../start/begin';
import { Options, WayChoice } from '../start/Options';
import { Fleets } from './Fleets';
import { GoalsDialog } from './GoalsDialog';
import { MapEditor } from './MapEditor';
import type { Placing } from './props';
import { Settings } from './Settings';
import { useDrawing } from './useDrawing';

function Editor({ id, first }: { id: string; first: Plan }): VNode {
  const { copy, change, undo } = useDrawing(id, first);
  const plan = copy.value;
  const [sheet, open] = useState<'settings' | 'fleets' | 'goals' | 'play'>();
  const [placing, setPlacing] = useState<Placing>();
  // For the campaign or the copy that is made from here, so that pressing again makes no second one.
  const [fresh] = useState(newId);
  const close = (): void => open(undefined);
  const bin = async (): Promise<void> => {
    await copy.settled();
    goBack(link('campaign'));
    await moveToBin(plans, id, plan.name, () => go(link('campaign', 'plan', id)));
  };
  const keepCopy = (): unknown => drawMap(plan, fresh);
  const place = (which: Placing): void => {
    setPlacing(which);
    close();
  };
  const objection = planFault(plan);
  const fault = objection && say(objection);
  const buttons = (
    <>
      <Tool icon="undo" label="Undo" disabled={!undo} onClick={() => undo?.()} />
      <Tool icon="map" label="Map" more="name, size and seas" onClick={() => open('settings')} />
      <Tool icon="ship" label="Fleets" onClick={() => open('fleets')} />
      <Tool icon="flag" label="Aims" more="objectives and the last day" onClick={() => open('goals')} />
      <Primary label="Play" onClick={() => open('play')} />
    </>
  );
  return (
    <Screen
      bare
      title={plan.name || 'Unnamed map'}
      subtitle={copy.failure ? 'Not saved' : 'Saved as you draw'}
      back={link('campaign')}
      actions={
        <button class="btn btn-quiet" aria-label="Delete this map" onClick={bin}>
          <Icon name="bin" />
        </button>
      }
    >
      <MapEditor
        plan={plan}
        change={change}
        placing={placing}
        onPlaced={() => setPlacing(undefined)}
        buttons={buttons}
        trouble={copy.failure && <Unsaved copy={copy} keep={['Keep mine as a copy', keepCopy]} />}
      />
      {sheet === 'settings' && <Settings plan={plan} change={change} onClose={close} />}
      {sheet === 'fleets' && <Fleets plan={plan} change={change} onPlace={place} onClose={close} />}
      {sheet === 'goals' && <GoalsDialog plan={plan} change={change} onClose={close} />}
      {sheet === 'play' && (
        <Dialog
          title="Play this campaign"
          onClose={close}
          footer={
            fault ? (
              <Primary
                label="Put it right"
                onClick={() => open(isUnnamed(plan) ? 'settings' : goalsFault(plan) ? 'goals' : 'fleets')}
              />
            ) : (
              <Primary label="Begin" onClick={() => begin(plan, fresh)} />
            )
          }
        >
          {fault ? (
            <Notice tone="warning">{fault}</Notice>
          ) : (
            <>
              <WayChoice />
              <Options />
            </>
          )}
        </Dialog>
      )}
    </Screen>
  );
}

export function PlanEditor({ id }: { id: string }): VNode | null {
  const { value: saved, error } = useLive(async () => (await plans.get(id)) ?? null, []);
  if (error || saved === null) return <Trouble message={error ?? 'That map has been deleted. A backup may have it.'} />;
  return saved ? <Editor id={id} first={saved} /> : null;
}
