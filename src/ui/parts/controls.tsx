import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Icon } from './icons';
import { lazy } from './lazy';
import { COUNTS_TAPS } from './tap-guard';

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, label: ComponentChildren])[];
  value: T | undefined;
  onChange(value: T): void;
  /** The label is then only for screen readers. */
  unlabelled?: boolean;
}

/** One of a few, each a single tap away. */
export function Choice<T>({ label, options, value, onChange, unlabelled }: ChoiceProps<T>): VNode {
  return (
    <div role="group" aria-label={label}>
      {!unlabelled && <p class="hint mb-1 font-bold">{label}</p>}
      <div class={`buttons gap-1 ${options.length > 6 ? '*:min-w-1/5' : ''}`}>
        {options.map(([option, words]) => (
          <button type="button" class="btn px-2" aria-pressed={option === value} onClick={() => onChange(option)}>
            {words}
          </button>
        ))}
      </div>
    </div>
  );
}

interface StepperProps {
  label: string;
  value: number;
  onChange(value: number): void;
  min?: number;
  max?: number;
  step?: number;
  hint?: ComponentChildren;
}

const NumberPad = lazy(async () => (await import('./NumberPad')).NumberPad);

/** A number without a keyboard. A tap on the number itself opens a keypad. */
export function Stepper({ label, value, onChange, min = 0, max = 999, step = 1, hint }: StepperProps): VNode {
  const [keying, setKeying] = useState(false);
  const by = (amount: number): void => onChange(Math.round(Math.min(max, Math.max(min, value + amount)) * 100) / 100);
  return (
    <div class="flex w-full flex-wrap items-center justify-end gap-x-2">
      <span class="min-w-24 flex-1">
        {label}
        {hint && <span class="hint block">{hint}</span>}
      </span>
      <span class="flex">
        <button
          type="button"
          class="btn px-0"
          aria-label={`Less: ${label}`}
          disabled={value <= min}
          {...COUNTS_TAPS}
          onClick={() => by(-step)}
        >
          <Icon name="minus" />
        </button>
        <span class="relative grid min-w-[44px] place-items-center px-1">
          <output
            aria-label={label}
            class="border-b-2 border-dotted border-edge px-1 text-lg leading-tight font-bold tabular-nums"
          >
            {value}
          </output>
          <button
            type="button"
            class="absolute inset-0"
            aria-label={`Keypad: ${label}`}
            onClick={() => setKeying(true)}
          />
        </span>
        <button
          type="button"
          class="btn px-0"
          aria-label={`More: ${label}`}
          disabled={value >= max}
          {...COUNTS_TAPS}
          onClick={() => by(step)}
        >
          <Icon name="plus" />
        </button>
      </span>
      {keying && <NumberPad {...{ label, value, min, max, step, onChange }} onClose={() => setKeying(false)} />}
    </div>
  );
}

interface ToggleProps {
  label: ComponentChildren;
  hint?: ComponentChildren;
  on: boolean;
  onChange(on: boolean): void;
}

/** A line of a `panel divide-y` list that is on or off. */
export function Toggle({ label, hint, on, onChange }: ToggleProps): VNode {
  return (
    <button type="button" role="switch" aria-checked={on} class="row" onClick={() => onChange(!on)}>
      <span class="min-w-0 flex-1">
        <span class="block font-bold">{label}</span> {hint && <span class="hint block">{hint}</span>}
      </span>
      <span
        class={`flex w-[48px] shrink-0 rounded-full border border-edge p-[2px] ${on ? 'justify-end bg-accent' : ''}`}
      >
        <span class={`grid size-[22px] place-items-center rounded-full ${on ? 'bg-sheet' : 'bg-edge'}`}>
          {on && <Icon name="tick" class="size-[14px]" />}
        </span>
      </span>
    </button>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  /** Shown under the field, which keeps what was typed. */
  error?: string;
  hint?: string;
  placeholder?: string;
  maxLength?: number;
  inputMode?: 'numeric' | 'decimal' | 'search';
}

export function TextField({ label, onInput, error, hint, ...input }: FieldProps): VNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div class="min-w-0">
      <label for={id} class="hint mb-1 block font-bold">
        {label}
      </label>
      <input
        {...input}
        id={id}
        class="field"
        autocomplete="off"
        aria-invalid={Boolean(error)}
        aria-describedby={note ? `${id}-note` : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {note && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          class={`hint mt-1 ${error ? 'font-bold text-signal' : ''}`}
        >
          {note}
        </p>
      )}
    </div>
  );
}

interface SelectProps<T extends string> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange(value: T): void;
}

/** One of many. */
export function Select<T extends string>({ label, options, value, onChange }: SelectProps<T>): VNode {
  const id = useId();
  return (
    <div class="min-w-0">
      <label for={id} class="hint mb-1 block font-bold">
        {label}
      </label>
      <select id={id} class="field" value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, words]) => (
          <option value={option}>{words}</option>
        ))}
      </select>
    </div>
  );
}
