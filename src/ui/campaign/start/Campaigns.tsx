import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { loadPlan, READY } from '../../../campaign/ready';
import { chartOf, type Sketch } from '../../../campaign/ready/sketch';
import { blankPlan } from '../../../campaign/redraw';
import { listCampaigns, plans } from '../../../store/campaigns';
import { newId } from '../../../store/ids';
import { binnedOn, WithBin } from '../../parts/Bin';
import { MenuRow } from '../../parts/MenuRow';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';
import { useLive } from '../../parts/useLive';
import '../chart/chart.css';
import { Engraving } from '../chart/Engraving';
import { sizeOf } from '../chart/geometry';
import { begin, drawMap } from './begin';
import { Options, WayChoice } from './Options';

function ReadyCard({ sketch, id }: { sketch: Sketch; id: string }): VNode {
  const chart = useMemo(() => chartOf(sketch), [sketch]);
  return (
    <button
      class="panel flex items-center gap-3 border-edge p-[6px] text-left active:bg-shoal"
      onClick={() => begin(loadPlan(sketch), id)}
    >
      <span class="sea-chart w-[112px]" style={{ aspectRatio: sizeOf(chart).join('/') }}>
        <Engraving chart={chart} />
      </span>
      <span class="min-w-0 flex-1">
        <span class="title block text-xl">{sketch.name}</span>{' '}
        <span class="ship-name block text-sea">{sketch.year}</span> <span class="hint block">{sketch.blurb}</span>
      </span>
    </button>
  );
}

/** Those under way, the ready campaigns, and the players' own. */
export function Campaigns(): VNode {
  const { value, error } = useLive(() => Promise.all([listCampaigns(), plans.all()]), []);
  // Whatever is begun or drawn from here gets this id, so pressing again while it loads makes no second one.
  const [fresh] = useState(newId);
  const [campaigns = [], own = []] = value ?? [];
  const list = (over: boolean): VNode | false =>
    campaigns.some((row) => row.over === over) && (
      <>
        <h2 class="heading">{over ? 'Ended' : 'Under way'}</h2>
        <div class="panel divide-y">
          {campaigns
            .filter((row) => row.over === over)
            .map(({ id, title, note, label }) => (
              <MenuRow
                href={link('campaign', id)}
                label={`${over ? 'Replay' : 'Resume'} ${title}${label ? ` (${label})` : ''}`}
                hint={note}
              />
            ))}
        </div>
      </>
    );
  return (
    <Screen title="Campaign" subtitle="Hidden fleets, with the phone as umpire">
      {error && <Notice tone="error">{error}</Notice>}
      {(value ?? error) && (
        <div class="columns">
          <div class="stack">
            {list(false)}
            <h2 class="heading">Begin one</h2>
            <WayChoice />
            {READY.map((sketch) => (
              <ReadyCard sketch={sketch} id={fresh} />
            ))}
            <div class="panel">
              <MenuRow icon="scan" label="Scan a code" hint="To join from another phone." href={link('receive')} />
            </div>
          </div>
          <div class="stack">
            <h2 class="heading">Options</h2>
            <Options />
            <h2 class="heading">Your own maps and fleets</h2>
            <WithBin binned={() => binnedOn(plans)} noun="map">
              <div class="panel divide-y">
                {own.map(({ id, value: plan }) => (
                  <MenuRow
                    icon="map"
                    label={`Open ${plan.name || 'an unnamed map'}`}
                    href={link('campaign', 'plan', id)}
                  />
                ))}
                <MenuRow icon="plus" label="Draw a new map" onClick={() => drawMap(blankPlan(), fresh)} />
                {READY.map((sketch) => (
                  <MenuRow
                    icon="copy"
                    label={`Copy the ${sketch.year} campaign`}
                    onClick={() => drawMap(loadPlan(sketch), fresh)}
                  />
                ))}
              </div>
            </WithBin>
            {list(true)}
          </div>
        </div>
      )}
    </Screen>
  );
}
