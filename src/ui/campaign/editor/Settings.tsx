import type { VNode } from 'preact';
import { MAX_SEAS, MAX_SPAN, type Chart } from '../../../campaign/chart';
import { nextName, resized, withoutSea } from '../../../campaign/redraw';
import { MAX_NAME } from '../../../ships/ship';
import { Choice, Stepper, TextField } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { NameButton } from './NameButton';
import type { EditorProps } from './props';

const SHAPES = [
  ['hexes', 'Hexes'],
  ['squares', 'Offset squares'],
] as const;
const SEASONS = [
  ['summer', 'Summer, or low latitude'],
  ['winter', 'High-latitude winter'],
] as const;

export function Settings({ plan, change, onClose }: EditorProps & { onClose(): void }): VNode {
  const { chart } = plan;
  const { columns, rows, seas } = chart;
  const set = (changes: Partial<Chart>): void => change((now) => ({ ...now, chart: { ...now.chart, ...changes } }));
  const resize = (wide: number, high: number): void => change((now) => resized(now, wide, high));
  return (
    <Dialog title="The map" onClose={onClose}>
      <TextField
        label="Name"
        value={plan.name}
        maxLength={MAX_NAME}
        onInput={(name) => change((now) => ({ ...now, name }), 'name')}
      />
      <Choice label="Grid" options={SHAPES} value={chart.shape} onChange={(shape) => set({ shape })} />
      <Stepper label="Columns" value={columns} min={2} max={MAX_SPAN} onChange={(wide) => resize(wide, rows)} />
      <Stepper label="Rows" value={rows} min={2} max={MAX_SPAN} onChange={(high) => resize(columns, high)} />
      <Choice
        label="Daylight"
        options={SEASONS}
        value={plan.season}
        onChange={(season) => change((now) => ({ ...now, season }))}
      />
      <h3 class="heading">Seas, each with its own weather</h3>
      <ul class="panel divide-y">
        {seas.map(({ name }, sea) => (
          <li class="flex items-center pr-1">
            <NameButton
              name={name}
              among={seas}
              onName={(given) => set({ seas: seas.with(sea, { ...seas[sea], name: given }) })}
            />
            {seas.length > 1 && (
              <button class="btn btn-quiet" aria-label={`Remove ${name}`} onClick={() => set(withoutSea(chart, sea))}>
                <Icon name="bin" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {seas.length < MAX_SEAS && (
        <button
          class="btn"
          onClick={() => set({ seas: [...seas, { name: nextName(`Sea ${seas.length + 1}`, seas) }] })}
        >
          Add a sea
        </button>
      )}
    </Dialog>
  );
}
