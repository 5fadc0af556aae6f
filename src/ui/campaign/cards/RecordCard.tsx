import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { placeName, portAt } from '../../../campaign/chart';
import { coaled, coalOf, colliersIn, portCoals, wayHome } from '../../../campaign/coal';
import { detachedIn, isReal, mostDetached, screenOf, shipsOf, whyNotAnchor } from '../../../campaign/fleet';
import type { MapUnit } from '../../../campaign/state';
import { ACTIVITIES, bunkerDays, MAX_SCREEN } from '../../../campaign/tables';
import type { Deed } from '../../../campaign/taps';
import { isTorpedoCraft, keepsOldCoal } from '../../../campaign/vessel';
import type { View } from '../../../campaign/view';
import { say } from '../../../campaign/words';
import { OLD_COAL, type CardChange } from '../../../campaign/words/cards';
import { daysWords } from '../../../campaign/words/phrases';
import { plural } from '../../../rules/words';
import { Choice, Stepper, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { Meter } from '../../parts/Meter';
import { NameDialog } from '../../parts/NameDialog';
import { Notice } from '../../parts/Notice';
import type { CampaignProps } from '../controller';
import { optionsOf } from '../play/Menu';
import { UndoTool } from '../play/Tray';
import { ShipLine } from './ShipLine';

const FORMATIONS = [
  [false, 'Close order'],
  [true, 'Spread out'],
] as const;

/** The squadron's lowest ship. */
export function CoalGauge({ view, unit }: { view: View; unit: MapUnit }): VNode {
  const days = coalOf(unit.ships);
  const lowest = unit.ships.find((vessel) => vessel.coal === days && !vessel.towedBy);
  const full = Math.max(days, lowest ? bunkerDays(view.terms.book, lowest.bunker) : 0);
  const left = Math.max(0, days);
  return (
    <div class="flex flex-wrap items-center gap-x-2">
      <span class="hint font-bold">Coal</span>
      <Meter label="Coal" value={left} max={full} runs={[[left, 'sound']]} text={daysWords(days)} />
      <b class={`min-w-16 text-right tabular-nums ${days > 0 ? '' : 'text-signal'}`}>
        {days > 0 ? daysWords(days) : 'Out of coal'}
      </b>
    </div>
  );
}

function whereabouts(view: View, unit: MapUnit): string {
  const home = wayHome(view.chart, unit.side, unit.at);
  const way = !home
    ? ' No friendly port can be reached.'
    : home.days
      ? ` ${daysWords(home.days)} from ${home.port}.`
      : '';
  return `${placeName(view.chart, unit.at)}.${way}`;
}

function anchorage(view: View, unit: MapUnit): string | undefined {
  const marker = view.units.filter(({ at }) => at === unit.at);
  const supplied = portCoals(view.chart, unit.side, unit.at) || colliersIn(marker) > 0;
  const collier = shipsOf(marker).find((vessel) => vessel.collier);
  const dry = collier
    ? `To coal here, anchor ${collier.ship.name} too.`
    : 'There is no port or collier to coal from here.';
  const objection = whyNotAnchor(view, unit.at);
  if (!supplied) return objection ? say(objection) : dry;
  if (unit.activity !== 'coaling') return objection && say(objection);
  const full = unit.ships.every((vessel) => coaled(vessel, view.terms.book).coal === vessel.coal);
  return full ? 'Its bunkers are already full.' : 'It takes on coal when you end the move.';
}

function RecordCard({ controller, view, unit, locked }: CampaignProps & { unit: MapUnit; locked: boolean }): VNode {
  const [naming, setNaming] = useState(false);
  const onMap = view.terms.way !== 'cards';
  const change = (changes: CardChange): unknown => controller.ask({ act: 'card', args: { unit: unit.id, ...changes } });
  const detach = (more: number): unknown =>
    controller.adjust(({ units }): Deed => {
      const now = units.find(({ id }) => id === unit.id) ?? unit;
      const detached = Math.max(0, Math.min(mostDetached(now), detachedIn(now) + more));
      return { act: 'card', args: { unit: unit.id, detached } };
    });
  const screen = Math.min(MAX_SCREEN, screenOf(onMap ? view.units.filter(({ at }) => at === unit.at) : [unit]));
  const inOwnPort = onMap && portAt(view.chart, unit.at)?.owner === unit.side && unit.activity !== 'steaming';
  const idle = unit.activity !== 'steaming' && 'A marker at anchor earns no pick.';
  const note = onMap && [anchorage(view, unit), idle].filter(Boolean).join(' ');
  return (
    <fieldset aria-label={unit.name} disabled={locked} class="panel min-w-0 divide-y border-edge">
      <div class="stack gap-2 p-3 pt-1">
        <div class="flex items-center">
          <h3 class="min-w-0 flex-1 leading-tight">
            <span class="title block text-lg">{unit.name}</span>{' '}
            {onMap && <span class="hint">{whereabouts(view, unit)}</span>}
          </h3>
          <button class="btn btn-quiet" aria-label={`Rename ${unit.name}`} onClick={() => setNaming(true)}>
            <Icon name="pencil" />
          </button>
        </div>
        <CoalGauge view={view} unit={unit} />
        <Choice
          unlabelled
          label="Activity"
          options={optionsOf(ACTIVITIES)}
          value={unit.activity}
          onChange={(activity) => change({ activity })}
        />
        {note && <p class="hint">{note}</p>}
        <Choice
          label={`Formation: ${screen > 0 ? `a search screen of ${screen}` : 'no search screen'}`}
          options={FORMATIONS}
          value={unit.spread}
          onChange={(spread) => change({ spread })}
        />
        {mostDetached(unit) > 0 && (
          <Stepper
            label="Cruisers detached"
            value={detachedIn(unit)}
            max={mostDetached(unit)}
            onChange={(to) => detach(to - detachedIn(unit))}
          />
        )}
      </div>
      {inOwnPort && (
        <Toggle
          label="Outside the port"
          hint="Inside, an enemy passes without combat."
          on={unit.outside}
          onChange={(outside) => change({ outside })}
        />
      )}
      {unit.ships.some(isTorpedoCraft) && (
        <Toggle
          label="TBs on patrol"
          hint="At night, torpedo boats may ambush, or miss the action."
          on={unit.patrol}
          onChange={(patrol) => change({ patrol })}
        />
      )}
      {unit.ships.map((vessel) => (
        <ShipLine key={vessel.id} controller={controller} view={view} unit={unit} vessel={vessel} />
      ))}
      {naming && (
        <NameDialog
          title="Rename the squadron"
          name={unit.name}
          onClose={() => setNaming(false)}
          taken={view.units.filter(({ id }) => id !== unit.id).map(({ name }) => name)}
          onSave={(name) => change({ name })}
        />
      )}
    </fieldset>
  );
}

export function CardsDialog({
  controller,
  view,
  units,
  onClose,
}: CampaignProps & { units: readonly MapUnit[]; onClose(): void }): VNode {
  const locked = view.terms.way !== 'cards' && view.task !== 'moving' && view.task !== 'placing';
  const dummies = units.length - units.filter(isReal).length;
  return (
    <Dialog
      tall
      title="Record cards"
      onClose={onClose}
      footer={
        <>
          {controller.refusal.value && (
            <div class="basis-full">
              <Notice tone="error">{controller.refusal.value}</Notice>
            </div>
          )}
          <UndoTool controller={controller} view={view} />
          <button class="btn btn-primary basis-40" onClick={onClose}>
            Done
          </button>
        </>
      }
    >
      {locked && <Notice>Cards are changed in your own move.</Notice>}
      {!locked && view.begun && (
        <Notice tone="warning">{say({ code: 'cards too late' })} A change now is flagged in your log.</Notice>
      )}
      {shipsOf(units).some((vessel) => keepsOldCoal(vessel, view.terms)) && <Notice>{OLD_COAL}</Notice>}
      {units.filter(isReal).map((unit) => (
        <RecordCard key={unit.id} controller={controller} view={view} unit={unit} locked={locked} />
      ))}
      {dummies > 0 && <p class="hint">With {plural(dummies, 'dummy', 'dummies')}.</p>}
    </Dialog>
  );
}
