import { useEffect, useMemo, useState } from 'preact/hooks';
import { isWater } from '../../../campaign/chart';
import { coalWarning } from '../../../campaign/coal';
import { hasSailed, markersOf, picksOf } from '../../../campaign/fleet';
import { reachOf } from '../../../campaign/routes';
import type { MapUnit } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { closeOnBack } from '../../parts/navigation';
import type { CampaignController } from '../controller';

interface Picked {
  /** The square of the marker in hand. */
  at?: number;
  /** Its units that are to be left behind. */
  staying?: readonly string[];
  /** Another square, tapped to learn about it. */
  probe?: number;
  /** The marker that was in hand just before, which may be meant to join this one. */
  before?: readonly MapUnit[];
  looking?: boolean;
}

/** What the player has tapped on the chart. None of it is saved. */
export interface Selection extends Picked {
  markers: Map<number, MapUnit[]>;
  marker: readonly MapUnit[];
  /** How many are left. */
  picks: number;
  /** Those that the next tap on the chart would send. */
  going: readonly MapUnit[];
  reach: Map<number, number[]>;
  /** The empty squares in reach that would leave it short of coal. */
  short: readonly number[];
  set(picked: Picked): void;
  tap(at: number): void;
  send(units: readonly MapUnit[], to: number, more?: { via?: number; anyway?: boolean }): void;
}

export const idsOf = (units: readonly MapUnit[]): string[] => units.map((unit) => unit.id);

export function useSelection(controller: CampaignController, view: View): Selection {
  const markers = useMemo(() => markersOf(view.units), [view.units]);
  const picks = useMemo(() => Math.max(0, picksOf(view.units, view.looks).left), [view]);
  // In the very first move a marker is already in hand, so that a newcomer sees at once what to tap.
  const untouched = !view.begun && !view.undo && !view.news.some((item) => item.tone);
  const first = view.move === 0 && view.task === 'moving' && untouched;
  const [picked, set] = useState<Picked>({ at: first ? view.units[0]?.at : undefined });
  useEffect(() => () => set({}), [view.task, view.move]);
  useEffect(() => (picked.looking ? closeOnBack(() => set({})) : undefined), [picked.looking]);

  const marker = markers.get(picked.at ?? -1) ?? [];
  const going = marker.filter((unit) => !unit.order && !hasSailed(unit) && !picked.staying?.includes(unit.id));
  const reach = view.task === 'moving' ? reachOf(view, going) : new Map<number, number[]>();
  const short = [...reach.keys()].filter(
    (at) =>
      !markers.has(at) && going.some((unit) => coalWarning(view.chart, unit, reach.get(at) ?? [], movesLeft(view))),
  );

  const send: Selection['send'] = (units, to, more) => {
    const placing = view.task === 'placing';
    // By the time it is saved, a quick thumb may have picked up the next marker.
    const after = (): void => set((now) => (now === picked ? { at: placing ? undefined : units[0]?.at } : now));
    void controller.ask({ act: placing ? 'place' : 'order', args: { units: idsOf(units), to, ...more } }, after);
  };
  const tap = (at: number): void => {
    controller.refusal.value = undefined;
    if (picked.looking) set({ looking: true, probe: at });
    else if (at === picked.at) set(picked.probe === undefined ? {} : { ...picked, probe: undefined });
    else if (markers.has(at)) set({ at, before: view.task === 'placing' || reach.has(at) ? going : undefined });
    else if (reach.has(at) || (view.task === 'placing' && going.length > 0 && isWater(view.chart, at))) send(going, at);
    else set(going.length > 0 ? { ...picked, probe: at } : { probe: at });
  };
  return { ...picked, markers, marker, picks, going, reach, short, set, tap, send };
}

/** Today's moves that are still to come for the mover. */
export const movesLeft = (view: View): number => (view.move % 4 < 2 ? 1 : 0);
