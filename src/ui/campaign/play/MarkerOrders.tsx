import type { VNode } from 'preact';
import { placeName } from '../../../campaign/chart';
import { coalOf, coalWarning } from '../../../campaign/coal';
import { actionAt, fleetName, hasSailed, isReal } from '../../../campaign/fleet';
import { whyNotInspect } from '../../../campaign/inspection';
import type { MapUnit } from '../../../campaign/state';
import { say } from '../../../campaign/words';
import { daysWords } from '../../../campaign/words/phrases';
import { Icon } from '../../parts/icons';
import { memo } from '../../parts/memo';
import type { CampaignProps } from '../controller';
import { Caution } from './Caution';
import { Inspection } from './Inspection';
import { Instructions } from './Instructions';
import { movesLeft, type Selection } from './selection';

type Props = CampaignProps & { selection: Selection };
type Opener = { open(sheet: 'marker'): void };

const Heading = memo(({ name, place, coal, open }: { name: string; place: string; coal?: string } & Opener) => (
  <div class="flex flex-wrap items-center gap-x-2">
    <h2 class="min-w-36 flex-1 leading-tight">
      <span class="title block truncate">{name}</span>{' '}
      <span class="hint">{coal ? `${place} · coal ${coal}` : place}</span>
    </h2>
    {coal && (
      <button class="btn px-2 text-sm" onClick={() => open('marker')}>
        <Icon name="pencil" class="size-[16px]" /> Anchor, coal
      </button>
    )}
  </div>
));

/** The marker in hand: who goes, and what they have been told. */
export function MarkerOrders({ controller, view, selection, open }: Props & Opener): VNode {
  const { marker, going, before, at = 0, staying = [] } = selection;
  const free = marker.filter((unit) => !unit.order && !hasSailed(unit));
  const ships = marker.flatMap((unit) => unit.ships);
  const squadrons = marker.filter(isReal).length;
  const moving = view.task === 'moving';
  const toggle = ({ id }: MapUnit): void =>
    selection.set({ at, staying: staying.includes(id) ? staying.filter((each) => each !== id) : [...staying, id] });
  const warning = free.map((unit) => coalWarning(view.chart, unit, [], movesLeft(view))).find(Boolean);
  return (
    <>
      <Heading
        name={squadrons > 1 ? `${squadrons} squadrons` : say(fleetName(marker))}
        place={placeName(view.chart, at)}
        coal={ships.length > 0 ? daysWords(coalOf(ships)) : undefined}
        open={open}
      />
      {before && before.length > 0 && (
        <button class="btn btn-primary" onClick={() => selection.send(before, at)}>
          Bring {say(fleetName(before))} here
        </button>
      )}
      {view.actions
        .filter((action) => action.status === 'paused' && selection.reach.has(action.at))
        .map((action) => (
          <button class="btn btn-primary" onClick={() => selection.send(going, action.at)}>
            Join the battle at {placeName(view.chart, action.at)}
          </button>
        ))}
      {moving && squadrons > 0 && !whyNotInspect(view, view.side, at) && (
        <Inspection key={at} folded controller={controller} view={view} at={at} after={() => selection.set({})} />
      )}
      {moving && view.shared.includes(at) && free.some(isReal) && !actionAt(view.actions, at) && (
        <button class="btn" onClick={() => controller.ask({ act: 'search again', args: { at } })}>
          Search again for the enemy here
        </button>
      )}
      <Instructions controller={controller} view={view} selection={selection} />
      {free.length > 1 && (moving || view.task === 'placing') && (
        <div role="group" aria-label="Who goes" class="flex flex-wrap gap-1">
          {free.map((unit) => (
            <button
              class="btn gap-1 px-1.5 text-sm font-normal aria-pressed:bg-shoal aria-pressed:font-bold aria-pressed:text-ink"
              aria-pressed={going.includes(unit)}
              onClick={() => toggle(unit)}
            >
              <Icon name={going.includes(unit) ? 'tick' : 'minus'} class="size-[14px]" /> {unit.name}
            </button>
          ))}
        </div>
      )}
      {warning && <Caution>{say(warning)}</Caution>}
    </>
  );
}
