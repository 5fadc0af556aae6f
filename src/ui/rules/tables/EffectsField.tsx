import type { ComponentType, VNode } from 'preact';
import type { Effect, EffectSpec, Limits } from '../../../rules/tables/table';
import { capital } from '../../../rules/words';
import { Icon } from '../../parts/icons';
import { NumberField } from './NumberField';

const MAX_EFFECTS = 20;

export interface ClauseProps {
  effect: Effect;
  label: string;
  /** Of its amount, if it takes one. */
  limits?: Limits;
  onChange(effect: Effect): void;
}

interface Props {
  /** More to say of each effect, in a game that allows it. */
  Clauses?: ComponentType<ClauseProps>;
  value: readonly Effect[];
  effects: readonly (EffectSpec & Pick<Effect, 'onTarget'>)[];
  refusedBy?: string;
  onChange(value: Effect[]): void;
}

/** What a row does: a list made from the game's own effects. */
export function EffectsField({ value, effects, refusedBy, Clauses, onChange }: Props): VNode {
  const replace = (place: number, ...others: Effect[]): void =>
    onChange(value.flatMap((effect, index) => (index === place ? others : [effect])));
  const add = (select: HTMLSelectElement): void => {
    const known = effects.find((effect) => effect.do === select.value);
    select.value = '';
    if (!known) return;
    const amount = known.by && { by: Math.min(known.by.max, Math.max(known.by.min, 1)) };
    onChange([...value, { do: known.do, ...amount, ...(known.onTarget && { onTarget: true }) }]);
  };
  return (
    <div class="stack w-full gap-1">
      {value.map((effect, place) => {
        const known = effects.find((item) => item.do === effect.do);
        const label = capital(known?.label ?? effect.do);
        return (
          <div
            key={`${place} of ${value.length}`}
            class="flex flex-wrap items-center justify-end gap-1 rounded-md bg-shoal py-0.5 pl-2"
          >
            <span class="min-w-24 flex-1">{label}</span>
            {known?.by && effect.amount === undefined && (
              <NumberField
                label={label}
                value={effect.by ?? ''}
                limits={known.by}
                refusedBy={refusedBy}
                onChange={(by) => replace(place, { ...effect, by: typeof by === 'number' ? by : undefined })}
              />
            )}
            <button type="button" class="btn btn-quiet" aria-label={`Remove: ${label}`} onClick={() => replace(place)}>
              <Icon name="bin" />
            </button>
            {Clauses && (
              <Clauses effect={effect} label={label} limits={known?.by} onChange={(next) => replace(place, next)} />
            )}
          </div>
        );
      })}
      {value.length < MAX_EFFECTS && (
        <select class="field" aria-label="Add an effect" onChange={(event) => add(event.currentTarget)}>
          <option value="">Add an effect…</option>
          {effects.map((effect) => (
            <option value={effect.do}>{capital(effect.label)}</option>
          ))}
        </select>
      )}
    </div>
  );
}
