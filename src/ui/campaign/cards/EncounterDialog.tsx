import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { CampaignArgs } from '../../../campaign/facts';
import { FAIR, type Half } from '../../../campaign/tables';
import { isTorpedoCraft } from '../../../campaign/vessel';
import { Choice, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import type { CampaignProps } from '../controller';
import { News } from '../play/Log';
import { optionsOf } from '../play/Menu';
import { More } from '../play/More';
import { Odds } from '../play/Odds';
import { Primary, UndoTool } from '../play/Tray';
import { SideChoice } from './SideChoice';

const SCREENS = [0, 1, 2, 3].map((screen) => [screen, String(screen)] as const);

/** The rolls for an encounter on a real map: time, search, patrols and ambushes. */
export function EncounterDialog({ controller, view, onClose }: CampaignProps & { onClose(): void }): VNode {
  const [asked, setAsked] = useState<CampaignArgs<'encounter'>>({ area: 0, half: 'AM', second: false, screen: 0 });
  const end = useRef<HTMLSpanElement>(null);
  const [before] = useState(view.log.length);
  const set = (changes: Partial<typeof asked>): void => setAsked({ ...asked, ...changes });
  const seas = view.chart.seas.map(({ name }, area) => [area, name] as const);
  const patrols = view.units.filter((unit) => unit.ships.some(isTorpedoCraft));
  return (
    <Dialog
      tall
      title="Encounter"
      onClose={onClose}
      footer={
        <>
          <div tabIndex={0} class="h-22 w-full cramped:h-16 overflow-y-auto *:font-bold">
            <News items={view.log.length > before ? view.news : []} />
            <span ref={end} class="block" />
          </div>
          <UndoTool controller={controller} view={view} />
          <More end={end} />
          <Primary label="Roll time and search" onClick={() => controller.ask({ act: 'encounter', args: asked })} />
        </>
      }
    >
      {seas.length > 1 && <Choice label="Sea" options={seas} value={asked.area} onChange={(area) => set({ area })} />}
      <Choice
        label="Move"
        options={optionsOf<Half>(['AM', 'PM'])}
        value={asked.half}
        onChange={(half) => set({ half })}
      />
      <Choice
        label="Screen: detached cruisers, and spread squadrons after the first"
        options={SCREENS}
        value={asked.screen}
        onChange={(screen) => set({ screen })}
      />
      <Odds book={view.terms.book} screen={asked.screen} visibility={(view.weather[asked.area] ?? FAIR).visibility} />
      <div class="panel">
        <Toggle label="Second square of a double move" on={asked.second} onChange={(second) => set({ second })} />
      </div>
      <h3 class="heading">Boats on patrol, at night</h3>
      <SideChoice controller={controller} view={view} />
      {patrols.length === 0 && <p class="hint">This side has no torpedo boats or destroyers.</p>}
      {patrols.map(({ id, name, patrol }) => (
        <div role="group" aria-label={name} class="buttons items-center gap-1">
          <p class="w-full">
            <b>{name}</b> {!patrol && <span class="hint">is not ticked as on patrol</span>}
          </p>
          <button class="btn" onClick={() => controller.ask({ act: 'patrol', args: { unit: id, finder: false } })}>
            Was found
          </button>
          <button class="btn" onClick={() => controller.ask({ act: 'patrol', args: { unit: id, finder: true } })}>
            Found the enemy
          </button>
        </div>
      ))}
      {patrols.length > 0 && (
        <button class="btn" onClick={() => controller.ask({ act: 'place ambush' })}>
          Place a group of ambushers
        </button>
      )}
    </Dialog>
  );
}
