import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { faultsIn, writtenLines } from '../../../rules/scenario/faults';
import { capital } from '../../../rules/words';
import { LIMITS, type Land } from '../../../ships/scenarios/terms';
import type { Written, WrittenSide } from '../../../ships/scenarios/written';
import { scenarios } from '../../../store/scenarios';
import { reversed } from '../../../store/three-way';
import { ShareDialog } from '../../exchange/codes/ShareDialog';
import { moveToBin } from '../../parts/Bin';
import { Choice, Stepper, TextField } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { MenuRow } from '../../parts/MenuRow';
import { NameDialog } from '../../parts/NameDialog';
import { go, goBack, link } from '../../parts/navigation';
import { Screen } from '../../parts/Screen';
import { toast } from '../../parts/toast';
import { Trouble } from '../../parts/Trouble';
import { Unsaved } from '../../parts/Unsaved';
import { useAutosave } from '../../parts/useAutosave';
import { useLive } from '../../parts/useLive';
import { Missing } from '../shared/Missing';
import { Diagram } from './Diagram';
import { Degrees, PartDialog, PlaceFields, StoryField } from './fields';
import { SideEditor } from './SideEditor';

const LIST = link('library', 'scenarios');

interface PartProps {
  written: Written;
  set(changes: Partial<Written>, said?: string): void;
}

function Weather({ written: { weather }, set }: PartProps): VNode {
  const edit = (changes: Partial<Written['weather']>): void => set({ weather: { ...weather, ...changes } });
  return (
    <section class="stack">
      <h2 class="heading">Weather and light</h2>
      <TextField label="Light" maxLength={120} value={weather.light} onInput={(light) => edit({ light })} />
      <TextField label="Weather" maxLength={120} value={weather.sky} onInput={(sky) => edit({ sky })} />
      <Degrees label="Wind from" value={weather.windFrom} onChange={(windFrom) => edit({ windFrom })} />
      <Stepper label="Wind force" value={weather.force} max={9} onChange={(force) => edit({ force })} />
      <Stepper label="Sea state" value={weather.sea} max={9} onChange={(sea) => edit({ sea })} />
      <Stepper label="Visibility in miles" value={weather.miles} max={99} onChange={(miles) => edit({ miles })} />
    </section>
  );
}

function Sea({ written: { sea }, set, diagram }: PartProps & { diagram: VNode }): VNode {
  const [open, setOpen] = useState(-1);
  const land = sea.land[open];
  const edit = (changes: Partial<Written['sea']>, said?: string): void => set({ sea: { ...sea, ...changes } }, said);
  const alter = (changes: Partial<Land>): void => land && edit({ land: sea.land.with(open, { ...land, ...changes }) });
  const size = { min: LIMITS.leastSea, max: LIMITS.sea };
  function add(): void {
    edit({ land: [...sea.land, { kind: 'land', name: '', bearing: 0, range: 8, radius: 2 }] });
    setOpen(sea.land.length);
  }
  function remove(): void {
    setOpen(-1);
    edit({ land: sea.land.toSpliced(open, 1) }, 'Removed it from the sea.');
  }
  return (
    <section class="stack">
      <h2 class="heading">The sea</h2>
      {diagram}
      <Stepper label="Hexes west to east" value={sea.width} {...size} onChange={(width) => edit({ width })} />
      <Stepper label="Hexes north to south" value={sea.height} {...size} onChange={(height) => edit({ height })} />
      <Stepper
        label="Yards to a hex"
        hint="For games with no hexes"
        value={sea.yards}
        min={100}
        max={5000}
        step={100}
        onChange={(yards) => edit({ yards })}
      />
      <div class="panel divide-y">
        {sea.land.map(({ name, kind }, at) => (
          <MenuRow icon="map" label={name || capital(kind)} onClick={() => setOpen(at)} />
        ))}
        {sea.land.length < LIMITS.land && <MenuRow icon="plus" label="Add land or a shoal" onClick={add} />}
      </div>
      {land && (
        <PartDialog title="Land or shoal" onRemove={remove} onClose={() => setOpen(-1)}>
          {diagram}
          <Choice
            unlabelled
            label="Kind"
            options={
              [
                ['land', 'Land'],
                ['shoal', 'Shoal'],
              ] as const
            }
            value={land.kind}
            onChange={(kind) => alter({ kind })}
          />
          <PlaceFields place={land} set={alter} />
          <Stepper
            label="Radius in hexes"
            value={land.radius}
            min={1}
            max={LIMITS.sea}
            onChange={(radius) => alter({ radius })}
          />
          <TextField label="Name" maxLength={40} value={land.name} onInput={(name) => alter({ name })} />
        </PartDialog>
      )}
    </section>
  );
}

function Editor({ id, first, taken }: { id: string; first: Written; taken: string[] }): VNode {
  const copy = useAutosave(first, {
    read: () => scenarios.get(id),
    save: (base, edited) => scenarios.save(id, base, edited),
  });
  const written = copy.value;
  const [open, setOpen] = useState<'name' | 'share' | 'faults'>();
  const close = (): void => setOpen(undefined);
  const faults = faultsIn(written);
  const set: PartProps['set'] = (changes, said) => {
    const { before, after } = copy.change((now) => ({ ...now, ...changes }));
    if (said) toast(said, () => copy.change((now) => reversed(before, after, now)));
  };
  const setSide = (place: 0 | 1, changes: Partial<WrittenSide>, said?: string): void => {
    const [one, other] = copy.value.sides;
    set({ sides: place ? [one, { ...other, ...changes }] : [{ ...one, ...changes }, other] }, said);
  };
  async function ifSound(action: () => void): Promise<void> {
    if (faults.length > 0) setOpen('faults');
    else if (await copy.settled()) action();
  }
  async function bin(): Promise<void> {
    await copy.settled();
    goBack(LIST);
    await moveToBin(scenarios, id, written.name);
  }
  const diagram = <Diagram terms={written} lines={writtenLines(written)} />;
  return (
    <Screen
      title={written.name}
      subtitle={copy.failure ? 'Not saved' : 'Saved as you write'}
      back={LIST}
      actions={
        <button class="btn btn-quiet" aria-label="Delete this scenario" onClick={bin}>
          <Icon name="bin" />
        </button>
      }
      footer={
        <div class="buttons">
          <button class="btn" onClick={() => ifSound(() => setOpen('share'))}>
            <Icon name="share" /> Share
          </button>
          <button class="btn btn-primary" onClick={() => ifSound(() => go(link('new', 'scenario', id)))}>
            Fight it
          </button>
        </div>
      }
    >
      <Unsaved copy={copy} />
      <div class="panel divide-y">
        <MenuRow icon="pencil" label="Rename the scenario" onClick={() => setOpen('name')} />
        <MenuRow icon="aim" label="Against the computer" onClick={() => ifSound(() => go(link('fight', id)))} />
      </div>
      <div class="columns">
        <Stepper label="Year" value={written.year} max={2100} onChange={(year) => set({ year })} />
        <Stepper label="Turns" value={written.turns} min={1} max={LIMITS.turns} onChange={(turns) => set({ turns })} />
      </div>
      <div class="columns">
        {([0, 1] as const).map((place) => (
          <SideEditor {...{ written, place, diagram }} set={(changes, said) => setSide(place, changes, said)} />
        ))}
        <Sea {...{ written, set, diagram }} />
        <Weather {...{ written, set }} />
      </div>
      <StoryField
        label="What happened in history, shown at the end"
        value={written.history}
        onInput={(history) => set({ history, compiled: written.compiled && history !== '' })}
      />
      {open === 'name' && (
        <NameDialog
          title="Rename the scenario"
          name={written.name}
          taken={taken}
          onSave={(name) => set({ name })}
          onClose={close}
        />
      )}
      {open === 'share' && <ShareDialog parcel={{ kind: 'scenario', scenario: written }} onClose={close} />}
      {open === 'faults' && (
        <Dialog title="Fix this first" onClose={close}>
          {faults.map((fault) => (
            <p>{fault}</p>
          ))}
        </Dialog>
      )}
    </Screen>
  );
}

export function ScenarioEditor({ id }: { id: string }): VNode | null {
  const { value: all, error } = useLive(() => scenarios.all(), []);
  if (error) return <Trouble message={error} />;
  if (!all) return null;
  const first = all.find((row) => row.id === id)?.value;
  const taken = all.flatMap((row) => (row.id === id ? [] : row.value.name));
  return first ? <Editor {...{ id, first, taken }} /> : <Missing what="scenario" back={LIST} />;
}
