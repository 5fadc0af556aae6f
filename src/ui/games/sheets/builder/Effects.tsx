import type { VNode } from 'preact';
import type { Part } from '../../../../rules/games/sheets/definition';
import { effectsAt } from '../../../../rules/games/sheets/edit';
import { questionsAt } from '../../../../rules/games/sheets/formula/names';
import { written } from '../../../../rules/games/sheets/formula/read';
import { layoutOf } from '../../../../rules/games/sheets/layout';
import type { Effect } from '../../../../rules/tables/table';
import { Toggle } from '../../../parts/controls';
import { Icon } from '../../../parts/icons';
import { EffectsField, type ClauseProps } from '../../../rules/tables/EffectsField';
import { Figure } from './Formula';
import { useAskHowMany } from './Questions';
import { useScope } from './scope';

const CLAUSES = [
  ['amount', 'How many'],
  ['when', 'Only if'],
  ['times', 'Once for each'],
] as const;

const nameOf = (part: Part | undefined): string | undefined => part && written(part.label);

/** What an effect on a sheet may add to its amount: a formula for it, a condition, a repeat and a target. */
export function Clauses({ effect, label, limits, onChange }: ClauseProps): VNode {
  const { book, part } = useScope();
  const askHowMany = useAskHowMany();
  const change = (changes: Partial<Effect>): void => onChange({ ...effect, ...changes });
  const aims = questionsAt(book, { part }).some(({ ask }) => ask === 'target');
  const { rate, counter, state } = layoutOf(book).kinds;
  const fixed = limits && effect.amount === undefined;
  // A formula hides the fixed amount, which must not be left with a fault.
  const by = limits && Math.min(limits.max, Math.max(limits.min, Math.round(effect.by ?? 1)));
  const offers: [words: string, offered: unknown, changes: () => Partial<Effect>][] = [
    ['Ask how many', fixed && askHowMany, () => ({ by, amount: askHowMany?.() })],
    ['Work out how many', fixed, () => ({ by, amount: String(by) })],
    ['Only if…', effect.when === undefined, () => ({ when: nameOf(state[0]) ?? 'd6 >= 4' })],
    ['Once for each…', effect.times === undefined, () => ({ times: nameOf(counter[0] ?? rate[0]) ?? '2' })],
  ];
  const more = offers.filter(([, offered]) => offered);
  return (
    <div role="group" aria-label={`Details: ${label}`} class="stack w-full gap-1 pr-2 pb-1.5">
      {CLAUSES.map(([key, words]) => {
        const value = effect[key];
        return (
          value !== undefined && (
            <Figure
              key={key}
              label={words}
              value={value}
              open={key === 'amount' && value === String(by)}
              onChange={(formula) => change({ [key]: formula })}
              remove={
                <button
                  class="btn btn-quiet"
                  aria-label={`Remove: ${words}`}
                  onClick={() => change({ [key]: undefined })}
                >
                  <Icon name="bin" />
                </button>
              }
            />
          )
        );
      })}
      {(aims || effect.onTarget) && (
        <div class="*:min-h-[44px] *:p-0">
          <Toggle
            label="On the target"
            on={Boolean(effect.onTarget)}
            onChange={(on) => change({ onTarget: on || undefined })}
          />
        </div>
      )}
      {more.length > 0 && (
        <select
          class="field w-auto max-w-full self-start truncate border-transparent bg-transparent px-0 text-sm font-bold text-sea"
          aria-label="Ask, limit or repeat it"
          onChange={({ currentTarget: select }) => {
            const picked = more.find(([words]) => words === select.value);
            select.value = '';
            if (picked) change(picked[2]());
          }}
        >
          <option value="">Ask, limit or repeat it…</option>
          {more.map(([words]) => (
            <option>{words}</option>
          ))}
        </select>
      )}
    </div>
  );
}

interface Props {
  label: string;
  value: readonly Effect[];
  onChange(effects: Effect[]): void;
}

export function Effects({ label, value, onChange }: Props): VNode {
  const { book, part } = useScope();
  return (
    <div role="group" aria-label={label}>
      <p class="hint mb-1 font-bold">{label}</p>
      <EffectsField value={value} effects={effectsAt(book, part)} Clauses={Clauses} onChange={onChange} />
    </div>
  );
}
