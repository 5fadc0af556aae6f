import type { VNode } from 'preact';
import { COLOURS, enemyOf, type Side } from '../../campaign/chart';
import { moveName } from '../../campaign/words/phrases';
import { examine } from '../../exchange/campaign/receive';
import type { ParcelOf } from '../../exchange/codes/parcel';
import { counter } from '../campaign/chart/tokens';
import { link } from '../parts/navigation';
import { useLoad } from '../parts/useLoad';
import { Preview, type PreviewProps } from './Preview';
import '../campaign/chart/chart.css';

/** A campaign code that came by link or from home. It shows no chart, since the sender may be looking on. */
export function CampaignPreview({ parcel, onCancel }: PreviewProps<ParcelOf<'campaign'>>): VNode {
  const { value: arrival, error } = useLoad(() => examine(parcel.payload), [parcel]);
  if (!arrival) return <Preview kind="A campaign" name="A campaign code" refusal={error} onCancel={onCancel} />;
  const { name, navies, move, over, from, joining } = arrival;
  const own = enemyOf(from);
  const label = joining ? `Join as ${COLOURS[own]}` : `Take in ${COLOURS[from]}’s move`;
  const row = (side: Side, role: string): VNode => (
    <li class="flex items-center gap-3 px-3 py-2">
      {counter(side, 'fleet')}
      <span class="min-w-0 flex-1">
        <b class="block">
          {role} {COLOURS[side]}
        </b>{' '}
        <span class="ship-name">{navies[side]}</span>
      </span>
    </li>
  );
  return (
    <Preview
      kind={joining ? 'A campaign' : 'A campaign move'}
      name={name}
      facts={[over ? 'Ended' : moveName(move)]}
      offers={[{ label, run: async () => link('campaign', await arrival.accept()) }]}
      onCancel={onCancel}
    >
      <ul class="panel divide-y">
        {row(own, 'You play')}
        {row(from, 'Sent by')}
      </ul>
      {!over && <p class="hint">Your chart comes next. Keep it out of {COLOURS[from]}’s sight.</p>}
    </Preview>
  );
}
