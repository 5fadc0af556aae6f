import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COLOURS, placeName, squareName } from '../../../campaign/chart';
import { coalOf } from '../../../campaign/coal';
import { fleetName, hasSailed, isAnchored, shipsOf } from '../../../campaign/fleet';
import type { MapUnit } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { say } from '../../../campaign/words';
import { daysWords, weatherWords } from '../../../campaign/words/phrases';
import type { Selection } from './selection';

/** A longer list is shown only when asked for, since every tap would redraw it. */
const SHORT = 8;

function standing(view: View, marker: readonly MapUnit[]): string {
  const to = marker.find((unit) => unit.order)?.order?.at(-1);
  const going = marker.filter((unit) => unit.order?.at(-1) === to);
  const who = going.length < marker.length ? `${say(fleetName(going))} ` : '';
  if (to !== undefined) return `${who}bound for ${squareName(view.chart, to)}`;
  if (marker.some(hasSailed)) return 'has moved';
  if (marker.some((unit) => unit.activity === 'coaling')) return 'coaling';
  return isAnchored(marker) ? 'at anchor' : '';
}

/** Such as "Black: Greece". */
export const sideName = ({ navies, side }: Pick<View, 'navies' | 'side'>): string =>
  [COLOURS[side], navies[side]].filter(Boolean).join(': ');

/** The chart in words: each marker, and the weather. */
export function Roster({ view, selection }: { view: View; selection: Selection }): VNode {
  const [asked, setAsked] = useState(false);
  if (selection.markers.size > SHORT && !asked)
    return (
      <button class="btn" onClick={() => setAsked(true)}>
        {`List your ${selection.markers.size} markers`}
      </button>
    );
  return (
    <>
      <h2 class="heading mt-1">Your markers, {COLOURS[view.side]}</h2>
      <div class="panel divide-y">
        {[...selection.markers].map(([at, marker]) => {
          const ships = shipsOf(marker);
          const coal = ships.length > 0 && `coal ${daysWords(coalOf(ships))}`;
          return (
            <button
              key={at}
              class="row min-h-[44px] py-0.5 text-sm cramped:block"
              onClick={() => selection.set({ at })}
            >
              <span class="min-w-0 flex-1">
                <span class="title block">{say(fleetName(marker))}</span>{' '}
                <span class="hint">{[placeName(view.chart, at), coal].filter(Boolean).join(' · ')}</span>
              </span>{' '}
              <b class="max-w-[40%] text-right cramped:max-w-none">{standing(view, marker)}</b>
            </button>
          );
        })}
      </div>
      <p class="hint">
        {view.weather.map((weather, sea) => `${view.chart.seas[sea]?.name}: ${weatherWords(weather)}.`).join(' ')}
      </p>
    </>
  );
}
