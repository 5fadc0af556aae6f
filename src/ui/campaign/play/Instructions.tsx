import type { VNode } from 'preact';
import { canSteer, squareName } from '../../../campaign/chart';
import { coalWarning } from '../../../campaign/coal';
import { fleetName, hasSailed, isReal, strandedBy } from '../../../campaign/fleet';
import { courseTo, whyNotDouble, whyNotMove } from '../../../campaign/routes';
import type { MapUnit } from '../../../campaign/state';
import { say, type CampaignNote } from '../../../campaign/words';
import { groupBy } from '../../../rules/group-by';
import { plural } from '../../../rules/words';
import type { CampaignProps } from '../controller';
import { Caution } from './Caution';
import { idsOf, movesLeft, type Selection } from './selection';

type Props = CampaignProps & { selection: Selection };

interface Instruction {
  warning?: CampaignNote;
  lead?: string;
  words: string;
  /** Another way to make a double move. */
  by?: { square: string; go(): void };
  stay?(): unknown;
}

/** For units with one order between them. */
function order({ controller, view, selection }: Props, units: MapUnit[]): Instruction {
  const path = units[0]?.order ?? [];
  const to = path.at(-1) ?? 0;
  const name = (at: number): string => squareName(view.chart, at);
  const company = units.some(isReal) && !units.every(isReal) ? ', with a dummy,' : '';
  const who = units.length < selection.marker.length ? `${say(fleetName(units))}${company} to` : 'To';
  const ways = path.length > 1 ? courseTo(view, units, to).paths : [];
  const via = ways.find((way) => way.length > 1 && way[0] !== path[0])?.[0];
  return {
    warning: units.map((unit) => coalWarning(view.chart, unit, path, movesLeft(view))).find(Boolean),
    lead: `${who} ${path.map(name).join(', then ')}. `,
    words: path.length > 1 && units.some(isReal) ? 'A double move: today costs 3 days’ coal. ' : '',
    by: via === undefined ? undefined : { square: name(via), go: () => selection.send(units, to, { via }) },
    stay: () => controller.ask({ act: 'cancel order', args: { units: idsOf(units) } }),
  };
}

/** For units with no order. */
function advice({ view, selection }: Props): Instruction {
  const { going, marker, markers, reach, before, short, picks } = selection;
  if (view.task === 'placing') return { words: 'Tap the square where it is to start.' };
  if (view.task !== 'moving') return { words: '' };
  if (marker.every(hasSailed)) return { words: 'It has had its move.' };
  const objection = whyNotMove(view, going);
  if (objection) return { words: say(objection) };
  const { at = -1, leaving } = going.find((unit) => unit.leaving) ?? {};
  const held = leaving && view.shared.includes(at) && canSteer(view.chart, at, leaving);
  const slow = whyNotDouble(view, going);
  const limit = held ? `After the battle it must leave ${leaving}.` : slow && say(slow);
  const key = short.length > 0 ? '“!” means short of coal. ' : '';
  const joins = [...reach.keys()].some((to) => markers.has(to)) ? ', or a marker to join it' : '';
  const tap = marker.some((unit) => unit.order || hasSailed(unit)) ? `For ${say(fleetName(going))}, tap` : 'Tap';
  const words = `${plural(picks, 'pick')} left. ${tap} a green square${joins}. ${key}${limit ?? ''}`;
  // Below other buttons there is no room for it.
  const alone = !marker.some((unit) => unit.order || view.shared.includes(unit.at)) && !before?.length;
  const stay = alone ? () => selection.set({}) : undefined;
  if (strandedBy(view.chart, marker, going).length === 0) return { words, stay };
  return { lead: 'A dummy cannot stay alone in a port, so it goes too. ', words: `${tap} a green square.`, stay };
}

function linesOf(props: Props): Instruction[] {
  const { marker, picks } = props.selection;
  const ordered = marker.filter((unit) => unit.order);
  const lines = [...groupBy(ordered, (unit) => unit.order?.join()).values()].map((units) => order(props, units));
  const last = lines.at(-1);
  if (!last || marker.some((unit) => !unit.order && !hasSailed(unit))) return [...lines, advice(props)];
  last.words += picks > 0 ? `${plural(picks, 'pick')} left: order another marker, or tap Sail.` : 'Now tap Sail.';
  return lines;
}

/** What the marker in hand has been told, and what it may do. An order takes the advice's place, so nothing jumps. */
export const Instructions = (props: Props): VNode[] =>
  linesOf(props).map(({ warning, lead = '', words, by, stay }) => (
    <>
      {warning && <Caution>{say(warning)}</Caution>}
      <div class="flex flex-wrap items-center gap-1">
        <p class="min-w-28 flex-1 text-sm">
          <b>{lead}</b>
          {words}
        </p>
        {by && (
          <button class="btn px-2 text-sm" onClick={by.go}>
            Go by {by.square}
          </button>
        )}
        {stay && (
          <button class="btn px-2 text-sm" onClick={stay}>
            Stay
          </button>
        )}
      </div>
    </>
  ));
