import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { NumberField } from '../../rules/tables/NumberField';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  /** What was typed, if it will not do. */
  refused: number | string | undefined;
  onChange(value: number): void;
  onRefuse(typed: number | string | undefined): void;
}

/** A whole number too large to step to. */
export function TypedCount({ label, value, min, max, refused, onChange, onRefuse }: Props): VNode {
  const id = useId();
  const take = (typed: number | string): void => {
    const fits = typeof typed === 'number' && Number.isInteger(typed) && typed >= min && typed <= max;
    onRefuse(fits ? undefined : typed);
    if (fits) onChange(typed);
  };
  const refusedBy = refused === undefined ? undefined : id;
  return (
    <div class="flex flex-wrap items-center justify-end gap-x-2">
      <span class="min-w-24 flex-1">{label}</span>
      <NumberField label={label} value={refused ?? value} limits={{ min, max }} refusedBy={refusedBy} onChange={take} />
      {refusedBy && (
        <p id={id} role="alert" class="basis-full text-sm font-bold text-signal">
          Type a whole number from {min} to {max.toLocaleString('en-GB')}.
        </p>
      )}
    </div>
  );
}
