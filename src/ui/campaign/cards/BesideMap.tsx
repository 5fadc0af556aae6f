import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dayOf } from '../../../campaign/calendar';
import { BURN, owesCoal } from '../../../campaign/coal';
import { hasMissed } from '../../../campaign/payments';
import type { MapUnit } from '../../../campaign/state';
import { namesOf } from '../../../campaign/vessel';
import { weatherWords } from '../../../campaign/words/phrases';
import { capital } from '../../../rules/words';
import { Icon } from '../../parts/icons';
import { link } from '../../parts/navigation';
import { Screen } from '../../parts/Screen';
import type { CampaignProps } from '../controller';
import { LogDialog, News } from '../play/Log';
import { HeaderButtons, Menu } from '../play/Menu';
import { Primary, Tool, UndoTool } from '../play/Tray';
import { EncounterDialog } from './EncounterDialog';
import { CardsDialog, CoalGauge } from './RecordCard';
import { SideChoice } from './SideChoice';

const DAYS = [
  ['Anchored', BURN.anchored],
  ['Steamed', BURN.steaming],
  ['Double', BURN.double],
] as const;

/** What a squadron did on a day, and so what it pays. Another tap changes the payment. */
function Payment({ controller, unit, day }: Pick<CampaignProps, 'controller'> & { unit: MapUnit; day: number }): VNode {
  const paid = unit.paid?.[day];
  return (
    <div role="group" aria-label={`Day ${day}`} class="card-buttons">
      {DAYS.map(([label, days]) => (
        <button
          class="btn wide"
          aria-pressed={days === paid}
          onClick={() => days !== paid && controller.ask({ act: 'pay', args: { unit: unit.id, day, days } })}
        >
          {label} {days ? `−${days}` : 0}
        </button>
      ))}
    </div>
  );
}

function CoalCard({ controller, view, unit, onOpen }: CampaignProps & { unit: MapUnit; onOpen(): void }): VNode {
  const yesterday = dayOf(view.move) - 1;
  // A day that was missed stays on the card once it is paid, so that no button moves under the thumb.
  const missed = useRef<number>(undefined);
  if (hasMissed(unit, yesterday - 1)) missed.current = yesterday - 1;
  const late = missed.current === yesterday - 1;
  const owes = owesCoal(unit, yesterday) || (late && hasMissed(unit, yesterday - 1));
  const coal = (colliers?: number): unknown => controller.ask({ act: 'take coal', args: { unit: unit.id, colliers } });
  return (
    <div role="group" aria-label={unit.name} class="panel stack gap-1.5 p-2 pt-0">
      <button class="row min-h-[48px] gap-2 p-0 cramped:flex-wrap cramped:*:first:basis-full" onClick={onOpen}>
        <span class="min-w-0 flex-1 leading-tight">
          <span class="title block">{unit.name}</span>{' '}
          <span class="hint block truncate">{namesOf(unit.ships).join(', ')}</span>
        </span>
        {yesterday > 0 && !owes && <span class="chip text-good">Paid</span>}
        {owes && <span class="chip text-flame">To pay</span>}
        <Icon name="next" class="size-4 text-soft" />
      </button>
      <CoalGauge view={view} unit={unit} />
      {late && (
        <>
          <p class="text-sm font-bold text-flame">Day {yesterday - 1}, which was missed</p>
          <Payment controller={controller} unit={unit} day={yesterday - 1} />
          <p class="hint font-bold">Yesterday</p>
        </>
      )}
      {yesterday > 0 && <Payment controller={controller} unit={unit} day={yesterday} />}
      <div class="card-buttons *:font-normal">
        <button class="btn wide" onClick={() => coal()}>
          Coal in port
        </button>
        <button class="btn wide" onClick={() => coal(1)}>
          Coal from a collier
        </button>
      </div>
    </div>
  );
}

/** Record cards beside a real map. Each morning, one tap a squadron pays for yesterday. */
export function BesideMap({ controller, view }: CampaignProps): VNode {
  const [sheet, open] = useState<'log' | 'menu' | 'encounter' | { unit: string }>();
  const dialog = { controller, view, onClose: () => open(undefined) };
  return (
    <Screen
      title={view.name}
      subtitle={controller.subtitle(`Day ${dayOf(view.move)}, ${view.over ? 'ended' : 'record cards'}`)}
      back={link('campaign')}
      actions={<HeaderButtons open={open} />}
      footer={
        <>
          <div tabIndex={0} class="mb-1 h-10 overflow-y-auto px-1 text-sm">
            {controller.refusal.value ?? <News items={view.news} />}
          </div>
          <div class="flex flex-wrap gap-[4px]">
            <UndoTool controller={controller} view={view} />
            <Tool icon="dice" label="Encounter" onClick={() => open('encounter')} />
            <Primary
              label={view.task === 'morning' ? 'Roll the weather' : 'New day'}
              onClick={() => controller.ask({ act: 'new day' })}
            />
          </div>
        </>
      }
    >
      <dl aria-label="Weather" class="panel px-3 py-1.5 text-sm empty:hidden">
        {view.weather.map((weather, sea) => (
          <div class="flex flex-wrap justify-between gap-x-2">
            <dt class="ship-name text-sea">{view.chart.seas[sea]?.name}</dt>
            <dd class="font-bold">{capital(weatherWords(weather))}</dd>
          </div>
        ))}
      </dl>
      <SideChoice controller={controller} view={view} />
      <p class="hint">
        {dayOf(view.move) > 1
          ? 'Pay for yesterday: tap what each squadron did, on both sides.'
          : 'No coal is due today. Move on your map, tap Encounter when markers meet, then New day.'}
      </p>
      <div class="columns">
        {view.units.map((unit) => (
          <CoalCard
            key={unit.id}
            controller={controller}
            view={view}
            unit={unit}
            onOpen={() => open({ unit: unit.id })}
          />
        ))}
      </div>
      {typeof sheet === 'object' && (
        <CardsDialog {...dialog} units={view.units.filter(({ id }) => id === sheet.unit)} />
      )}
      {sheet === 'encounter' && <EncounterDialog {...dialog} />}
      {sheet === 'log' && <LogDialog {...dialog} />}
      {sheet === 'menu' && <Menu {...dialog} />}
    </Screen>
  );
}
