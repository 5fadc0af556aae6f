import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { FATES, type Lasting } from '../../../../rules/games/sheets/definition';
import { layoutOf } from '../../../../rules/games/sheets/layout';
import type { RuleBook } from '../../../../rules/tables/book';
import { numberWanted } from '../../../../rules/tables/check';
import type { Effect, Limits } from '../../../../rules/tables/table';
import { capital } from '../../../../rules/words';
import { Select } from '../../../parts/controls';
import { EffectsField } from '../../../rules/tables/EffectsField';
import { NumberField } from '../../../rules/tables/NumberField';

interface AmountProps extends Limits {
  label: string;
  hint?: string;
  value: number;
  onChange(value: number): void;
}

/** A number that reaches the sheet only once it makes sense. */
export function Amount({ label, hint, value, onChange, ...limits }: AmountProps): VNode {
  const id = useId();
  const [wrong, setWrong] = useState<number | string>();
  // On the way to a number that is refused come others that are not: 200000 before 2000000.
  const beforeTyping = useRef(value);
  const { min, max, decimal } = limits;
  const enter = (typed: number | string): void => {
    const fits = typeof typed === 'number' && typed >= min && typed <= max && (decimal || Number.isInteger(typed));
    setWrong(fits ? undefined : typed);
    const now = fits ? typed : beforeTyping.current;
    if (now !== value) onChange(now);
  };
  return (
    <div class="flex flex-wrap items-center justify-end gap-x-2" onFocusIn={() => (beforeTyping.current = value)}>
      <span class="min-w-24 flex-1">
        {label} {hint && <span class="hint block">{hint}</span>}
      </span>
      <NumberField
        label={label}
        value={wrong ?? value}
        limits={limits}
        refusedBy={wrong === undefined ? undefined : id}
        onChange={enter}
      />
      {wrong !== undefined && (
        <p id={id} role="alert" class="w-full text-sm font-bold text-signal">
          {numberWanted(limits)} Until then it stays at {value.toLocaleString('en-GB')}.
        </p>
      )}
    </div>
  );
}

export const Group = ({ label, children }: { label?: string; children: ComponentChildren }): VNode => (
  <div role={label ? 'group' : undefined} aria-label={label} class="panel stack p-3 [&>.row]:px-0 [&>.row]:py-0">
    {children}
  </div>
);

interface EffectsProps {
  label: string;
  book: RuleBook;
  value: readonly Effect[];
  onChange(effects: Effect[]): void;
}

export const Effects = ({ label, book, value, onChange }: EffectsProps): VNode => (
  <div role="group" aria-label={label}>
    <p class="hint mb-1 font-bold">{label}</p>
    <EffectsField value={value} effects={[...layoutOf(book).deeds.values()]} onChange={onChange} />
  </div>
);

const SPEEDS = new Map([
  [100, 'Not affected'],
  [75, 'Three quarters'],
  [67, 'Two thirds'],
  [50, 'Half'],
  [33, 'A third'],
  [25, 'A quarter'],
  [0, 'Stopped'],
]);

/** What holds while a threshold is passed, a state is on or a timer runs. */
export function LastingFields({
  value,
  onChange,
}: {
  value: Lasting;
  onChange(changes: Partial<Lasting>): void;
}): VNode {
  const { speed = 100, fate } = value;
  const speeds = new Map(SPEEDS).set(speed, SPEEDS.get(speed) ?? `${speed}%`);
  return (
    <div class="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8rem),1fr))] gap-2">
      <Select
        label="Her speed"
        options={[...speeds].map(([share, words]) => [String(share), words])}
        value={String(speed)}
        onChange={(share) => onChange({ speed: share === '100' ? undefined : Number(share) })}
      />
      <Select
        label="Her fate"
        options={[['', 'Fights on'], ...FATES.map((each) => [each, capital(each)] as const)]}
        value={fate ?? ''}
        onChange={(chosen) => onChange({ fate: chosen || undefined })}
      />
    </div>
  );
}
