import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { parseNumber } from '../../parts/typed-number';
import { inUnits, measured, MEASURES, units, type Measure } from '../shared/units';

type Reading<T> = { value: T } | { error: string };

interface CheckedProps<T> extends Omit<ComponentProps<typeof TextField>, 'value' | 'onInput' | 'error'> {
  value: T;
  show(value: T): string;
  read(typed: string): Reading<T>;
  onChange(value: T): void;
}

/** Passes on only what can be read. Anything else stays in the box, with the reason, while the ship keeps what she had. */
export function CheckedField<T>({ value, show, read, onChange, ...field }: CheckedProps<T>): VNode {
  const [edit, setEdit] = useState<{ typed: string; before: T; now: T; error?: string }>();
  // An edit is void once something else, such as undo, has changed the value.
  const live = edit?.now === value ? edit : undefined;
  const type = (typed: string): void => {
    const before = live ? live.before : value;
    const reading = read(typed);
    const now = 'value' in reading ? reading.value : before;
    setEdit({ typed, before, now, error: 'error' in reading ? reading.error : undefined });
    if (now !== value) onChange(now);
  };
  return (
    <div class="min-w-0" onFocusOut={() => live?.error ?? setEdit(undefined)}>
      <TextField {...field} value={live?.typed ?? show(value)} error={live?.error} onInput={type} />
    </div>
  );
}

interface QuantityProps {
  label: string;
  /** As stored, and so are the limits. */
  value: number | null;
  min: number;
  max: number;
  measure: Measure;
  whole?: boolean;
  /** It may not be left empty. */
  needed?: boolean;
  placeholder?: string;
  hint?: string;
  estimated?: boolean;
  /** Why the figure looks wrong. It is kept all the same. */
  doubt?: string;
  onChange(value: number | null): void;
}

export function QuantityField({
  label,
  min,
  max,
  measure,
  whole,
  needed,
  estimated,
  doubt,
  ...field
}: QuantityProps): VNode {
  const read = (typed: string): Reading<number | null> => {
    const number = parseNumber(typed);
    if (number === null && !needed) return { value: null };
    const value = measure.store(number ?? NaN);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return { value };
    return {
      error: `Type a ${whole ? 'whole ' : ''}number from ${measure.show(min)} to ${measured(max, measure)}.`,
    };
  };
  return (
    <div class="min-w-0">
      <CheckedField<number | null>
        placeholder={needed ? undefined : 'Not known'}
        {...field}
        key={measure.unit}
        label={measure.unit ? `${label} (${measure.unit})` : label}
        inputMode={whole ? 'numeric' : 'decimal'}
        maxLength={12}
        show={(value) => (value === null ? '' : String(measure.show(value)))}
        read={read}
      />
      {estimated && <Estimated />}
      {doubt && <Doubtful message={inUnits(doubt, units.value)} />}
    </div>
  );
}

export const Estimated = ({ words = 'estimated' }: { words?: string }): VNode => (
  <span class="chip mt-1 self-start font-normal text-flame">{words}</span>
);

export const Doubtful = ({ message }: { message: string }): VNode => (
  <p class="mt-1 flex gap-1 text-sm text-flame">
    <Icon name="warning" class="mt-px size-4" /> {message}
  </p>
);

/** Two abreast where there is room. */
export const PAIRS = 'grid grid-cols-[repeat(auto-fill,minmax(min(100%,max(8.25rem,45%)),1fr))] gap-x-2 gap-y-3';

/** Takes the player to a box in view that cannot be read, if there is one. */
export function firstFault(): HTMLElement | undefined {
  const within = document.querySelector('dialog[open]') ?? document;
  const boxes = [...within.querySelectorAll<HTMLElement>('[aria-invalid="true"]')];
  const box = boxes.find((each) => each.offsetParent !== null);
  box?.scrollIntoView({ block: 'center' });
  box?.focus();
  return box;
}

export const CalibreField = ({ mm, onChange }: { mm: number; onChange(mm: number): void }): VNode => (
  <QuantityField
    needed
    label="Calibre"
    measure={MEASURES[units.value.bore]}
    min={10}
    max={600}
    value={mm}
    onChange={(value) => value && onChange(value)}
  />
);
