import type { VNode } from 'preact';
import { groupBy } from '../../../rules/group-by';
import { canSteer, placeName, squareName } from '../../../campaign/chart';
import { coalOf, coalWarning, daysWords } from '../../../campaign/coal';
import { actionAt, fleetName, hasSailed, isReal } from '../../../campaign/fleet';
import { whyNotInspect } from '../../../campaign/inspection';
import { courseTo, whyNotDouble, whyNotMove } from '../../../campaign/routes';
import type { Unit } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { Icon } from '../../parts/icons';
import type { DeskProps } from '../desk';
import { Inspection } from './Inspection';
import { idsOf, movesLeft, type Selection } from './selection';

type Props = DeskProps & { selection: Selection };

export const Caution = ({ children }: { children: string }): VNode => (
  <p class="flex gap-1.5 text-sm font-bold text-flame">
    <Icon name="warning" class="size-[18px]" /> {children}
  </p>
);

/** Units with one order between them. */
function Order({ desk, view, selection, units }: Props & { units: Unit[] }): VNode {
  const path = units[0]?.order ?? [];
  const to = path.at(-1) ?? 0;
  const name = (at: number): string => squareName(view.chart, at);
  const company = units.some(isReal) && !units.every(isReal) ? ', with a dummy,' : '';
  const ways = path.length > 1 ? courseTo(view, units, to).paths : [];
  const other = ways.find((way) => way.length > 1 && way[0] !== path[0])?.[0];
  const warning = units.map((unit) => coalWarning(view.chart, unit, path, movesLeft(view))).find(Boolean);
  return (
    <>
      {warning && <Caution>{warning}</Caution>}
      <div class="flex flex-wrap items-center gap-1">
        <p class="min-w-28 flex-1 text-sm">
          <b>
            {units.length < selection.marker.length ? `${fleetName(units)}${company} to` : 'To'}{' '}
            {path.map(name).join(', then ')}.
          </b>{' '}
          {path.length > 1 && units.some(isReal) && 'A double move: today costs 3 days’ coal.'}
        </p>
        {other !== undefined && (
          <button class="btn px-2 text-sm" onClick={() => selection.send(units, to, { via: other })}>
            Go by {name(other)}
          </button>
        )}
        <button class="btn px-2 text-sm" onClick={() => desk.do('cancel order', { units: idsOf(units) })}>
          Stay
        </button>
      </div>
    </>
  );
}

function advice(view: View, { going, marker, short }: Selection): string {
  if (view.task === 'placing') return 'Tap the square where it is to start.';
  if (view.task !== 'moving') return '';
  if (marker.every(hasSailed)) return 'It has had its move.';
  if (marker.every((unit) => unit.order || hasSailed(unit))) return 'Order another marker, or tap Sail.';
  const { at = -1, leaving } = going.find((unit) => unit.leaving) ?? {};
  const held = leaving && view.shared.includes(at) && canSteer(view.chart, at, leaving);
  const limit = held ? `After the battle it must leave ${leaving}.` : whyNotDouble(view, going);
  const key = short.length > 0 ? '“!” means short of coal. ' : '';
  return whyNotMove(view, going) ?? `Tap a green square to move. ${key}${limit ?? ''}`;
}

/** The marker in hand: who goes, and what they have been told. */
export function MarkerOrders({ desk, view, selection, onCard }: Props & { onCard(): void }): VNode {
  const { marker, going, before, at = 0, staying = [] } = selection;
  const free = marker.filter((unit) => !unit.order && !hasSailed(unit));
  const ordered = marker.filter((unit) => unit.order);
  const ships = marker.flatMap((unit) => unit.ships);
  const squadrons = marker.filter(isReal).length;
  const moving = view.task === 'moving';
  const toggle = ({ id }: Unit): void =>
    selection.set({ at, staying: staying.includes(id) ? staying.filter((each) => each !== id) : [...staying, id] });
  const warning = free.map((unit) => coalWarning(view.chart, unit, [], movesLeft(view))).find(Boolean);
  return (
    <>
      <div class="flex flex-wrap items-center gap-x-2">
        {' '}
        <h2 class="min-w-36 flex-1 leading-tight">
          <span class="title block truncate">{squadrons > 1 ? `${squadrons} squadrons` : fleetName(marker)}</span>{' '}
          <span class="hint">
            {placeName(view.chart, at)}
            {ships.length > 0 && ` · coal ${daysWords(coalOf(ships))}`}
          </span>
        </h2>
        {ships.length > 0 && (
          <button class="btn px-2 text-sm" onClick={onCard}>
            <Icon name="pencil" class="size-[16px]" /> Anchor, coal
          </button>
        )}
      </div>
      {before && before.length > 0 && (
        <button class="btn btn-primary" onClick={() => selection.send(before, at)}>
          Bring {fleetName(before)} here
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
        <Inspection key={at} folded desk={desk} view={view} at={at} after={() => selection.set({})} />
      )}
      {moving && view.shared.includes(at) && free.some(isReal) && !actionAt(view.actions, at) && (
        <button class="btn" onClick={() => desk.do('search again', { at })}>
          Search again for the enemy here
        </button>
      )}
      {[...groupBy(ordered, (unit) => unit.order?.join()).values()].map((units) => (
        <Order desk={desk} view={view} selection={selection} units={units} />
      ))}
      <p class="text-sm">{advice(view, selection)}</p>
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
      {warning && <Caution>{warning}</Caution>}
    </>
  );
}
