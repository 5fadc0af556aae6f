import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isUnnamed, planFault, type Plan } from '../../../campaign/plan';
import { plans } from '../../../store/campaigns';
import { StoreError } from '../../../store/failure';
import { go, goBack, link } from '../../navigation';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';
import { toast, trying } from '../../parts/toast';
import { Trouble } from '../../parts/Trouble';
import { useLoad } from '../../parts/useLoad';
import { Primary, Tool } from '../play/Tray';
import { begin } from '../start/begin';
import { Options, WayChoice } from '../start/Options';
import { Fleets } from './Fleets';
import { MapEditor } from './MapEditor';
import type { EditorProps, Placing } from './props';
import { Settings } from './Settings';

const UNDO_DEPTH = 100;

function Editor({ id, saved }: { id: string; saved: Plan }): VNode {
  const versions = useRef([saved]);
  const [plan, setPlan] = useState(saved);
  const [sheet, open] = useState<'settings' | 'fleets' | 'play'>();
  const [placing, setPlacing] = useState<Placing>();
  const close = (): void => open(undefined);
  const keep = (all: Plan[]): void => {
    const now = all.at(-1) ?? saved;
    versions.current = all.slice(-UNDO_DEPTH);
    setPlan(now);
    void trying('save the map', () => plans.put(id, now));
  };
  const change: EditorProps['change'] = (make, same) => {
    const all = versions.current;
    keep([...(same && all.length > 1 ? all.slice(0, -1) : all), make(all.at(-1) ?? saved)]);
  };
  const bin = async (): Promise<void> => {
    if (!(await trying('delete the map', () => plans.bin(id, true)))) return;
    goBack(link('campaign'));
    toast(`Deleted “${plan.name}”.`, () => plans.bin(id, false).then(() => go(link('campaign', 'plan', id))));
  };
  const place = (which: Placing): void => {
    setPlacing(which);
    close();
  };
  const fault = planFault(plan);
  const buttons = (
    <>
      <Tool
        icon="undo"
        label="Undo"
        disabled={versions.current.length < 2}
        onClick={() => keep(versions.current.slice(0, -1))}
      />
      <Tool icon="map" label="Map" more="name, size and seas" onClick={() => open('settings')} />
      <Tool icon="ship" label="Fleets" onClick={() => open('fleets')} />
      <Primary label="Play" onClick={() => open('play')} />
    </>
  );
  return (
    <Screen
      bare
      title={plan.name || 'Unnamed map'}
      subtitle="Saved as you draw"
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
      />
      {sheet === 'settings' && <Settings plan={plan} change={change} onClose={close} />}
      {sheet === 'fleets' && <Fleets plan={plan} change={change} onPlace={place} onClose={close} />}
      {sheet === 'play' && (
        <Dialog
          title="Play this campaign"
          onClose={close}
          footer={
            fault ? (
              <Primary label="Put it right" onClick={() => open(isUnnamed(plan) ? 'settings' : 'fleets')} />
            ) : (
              <Primary label="Begin" onClick={() => begin(plan)} />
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

async function load(id: string): Promise<Plan> {
  const plan = await plans.get(id);
  if (!plan) throw new StoreError('That map is no longer on this phone. Restore a backup to bring it back.');
  return plan;
}

export function PlanEditor({ id }: { id: string }): VNode | null {
  const { value: saved, error } = useLoad(() => load(id), []);
  if (error) return <Trouble message={error} />;
  return saved ? <Editor id={id} saved={saved} /> : null;
}
